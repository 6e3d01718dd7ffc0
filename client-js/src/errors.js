// Defines the one error with which the client rejects.

/** A refusal by the server, with the protocol's `code`, or a failure of the client's own. */
export class ParlourError extends Error {
  /** @param {{code: string, message: string, reason?: string | null, status?: number, cause?: unknown}} failure */
  constructor({ code, message, reason, status, cause }) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = "ParlourError";
    this.code = code;
    /** Narrows the code down, as a game's rules do for `illegal_move`. */
    this.reason = reason ?? undefined;
    /** The HTTP status, if a route answered. */
    this.status = status;
  }
}

/** Gives the error for a request that is not sent again after a lost connection. */
export const disconnected = () =>
  new ParlourError({
    code: "unavailable",
    reason: "disconnected",
    message: "The connection was lost. Please try that again.",
  });

/** @param {unknown} error */
export const isDisconnection = (error) => error instanceof ParlourError && error.reason === "disconnected";

/** @param {string} server */
export function unreachable(server) {
  const origin = typeof location === "undefined" ? "" : `, and that its --allow-origin has ${location.origin}`;
  const message = `No Parlour server answers at ${server}. Check that it is running${origin}.`;
  return new ParlourError({ code: "unreachable", message });
}
