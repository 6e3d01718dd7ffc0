// Shows the forms that stand in for every page on a server that takes no guests.
import { html } from "parlour";
import { useTitle } from "../app.js";
import { Form, NameField, PasswordField } from "../parts/account-form.js";

/** @param {{connection: import("../net/connection.js").Connection}} props */
export function LoginPage({ connection }) {
  useTitle("Log in");
  const send = (/** @type {"login" | "register"} */ type) => async (/** @type {Record<string, string>} */ typed) =>
    void (await connection.ask({ type, ...typed }));
  return html`<div class="records-page">
    <h1>Log in to play</h1>
    <p class="quiet">This server takes no guests. If you have an account on the site that runs it, play from there.</p>
    <div class="columns">
      <${Form} id="login" title="Have an account?" action="Log in" send=${send("login")} primary
        text="Your games are where you left them.">
        <${NameField} value="" autocomplete="username" />
        <${PasswordField} name="password" text="Password" kind="current" />
      <//>
      <${Form} id="register" title="Make an account" action="Register" send=${send("register")}
        text="A lost password cannot be reset.">
        <${NameField} value="" autocomplete="username" />
        <${PasswordField} name="password" text="Password, of 6 characters or more" kind="new" />
      <//>
    </div>
  </div>`;
}
