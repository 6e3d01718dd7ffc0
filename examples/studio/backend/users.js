// The site's own users and sessions. Parlour knows nothing of these.
import { createHash, randomBytes, randomUUID, scrypt, timingSafeEqual } from "node:crypto";
import { HttpError } from "./http.js";
import { save, store } from "./store.js";

/** @import { User } from "./store.js" */

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

const cleanName = (/** @type {string} */ name) => name.normalize().trim().replace(/\s+/g, " ");
const hashToken = (/** @type {string} */ token) => createHash("sha256").update(token).digest("hex");

/** @param {string} name */
function userNamed(name) {
  return store.users.find((user) => user.name.toLowerCase() === cleanName(name).toLowerCase());
}

/** @param {string} password @param {string} salt @returns {Promise<Buffer>} */
function hashPassword(password, salt) {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize(), salt, 32, (error, hash) => (error ? reject(error) : resolve(hash))),
  );
}

/** @param {string} name @param {string} password */
export async function signUp(name, password) {
  if (!/^\P{C}{1,24}$/u.test(cleanName(name))) throw new HttpError(400, "A name has 1 to 24 visible characters.");
  if (password.length < 8) throw new HttpError(400, "A password has at least 8 characters.");
  const salt = randomBytes(16).toString("hex");
  const passwordHash = (await hashPassword(password, salt)).toString("hex");
  if (userNamed(name)) throw new HttpError(409, "That name is taken.");
  const user = { id: randomUUID(), name: cleanName(name), salt, passwordHash };
  store.users.push(user);
  save();
  return user;
}

/** @param {string} name @param {string} password */
export async function logIn(name, password) {
  const user = userNamed(name);
  if (user && timingSafeEqual(await hashPassword(password, user.salt), Buffer.from(user.passwordHash, "hex")))
    return user;
  throw new HttpError(403, "The name or the password is wrong.");
}

/** Gives the token for the session's cookie. @param {User} user */
export function openSession(user) {
  const token = randomBytes(32).toString("hex");
  store.sessions = store.sessions.filter(({ expires }) => expires > Date.now());
  store.sessions.push({ tokenHash: hashToken(token), user: user.id, expires: Date.now() + SESSION_SECONDS * 1000 });
  save();
  return token;
}

/** @param {string} token */
export function closeSession(token) {
  store.sessions = store.sessions.filter(({ tokenHash }) => tokenHash !== hashToken(token));
  save();
}

/** @param {string} token */
export function userOfSession(token) {
  const hash = hashToken(token);
  const session = store.sessions.find(({ tokenHash, expires }) => tokenHash === hash && expires > Date.now());
  return store.users.find(({ id }) => id === session?.user);
}
