import { Cells } from "./cells.js";

export const CONWAY = "B3/S23";

/** @type {(name: string, note: string, width: number, height: number, rle: string) => Classic} */
const classic = (name, note, width, height, rle) => {
  const squares = [...new Cells(rle, width, height).living()].map(({ x, y }) => `M${x} ${y}h.88v.88h-.88z`);
  const file = `x = ${width}, y = ${height}, rule = ${CONWAY}\n${rle}`;
  return { name, note, width, height, file, outline: squares.join("") };
};

/** @typedef {{name: string, note: string, width: number, height: number, file: string, outline: string}} Classic */

const PULSAR_BAR = "2b3o3b3o";
const PULSAR_POSTS = Array(3).fill("o4bobo4bo").join("$");

/** Their files name the rule, since under another they would fall apart. */
export const CLASSICS = [
  classic(
    "Glider gun",
    "Makes gliders without end",
    36,
    9,
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  ),
  classic(
    "Pulsar",
    "Beats in threes",
    13,
    13,
    `${PULSAR_BAR}2$${PULSAR_POSTS}$${PULSAR_BAR}2$${PULSAR_BAR}$${PULSAR_POSTS}2$${PULSAR_BAR}!`,
  ),
  classic("Glider", "Walks the diagonal", 3, 3, "bo$2bo$3o!"),
  classic("Spaceship", "Flies straight", 5, 4, "o2bo$4bo$o3bo$b4o!"),
  classic("R-pentomino", "Five cells, long chaos", 3, 3, "b2o$2o$bo!"),
  classic("Acorn", "Grows into a forest", 7, 3, "bo$3bo$2o2b3o!"),
];
