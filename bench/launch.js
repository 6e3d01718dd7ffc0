// Starts and stops the servers that are measured, each on a free loopback port with a scratch folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const here = import.meta.dirname;
/** The checkout whose launcher and jars are measured, which `bench/run` names. */
const built = process.env.PARLOUR_BUILT ?? join(here, "..");
export const PARLOUR = join(built, "parlour");
const SERVER_JAR = join(built, "server/target/parlour-server.jar");

/** The relay's JVM is set as the launcher sets Parlour's on one core. */
const RELAY = [
  "java",
  "-XX:+UseTransparentHugePages",
  "-XX:MaxNewSize=48m",
  "-XX:MaxTenuringThreshold=1",
  "-cp",
  join(built, "bench/target/parlour-bench.jar"),
  "dev.parlour.bench.Relay",
];

/**
 * @typedef {object} Place
 * @property {string} port
 * @property {string} folder
 * @property {string[]} pin what goes before a command to keep it on the server's cores
 * @property {number[]} pids the servers' processes
 * @property {number} [database] PostgreSQL's
 * @property {NodeJS.ProcessEnv} env
 * @property {(() => void)[]} stops
 */

/** @type {(place: Place, ...store: string[]) => string[]} */
const serve = ({ port }, ...store) => [PARLOUR, "serve", "--port", port, "--no-rate-limits", ...store];

/** Parlour's players ask for patches, as Colyseus's get deltas. */
const PATCHED = { client: "parlour", players: { patches: true } };

/** @typedef {(place: Place) => string[] | Promise<string[]>} Command */

/** @type {Record<string, {client: string, players?: import("./drive.js").Players, command: Command}>} */
export const SERVERS = {
  parlour: { ...PATCHED, command: (place) => serve(place, "--data", place.folder) },
  "parlour-whole": { client: "parlour", command: (place) => serve(place, "--data", place.folder) },
  "parlour-limited": {
    client: "parlour",
    players: { patches: true, apart: true },
    command: ({ port, folder }) => [PARLOUR, "serve", "--port", port, "--data", folder],
  },
  "parlour-jar": {
    ...PATCHED,
    command: (place) => ["java", "-jar", SERVER_JAR, ...serve(place, "--data", place.folder).slice(1)],
  },
  "parlour-memory": { ...PATCHED, command: (place) => serve(place, "--memory") },
  "parlour-postgres": { ...PATCHED, command: async (place) => serve(place, "--db", await postgres(place)) },
  "parlour-cluster": { ...PATCHED, command: cluster },
  relay: { client: "parlour", command: ({ port }) => [...RELAY, port] },
  "relay-durable": { client: "parlour", command: ({ port, folder }) => [...RELAY, port, join(folder, "moves")] },
  colyseus: { client: "colyseus", command: ({ port }) => ["node", `${here}/servers/colyseus.js`, port] },
  boardgameio: { client: "boardgameio", command: ({ port }) => ["node", `${here}/servers/boardgameio.js`, port] },
};

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await new Promise((closed) => probe.close(closed));
  return String(port);
}

/**
 * Starts a PostgreSQL with its default settings, and gives its JDBC URL.
 *
 * @param {Place} place
 */
async function postgres(place) {
  const { folder, pin, stops } = place;
  const port = await freePort();
  const [debian = ""] = globSync("/usr/lib/postgresql/*/bin").sort().reverse();
  const asOwner = process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : [];
  const run = (/** @type {string} */ program, /** @type {string[]} */ ...words) =>
    execFileSync("env", [...pin, ...asOwner, join(debian, program), "-D", "pg", ...words], { cwd: folder });
  chmodSync(folder, 0o1777);
  run("initdb", "-U", "parlour", "--auth=trust", "--encoding=UTF8", "--locale=C");
  run("pg_ctl", "start", "--log=pg/log", "-o", `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`);
  stops.push(() => run("pg_ctl", "stop", "--mode=immediate"));
  place.database = parseInt(readFileSync(join(folder, "pg/postmaster.pid"), "utf8"));
  return `jdbc:postgresql://127.0.0.1:${port}/postgres?user=parlour`;
}

/**
 * Starts two nodes of three, and gives the command of the last.
 *
 * @param {Place} place
 */
async function cluster(place) {
  const url = await postgres(place);
  const addresses = [await freePort(), await freePort(), await freePort()].map((port) => `127.0.0.1:${port}`);
  const node = (/** @type {string} */ port, /** @type {number} */ index) =>
    serve({ ...place, port }, "--db", url, "--cluster", addresses[index], "--seeds", addresses.join(","));
  const ports = [await freePort(), await freePort(), place.port];
  ports.slice(0, 2).forEach((port, index) => start(place, node(port, index)));
  place.port = ports.join(",");
  return node(ports[2], 2);
}

/** @type {(place: Place, command: string[]) => void} */
function start({ pin, env, pids, stops }, command) {
  const server = spawn("env", [...pin, ...command], { env, stdio: "ignore" });
  stops.push(() => server.kill("SIGKILL"));
  pids.push(Number(server.pid));
}

/** @param {string} port */
async function listening(port) {
  for (const giveUp = Date.now() + 120_000; Date.now() < giveUp; await sleep(10)) {
    const socket = connect(Number(port), "127.0.0.1");
    if (!(await once(socket, "connect").catch(() => null))) continue;
    socket.write("GET /readyz HTTP/1.0\r\n\r\n");
    // Only Parlour has this route. Any other answer comes from a server that is ready once it listens.
    const [answer] = await Promise.race([once(socket, "data"), sleep(5000, [])]).catch(() => []);
    socket.destroy();
    if (!String(answer).includes(" 503 ")) return;
  }
  throw new Error(`nothing is ready on port ${port}`);
}

/**
 * Builds the library that slows a process's syncs, and gives the environment that loads it.
 *
 * @param {string} folder
 */
function slowSyncsEnvironment(folder) {
  const library = join(folder, "slow-sync.so");
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, join(here, "slow-sync.c")]);
  return { LD_PRELOAD: library };
}

/** @typedef {{cores: string, heap?: string, slowSyncs?: boolean}} How */

/**
 * Runs a server for as long as `use` takes.
 *
 * @template T
 * @param {Command} command
 * @param {How} how
 * @param {(place: Place) => T | Promise<T>} use
 */
export async function withServer(command, { cores, heap, slowSyncs }, use) {
  const folder = mkdtempSync(join(tmpdir(), "bench-"));
  const JAVA_OPTS = [process.env.JAVA_OPTS, heap && `-Xmx${heap}`].filter(Boolean).join(" ");
  const env = { ...process.env, NODE_ENV: "production", JAVA_OPTS, ...(slowSyncs && slowSyncsEnvironment(folder)) };
  /** @type {Place} */
  const place = { port: await freePort(), folder, pin: ["taskset", "-c", cores], pids: [], env, stops: [] };
  try {
    start(place, await command(place));
    for (const port of place.port.split(",")) await listening(port);
    return await use(place);
  } finally {
    place.stops.reverse().forEach((stop) => stop());
    rmSync(folder, { recursive: true, maxRetries: 5 });
  }
}
