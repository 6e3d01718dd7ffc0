// What is measured. Unless a load says otherwise, the server has core 0 and the players core 1.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PARLOUR, SERVERS, withServer } from "./launch.js";

/** @typedef {Record<string, number>} Figures */
/** @typedef {{rooms: number, think: number, cold?: number[], warmup?: number, seconds?: number}} Play */
/** @typedef {{rooms?: number, warmup?: number, seconds?: number}} Overrides what the command line changes in a load */
/** @typedef {{about: string, servers: string[], measure: (server: string, overrides: Overrides) => Promise<Figures>}} Load */

/** The chess players share the server's cores, so they leave out the optimising compiler. */
const LIGHT_JVM = "JAVA_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

/** About how long it takes to open the games of the steady load. */
const OPENING_SECONDS = 7;

/** A game of the steady load lasts about 95 s, so games end and start in the warm window. */
const TIMES = { cold: [30, 50], warmup: 150, seconds: 60 };

/** For loads that repeat all their work much more often, so that the compiler is done sooner. */
const SHORT_TIMES = { cold: [10, 30], warmup: 50, seconds: 20 };

const STEADY = { rooms: 1000, think: 500 };

/** @param {string[]} command one that prints its figures as JSON */
const figuresOf = async (...command) => JSON.parse((await promisify(execFile)("env", command)).stdout);

/** @type {(script: string, job: object) => Promise<Figures>} */
const drive = (script, job) =>
  figuresOf("taskset", "-c", "1", "node", `${import.meta.dirname}/${script}`, JSON.stringify(job));

/** @type {(server: string, place: import("./launch.js").Place, load: Play) => Promise<Figures>} */
const play = (server, { port, pids, database }, load) =>
  drive("drive.js", {
    client: SERVERS[server].client,
    players: SERVERS[server].players,
    port,
    pids,
    database,
    ...TIMES,
    ...load,
  });

/** @type {(load: Play, how?: Partial<import("./launch.js").How>) => Load["measure"]} */
const playing = (load, how) => (server, overrides) =>
  withServer(SERVERS[server].command, { cores: "0", ...how }, (place) =>
    play(server, place, { ...load, ...overrides }),
  );

/** @type {(load: {rooms: number, speed: number, steers: number}) => Load["measure"]} */
const steering = (load) => (server, overrides) =>
  withServer(SERVERS[server].command, { cores: "0" }, ({ port, pids }) =>
    drive("steer.js", { client: SERVERS[server].client, port, pids, ...SHORT_TIMES, ...load, ...overrides }),
  );

/** @type {Record<string, Load>} */
export const LOADS = {
  steady: {
    about: "1,000 games, 2,000 moves a second",
    servers: ["relay", "relay-durable", "parlour", "parlour-whole", "colyseus", "parlour-memory", "parlour-postgres"],
    measure: playing(STEADY),
  },
  cores: {
    about: "the steady load with the server on both cores",
    servers: ["parlour", "parlour-limited", "colyseus"],
    measure: playing(STEADY, { cores: "0,1" }),
  },
  slowdisk: {
    about: "the steady load with each sync made to take 5 ms",
    servers: ["parlour"],
    measure: playing(STEADY, { slowSyncs: true }),
  },
  flat: {
    about: "200 games, flat out",
    servers: ["relay", "relay-durable", "parlour", "colyseus"],
    measure: playing({ rooms: 200, think: 0, ...SHORT_TIMES }),
  },
  resident: {
    about: "2,500 games, a move every 2 s",
    servers: ["parlour", "colyseus"],
    measure: playing({ rooms: 2500, think: 2000 }),
  },
  small: {
    about: "900 games, a move every 2 s, -Xmx512m",
    servers: ["parlour"],
    measure: playing({ rooms: 900, think: 2000 }, { heap: "512m" }),
  },
  large: {
    about: "9,000 games, a move every 2 s, -Xmx512m, with the server on both cores",
    servers: ["relay", "parlour"],
    measure: playing({ rooms: 9000, think: 2000, warmup: 90 }, { cores: "0,1", heap: "512m" }),
  },
  snakes: {
    about: "100 rooms of eight snakes at 20 ticks a second, each player steering 5 times a second",
    servers: ["relay", "parlour", "colyseus"],
    measure: steering({ rooms: 100, speed: 20, steers: 5 }),
  },
  steering: {
    about: "one room of eight snakes at 60 ticks a second, each player steering as often, with the default limits",
    servers: ["parlour-limited"],
    measure: steering({ rooms: 1, speed: 60, steers: 60 }),
  },
  watchers: {
    about: "one game with 5,000 watchers",
    servers: ["parlour"],
    measure: (server) =>
      withServer(SERVERS[server].command, { cores: "0" }, ({ port }) => drive("watch.js", { port, watchers: 5000 })),
  },
  bots: {
    about: "the steady load beside 200 games against chess hard, with both cores",
    servers: ["parlour"],
    measure: (server, overrides) =>
      withServer(SERVERS[server].command, { cores: "0,1" }, async (place) => {
        const load = { ...TIMES, ...STEADY, ...overrides };
        const seconds = String(OPENING_SECONDS + load.warmup + load.seconds);
        const chess = ["--game", "chess", "--vs", "hard", "--rooms", "200", "--seconds", seconds, "--json"];
        const [others, bots] = await Promise.all([
          play(server, place, load),
          figuresOf(LIGHT_JVM, PARLOUR, "load", ...chess, "--server", `127.0.0.1:${place.port}`),
        ]);
        return { ...others, chessMovesPerSecond: bots.movesPerSecond };
      }),
  },
  nodes: {
    about: "250 games, 500 moves a second, on one server and across three nodes, with both cores",
    servers: ["parlour-postgres", "parlour-cluster"],
    measure: (server, overrides) =>
      withServer(SERVERS[server].command, { cores: "0,1" }, (place) =>
        play(server, place, { rooms: 250, think: 500, ...overrides }),
      ),
  },
  start: {
    about: "a built jar on an empty data folder, until /readyz passes, with both cores",
    servers: ["parlour", "parlour-jar"],
    measure: (server) => {
      const began = performance.now();
      return withServer(SERVERS[server].command, { cores: "0,1" }, () => ({ readyMillis: performance.now() - began }));
    },
  },
};
