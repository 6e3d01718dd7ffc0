// Pairs the users who want to play, and keeps the results of their games.
import { randomInt, randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { setTimeout } from "node:timers/promises";
import { ParlourError } from "parlour-client";
import { createRoom } from "./parlour.js";
import { save, store } from "./store.js";

/** @import { GameResult, Match, User } from "./store.js" */

const RETRY_MS = 1000;

/** @type {Set<User>} */
const queue = new Set();
/** Emits a user's id when their status has changed. Each of their open pages listens. */
const changes = new EventEmitter().setMaxListeners(0);

/** @param {Match | GameResult} game @param {User} user */
const isIn = (game, user) => game.players.some((player) => player?.sub === user.id);
/** @param {Match | GameResult} game */
const tellPlayers = (game) => game.players.forEach((player) => player?.sub && changes.emit(player.sub));

/** @param {User} user */
function unfinishedMatch(user) {
  return store.matches.find((match) => isIn(match, user) && !store.results.some(({ room }) => room === match.room));
}

/** Gives what a user's page shows. @param {User} user */
export function statusOf(user) {
  const match = unfinishedMatch(user);
  const results = store.results.filter((result) => isIn(result, user));
  return {
    name: user.name,
    queued: queue.has(user),
    match: match && { room: match.room },
    results: results
      .slice(-10)
      .reverse()
      .map((result) => resultFor(user, result)),
  };
}

/** Leaves out the opponent's `sub`, which is not this user's to know. @param {User} user @param {GameResult} game */
function resultFor(user, { room, players, result }) {
  const seat = players.findIndex((player) => player?.sub === user.id);
  const decided = result.winner === seat ? "won" : "lost";
  const undecided = result.reason === "aborted" ? "aborted" : "drawn";
  return {
    room,
    opponent: players[1 - seat]?.name,
    outcome: typeof result.winner === "number" ? decided : undecided,
    reason: result.reason,
    ratingChange: players[seat]?.ratingChange,
  };
}

/** Calls the listener now and after each change, until the returned function is called. @param {User} user @param {() => void} listener */
export function subscribe(user, listener) {
  changes.on(user.id, listener);
  listener();
  pair();
  return () => changes.off(user.id, listener);
}

/** @param {User} user */
export function joinQueue(user) {
  if (!unfinishedMatch(user)) queue.add(user);
  changes.emit(user.id);
  pair();
}

/** @param {User} user */
export function leaveQueue(user) {
  queue.delete(user);
  changes.emit(user.id);
}

/** Only users with an open page are paired. The others keep their place, so a reload does not lose it. */
function pair() {
  const users = [...queue].filter(({ id }) => changes.listenerCount(id) > 0).slice(0, 2);
  if (users.length < 2) return;
  users.forEach((user) => queue.delete(user));
  if (randomInt(2)) users.reverse();
  const match = { key: randomUUID(), players: users.map(({ id, name }) => ({ sub: id, name })) };
  // The key is saved before Parlour is asked, so that a crash in between cannot make a second room.
  store.matches.push(match);
  save();
  tellPlayers(match);
  openRoom(match);
}

/** Asks until Parlour answers, which it does not while it restarts. @param {Match} match */
async function openRoom(match) {
  for (let attempt = 1; !match.room; attempt++) {
    try {
      match.room = await createRoom(match);
    } catch (error) {
      // Asking again would not help, and would keep the other player waiting.
      if (error instanceof ParlourError && error.code === "banned") {
        store.matches = store.matches.filter((each) => each !== match);
        break;
      }
      if (attempt === 1) console.error(`Cannot create match ${match.key}, and will keep trying. ${error}`);
      await setTimeout(RETRY_MS);
    }
  }
  save();
  tellPlayers(match);
}

/** Opens the rooms that were still being asked for when the site last stopped. */
export function resumeMatches() {
  store.matches.filter(({ room }) => !room).forEach(openRoom);
}

/** A webhook may be delivered twice. A room has one result, so its code tells a repeat. @param {GameResult} result */
export function recordResult(result) {
  if (!store.results.some(({ room }) => room === result.room)) store.results.push(result);
  save();
  tellPlayers(result);
}
