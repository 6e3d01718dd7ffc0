// Turns each `patch` into the whole `update` that it stands for, as docs/protocol.md lays down.

/** @typedef {import("./types.js").Message} Message */
/** @typedef {{type: "patch", room: string} & Record<string, unknown>} Patch */

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Applies a JSON Merge Patch, in which an object given for an array patches the items that it numbers. It changes neither argument.
 *
 * @param {unknown} target
 * @param {unknown} patch
 * @returns {unknown}
 */
function applyPatch(target, patch) {
  if (!isObject(patch)) return patch;
  if (Array.isArray(target)) {
    const items = [...target];
    for (const [number, change] of Object.entries(patch)) {
      items[Number(number)] = applyPatch(items[Number(number)], change);
    }
    return items;
  }
  // In a Map, a member that a player has named `__proto__` is data like any other.
  const members = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [name, change] of Object.entries(patch)) {
    if (change === null) members.delete(name);
    else members.set(name, applyPatch(members.get(name), change));
  }
  return Object.fromEntries(members);
}

/** Keeps each room's last update on one socket. */
export class PatchDecoder {
  /** @type {Map<string, Message>} */
  #lastUpdates = new Map();
  /** The rooms that are being left, by the request's id. @type {Map<unknown, string>} */
  #leaving = new Map();

  /**
   * Takes note of a request, so that a room's update is freed once the server has answered `leave`.
   *
   * @param {import("./types.js").Request & {id: number}} request
   */
  sent(request) {
    if (request.type === "leave") this.#leaving.set(request.id, String(request.room).toUpperCase());
  }

  /**
   * Gives the whole update for a patch, and any other message as it is.
   *
   * @param {Message | Patch} received
   * @returns {Message | null} null for a patch that follows no update
   */
  expand(received) {
    const message = received.type === "patch" ? this.#patched(received) : received;
    if (message?.type === "update") {
      if (message.result) this.#lastUpdates.delete(message.room);
      else this.#lastUpdates.set(message.room, message);
      // A game's board may change what it is given, which must not reach the next update.
      return structuredClone(message);
    }
    const left = this.#leaving.get(message?.re);
    if (left && message?.type === "ok") this.#lastUpdates.delete(left);
    this.#leaving.delete(message?.re);
    return message;
  }

  /** @param {Patch} patch */
  #patched(patch) {
    const last = this.#lastUpdates.get(patch.room);
    if (!last) return null;
    return /** @type {Message} */ (applyPatch(last, { re: null, events: [], ...patch, type: "update" }));
  }
}
