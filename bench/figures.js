// What the drivers share: readings of a server's processes, and the arithmetic of their figures.
import { readFileSync } from "node:fs";

export const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);

export const round = (/** @type {number} */ value) => Number(value.toPrecision(3));

/** @type {(sorted: ArrayLike<number>, share: number) => number} */
export const percentile = (sorted, share) => round(sorted[Math.floor(sorted.length * share)]);

/** @param {number} pid counted with all its threads, and with the children that have ended */
export function cpuSeconds(pid) {
  return sum(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15).map(Number)) / 100;
}

/** @param {number} pid */
export function residentMiB(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)?.[1]) / 1024;
}
