// Plays Snakes against one running server, and prints how well it kept its ticks as a line of JSON.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile, residentMiB, round, sum } from "./figures.js";
import { measure } from "./windows.js";

/**
 * @typedef {object} Listener what a client tells of one player's connection
 * @property {(tick: number, bytes: number) => void} onState a message has shown the match at this tick
 * @property {() => void} onError the server has refused something
 */

/**
 * Starts a match with a player for each listener, and gives the way to steer for each. If the match ends or a
 * connection closes, the client throws, which fails the run.
 *
 * @typedef {(port: string, options: {speed: number, seconds: number}, players: Listener[]) => Promise<((to: string) => void)[]>} OpenMatch
 */

/** @type {{client: string, port: string, pids: number[], rooms: number, speed: number, steers: number} & import("./windows.js").Schedule} */
const { client, port, pids, rooms, speed, steers, ...schedule } = JSON.parse(process.argv[2]);
/** @type {{openMatch: OpenMatch}} */
const { openMatch } = await import(`./clients/${client}.js`);

const PLAYERS = 8;
const OPENED_AT_ONCE = 8;
const COUNTDOWN_SECONDS = 3;
/** A match outlasts the window by this much, less the time that it takes to open the others. */
const SPARE_SECONDS = 120;
const ON_TIME_MILLIS = 10;
const TURNS = [
  ["up", "down"],
  ["left", "right"],
];

/**
 * Rounds down, so that a share just short of a target is not shown as meeting it.
 *
 * @type {(part: number, whole: number) => number}
 */
const percent = (part, whole) => Math.floor((1000 * part) / whole) / 10;

const newTally = () => ({ bytes: 0, steers: 0, errors: 0, gaps: /** @type {number[]} */ ([]) });
let tally = newTally();

class Match {
  tick = 0;

  /**
   * For each tick and player, the time of arrival less the tick's place in the schedule.
   *
   * @type {number[]}
   */
  offsets = [];

  /** @returns {Listener} */
  newListener() {
    let seen = 0;
    let seenAt = 0;
    return {
      onError: () => tally.errors++,
      onState: (tick, bytes) => {
        tally.bytes += bytes;
        if (tick <= seen) return;
        const now = performance.now();
        if (seenAt) tally.gaps.push(now - seenAt);
        seenAt = now;
        // A tick that had no message of its own reaches the player with the next one that has.
        while (seen < tick) this.offsets.push(now - (++seen * 1000) / speed);
        this.tick = Math.max(this.tick, tick);
      },
    };
  }

  /** No server says when a tick was due, so the schedule is the one by which the earliest arrival was on time. */
  lateness() {
    const earliest = this.offsets.reduce((a, b) => Math.min(a, b), Infinity);
    return this.offsets.map((offset) => offset - earliest);
  }
}

/**
 * Turns left or right at random. It keeps to its own clock, so that a slow server gets no fewer inputs.
 *
 * @param {(to: string) => void} steer
 */
function keepSteering(steer) {
  let due = performance.now() + (Math.random() * 1000) / steers;
  let count = 0;
  const turn = () => {
    steer(TURNS[count++ % 2][Math.random() < 0.5 ? 0 : 1]);
    tally.steers++;
    due += 1000 / steers;
    wait();
  };
  const wait = () => setTimeout(turn, Math.max(1, Math.round(due - performance.now())));
  wait();
}

const seconds = schedule.warmup + schedule.seconds + SPARE_SECONDS;
const matches = Array.from({ length: rooms }, () => new Match());
const unopened = matches.values();
async function openMatches() {
  for (const match of unopened) {
    const players = Array.from({ length: PLAYERS }, () => match.newListener());
    (await openMatch(port, { speed, seconds }, players)).forEach(keepSteering);
  }
}
await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openMatches));
await sleep(COUNTDOWN_SECONDS * 1000);

const ticksSoFar = () => sum(matches.map((match) => match.tick));
const figures = await measure(pids, schedule, () => {
  const ticksBefore = ticksSoFar();
  tally = newTally();
  matches.forEach((match) => (match.offsets = []));
  return (elapsed, serverMicros) => {
    const ticks = ticksSoFar() - ticksBefore;
    if (ticks === 0) throw new Error("no tick reached a player");
    const lateness = Float64Array.from(matches.flatMap((match) => match.lateness())).sort();
    return {
      cpuMicrosPerTick: round(serverMicros / ticks),
      ticksRunPercent: percent(ticks, rooms * speed * elapsed),
      p50LateMillis: percentile(lateness, 0.5),
      p99LateMillis: percentile(lateness, 0.99),
      within10MillisPercent: percent(lateness.filter((late) => late <= ON_TIME_MILLIS).length, lateness.length),
      p99GapMillis: percentile(Float64Array.from(tally.gaps).sort(), 0.99),
      bytesPerTick: round(tally.bytes / lateness.length),
      residentMiB: round(sum(pids.map(residentMiB))),
      steersPerSecond: round(tally.steers / (rooms * PLAYERS * elapsed)),
      errors: tally.errors,
    };
  };
});
console.log(JSON.stringify(figures));
process.exit(0);
