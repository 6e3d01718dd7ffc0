// Battleship as a boardgame.io game; its server and its client both need it.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { UNKNOWN, fire, mayFire, newSea } from "./rules.js";

const blank = () => Array(100).fill(UNKNOWN);

/** @type {import("boardgame.io").Game<{seas: import("./rules.js").Sea[], marks: number[][], over: boolean}>} */
export const battleship = {
  name: "battleship",
  disableUndo: true,
  setup: () => ({ seas: [newSea(), newSea()], marks: [blank(), blank()], over: false }),
  playerView: ({ G, playerID }) => ({
    ...G,
    seas: G.seas.map((sea, seat) => (String(seat) === playerID ? sea : null)),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.over || undefined,
  moves: {
    fire: {
      client: false,
      move({ G, playerID }, cell) {
        const target = 1 - Number(playerID);
        if (!mayFire(G.marks[target], cell)) return INVALID_MOVE;
        G.over = fire(G.seas[target], G.marks[target], cell);
      },
    },
  },
};
