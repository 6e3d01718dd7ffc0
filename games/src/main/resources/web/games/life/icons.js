// The icons on Life's buttons.
import { html } from "parlour";

/** @type {Record<string, string>} */
const PATHS = {
  draw: "M3 17l1-4L14 3l3 3L7 16zM12 5l3 3",
  erase: "M17 17H7l-4-4 9-9 6 6-7 7M7 9l6 6",
  pan: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  in: "M10 4v12M4 10h12",
  out: "M4 10h12",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  find: "M10 5a5 5 0 100 10 5 5 0 000-10M10 2v5M10 13v5M2 10h5M13 10h5",
  run: "M6 4l10 6-10 6z",
  pause: "M7 4v12M13 4v12",
  step: "M5 5l7 5-7 5zM15 4v12",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H8",
  reset: "M15 5l-7 5 7 5zM5 4v12",
};

/** @param {{name: string}} props */
export const Icon = ({ name }) =>
  html`<svg class="life-icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
