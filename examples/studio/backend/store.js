// The site's own records. One JSON file stands in for a database.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { settings } from "./settings.js";

/** @typedef {{ id: string, name: string, salt: string, passwordHash: string }} User */
/** @typedef {{ tokenHash: string, user: string, expires: number }} Session */
/** @typedef {{ key: string, players: { sub: string, name: string }[], room?: string }} Match */
/** @typedef {Awaited<ReturnType<import("parlour-client").Admin["results"]>>["results"][number]} GameResult */

const file = join(settings.data, "site.json");

/** @type {{ users: User[], sessions: Session[], matches: Match[], results: GameResult[] }} */
export const store = existsSync(file)
  ? JSON.parse(readFileSync(file, "utf8"))
  : { users: [], sessions: [], matches: [], results: [] };

/** Writes the records to disk. The rename keeps a crash from leaving half a file. */
export function save() {
  writeFileSync(`${file}.new`, JSON.stringify(store), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}
