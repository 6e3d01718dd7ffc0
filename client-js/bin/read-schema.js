// Reads the schema that the user names: a server's, or a saved copy.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";

/** @import { Schema } from "./schema-types.js" */

const TIMEOUT_SECONDS = 30;

/**
 * @param {string} source a server's address or a file's path
 * @returns {Promise<Record<string, Schema>>} the schema's definitions
 */
export async function readSchema(source) {
  const url = schemaUrl(source);
  const text = decode(url ? await download(url) : await read(source));
  let definitions;
  try {
    definitions = JSON.parse(text)?.$defs;
  } catch {
    throw new Error(`${url ?? source} is not JSON. Name a Parlour server, or a copy of its /api/schema.`);
  }
  if (!definitions?.client || !definitions.server) {
    throw new Error(`${url ?? source} is not Parlour's schema. Name a Parlour server, or a copy of its /api/schema.`);
  }
  return definitions;
}

/** Takes an address as a client would be given it, or the schema's own. It gives nothing for a file's path. */
function schemaUrl(/** @type {string} */ source) {
  const hasScheme = /^(http|ws)s?:\/\//i.test(source);
  const isHostAndPort = /^([\w.-]+|\[[\da-f:]+\]):\d+(\/|$)/i.test(source) && !existsSync(source);
  if (!hasScheme && !isHostAndPort) return undefined;
  const address = hasScheme ? source.replace(/^ws/i, "http") : `http://${source}`;
  if (!URL.canParse(address)) throw new Error(`${source} is not a valid address.`);
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/api\/schema|\/ws)?\/*$/, "/api/schema");
}

async function download(/** @type {string} */ url) {
  let response;
  try {
    response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const { name, message, cause } = /** @type {Error & {cause?: NodeJS.ErrnoException}} */ (error);
    const why = name === "TimeoutError" ? `no answer in ${TIMEOUT_SECONDS} seconds` : (cause?.code ?? cause?.message);
    throw new Error(`Cannot reach ${url} (${why ?? message}). Is the server running?`);
  }
  await response.body?.cancel();
  throw new Error(`${url} answered with status ${response.status}.`);
}

async function read(/** @type {string} */ path) {
  try {
    return await readFile(path);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ENOENT") throw new Error(`There is no file ${path}. A server's address begins with http or https.`);
    throw new Error(`Cannot read ${path} (${code === "EISDIR" ? "it is a folder" : code}).`);
  }
}

/** Windows PowerShell saves a command's output as UTF-16. The decoder drops the byte order mark. */
function decode(/** @type {Uint8Array} */ bytes) {
  const mark = (bytes[0] << 8) | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8").decode(bytes);
}
