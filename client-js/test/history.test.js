import assert from "node:assert/strict";
import { it } from "node:test";
import { play, player } from "./support.js";

it("holds a clock until its first move, takes a move back, and looks back", { timeout: 120_000 }, async (t) => {
  const white = await (await player(t)).create("chess", { seat: 0, clock: { initial: 600, increment: 0 } });
  const black = await (await player(t)).join(white.code, { game: "chess" });
  await white.nextTurn();
  assert.deepEqual(white.clocks(), [600_000, 600_000]);
  await play(white, "e4");
  await black.nextTurn();
  await play(black, "e5");
  await black.takeback();
  await white.nextTurn();
  await white.takeback();
  const { total, frames } = await black.history();
  assert.equal(total, 2);
  assert.deepEqual(frames[1].view.history, ["e4"]);
});
