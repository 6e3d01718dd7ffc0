// Runs the loads against their servers in turn, several times over, and prints the medians as Markdown.
import { parseArgs } from "node:util";
import { SERVERS } from "./launch.js";
import { LOADS } from "./loads.js";

const USAGE = `Usage: bench/run [--built FOLDER] [OPTION...] [LOAD...]

  --built FOLDER       Measure this checkout, which is already built, and install nothing. It must come first.
  --runs N             Take the median of this many runs, in place of 3.
  --servers NAME,NAME  Run these in place of each load's own.
  --warmup SECONDS, --seconds SECONDS, --rooms N
                       Change the warm-up, the window or the size of each load but watchers and start.

Loads, of which all are run if none is named:
${Object.entries(LOADS)
  .map(([name, { about }]) => `  ${name.padEnd(10)}${about}`)
  .join("\n")}

Servers: ${Object.keys(SERVERS).join(", ")}`;

/** @typedef {import("./loads.js").Figures} Figures */

/** @type {(option: string, text: string, least: number, most: number) => number} */
function wholeNumber(option, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${option} is from ${least} to ${most}.`);
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        runs: { type: "string", default: "3" },
        servers: { type: "string" },
        warmup: { type: "string" },
        seconds: { type: "string" },
        rooms: { type: "string" },
        help: { type: "boolean" },
      },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const servers = values.servers?.split(",");
    const unknown = positionals.find((name) => !(name in LOADS)) ?? servers?.find((name) => !(name in SERVERS));
    if (unknown !== undefined) throw new Error(`There is no load or server '${unknown}'.`);
    /** @type {import("./loads.js").Overrides} */
    const overrides = {};
    if (values.warmup !== undefined) overrides.warmup = wholeNumber("warmup", values.warmup, 0, 1200);
    if (values.seconds !== undefined) overrides.seconds = wholeNumber("seconds", values.seconds, 1, 1200);
    if (values.rooms !== undefined) overrides.rooms = wholeNumber("rooms", values.rooms, 1, 100_000);
    return {
      runs: wholeNumber("runs", values.runs, 1, 99),
      servers,
      overrides,
      loads: positionals.length ? positionals : Object.keys(LOADS),
    };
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
  const cpu = (/** @type {Figures} */ figures) => figures.cpuMicrosPerMove ?? figures.cpuMicrosPerTick;
  for (const figures of Object.values(run)) {
    if (run.relay) figures.cpuOverRelay = cpu(figures) / cpu(run.relay);
    if (!run.colyseus) continue;
    figures.cpuOverColyseus = cpu(figures) / cpu(run.colyseus);
    if (!figures.p50Millis) continue;
    figures.p50OverColyseus = figures.p50Millis / run.colyseus.p50Millis;
    figures.p99OverColyseus = figures.p99Millis / run.colyseus.p99Millis;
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

const { runs, servers, overrides, loads } = readArguments();
const changes = Object.entries(overrides)
  .map(([option, value]) => ` --${option} ${value}`)
  .join("");
for (const name of loads) {
  const load = LOADS[name];
  const results = [];
  while (results.length < runs) {
    /** @type {Record<string, Figures>} */
    const run = {};
    for (const server of servers ?? load.servers) {
      run[server] = await load.measure(server, overrides);
      console.error(name, server, JSON.stringify(run[server]));
    }
    addRatios(run);
    results.push(run);
  }
  console.log(`\n${load.about}${changes && `, changed by${changes}`}\n\n${table(results)}`);
}
