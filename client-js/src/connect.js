// Makes a client, and waits until it is connected and logged in.
import { Client } from "./client.js";
import { ParlourError } from "./errors.js";
import { serverUrl } from "./fetch-json.js";

/** @import { ConnectOptions } from "./types.js" */

/**
 * Connects to a server. It rejects if this first attempt fails; after that the client reconnects by itself.
 *
 * @param {string} url such as `http://localhost:8080`
 * @param {ConnectOptions} [options]
 */
export async function connect(url, options = {}) {
  if (!options.WebSocket && typeof WebSocket === "undefined") {
    const message = "There is no WebSocket here. Use Node 22 or later, or give one as the option `WebSocket`.";
    throw new ParlourError({ code: "no_websocket", message });
  }
  const { name, password } = options;
  const client = new Client(serverUrl(url), options);
  await new Promise((resolve) => client.on("state", resolve));
  if (client.error) throw client.error;
  if (password !== undefined) {
    await client.request({ type: "login", name, password }).catch((error) => {
      client.close();
      throw error;
    });
  }
  return client;
}
