// The team that the player last fielded in this tab, which fills in the sheet of the next match.

/** @typedef {import("./match.js").Team} Team */

const KEY = "shootout:team";

/** @returns {Team | null} */
export function lastTeam() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Team} team */
export function keepTeam(team) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(team));
  } catch {
    // Where storage is forbidden, each match starts from the suggested team.
  }
}
