import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { chess, play, player, state, unreliableNetwork, until } from "./support.js";

describe("reconnecting", { concurrency: true, timeout: 120_000 }, () => {
  for (const side of /** @type {const} */ (["requests", "answers"])) {
    it(`counts a move once when ${side} are lost`, async (t) => {
      const network = await unreliableNetwork(t);
      // A player who places one ship is still to move, so a second copy would be taken or refused.
      const room = await (await player(t, {}, network.url)).create("battleship", { options: { board: "mini" } });
      await (await player(t)).join(room.code);
      await room.nextTurn();
      network.lose(side).then(network.cut);
      await room.move({ kind: "place", ship: "cruiser", cells: ["A1", "A2", "A3"] });
      assert.equal(room.update?.turn, 1);
      assert.deepEqual(room.view.toPlace, ["submarine"]);
    });

    it(`creates one room when ${side} are lost`, async (t) => {
      const network = await unreliableNetwork(t);
      const anne = await player(t, {}, network.url);
      network.lose(side).then(network.cut);
      const room = await anne.create("chess");
      assert.deepEqual((await player(t, { token: anne.token })).unfinished, [room.code]);
    });

    it(`joins when ${side} are lost`, async (t) => {
      const network = await unreliableNetwork(t);
      const { code } = await (await player(t)).create("chess");
      const ben = await player(t, {}, network.url);
      network.lose(side).then(network.cut);
      assert.equal((await ben.join(code)).seat, 1);
    });

    it(`resigns when ${side} are lost`, async (t) => {
      const network = await unreliableNetwork(t);
      const [white] = await chess(await player(t, {}, network.url), await player(t));
      network.lose(side).then(network.cut);
      await white.resign();
      assert.equal(white.status, "over");
    });

    it(`leaves a waiting room when ${side} are lost`, async (t) => {
      const network = await unreliableNetwork(t);
      const { code } = await (await player(t)).create("spades");
      const ben = await player(t, {}, network.url);
      const room = await ben.join(code);
      network.lose(side).then(network.cut);
      await room.leave();
      assert.deepEqual((await player(t, { token: ben.token })).unfinished, []);
    });
  }

  it("joins again before it resends a move, whatever a listener asks at the welcome", async (t) => {
    const network = await unreliableNetwork(t);
    const anne = await player(t, {}, network.url);
    const asked = new Promise((resolve) =>
      anne.on("message", ({ type }) => type === "welcome" && resolve(anne.challenges())),
    );
    const [white] = await chess(anne, await player(t));
    network.lose("requests").then(network.cut);
    await Promise.all([play(white, "e4"), asked]);
    assert.doesNotMatch(network.received(), /not_in_room/);
  });

  it("takes the last move of a game as made when its answer is lost", async (t) => {
    const network = await unreliableNetwork(t);
    const options = { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" };
    const [white] = await chess(await player(t, {}, network.url), await player(t), { options });
    network.lose("answers").then(network.cut);
    await play(white, "Ra8#");
    assert.equal(white.result?.winner, 0);
  });

  it("catches up with what happened meanwhile, and sends what was asked offline", async (t) => {
    const network = await unreliableNetwork(t);
    const ben = await player(t, {}, network.url);
    const [white, black] = await chess(await player(t), ben);
    const watched = await (await player(t, {}, network.url)).watch(white.code, { game: "chess" });
    network.goOffline();
    await state(ben, "lost");
    await play(white, "e4");
    await white.chat("Still there?");
    const offer = black.draw();
    network.goOnline();
    await offer;
    assert.equal(await black.nextTurn(), true);
    await until(black, () => black.chatLog.length);
    await until(watched, () => watched.view.history.length === 1);
    assert.deepEqual(black.info.offers.draw, [1]);
    assert.equal(watched.seat, undefined);
  });

  it("takes its place in the queue again", async (t) => {
    const network = await unreliableNetwork(t);
    const anne = await player(t, {}, network.url);
    const terms = { clock: { initial: 703 } };
    const match = anne.queue("chess", terms);
    await anne.request({ type: "ping" });
    network.cut();
    await state(anne, "lost");
    await state(anne, "online");
    assert.equal((await (await player(t)).queue("chess", terms)).code, (await match).code);
  });

  it("finds the match that it was never told of", async (t) => {
    const network = await unreliableNetwork(t);
    const anne = await player(t, {}, network.url);
    const terms = { clock: { initial: 704 } };
    const match = anne.queue("chess", terms);
    await anne.request({ type: "ping" });
    network.lose("answers");
    const { code } = await (await player(t)).queue("chess", terms);
    network.cut();
    assert.equal((await match).code, code);
  });

  it("does not take back a seat that a newer connection has", async (t) => {
    const network = await unreliableNetwork(t);
    const older = await player(t, {}, network.url);
    const [white] = await chess(older, await player(t));
    const replaced = assert.rejects(white.finished(), { code: "replaced" });
    const newer = await (await player(t, { token: older.token })).join(white.code, { game: "chess" });
    await replaced;
    network.cut();
    await state(older, "lost");
    await older.request({ type: "ping" });
    await play(newer, "e4");
    assert.equal(newer.error, undefined);
  });

  it("stops for good once its token has been ended", async (t) => {
    const anne = await player(t);
    await (await player(t, { token: anne.token })).request({ type: "logout" });
    await state(anne, "closed");
    assert.equal(anne.error?.code, "bad_token");
  });
});
