// The site's routes.
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { dispatch, fileRoutes, HttpError, readBody } from "./http.js";
import { joinQueue, leaveQueue, recordResult, resumeMatches, statusOf, subscribe } from "./matchmaker.js";
import { signLogin, verifyResult } from "./parlour.js";
import { settings } from "./settings.js";
import { closeSession, logIn, openSession, SESSION_SECONDS, signUp, userOfSession } from "./users.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { Handler } from "./http.js" */

const tokenOf = (/** @type {IncomingMessage} */ request) =>
  request.headers.cookie?.match(/(?:^|; )session=(\w+)/)?.[1] ?? "";

/** @param {IncomingMessage} request */
function requireUser(request) {
  const user = userOfSession(tokenOf(request));
  if (!user) throw new HttpError(401, "Log in first.");
  return user;
}

/** @param {typeof logIn} findUser @returns {Handler} */
function startSession(findUser) {
  return async (request, response) => {
    const form = new URLSearchParams(await readBody(request));
    const token = openSession(await findUser(form.get("name") ?? "", form.get("password") ?? ""));
    response.setHeader("Set-Cookie", `session=${token}; Path=/; HttpOnly; SameSite=Lax; Max-Age=${SESSION_SECONDS}`);
  };
}

/**
 * Sends the user's status as server-sent events, and `null` once they are logged out.
 * @param {IncomingMessage} request @param {ServerResponse} response
 */
function streamStatus(request, response) {
  const send = () => {
    const user = userOfSession(tokenOf(request));
    response.write(`data: ${JSON.stringify(user ? statusOf(user) : null)}\n\n`);
  };
  response.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
  const user = userOfSession(tokenOf(request));
  if (user) response.on("close", subscribe(user, send));
  else send();
}

const server = createServer(
  dispatch({
    ...fileRoutes("/", join(import.meta.dirname, "../public")),
    ...fileRoutes("/parlour-client/", dirname(fileURLToPath(import.meta.resolve("parlour-client")))),
    "GET /api/settings": () => ({ parlourUrl: settings.parlourUrl }),
    "GET /api/status": streamStatus,
    "POST /api/signup": startSession(signUp),
    "POST /api/login": startSession(logIn),
    "POST /api/logout": (request) => {
      const user = requireUser(request);
      closeSession(tokenOf(request));
      leaveQueue(user);
    },
    "POST /api/jwt": async (request) => ({ jwt: await signLogin(requireUser(request)) }),
    "POST /api/queue": (request) => joinQueue(requireUser(request)),
    "POST /api/unqueue": (request) => leaveQueue(requireUser(request)),
    // Parlour sends a result until it is answered with 2xx, so that answer waits until the result is saved.
    "POST /webhook": async (request) => {
      const result = verifyResult(await readBody(request), request.headers);
      if (!result) throw new HttpError(401, "The signature is missing, wrong or too old.");
      recordResult(result);
    },
  }),
);

server.on("error", (error) => {
  console.error(`The site cannot listen (${error.message}). Choose another port with SITE_PORT.`);
  process.exit(1);
});
server.listen(settings.port, settings.bind, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The site is listening on http://${settings.bind}:${port}`);
  resumeMatches();
});
