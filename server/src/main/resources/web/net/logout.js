// Has the server end the tokens that the player has logged out of.
import { Socket } from "parlour-client/socket.js";

const ANSWER_TIMEOUT_MS = 5000;

/** @param {{type: string, code?: string}} message says whether it means that the connection's token is no longer good */
export const endsTheToken = (message) =>
  (message.type === "notice" && message.code === "logged_out") ||
  (message.type === "error" && message.code === "bad_token");

/** @type {Promise<boolean> | null} */
let underWay = null;

/**
 * Has the server end the tokens that were logged out of. Those that it could not be told of are kept for another try.
 *
 * @param {import("./identity.js").Identity} identity
 * @returns {Promise<boolean>} whether none is left
 */
export function endTokens(identity) {
  const end = async (/** @type {string} */ token) => {
    if (await endToken(token)) identity.tokensToEnd = identity.tokensToEnd.filter((each) => each !== token);
  };
  return (underWay ??= Promise.all(identity.tokensToEnd.map(end)).then(() => {
    underWay = null;
    return identity.tokensToEnd.length === 0;
  }));
}

/**
 * Sends `logout` for a token, on a socket of its own.
 *
 * @param {string} token
 * @returns {Promise<boolean>} whether the token is now known to be ended
 */
function endToken(token) {
  return new Promise((resolve) => {
    const finish = (/** @type {boolean} */ ended) => {
      socket.close();
      resolve(ended);
    };
    /** @type {Socket} */
    const socket = new Socket(location.origin, {
      onOpen: () => socket.send({ type: "hello", protocol: 1, token }),
      onLost: () => finish(false),
      onMessage: (message) => {
        if (message.type === "welcome") socket.send({ type: "logout" });
        else if (message.type === "ok" || endsTheToken(message)) finish(true);
        else if (message.type === "error") finish(false);
      },
    });
    setTimeout(() => finish(false), ANSWER_TIMEOUT_MS);
  });
}
