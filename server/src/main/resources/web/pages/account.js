import { html, useState } from "parlour";
import { useApp, useTitle } from "../app.js";
import { playerPath } from "./listings.js";

/** @typedef {{name: string, password: string}} Typed */

export function AccountPage() {
  const { player } = useApp();
  useTitle("Your account");
  return html`<div class="folio">
    <header>
      <h1><bdi>${player.name}</bdi></h1>
      <span class="tag">${player.guest ? "Guest" : "Registered"}</span>
    </header>
    ${player.guest ? html`<${ForAGuest} />` : html`<${ForAMember} />`}
  </div>`;
}

/**
 * Says hello anew, and waits for the server's answer.
 *
 * @param {import("../net/connection.js").Connection} connection
 * @param {string} [name]
 * @returns {Promise<void>}
 */
const greet = (connection, name) =>
  new Promise((resolve, reject) => {
    const stop = connection.listen((message) => {
      if (message?.type === "welcome") resolve();
      else if (!message && connection.rebuff) reject(new Error(connection.rebuff));
      else return;
      stop();
    });
    connection.redial(name);
  });

function ForAGuest() {
  const { connection, player, go, say } = useApp();
  const chosen = /^Guest \d+$/.test(player.name) ? "" : player.name;
  const rename = async (/** @type {Typed} */ { name }) => {
    await greet(connection, name);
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
      <${Form} id="rename" title="Go by another name" action="Change name" name=${chosen} send=${rename}
        text="Stay a guest, under a name that your friends will know." />
      <${Form} id="register" title="Make an account" action="Register" name=${chosen} send=${register} password="new"
        text="Your games come with you. A lost password cannot be reset." />
      <${Form} id="login" title="Have an account?" action="Log in" name="" send=${logIn} password="current"
        text="Games that you began here as a guest will be left behind." />
    </div>`;
}

function ForAMember() {
  const { connection, player, say } = useApp();
  const logOut = () => {
    connection.identity.keep(undefined);
    greet(connection).then(
      () => say("You are logged out, and a guest again."),
      (error) => say(error.message),
    );
  };
  return html`<div class="panel stack member">
    <p>You are logged in on this browser. With your name and password, you can carry on anywhere else.</p>
    <div class="row">
      <a class="button primary" href=${playerPath(player.name)}>Your ratings and games</a>
      <button class="button" onClick=${logOut}>Log out</button>
    </div>
  </div>`;
}

/**
 * @typedef {object} FormProps
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {string} action
 * @property {string} name what the name's field holds at first
 * @property {"new" | "current"} [password] the kind that is asked for, if any
 * @property {(typed: Typed) => Promise<void>} send a failure is shown, and what was typed stays
 */

/** @param {FormProps} props */
function Form({ id, title, text, action, name, password, send }) {
  const [{ busy, fault }, setState] = useState({ busy: false, fault: "" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    setState({ busy: true, fault: "" });
    send({ name: String(fields.get("name")), password: String(fields.get("password") ?? "") }).then(
      () => setState({ busy: false, fault: "" }),
      (error) => setState({ busy: false, fault: error.message }),
    );
  };
  return html`<form id=${id} class="panel stack account" aria-label=${title} onSubmit=${submit}>
    <h2>${title}</h2>
    <p class="quiet">${text}</p>
    <label class="field">
      Name
      <input name="name" required defaultValue=${name} autocomplete=${password ? "username" : "nickname"} spellcheck=${false} />
    </label>
    ${
      password &&
      html`<label class="field">
        ${password === "new" ? "Password, of 6 characters or more" : "Password"}
        <input name="password" type="password" required autocomplete=${`${password}-password`} />
      </label>`
    }
    <p class="fault" role="alert">${fault}</p>
    <button class=${password === "new" ? "button primary" : "button"} aria-disabled=${busy}>${action}</button>
  </form>`;
}
