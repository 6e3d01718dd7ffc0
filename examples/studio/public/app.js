// The page. The site's back end says who the user is, which room is theirs and how it ended; Parlour plays the game.
import { connect } from "parlour-client";
import { createBoard, drawBoard } from "./board.js";
import { byId, element, setText } from "./dom.js";
import { describe, outcomeText, ratingText } from "./text.js";

const GAME = "connect-four";
const RETRY_MS = 2000;

/** It is null when nobody is logged in. @type {import("./text.js").Status | null} */
let status = null;
/** @type {import("parlour-client").Client | undefined} */
let client;
/** @type {import("./board.js").Room | undefined} */
let room;
/** The code of the last room that this tab asked to join. @type {string | undefined} */
let joined;
let moving = false;
let siteLost = false;

/** Calls the site's own back end. @param {string} path @param {RequestInit} request */
async function site(path, request = { method: "POST" }) {
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new Error("The site cannot be reached. Try again in a moment.");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.message);
  return body;
}

/** Runs an action, and shows why if it fails. @param {() => unknown} action */
async function attempt(action) {
  setText("error", "");
  try {
    await action();
  } catch (error) {
    setText("error", /** @type {Error} */ (error).message);
  }
  draw();
}

/** Once this has succeeded, the client reconnects and rejoins by itself, with a fresh login each time. */
async function connectToParlour() {
  try {
    const { parlourUrl } = await site("settings", {});
    client = await connect(parlourUrl, { jwt: async () => (await site("jwt")).jwt });
  } catch (error) {
    setText("error", /** @type {Error} */ (error).message);
    setTimeout(connectToParlour, RETRY_MS);
    return;
  }
  setText("error", "");
  client.on("state", refresh);
  refresh();
}

/** @param {string} code */
async function join(code) {
  joined = code;
  try {
    const next = await client?.join(code, { game: GAME });
    if (next !== room) next?.on("change", draw);
    room = next;
  } catch (error) {
    joined = undefined;
    throw error;
  }
}

/** Follows a change in the user's status, or in the connection to Parlour. */
function refresh() {
  const code = status?.match?.room;
  // A finished game stays on the screen until the user moves on.
  if (room && (status?.queued || (status?.match && code !== room.code))) {
    room.leave().catch(() => {});
    room = undefined;
  }
  if (client?.error) setText("error", client.error.message);
  if (client?.state === "online") {
    if (code && code !== joined) attempt(() => join(code));
    // The list that is there stays if this fails.
    client.api.leaderboard(GAME).then(drawLeaderboard, () => {});
  }
  draw();
}

const row = (/** @type {string} */ text, /** @type {string} */ figure) =>
  element("li", "", element("span", "", text), element("b", "", figure));

/** @param {{ ratings: { name: string, rating: number }[] }} leaderboard */
function drawLeaderboard({ ratings }) {
  byId("leaderboard").replaceChildren(...ratings.slice(0, 5).map(({ name, rating }) => row(name, String(rating))));
}

function quit() {
  if (room?.status === "waiting") return room.leave();
  if (room?.update?.abortable) return room.abort();
  return confirm("Resign this game?") && room?.resign();
}

function draw() {
  byId("login").hidden = Boolean(status);
  byId("home").hidden = byId("account").hidden = !status;
  const online = client?.state === "online";
  setText("connection", siteLost || (client && !online && !client.error) ? "Reconnecting…" : "");
  if (!status) return;
  const [headline, detail] = describe(status, room);
  const playing = Boolean(status.match && room && room.status !== "over" && !room.error);
  document.title = `${headline} · Four in a Row`;
  setText("name", status.name);
  setText("headline", headline);
  setText("detail", detail);
  setText("quit", room?.status === "waiting" || room?.update?.abortable ? "Call it off" : "Resign");
  byId("find").hidden = Boolean(status.queued || status.match);
  byId("cancel").hidden = !status.queued;
  byId("rejoin").hidden = !(online && status.match?.room && (room?.error?.code === "replaced" || !joined));
  byId("quit").hidden = !playing;
  byId("game").hidden = !room;
  if (room) drawBoard(room, playing && !moving);
  byId("results").replaceChildren(...status.results.map((result) => row(outcomeText(result), ratingText(result))));
}

createBoard((column) =>
  attempt(() => {
    moving = true;
    draw();
    return room?.move({ kind: "drop", column }).finally(() => (moving = false));
  }),
);
byId("find").onclick = () => attempt(() => site("queue"));
byId("cancel").onclick = () => attempt(() => site("unqueue"));
byId("rejoin").onclick = () => attempt(() => status?.match?.room && join(status.match.room));
byId("quit").onclick = () => attempt(quit);
byId("logout").onclick = () => attempt(() => site("logout").then(() => location.reload()));
byId("login").onsubmit = (event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const body = new URLSearchParams({ name: String(fields.get("name")), password: String(fields.get("password")) });
  const path = event.submitter?.getAttribute("value") ?? "login";
  attempt(() => site(path, { method: "POST", body }).then(() => location.reload()));
};

// The second half of a double click would land on whichever button the first has brought up.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2) return;
    event.stopPropagation();
    event.preventDefault();
  },
  { capture: true },
);

function listenToSite() {
  const events = new EventSource("/api/status");
  events.onmessage = ({ data }) => {
    const before = status;
    status = JSON.parse(data);
    siteLost = false;
    // The user has logged out, or in as another, in a different tab.
    if (before && before.name !== status?.name) return location.reload();
    if (status && !before) connectToParlour();
    refresh();
  };
  // A browser retries by itself only after some errors, and not after a proxy's 502.
  events.onerror = () => {
    events.close();
    setTimeout(listenToSite, RETRY_MS);
    siteLost = true;
    setText("connection", "Reconnecting…");
  };
}

listenToSite();
