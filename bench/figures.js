// What the drivers share: readings of a server's processes, and the arithmetic of their figures.
import { readFileSync, readdirSync } from "node:fs";

export const sum = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b, 0);

export const round = (/** @type {number} */ value) => Number(value.toPrecision(3));

/** @type {(sorted: ArrayLike<number>, share: number) => number} */
export const percentile = (sorted, share) => round(sorted[Math.floor(sorted.length * share)]);

/** @param {number} pid counted with all its threads, and with the children that have ended */
export function cpuSeconds(pid) {
  return sum(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15).map(Number)) / 100;
}

/**
 * Gives the time of a JVM's compiler threads. Node compiles on helper threads that also collect garbage, and has no
 * other work for any thread but its first, so for Node this is the time of all the others.
 *
 * @param {number} pid
 */
export function compilerSeconds(pid) {
  const isNode = readFileSync(`/proc/${pid}/comm`, "utf8").trim() !== "java";
  const seconds = readdirSync(`/proc/${pid}/task`).map((thread) => {
    const [name, fields] = readFileSync(`/proc/${pid}/task/${thread}/stat`, "utf8").split(") ");
    const compiles = isNode ? Number(thread) !== pid : name.includes("CompilerThre");
    return compiles ? sum(fields.split(" ").slice(11, 13).map(Number)) / 100 : 0;
  });
  return sum(seconds);
}

/** @param {number} pid */
export function residentMiB(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)?.[1]) / 1024;
}
