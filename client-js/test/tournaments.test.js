import assert from "node:assert/strict";
import { before, describe, it } from "node:test";
import { SERVER, player, unreliableNetwork, until } from "./support.js";
import { connect } from "parlour-client";

/** @import { Client, FollowedTournament } from "parlour-client" */

describe("tournaments", { concurrency: true, timeout: 120_000 }, () => {
  let token = "";
  before(async () => {
    const teacher = await connect(SERVER);
    await teacher.request({ type: "register", name: "Organiser", password: "open sesame" });
    token = teacher.token;
    teacher.close();
  });

  it("is played through by two programs, and refuses what is not allowed", async (t) => {
    const anne = await player(t, { token, bot: true });
    const ben = await player(t, { bot: true });
    const hers = await anne.tournaments.create("chess", { format: "round-robin" });
    const his = await ben.tournaments.follow(hers.code.toLowerCase(), { brief: true });
    await assert.rejects(ben.tournaments.follow("ZZZZZZZZ"), { code: "no_such_tournament" });
    await hers.enter();
    await assert.rejects(hers.start(), { reason: "too_few_entrants" });
    await his.enter();
    await assert.rejects(his.enter(), { reason: "already_entered" });
    await assert.rejects(his.start(), { reason: "not_creator" });
    assert.deepEqual(ben.tournaments.unfinished, [hers.code]);
    await hers.start();

    const play = async (/** @type {Client} */ client, /** @type {FollowedTournament} */ tournament) => {
      for (let code; (code = await tournament.nextGame());) {
        const room = await client.join(code);
        await until(room, () => room.status !== "waiting");
        await (client === ben ? room.resign() : room.finished());
      }
    };
    await Promise.all([play(anne, hers), play(ben, his)]);

    const points = (await hers.finished()).map((standing) => standing.points);
    assert.deepEqual(points, [2, 0]);
    assert.equal(his.standing?.place, 2);
    assert.deepEqual(ben.tournaments.unfinished, []);
    assert.equal((await ben.api.tournament(hers.code)).games.length, 2);
  });

  it("takes each step once when its answer is lost, and goes on following", async (t) => {
    const network = await unreliableNetwork(t);
    const anne = await player(t, { token }, network.url);
    network.lose("answers").then(network.cut);
    const hers = await anne.tournaments.create("chess", { format: "round-robin" });
    network.lose("answers").then(network.cut);
    await hers.enter();
    const his = await (await player(t)).tournaments.follow(hers.code);
    await his.enter();
    await until(hers, () => hers.info.standings.length === 2);
    network.lose("answers").then(network.cut);
    await hers.start();
    assert.equal(hers.info.status, "playing");
    network.lose("answers").then(network.cut);
    await hers.cancel();
    await his.finished();
    assert.equal(his.info.cancelled, true);
  });

  it("keeps the whole standings for one follower while another follows briefly", async (t) => {
    const hers = await (await player(t, { token })).tournaments.create("chess", { format: "swiss" });
    const ben = await player(t);
    const whole = await ben.tournaments.follow(hers.code);
    const brief = await ben.tournaments.follow(hers.code, { brief: true });
    await hers.addBot("easy");
    await until(whole, () => whole.info.standings.length === 1);
    brief.unfollow();
    await hers.remove(1);
    await until(whole, () => whole.info.standings.length === 0);
    await assert.rejects(brief.finished(), { code: "left" });
  });
});
