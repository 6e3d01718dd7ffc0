// Starts Parlour and the site together, for development. It imports no package, since it is what installs them.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

const here = import.meta.dirname;
const checkout = resolve(here, "../..");
const data = resolve(process.env.SITE_DATA ?? join(here, "data"));
const sitePort = process.env.SITE_PORT ?? "3000";
const parlourPort = process.env.PARLOUR_PORT ?? "8080";
const parlourUrl = `http://127.0.0.1:${parlourPort}`;
// To a browser these are two sites with their own cookies, so one person can be both players.
const origins = [`http://127.0.0.1:${sitePort}`, `http://localhost:${sitePort}`];

/** @param {string} program @param {string[]} args */
function run(program, ...args) {
  try {
    execFileSync(program, args, { cwd: here, stdio: "inherit" });
  } catch {
    console.error(`Stopped, because this failed: ${program} ${args.join(" ")}`);
    process.exit(1);
  }
}

/** Builds the plugin with the JDK alone, so that nothing has to be installed in Maven's repository first. */
function buildGame() {
  const tool = (/** @type {string} */ name) =>
    process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", name) : name;
  const source = join(checkout, "examples/connect-four/src/main");
  const rules = join(source, "java/com/example/connectfour/ConnectFour.java");
  const classes = join(data, "classes");
  const jar = join(data, "plugins/connect-four.jar");
  run(join(checkout, "parlour"), "--version");
  run(tool("javac"), "-proc:none", "-cp", join(checkout, "client-cli/target/parlour-cli.jar"), "-d", classes, rules);
  run(tool("jar"), "cf", jar, "-C", classes, ".", "-C", join(source, "resources"), ".");
}

/** Gives the path of a secret's file, which it writes the first time. @param {string} name */
function secretFile(name, prefix = "") {
  const file = join(data, name);
  if (!existsSync(file)) writeFileSync(file, `${prefix}${randomBytes(32).toString("base64")}\n`, { mode: 0o600 });
  return file;
}

/** @type {import("node:child_process").ChildProcess[]} */
const children = [];
const stop = () => children.forEach((child) => child.kill());

/** Starts a program, whose end stops the other too. @param {string} program @param {string[]} args */
function start(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: "inherit" });
  child.on("exit", (status) => {
    if (!children.some((each) => each.killed)) process.exitCode = status ?? 1;
    stop();
  });
  children.push(child);
  return child;
}

mkdirSync(join(data, "plugins"), { recursive: true, mode: 0o700 });
if (!existsSync(join(here, "node_modules"))) run("npm", "ci", "--no-audit", "--no-fund");
buildGame();
process.on("SIGINT", stop).on("SIGTERM", stop);

const parlour = start(join(checkout, "parlour"), [
  "serve",
  `--port=${parlourPort}`,
  `--data=${join(data, "parlour")}`,
  `--plugins=${join(data, "plugins")}`,
  "--games=connect-four",
  `--jwt-secret-file=${secretFile("jwt-secret")}`,
  "--jwt-issuer=four-in-a-row",
  "--jwt-audience=parlour",
  "--no-guests",
  "--no-registration",
  `--admin-token-file=${secretFile("admin-token")}`,
  `--webhook=${origins[0]}/webhook`,
  `--webhook-secret-file=${secretFile("webhook-secret", "whsec_")}`,
  `--allow-origin=${origins.join(",")}`,
]);
const site = start(process.execPath, [join(here, "backend/server.js")], {
  SITE_DATA: data,
  SITE_PORT: sitePort,
  SITE_PARLOUR_URL: parlourUrl,
});

const running = () => !parlour.killed && !site.killed;
const answers = (/** @type {string} */ url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );
while (running() && !((await answers(`${parlourUrl}/readyz`)) && (await answers(origins[0])))) await setTimeout(200);
if (running())
  console.log(`\nOpen ${origins.join(" and ")}, and sign up as a different user at each. Ctrl-C stops both servers.`);
