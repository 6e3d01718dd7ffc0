// Puts a tournament's points and progress, and an entrant's standing, into words.
import { ordinal } from "./results.js";

/** @typedef {import("parlour-client/protocol.js").Tournament} Tournament */

/** @param {number} points gives such as "0", "½" or "1½" */
export const pointsText = (points) => (points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : String(points));

/** @param {Pick<Tournament, "status" | "cancelled" | "round" | "rounds">} tournament */
export function progressText({ status, cancelled, round, rounds }) {
  if (status === "open") return "Open for entries";
  if (status === "over") return cancelled ? "Cancelled" : "Finished";
  return rounds ? `Round ${round} of ${rounds}` : `Round ${round}`;
}

/** @param {import("parlour-client/protocol.js").Standing} standing gives such as "2nd with 1½ points" */
export const standingText = ({ place, points }) =>
  `${ordinal(place)} with ${pointsText(points)} ${points > 0 && points <= 1 ? "point" : "points"}`;
