import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { readSchema } from "../bin/read-schema.js";
import { SERVER, unreliableNetwork } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "parlour types "));
after(() => rmSync(folder, { recursive: true }));

function file(/** @type {string} */ name, /** @type {string | Buffer} */ content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function run(/** @type {string[]} */ ...args) {
  const command = fileURLToPath(new URL("../bin/parlour-types.js", import.meta.url));
  return promisify(execFile)(process.execPath, [command, ...args], { cwd: folder });
}

describe("parlour-types", { concurrency: true, timeout: 120_000 }, () => {
  it("reads the same schema however it is named or saved", async () => {
    const text = await (await fetch(`${SERVER}/api/schema`)).text();
    const sources = [
      `${SERVER}/`,
      `${SERVER}/api/schema`,
      `${SERVER.replace("http", "ws")}/ws`,
      new URL(SERVER).host,
      file("windows.json", `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`),
      file("powershell.json", Buffer.from(`\uFEFF${text}`, "utf16le")),
    ];
    for (const source of sources) assert.deepEqual(await readSchema(source), JSON.parse(text).$defs, source);
  });

  it("says why a source is no schema", async (t) => {
    const network = await unreliableNetwork(t);
    network.goOffline();
    await assert.rejects(readSchema(network.url), /Cannot reach .* Is the server running/);
    await assert.rejects(readSchema(`${SERVER}/elsewhere`), /status 404/);
    await assert.rejects(readSchema(join(folder, "absent.json")), /There is no file/);
    await assert.rejects(readSchema(folder), /it is a folder/);
    await assert.rejects(readSchema(file("page.html", "<html>")), /is not JSON/);
    await assert.rejects(readSchema(file("other.json", "null")), /is not Parlour's schema/);
  });

  it("replaces its own file, and no other", async () => {
    await run(SERVER, "--out", "new/games.d.ts");
    await run(SERVER, "--out", "new/games.d.ts");
    assert.match(readFileSync(join(folder, "new/games.d.ts"), "utf8"), /"life-duel": \{ options: LifeDuel.Options;/);
    const mine = file("mine.ts", "let work;");
    await assert.rejects(run(SERVER, "--out", mine), { code: 1, stderr: /left alone/ });
    assert.equal(readFileSync(mine, "utf8"), "let work;");
  });

  it("shows its usage after a mistake", async () => {
    await assert.rejects(run(SERVER, "--output"), { code: 2, stderr: /--output[^]*Usage:/ });
  });
});
