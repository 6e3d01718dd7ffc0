// What the tests share. JavaScriptClientIT starts the server and names it, and its secrets, in the environment.

import { once } from "node:events";
import { createConnection, createServer } from "node:net";
import { connect } from "parlour-client";

/** @import { TestContext } from "node:test" */
/** @import { AddressInfo, Socket } from "node:net" */
/** @import { Client, ConnectOptions, Room } from "parlour-client" */

export function setting(/** @type {string} */ name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run these tests through JavaScriptClientIT.`);
  return value;
}

export const SERVER = setting("PARLOUR_URL");

/** Connects a client that is closed when the test ends. */
export async function player(/** @type {TestContext} */ t, /** @type {ConnectOptions} */ options = {}, url = SERVER) {
  const client = await connect(url, options);
  t.after(() => client.close());
  return client;
}

/** Starts a game of chess, and gives each player's room. */
export async function chess(/** @type {Client} */ white, /** @type {Client} */ black, terms = {}) {
  const first = await white.create("chess", { seat: 0, ...terms });
  const second = await black.join(first.code, { game: "chess" });
  await until(first, () => first.status === "playing");
  await until(second, () => second.status === "playing");
  return [first, second];
}

export function play(/** @type {Room<"chess">} */ room, /** @type {string} */ text) {
  return room.move({ kind: "move", text });
}

/**
 * Waits until a condition on a room holds.
 *
 * @param {{on(event: "change", listener: () => void): () => void}} room
 * @param {() => unknown} holds
 */
export function until(room, holds) {
  return new Promise((resolve) => {
    const check = () => holds() && resolve(off());
    const off = room.on("change", check);
    check();
  });
}

/** Waits until a client is in a state. */
export function state(/** @type {Client} */ client, /** @type {Client["state"]} */ wanted) {
  return until({ on: (_, listener) => client.on("state", listener) }, () => client.state === wanted);
}

/** Starts a proxy to the server, with which a test breaks connections or makes them lose data. */
export async function unreliableNetwork(/** @type {TestContext} */ t) {
  /** @type {Set<Socket>} */
  const sockets = new Set();
  /** @type {{side: "requests" | "answers", lost: () => void} | undefined} */
  let losing;
  let offline = false;
  let received = "";
  const proxy = createServer({ noDelay: true }, (client) => {
    // Node 20's first `fetch` misses a close that comes before its request.
    if (offline) return void client.once("data", () => client.destroy()).on("error", () => client.destroy());
    const { hostname, port } = new URL(SERVER);
    const server = createConnection({ host: hostname, port: Number(port), noDelay: true });
    server.on("data", (data) => (received += data));
    forward(client, server, "requests");
    forward(server, client, "answers");
  });
  function forward(/** @type {Socket} */ from, /** @type {Socket} */ to, /** @type {string} */ side) {
    sockets.add(from);
    from.on("data", (data) => (losing?.side === side ? losing.lost() : to.write(data)));
    from.on("close", () => to.destroy()).on("error", () => to.destroy());
  }
  function cut() {
    sockets.forEach((socket) => socket.destroy());
    sockets.clear();
    losing = undefined;
  }
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => (cut(), proxy.close()));
  return {
    url: `http://127.0.0.1:${/** @type {AddressInfo} */ (proxy.address()).port}`,
    cut,
    /** Gives all that the server has sent. */
    received: () => received,
    /** Discards what one side sends until the next cut, and resolves once something has been lost. */
    lose: (/** @type {"requests" | "answers"} */ side) =>
      new Promise((resolve) => (losing = { side, lost: () => resolve(undefined) })),
    goOffline: () => ((offline = true), cut()),
    goOnline: () => void (offline = false),
  };
}
