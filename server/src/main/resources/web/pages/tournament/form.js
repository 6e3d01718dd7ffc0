// Shows the form that creates a tournament.
import { Choice, html, useState } from "parlour";
import { createTournament } from "parlour-client/tournament.js";
import { useApp, useGame } from "../../app.js";
import { isForTwo } from "../../parts/challenge-link.js";
import { explain } from "../error-text.js";
import { TermsFields, firstTerms } from "../terms-form.js";
import { FORMATS } from "./text.js";

/** @typedef {{name: string, format: keyof typeof FORMATS, rounds: string, rated: boolean, listed: boolean}} Settings what is kept when the game changes */

const MOST_ROUNDS = 15;
const FORMAT_ITEMS = Object.entries(FORMATS).map(([format, { title }]) => [format, title]);
const STAKES = [
  [false, "Unrated"],
  [true, "Rated"],
];
const WHO_MAY_ENTER = [
  [false, "Whoever has the link"],
  [true, "Anyone, from this list"],
];

/** @type {Settings} */
const FIRST = { name: "", format: "round-robin", rounds: "", rated: false, listed: true };

export function NewTournament() {
  const { player, games: all } = useApp();
  const games = all.filter(isForTwo);
  const [chosen, choose] = useState("");
  const [settings, setSettings] = useState(FIRST);
  const game = games.find(({ id }) => id === chosen) ?? games[0];
  if (!game) return html`<p class="empty">This server has no game for two.</p>`;
  if (player.guest) {
    return html`<div class="empty">
      <p>Guests can enter a tournament, but it takes an account to run one.</p>
      <a class="button primary" href="/account">Register or log in</a>
    </div>`;
  }
  return html`<div class="panel stack">
    <${Choice} legend="Game" items=${games.map(({ id, title }) => [id, title])} value=${game.id} onChange=${choose} />
    <${Form} key=${game.id} game=${game} settings=${settings} setSettings=${setSettings} />
  </div>`;
}

/** @param {{game: import("parlour").GameInfo, settings: Settings, setSettings: (settings: Settings) => void}} props */
function Form({ game, settings, setSettings }) {
  const { connection, go } = useApp();
  const { data: module, problem } = useGame(game.id);
  const [terms, setTerms] = useState(() => firstTerms(game));
  const [sending, setSending] = useState(false);
  const [fault, setFault] = useState("");
  if (problem) return html`<p>${problem}</p>`;
  if (!module) return html`<p class="quiet">Setting the table…</p>`;
  const { name, format, rounds, rated, listed } = settings;
  const set = (/** @type {keyof Settings} */ key) => (/** @type {unknown} */ value) =>
    setSettings({ ...settings, [key]: value });
  const typed = (/** @type {keyof Settings} */ key) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    set(key)(event.currentTarget.value);
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    setFault("");
    try {
      const code = await createTournament(connection.client, {
        game: game.id,
        format,
        name: name.trim() || undefined,
        options: module.settle?.(terms.options, false) ?? terms.options,
        clock: terms.clock,
        rounds: format === "swiss" && rounds ? Number(rounds) : undefined,
        rated,
        listed,
      });
      go(`/t/${code}`);
    } catch (error) {
      setFault(explain(/** @type {Error} */ (error)));
      setSending(false);
    }
  };
  const { about, fewest, most } = FORMATS[format];
  return html`<form class="stack" aria-label="New tournament" data-game=${game.id} onSubmit=${submit}>
    <label class="field">Name, if you want one<input name="title" value=${name} onInput=${typed("name")} autocomplete="off" /></label>
    <${Choice} legend="Format" items=${FORMAT_ITEMS} value=${format} onChange=${set("format")} />
    <small class="quiet" aria-live="polite">${about} For ${fewest} to ${most} entrants.</small>
    ${
      format === "swiss" &&
      html`<label class="field">Rounds
        <input name="rounds" type="number" min="1" max=${MOST_ROUNDS} step="1" value=${rounds} onInput=${typed("rounds")} placeholder="To suit the number of entrants" />
      </label>`
    }
    <${TermsFields} game=${game} module=${module} terms=${terms} setTerms=${setTerms} sides=${false} />
    ${game.seats > 2 && html`<small class="quiet">Each game of a tournament is between two, however many it could take.</small>`}
    <${Choice} legend="Rating" items=${STAKES} value=${rated} onChange=${set("rated")} />
    <${Choice} legend="Who may enter" items=${WHO_MAY_ENTER} value=${listed} onChange=${set("listed")} />
    <p class="fault" role="alert">${fault}</p>
    <button class="button primary large" aria-disabled=${sending}>Create the tournament</button>
  </form>`;
}
