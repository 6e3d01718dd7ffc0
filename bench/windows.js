// When a driver measures: once early, while a server's compiler is still busy, and once when it is warm.
import { setTimeout as sleep } from "node:timers/promises";
import { compilerSeconds, cpuSeconds, round, sum } from "./figures.js";

/** @typedef {Record<string, number>} Figures */

/**
 * @typedef {object} Schedule in seconds, from when all rooms are open
 * @property {number} warmup until the main window
 * @property {number} seconds its length
 * @property {[number, number]} [cold] the start and the end of the cold window, which is left out if it does not fit
 */

/** @typedef {(elapsed: number, serverMicros: number) => Figures} Finish gives a load's own figures at a window's end */

/** The figures of the cold window that are reported. */
const COLD = /^(cpuMicros|compilerPercent|p50|p99)/;

/** @type {(pids: number[], seconds: number, begin: () => Finish) => Promise<Figures>} */
async function measureWindow(pids, seconds, begin) {
  const read = () => [
    performance.now() / 1000,
    sum(pids.map(cpuSeconds)),
    sum(pids.map(compilerSeconds)),
    sum(Object.values(process.cpuUsage())) / 1e6,
  ];
  const before = read();
  const finish = begin();
  await sleep(seconds * 1000);
  const [elapsed, server, compiler, driver] = read().map((after, index) => after - before[index]);
  return {
    ...finish(elapsed, server * 1e6),
    compilerPercent: round((100 * compiler) / server),
    serverBusy: round(server / elapsed),
    driverBusy: round(driver / elapsed),
  };
}

/**
 * Gives the figures of the warm window, and after them those of the cold one.
 *
 * @param {number[]} pids the server's processes
 * @param {Schedule} schedule
 * @param {() => Finish} begin is called at the start of each window
 */
export async function measure(pids, { warmup, seconds, cold }, begin) {
  const began = performance.now();
  const until = (/** @type {number} */ second) => sleep(Math.max(0, began + second * 1000 - performance.now()));
  /** @type {Figures} */
  const early = {};
  if (cold && cold[1] < warmup) {
    await until(cold[0]);
    for (const [name, value] of Object.entries(await measureWindow(pids, cold[1] - cold[0], begin))) {
      if (COLD.test(name)) early[`cold${name[0].toUpperCase()}${name.slice(1)}`] = value;
    }
  }
  await until(warmup);
  return { ...(await measureWindow(pids, seconds, begin)), ...early };
}
