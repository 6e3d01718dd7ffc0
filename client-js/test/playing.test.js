import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Api, connect, ParlourError } from "parlour-client";
import { chess, play, player, SERVER, unreliableNetwork, until } from "./support.js";

describe("playing", { concurrency: true, timeout: 120_000 }, () => {
  it("challenges a player, who declines, blocks and accepts", async (t) => {
    const [anne, ben, cleo] = await Promise.all([player(t), player(t), player(t)]);
    const name = `Ben ${ben.player.id.slice(0, 8)}`;
    await ben.request({ type: "register", name, password: "secret" });
    await anne.challenge(name, "chess");
    const wanted = await cleo.challenge(name, "chess", { seat: 1 });
    const { received } = await ben.challenges();
    assert.equal(received.length, 2);
    await ben.decline(received.find(({ room }) => room !== wanted.code)?.room ?? "");
    assert.deepEqual(ben.unfinished, [wanted.code]);
    assert.equal((await ben.join(wanted.code)).seat, 0);
    assert.equal((await ben.block({ guests: true })).guestsBlocked, true);
    await assert.rejects(cleo.challenge(name, "chess"), { reason: "blocked" });
  });

  it("follows a game by patches, and shows all the same end", async (t) => {
    const network = await unreliableNetwork(t);
    const rooms = await chess(await player(t, {}, network.url), await player(t));
    const watched = await (await player(t)).watch(rooms[0].code.toLowerCase(), { game: "chess" });
    const moves = ["f3", "e5", "g4", "Qh4#"];
    await Promise.all(
      rooms.map(async (room) => {
        while (await room.nextTurn()) await play(room, moves[room.view.history.length]);
      }),
    );
    for (const room of [...rooms, watched]) {
      assert.equal((await room.finished()).winner, 1);
      assert.deepEqual(room.view.history, moves);
    }
    assert.match(network.received(), /"type":"patch"/);
    assert.equal((await new Api(SERVER).replay(watched.code)).moves.length, 4);
  });

  it("rejects a refused move with its cause, and gives the turn again", async (t) => {
    const [white, black] = await chess(await player(t), await player(t));
    await assert.rejects(play(black, "e5"), { code: "not_your_turn" });
    assert.equal(await white.nextTurn(), true);
    await assert.rejects(
      play(white, "e5"),
      (e) => e instanceof ParlourError && e.code === "illegal_move" && !!e.reason,
    );
    assert.equal(await white.nextTurn(), true);
    await play(white, "e4");
    assert.deepEqual(white.view.history, ["e4"]);
  });

  it("refuses a wrong room or game, and takes no seat", async (t) => {
    const [anne, ben] = [await player(t), await player(t)];
    const room = await anne.create("chess");
    await assert.rejects(ben.join("NOSUCHRM"), { code: "no_such_room" });
    await assert.rejects(ben.join(room.code, { game: "spades" }), { code: "wrong_game" });
    await assert.rejects(ben.create("snakes", { options: { players: 999 } }), { code: "bad_options" });
    await assert.rejects(ben.api.player("No/body?"), { status: 404 });
    assert.deepEqual(ben.unfinished, []);
  });

  it("gives one turn while both players move at once", async (t) => {
    const first = await (await player(t)).create("battleship", { options: { board: "mini" } });
    const second = await (await player(t)).join(first.code, { game: "battleship" });
    assert.equal(await first.nextTurn(), true);
    const again = first.nextTurn();
    await second.move({ kind: "autoPlace" });
    await second.resign();
    assert.equal(await again, false);
  });

  it("matches players in the queue, and lets one give up", async (t) => {
    const [anne, ben] = [await player(t), await player(t)];
    const givenUp = anne.queue("chess", { clock: { initial: 701 } });
    anne.unqueue();
    await assert.rejects(givenUp, { code: "cancelled" });
    const [first, second] = await Promise.all([anne, ben].map((c) => c.queue("chess", { clock: { initial: 702 } })));
    assert.equal(first.code, second.code);
    assert.notEqual(first.seat, second.seat);
    assert.equal((await anne.queue("battleship", { bot: "easy" })).view.phase, "placing");
  });

  it("runs only the mover's clock", async (t) => {
    const [white, black] = await chess(await player(t), await player(t), { clock: { initial: 600 } });
    await play(white, "e4");
    await black.nextTurn();
    await play(black, "e5");
    await until(white, () => white.view.history.length === 2);
    await play(white, "Nf3");
    await black.nextTurn();
    const before = black.clocks() ?? [];
    await black.chat("Let me think");
    const after = black.clocks() ?? [];
    assert.equal(after[0], before[0]);
    assert.ok(after[1] < before[1] && before[1] <= 600_000);
  });

  it("steers with inputs, which a tick acknowledges", async (t) => {
    const room = await (await player(t)).create("snakes", { bot: "easy", options: { mode: "timed" } });
    room.input({ kind: "steer", to: "up" });
    const n = room.input({ kind: "steer", to: "left" });
    await until(room, () => room.update?.ack !== undefined && room.update.ack === n);
    await room.leave();
    assert.equal(await room.nextTurn(), false);
  });

  it("goes on to a rematch, or hears that it was declined", async (t) => {
    const [white, black] = await chess(await player(t), await player(t));
    await white.resign();
    const declined = assert.rejects(white.rematch(), { code: "rematch_declined" });
    await until(black, () => black.info.offers.rematch.length);
    await black.declineRematch();
    await declined;
    const [first, second] = await Promise.all([black.rematch(), white.rematch()]);
    assert.equal(first.code, second.code);
    assert.notEqual(first.code, white.code);
  });

  it("rejects what is pending when it is closed, and all that follows", async (t) => {
    const anne = await player(t);
    const room = await anne.create("chess");
    const pending = [
      room.nextTurn(),
      room.finished(),
      anne.queue("spades"),
      anne.create("chess"),
      anne.join("ABCD2345"),
    ];
    anne.close();
    await Promise.all(
      [...pending, room.resign(), anne.queue("chess")].map((p) => assert.rejects(p, { code: "closed" })),
    );
  });

  it("fails to connect with a clear error", async (t) => {
    const network = await unreliableNetwork(t);
    network.goOffline();
    await assert.rejects(connect(network.url), { code: "unreachable", message: new RegExp(network.url) });
    await assert.rejects(connect(SERVER, { token: "unknown" }), { code: "bad_token" });
    await assert.rejects(connect(SERVER, { name: "x".repeat(99) }), { code: "bad_name" });
  });
});
