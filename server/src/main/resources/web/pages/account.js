// Shows the account page, where a player renames, registers, logs in or out, or changes their password.
import { html } from "parlour";
import { useApp, useLoaded, useOwnRooms, useOwnTournaments, useTitle } from "../app.js";
import { Listings, isDefaultName, playerPath } from "./listings.js";
import { Form, NameField, PasswordField } from "../parts/account-form.js";
import { useChallenges } from "../parts/challenges.js";

/** @typedef {import("../parts/account-form.js").Typed} Typed */

export function AccountPage() {
  const { player } = useApp();
  useTitle("Your account");
  return html`<div class="records-page">
    <header>
      <h1><bdi>${player.name}</bdi></h1>
      <span class="tag">${player.guest ? "Guest" : "Registered"}</span>
    </header>
    ${player.guest ? html`<${GuestAccount} />` : html`<${RegisteredAccount} />`}
  </div>`;
}

/**
 * Says hello anew, and waits for the server's answer.
 *
 * @param {import("../net/connection.js").Connection} connection
 * @param {string} [name]
 * @returns {Promise<void>}
 */
export const helloAgain = (connection, name) =>
  new Promise((resolve, reject) => {
    const stop = connection.listen((message) => {
      if (message?.type === "welcome") resolve();
      else if (!message && connection.helloError) reject(new Error(connection.helloError));
      else return;
      stop();
    });
    connection.reconnect(name);
  });

/** Nothing can be lost by leaving a challenge unanswered. */
function useUnfinished() {
  const { received } = useChallenges();
  return useOwnRooms().filter(({ room, status }) => status !== "over" && !received.some((each) => each.room === room));
}

function GuestAccount() {
  const { connection, player, go, say } = useApp();
  const chosen = isDefaultName(player.name) ? "" : player.name;
  const unfinished = useUnfinished();
  const rename = async (/** @type {Typed} */ { name }) => {
    await helloAgain(connection, name);
    say(`You are now ${connection.welcome?.player.name}.`);
  };
  const register = async (/** @type {Typed} */ typed) => {
    await connection.ask({ type: "register", ...typed });
    say("You are registered, and your games have come with you.");
  };
  const logIn = async (/** @type {Typed} */ typed) => {
    await connection.ask({ type: "login", ...typed });
    say(`Welcome back, ${connection.welcome?.player.name}.`);
    go("/");
  };
  return html`<p class="quiet">A guest can play everything. An account adds the leaderboards, and your games on any device.</p>
    <div class="columns">
      <${Form} id="rename" title="Go by another name" action="Change name" send=${rename}
        text="Stay a guest, under a name that your friends will know.">
        <${NameField} value=${chosen} autocomplete="nickname" />
      <//>
      <${Form} id="register" title="Make an account" action="Register" send=${register} primary
        text="Your games come with you. A lost password cannot be reset.">
        <${NameField} value=${chosen} autocomplete="username" />
        <${PasswordField} name="password" text="Password, of 6 characters or more" kind="new" />
      <//>
      <${Form} id="login" title="Have an account?" action=${unfinished.length > 0 ? "Log in anyway" : "Log in"} send=${logIn}
        text="Games that you began here as a guest stay with the guest, whom you become again when you log out.">
        <${NameField} value="" autocomplete="username" />
        <${PasswordField} name="password" text="Password" kind="current" />
        <${UnfinishedWarning} rooms=${unfinished} step="logging in" />
        <${TournamentWarning} step="logging in" />
      <//>
    </div>`;
}

function RegisteredAccount() {
  const { connection, player, say } = useApp();
  const unfinished = useUnfinished();
  const { data: blocks } = useLoaded("blocks", () => import("./blocked-players.js"));
  const logOut = async () =>
    say(
      (await connection.logOut())
        ? "You are logged out, and a guest again."
        : "You are logged out of this browser. The server will be told as soon as it can be reached.",
    );
  const changePassword = async (/** @type {Typed} */ { current, password }) => {
    await connection.ask({ type: "changePassword", current, password });
    say("Your password is changed, and your other devices are logged out.");
  };
  return html`<div class="columns">
    <div class="panel stack account">
      <p>You are logged in on this browser. With your name and password, you can carry on anywhere else.</p>
      <${UnfinishedWarning} rooms=${unfinished} step="logging out" />
      <${TournamentWarning} step="logging out" />
      <div class="row">
        <a class="button primary" href=${playerPath(player.name)}>Your ratings and games</a>
        <button class="button" onClick=${logOut}>Log out</button>
      </div>
    </div>
    <${Form} id="password" title="Change your password" action="Change password" send=${changePassword}
      text="This logs you out on every other browser and device.">
      <input hidden readonly autocomplete="username" value=${player.name} />
      <${PasswordField} name="current" text="Current password" kind="current" />
      <${PasswordField} name="password" text="New password, of 6 characters or more" kind="new" />
    <//>
    ${blocks && html`<${blocks.BlockedPlayers} />`}
  </div>`;
}

/**
 * Warns of the games that go on without the player once this browser is someone else's.
 *
 * @param {{rooms: import("../net/protocol.js").Listing[], step: string}} props
 */
const UnfinishedWarning = ({ rooms, step }) =>
  rooms.length > 0 &&
  html`<div class="list-section at-risk">
    <p>
      <b>You have ${rooms.length === 1 ? "an unfinished game" : `${rooms.length} unfinished games`}.</b>${" "}
      Games go on without you after ${step}, and can be lost that way.
    </p>
    <${Listings} rooms=${rooms} verb="Resume" to="r" atFirst=${2} />
  </div>`;

/** @param {{step: string}} props */
const TournamentWarning = ({ step }) =>
  useOwnTournaments().length > 0 &&
  html`<p class="at-risk"><b>You have an unfinished tournament.</b> After ${step} you are not called to its games.</p>`;
