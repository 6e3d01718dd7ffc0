// Draws a game of Connect Four from its room.
import { byId, element } from "./dom.js";

/** @typedef {import("parlour-client").Room<"connect-four">} Room */

const EMPTY_ROWS = Array(6).fill(".......");
const COLOURS = ["red", "yellow"];
const disc = (/** @type {number} */ seat) => element("span", seat < 0 ? "disc" : `disc seat-${seat}`);

/** Makes the columns once, so that the keyboard's focus outlasts a move. @param {(column: number) => void} onDrop */
export function createBoard(onDrop) {
  for (let column = 1; column <= 7; column++) {
    const button = byId("board").appendChild(element("button", ""));
    button.onclick = () => button.ariaDisabled === "false" && onDrop(column);
  }
}

/** @param {Room} room @param {boolean} canMove */
export function drawBoard(room, canMove) {
  const rows = room.update ? room.view.rows : EMPTY_ROWS;
  [...byId("board").children].forEach((button, x) => {
    const seats = rows.map((row) => "XO".indexOf(row[x]));
    const fromBottom = seats.flatMap((seat) => COLOURS[seat] ?? []).reverse();
    button.ariaLabel = `Column ${x + 1}: ${fromBottom.join(", ") || "empty"}`;
    button.ariaDisabled = String(!(canMove && room.legal.some(({ column }) => column === x + 1)));
    // A press is lost if its element is replaced before the release.
    if (button.children.length === 0) button.append(...seats.map(disc));
    seats.forEach((seat, y) => (button.children[y].className = disc(seat).className));
  });
  byId("players").replaceChildren(
    ...room.players.map((player, seat) =>
      element("li", "", disc(seat), seat === room.seat ? "You" : (player?.name ?? "")),
    ),
  );
}
