// Provides the forms and fields for names and passwords.
import { html, useState } from "parlour";
import { explain } from "../pages/error-text.js";

/** @typedef {Record<string, string>} Typed */

/** @param {{value: string, autocomplete: string}} props */
export const NameField = ({ value, autocomplete }) =>
  html`<label class="field">
    Name
    <input name="name" required defaultValue=${value} autocomplete=${autocomplete} spellcheck=${false} />
  </label>`;

/** @param {{name: string, text: string, kind: "new" | "current"}} props */
export const PasswordField = ({ name, text, kind }) =>
  html`<label class="field">${text}<input name=${name} type="password" required autocomplete=${`${kind}-password`} /></label>`;

/**
 * @typedef {object} FormProps
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {string} action
 * @property {boolean} [primary]
 * @property {(typed: Typed) => Promise<void>} send a failure is shown, and what was typed stays
 * @property {import("preact").ComponentChildren} children the fields
 */

/** @param {FormProps} props */
export function Form({ id, title, text, action, primary, send, children }) {
  const [{ busy, fault }, setState] = useState({ busy: false, fault: "" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    setState({ busy: true, fault: "" });
    send(/** @type {Typed} */ (Object.fromEntries(new FormData(form)))).then(
      () => {
        form.reset();
        setState({ busy: false, fault: "" });
      },
      (error) => setState({ busy: false, fault: explain(error) }),
    );
  };
  return html`<form id=${id} class="panel stack account" aria-label=${title} onSubmit=${submit}>
    <h2>${title}</h2>
    <p class="quiet">${text}</p>
    ${children}
    <p class="fault" role="alert">${fault}</p>
    <button class=${primary ? "button primary" : "button"} aria-disabled=${busy}>${action}</button>
  </form>`;
}
