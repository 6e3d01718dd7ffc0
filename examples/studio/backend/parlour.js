// All that the back end has to do with Parlour: it signs logins, creates matches and verifies results.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SignJWT } from "jose";
import { Admin } from "parlour-client";
import { Webhook } from "standardwebhooks";
import { settings } from "./settings.js";

/** @import { GameResult, Match, User } from "./store.js" */

const secret = (/** @type {string} */ name) => readFileSync(join(settings.data, name), "utf8").trim();
const jwtKey = new TextEncoder().encode(secret("jwt-secret"));
const admin = new Admin(settings.adminUrl, secret("admin-token"));
const webhook = new Webhook(secret("webhook-secret"));

/** Signs a user's login. It can be short-lived, because the page asks again for each connection. @param {User} user */
export function signLogin(user) {
  return new SignJWT({ name: user.name })
    .setProtectedHeader({ alg: "HS256" })
    .setSubject(user.id)
    .setIssuer("four-in-a-row")
    .setAudience("parlour")
    .setExpirationTime("5m")
    .sign(jwtKey);
}

/** Gives the code of a match's room. The key makes it the same room, however often this is called. @param {Match} match */
export async function createRoom({ key, players }) {
  const { room } = await admin.createMatch({ game: "connect-four", rated: true, key, players });
  return room;
}

/**
 * Gives the result in a webhook request, or nothing if Parlour did not sign it in the last five minutes.
 * @param {string} body exactly as it came, since that is what is signed
 * @param {import("node:http").IncomingHttpHeaders} headers
 */
export function verifyResult(body, headers) {
  try {
    return /** @type {GameResult} */ (webhook.verify(body, /** @type {Record<string, string>} */ (headers)));
  } catch {
    return undefined;
  }
}
