// The panel that changes the settings of a world in use.
import { html, useOneAtATime, useState } from "parlour";
import { OptionsForm } from "./options.js";
import { Panel } from "./panel.js";

/**
 * Changes the size, edges and rule of a world that is in use. Only what the user has changed is sent, so that it does
 * not take back what someone else set meanwhile.
 *
 * @param {Pick<import("../life.js").Props, "view" | "move"> & {close: () => void}} props
 */
export function Settings({ view: { width, height, edge, rule }, move, close }) {
  const [edits, setEdits] = useState({});
  /** @type {import("parlour").Options} */
  const present = { width, height, edge, rule };
  const setOptions = (/** @type {import("parlour").Options} */ options) =>
    setEdits(Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== present[name])));
  const send = useOneAtATime(move);
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (Object.keys(edits).length === 0 || (await send({ kind: "configure", ...edits }))) close();
  };
  return html`<${Panel} title="Size, edges and rule" close=${close}>
    <form class="life-settings" onSubmit=${submit}>
      <${OptionsForm} options=${{ ...present, ...edits }} setOptions=${setOptions} />
      <button class="button primary">Apply</button>
    </form>
  <//>`;
}
