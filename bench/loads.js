// What is measured. Unless a load says otherwise, the server has core 0 and the players core 1.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { PARLOUR, SERVERS, withServer } from "./launch.js";

/** @typedef {Record<string, number>} Figures */
/** @typedef {{games: number, think: number, warmup?: number, seconds?: number}} Play */
/** @typedef {{about: string, servers: string[], measure: (server: string) => Promise<Figures>}} Load */

/** The chess players share the server's cores, so they leave out the optimising compiler. */
const LIGHT_JVM = "JAVA_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

const STEADY = { games: 1000, think: 500 };

/** @param {string[]} command one that prints its figures as JSON */
const figuresOf = async (...command) => JSON.parse((await promisify(execFile)("env", command)).stdout);

/** @type {(script: string, job: object) => Promise<Figures>} */
const drive = (script, job) =>
  figuresOf("taskset", "-c", "1", "node", `${import.meta.dirname}/${script}`, JSON.stringify(job));

/** @type {(server: string, place: import("./launch.js").Place, load: Play) => Promise<Figures>} */
const play = (server, { port, pids, database }, load) =>
  drive("drive.js", { client: SERVERS[server].client, port, pids, database, warmup: 30, seconds: 20, ...load });

/** @type {(load: Play, heap?: string) => Load["measure"]} */
const playing = (load, heap) => (server) =>
  withServer(SERVERS[server].command, { cores: "0", heap }, (place) => play(server, place, load));

/** @type {Record<string, Load>} */
export const LOADS = {
  steady: {
    about: "1,000 games, 2,000 moves a second",
    servers: ["relay", "parlour-memory", "parlour", "colyseus", "parlour-postgres"],
    measure: playing(STEADY),
  },
  flat: {
    about: "200 games, flat out",
    servers: ["relay", "parlour-memory", "parlour", "colyseus"],
    measure: playing({ games: 200, think: 0 }),
  },
  resident: {
    about: "2,500 games, a move every 2 s",
    servers: ["parlour", "colyseus"],
    measure: playing({ games: 2500, think: 2000 }),
  },
  small: {
    about: "900 games, a move every 2 s, -Xmx512m",
    servers: ["parlour"],
    measure: playing({ games: 900, think: 2000 }, "512m"),
  },
  large: {
    about: "9,000 games, a move every 2 s, -Xmx512m, for 5 minutes",
    servers: ["parlour"],
    measure: playing({ games: 9000, think: 2000, seconds: 300 }, "512m"),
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
    measure: (server) =>
      withServer(SERVERS[server].command, { cores: "0,1" }, async (place) => {
        const chess = ["--game", "chess", "--vs", "hard", "--rooms", "200", "--seconds", "57", "--json"];
        const [others, bots] = await Promise.all([
          play(server, place, STEADY),
          figuresOf(LIGHT_JVM, PARLOUR, "load", ...chess, "--server", `127.0.0.1:${place.port}`),
        ]);
        return { ...others, chessMovesPerSecond: bots.movesPerSecond };
      }),
  },
  nodes: {
    about: "250 games, 500 moves a second, on one server and across three nodes, with both cores",
    servers: ["parlour-postgres", "parlour-cluster"],
    measure: (server) =>
      withServer(SERVERS[server].command, { cores: "0,1" }, (place) =>
        play(server, place, { games: 250, think: 500, warmup: 120 }),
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
