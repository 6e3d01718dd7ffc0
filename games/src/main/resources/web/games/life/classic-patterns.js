// The well-known patterns, each with a file to load and an outline to show.
import { Cells } from "./cells.js";
import TEXT from "./text.json" with { type: "json" };

export const CONWAY = "B3/S23";

/** The widest come first. Each file names Conway's rule, because the pattern would fall apart under another. */
export const CLASSICS = TEXT.classics
  .toSorted((one, other) => other.width - one.width)
  .map(({ name, note, width, height, rle }) => {
    const squares = [...new Cells(rle, width, height).living()].map(({ x, y }) => `M${x} ${y}h.88v.88h-.88z`);
    const file = `x = ${width}, y = ${height}, rule = ${CONWAY}\n${rle}`;
    return { name, note, width, height, file, outline: squares.join("") };
  });
