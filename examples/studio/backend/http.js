// The little that a web framework would do for this site.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @typedef {(request: IncomingMessage, response: ServerResponse) => unknown} Handler */

const MAX_BODY_BYTES = 64 * 1024;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** A refusal, whose message is fit to show. */
export class HttpError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {IncomingMessage} request */
export async function readBody(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw new HttpError(413, `A request has at most ${MAX_BODY_BYTES} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Gives a route for each file in a folder. @param {string} prefix @param {string} folder @returns {Record<string, Handler>} */
export function fileRoutes(prefix, folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) in TYPES);
  return Object.fromEntries(
    names.map((name) => [
      `GET ${prefix}${name === "index.html" ? "" : name}`,
      (_, response) => {
        response.setHeader("Content-Type", `${TYPES[extname(name)]}; charset=utf-8`);
        response.end(readFileSync(join(folder, name)));
      },
    ]),
  );
}

/** What a route returns is sent as JSON, unless it has begun an answer itself. @param {Record<string, Handler>} routes @returns {Handler} */
export function dispatch(routes) {
  return async (request, response) => {
    const send = (/** @type {number} */ status, /** @type {unknown} */ body) => {
      if (!response.headersSent)
        response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    };
    response.setHeader("Cache-Control", "no-store");
    try {
      const route = routes[`${request.method} ${request.url?.split("?")[0]}`];
      if (!route) throw new HttpError(404, "There is no such page.");
      // Browsers say which site a request comes from. Refusing other sites' posts stops cross-site request forgery.
      if (request.method === "POST" && (request.headers["sec-fetch-site"] ?? "same-origin") !== "same-origin") {
        throw new HttpError(403, "Only this site's pages may post here.");
      }
      send(200, (await route(request, response)) ?? {});
    } catch (error) {
      if (error instanceof HttpError) return send(error.status, { message: error.message });
      console.error(error);
      send(500, { message: "Something went wrong on the site." });
    }
  };
}
