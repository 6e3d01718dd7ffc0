// Shows the form that challenges a player to a game.
import { Choice, html, useEffect, useState } from "parlour";
import { useApi, useApp, useGame, useTitle } from "../app.js";
import { isForTwo } from "../parts/challenge-link.js";
import { useChallenges } from "../parts/challenges.js";
import { Problem, Waiting } from "../parts/status-screens.js";
import { explain } from "./error-text.js";
import { playerPath } from "./listings.js";
import { NotLoaded } from "./paging.js";
import { TermsFields, firstTerms } from "./terms-form.js";

/** @typedef {import("parlour").GameInfo} GameInfo */

/** @type {[boolean, string][]} */
const STAKES = [
  [false, "Unrated"],
  [true, "Rated"],
];

/** @param {{name: string, gameId: string}} props `name` may be a profile id, and `gameId` is the game chosen at first */
export function ChallengePage({ name, gameId }) {
  const games = useApp().games.filter(isForTwo);
  /** @type {{data?: import("./player.js").Profile, problem?: string}} */
  const { data, problem } = useApi(`players/${encodeURIComponent(name)}?size=1`);
  const [chosen, choose] = useState(gameId);
  useTitle(`Challenge ${data?.name ?? name}`);
  if (problem) return html`<${NotLoaded} title="This player cannot be challenged" text=${problem} />`;
  if (!data) return html`<${Waiting} text="Looking them up…" />`;
  const game = games.find(({ id }) => id === (chosen || data.games[0]?.game)) ?? games[0];
  if (!game) return html`<${Problem} title="Nobody can be challenged here" text="This server has no game for two." />`;
  const player = data.profile ?? data.name;
  return html`<div class="records-page challenge-page">
    <h1>Challenge <a href=${playerPath(player)}><bdi>${data.name}</bdi></a></h1>
    <div class="panel stack">
      <${Choice} legend="Game" items=${games.map(({ id, title }) => [id, title])} value=${game.id} onChange=${choose} />
      <${ChallengeForm} key=${game.id} game=${game} player=${player} />
    </div>
  </div>`;
}

/** @param {{game: GameInfo, player: string}} props */
function ChallengeForm({ game, player }) {
  const { connection, go } = useApp();
  const { data: module, problem } = useGame(game.id);
  const { received, sent } = useChallenges();
  const open = sent.find(({ to }) => (to.profile ?? to.name) === player);
  const [terms, setTerms] = useState(
    () => /** @type {import("./terms-form.js").ChosenTerms} */ ({ ...firstTerms(game), seat: undefined }),
  );
  const [rated, setRated] = useState(false);
  const [sending, setSending] = useState(false);
  const [fault, setFault] = useState("");
  // Answering their challenge lifts a refusal that was about it.
  useEffect(() => setFault(""), [received.length]);
  if (problem) return html`<p>${problem}</p>`;
  if (!module) return html`<p class="quiet">Setting the table…</p>`;
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    setFault("");
    try {
      const answer = await connection.ask({
        type: "challenge",
        key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
        player,
        game: game.id,
        options: module.settle?.(terms.options, false) ?? terms.options,
        clock: terms.clock,
        rated,
        seat: rated ? undefined : terms.seat,
      });
      if (answer.type === "room") go(`/r/${answer.room}`, true);
    } catch (error) {
      setFault(explain(/** @type {Error} */ (error)));
      setSending(false);
    }
  };
  return html`<form class="stack" aria-label="Challenge" onSubmit=${submit}>
    <${Choice} legend="Rating" items=${STAKES} value=${rated} onChange=${setRated} />
    <${TermsFields} game=${game} module=${module} terms=${terms} setTerms=${setTerms} sides=${!rated} />
    ${rated && module.sides && html`<small class="quiet">The sides of a rated game are drawn.</small>`}
    <p class="fault" role="alert">${fault}</p>
    ${open && !sending && html`<p>You have already sent them one. <a href=${`/r/${open.room}`}>See or cancel it</a></p>`}
    <button class="button primary large" aria-disabled=${sending}>Send the challenge</button>
  </form>`;
}
