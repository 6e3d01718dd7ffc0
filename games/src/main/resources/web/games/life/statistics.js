// The generation, the population and its plot, above the world.
import { html, useMemo, useRef } from "parlour";
import { count } from "./cells.js";

/** @typedef {import("../life.js").View} View */
/** @typedef {{generation: number, population: number}} Sample */

const SAMPLES = 300;

/**
 * The world's figures, and its population over the generations that this page has been sent.
 *
 * @param {{view: View}} props
 */
export function Statistics({ view }) {
  const { generation, population } = view;
  const seen = useRef(/** @type {Sample[]} */ ([]));
  const plot = useMemo(() => {
    const earlier = seen.current.filter((sample) => sample.generation < generation);
    seen.current = [...earlier, { generation, population }].slice(-SAMPLES);
    return html`<${Plot} samples=${seen.current} />`;
  }, [generation, population]);
  return html`<div class="life-readings">
    <dl>
      <div><dt>Generation</dt><dd class="figure life-generation">${count(generation)}</dd></div>
      <div><dt>Population</dt><dd class="figure life-population">${count(population)}</dd></div>
    </dl>
    ${plot}
    <p class="life-laws">
      <span>${view.width} × ${view.height}</span>
      <span>${view.edge === "wrap" ? "Edges wrap" : "Dead edges"}</span>
      <span>${view.rule}</span>
    </p>
  </div>`;
}

/** @param {{samples: Sample[]}} props */
function Plot({ samples }) {
  const [first, last] = [samples[0]?.generation ?? 0, samples.at(-1)?.generation ?? 0];
  if (first === last) return html`<p class="life-plot"><small>Run to see a plot</small></p>`;
  const peak = Math.max(...samples.map((sample) => sample.population));
  const points = samples
    .map(
      (each) => `${(100 * (each.generation - first)) / (last - first)},${100 - (94 * each.population) / (peak || 1)}`,
    )
    .join(" ");
  const caption = `Most seen: ${count(peak)}, in generations ${count(first)} to ${count(last)}`;
  return html`<figure class="life-plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Plot of the population">
      <polygon points="0,100 ${points} 100,100" /><polyline points=${points} />
    </svg>
    <figcaption><small>${caption}</small></figcaption>
  </figure>`;
}
