// Gives the sentence to show for a request that failed outside a room.
/** The server words these refusals for programs, so the page has sentences of its own for them. */
const SENTENCES = new Map([
  ["unknown_game", "That game is no longer on this server."],
  ["unavailable", "The server cannot be reached, or is busy. Please try again in a moment."],
]);

/** @param {{code?: string, message: string}} failure */
export const explain = ({ code = "", message }) => SENTENCES.get(code) ?? message;
