// What the page says about a user's status and game.

/** @typedef {ReturnType<typeof import("../backend/matchmaker.js").statusOf>} Status */
/** @typedef {Status["results"][number]} Result */

/** @type {Record<string, string>} */
const REASONS = {
  four_in_a_line: "Four in a line.",
  board_full: "The board is full.",
  resigned: "By resignation.",
  timeout: "Time ran out.",
  abandoned: "A player stayed away too long.",
  aborted: "It does not count.",
};

/** @param {Result} result */
export function outcomeText({ outcome, opponent }) {
  if (outcome === "won") return `You beat ${opponent}`;
  if (outcome === "lost") return `You lost to ${opponent}`;
  return outcome === "drawn" ? `You drew with ${opponent}` : `Called off with ${opponent}`;
}

/** @param {Result} result */
export function ratingText({ ratingChange }) {
  return ratingChange ? ratingChange.toLocaleString("en", { signDisplay: "always" }) : "";
}

/**
 * Gives the headline, and the line below it.
 * @param {Status} status @param {import("./board.js").Room} [room] @returns {[string, string]}
 */
export function describe(status, room) {
  if (status.queued) return ["Looking for an opponent…", "The game starts when another user looks for one."];
  if (!room && status.match) return ["Opponent found", "Setting up the board…"];
  if (!room) return [`Hello, ${status.name}`, "Take turns to drop a disc. The first to line up four wins."];
  const result = status.results.find((each) => each.room === room.code);
  if (result) {
    const rating = ratingText(result) && ` Rating ${ratingText(result)}.`;
    return [outcomeText(result), (REASONS[result.reason] ?? "") + rating];
  }
  if (room.status === "over" || room.error?.code === "left") return ["Game over", "Waiting for the result…"];
  if (room.error) return ["The game is not open here", room.error.message];
  const opponent = room.players.find((_, seat) => seat !== room.seat);
  if (room.status === "waiting") return [`Waiting for ${opponent?.name}`, "The game starts when you are both here."];
  const away = opponent?.connected ? "" : `${opponent?.name} is disconnected.`;
  return room.myTurn ? ["Your turn", away || "Pick a column."] : [`${opponent?.name}'s turn`, away || "You are next."];
}
