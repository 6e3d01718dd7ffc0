import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { describe, it } from "node:test";
import { Admin, connect } from "parlour-client";
import { player, SERVER, setting, state, unreliableNetwork } from "./support.js";

const admin = new Admin(SERVER, setting("PARLOUR_ADMIN_TOKEN"));

function sign(/** @type {string} */ sub, /** @type {string} */ name, seconds = 3600) {
  const text = [{ alg: "HS256" }, { sub, name, exp: Math.floor(Date.now() / 1000) + seconds }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${text}.${createHmac("sha256", setting("PARLOUR_JWT_SECRET")).update(text).digest("base64url")}`;
}

describe("a studio's logins and matches", { concurrency: true, timeout: 120_000 }, () => {
  it("asks for a new JWT at each connection, and outlasts a failure to get one", async (t) => {
    const network = await unreliableNetwork(t);
    let asked = 0;
    const jwt = async () => {
      if (++asked === 2) throw new Error("The login service is down.");
      return sign("refreshed", `Version ${asked}`);
    };
    const client = await player(t, { jwt }, network.url);
    const { id } = client.player;
    network.cut();
    await state(client, "lost");
    await state(client, "online");
    assert.deepEqual([client.player.id, client.player.name], [id, "Version 3"]);
  });

  it("stops for good when a JWT is refused", async (t) => {
    await assert.rejects(connect(SERVER, { jwt: sign("late", "Late", -3600) }), {
      code: "bad_token",
      message: /expired/,
    });
    const network = await unreliableNetwork(t);
    const lifetimes = [3600, -3600];
    const client = await player(t, { jwt: () => sign("lapsed", "Lapsed", lifetimes.shift()) }, network.url);
    const waiting = (await client.create("chess")).finished();
    network.cut();
    await assert.rejects(waiting, { code: "bad_token" });
    assert.equal(client.state, "closed");
  });

  it("invites players, online or not, to a match whose result reaches the feed", async (t) => {
    const network = await unreliableNetwork(t);
    const clients = [
      await player(t, { jwt: sign("a", "Anne") }),
      await player(t, { jwt: sign("b", "Ben") }, network.url),
    ];
    /** @type {Promise<string>[]} */
    const invitations = clients.map((client) => new Promise((resolve) => client.on("invited", resolve)));
    network.goOffline();
    const { room } = await admin.createMatch({ game: "chess", players: [{ sub: "a" }, { sub: "b" }], key: "final" });
    network.goOnline();
    assert.deepEqual(await Promise.all(invitations), [room, room]);
    const [white] = await Promise.all(clients.map((client) => client.join(room)));
    await white.nextTurn();
    await white.resign();
    let page = await admin.results();
    while (page.results.length && !page.results.some((item) => item.room === room))
      page = await admin.results(page.next);
    const subs = page.results.find((item) => item.room === room)?.players.map((seat) => seat?.sub);
    assert.deepEqual(subs, ["a", "b"]);
  });

  it("rejects with the server's cause", async () => {
    const match = admin.createMatch({ game: "chess", players: [{ name: "Nobody" }, { bot: "easy" }] });
    await assert.rejects(match, { name: "ParlourError", message: /Nobody/ });
    await assert.rejects(new Admin(SERVER, "wrong").results(), { code: "bad_token", status: 401 });
  });
});
