// What the views do not keep: the latest shots, and where each ship went down.
import { useRef } from "parlour";
import { told } from "./tale.js";

/** @typedef {{seq: number, shot: import("./fleet.js").Shot, fact: string, colour: string}} Entry */

/**
 * Keeps each side's latest shot, the older first, so that a quick reply does not wipe out the news of one's own.
 *
 * @param {import("./fleet.js").Props & {board: import("./fleet.js").Board}} props
 * @returns {{entries: Entry[], sinkings: import("./fleet.js").Clues[]}}
 */
export function useLogbook(props) {
  const { seq, events } = props.update;
  const { current: book } = useRef({
    seq: -1,
    entries: /** @type {Entry[]} */ ([]),
    sinkings: /** @type {import("./fleet.js").Clues[]} */ ([{}, {}]),
  });
  if (seq === book.seq) return book;
  // After a jump, in a replay or over a lost connection, the shots kept are no longer the latest.
  if (seq !== book.seq + 1) book.entries = [];
  book.seq = seq;
  for (const shot of events.filter((event) => event.kind === "shot")) {
    const others = book.entries.filter((entry) => entry.shot.seat !== shot.seat);
    book.entries = [...others, { seq, shot, ...told(shot, props) }];
    if (shot.ship) book.sinkings[1 - shot.seat][shot.ship] = [shot.at];
  }
  return book;
}
