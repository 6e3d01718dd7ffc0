// Runs the loads against their servers in turn, several times over, and prints the medians as Markdown.
import { parseArgs } from "node:util";
import { SERVERS } from "./launch.js";
import { LOADS } from "./loads.js";

const USAGE = `Usage: bench/run [--runs 3] [--servers NAME,NAME] [LOAD...]

Loads, of which all are run if none is named:
${Object.entries(LOADS)
  .map(([name, { about }]) => `  ${name.padEnd(10)}${about}`)
  .join("\n")}

Servers: ${Object.keys(SERVERS).join(", ")}`;

/** @typedef {import("./loads.js").Figures} Figures */

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { runs: { type: "string", default: "3" }, servers: { type: "string" }, help: { type: "boolean" } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const servers = values.servers?.split(",");
    const unknown = positionals.find((name) => !(name in LOADS)) ?? servers?.find((name) => !(name in SERVERS));
    if (unknown !== undefined) throw new Error(`There is no load or server '${unknown}'.`);
    if (!/^[1-9]\d?$/.test(values.runs)) throw new Error("--runs is from 1 to 99.");
    return { runs: Number(values.runs), servers, loads: positionals.length ? positionals : Object.keys(LOADS) };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}

/**
 * A shared machine's speed drifts, so each ratio is taken within its own run.
 *
 * @param {Record<string, Figures>} run by server
 */
function addRatios(run) {
  for (const figures of Object.values(run)) {
    if (run.relay) figures.cpuOverRelay = figures.cpuMicrosPerMove / run.relay.cpuMicrosPerMove;
    if (run.colyseus) figures.cpuOverColyseus = figures.cpuMicrosPerMove / run.colyseus.cpuMicrosPerMove;
  }
}

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** @param {Record<string, Figures>[]} runs */
function table(runs) {
  const servers = Object.keys(runs[0]);
  const columns = [...new Set(servers.flatMap((server) => Object.keys(runs[0][server])))];
  const cell = (/** @type {string} */ server, /** @type {string} */ column) =>
    column in runs[0][server] ? Number(median(runs.map((run) => run[server][column])).toPrecision(3)) : "";
  const rows = servers.map((server) => [server, ...columns.map((column) => cell(server, column))]);
  const head = ["server", ...columns];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

const { runs, servers, loads } = readArguments();
for (const name of loads) {
  const load = LOADS[name];
  const results = [];
  while (results.length < runs) {
    /** @type {Record<string, Figures>} */
    const run = {};
    for (const server of servers ?? load.servers) {
      run[server] = await load.measure(server);
      console.error(name, server, JSON.stringify(run[server]));
    }
    addRatios(run);
    results.push(run);
  }
  console.log(`\n${load.about}\n\n${table(results)}`);
}
