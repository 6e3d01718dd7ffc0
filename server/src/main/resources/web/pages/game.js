// Shows a game's page, with its rules and the form that starts a new game.
import { html } from "parlour";
import { loadGame, useApp, useLoaded, useTitle } from "../app.js";
import { Problem, Waiting } from "../parts/status-screens.js";

export const NoSuchGame = () =>
  html`<${Problem} title="There is no such game" text="The link may be mistyped, or the game gone from this server." />`;

/** @param {{id: string, quick: boolean, query: string}} props `quick` looks for an opponent at once, on the terms in `query` */
export function GamePage({ id, quick, query }) {
  const game = useApp().games.find((each) => each.id === id);
  useTitle(game?.title ?? "");
  if (!game) return html`<${NoSuchGame} />`;
  return html`<div class="game-page">
    <h1>${game.title}</h1>
    <${LoadedSetUp} game=${game} quick=${quick && !game.dropIn} query=${query} />
    <section class="rules" aria-label="Rules">
      <img src=${`/assets/games/${id}.svg`} alt="" width="400" height="220" />
      <h2>How to play</h2>
      <${Rules} game=${game} />
    </section>
  </div>`;
}

/** @param {{game: import("parlour").GameInfo}} props */
export const Rules = ({ game }) => html`${game.rules?.split("\n\n").map((paragraph) => html`<p>${paragraph}</p>`)}`;

/**
 * The form is fetched with the game's own module, since the lobby needs neither.
 *
 * @param {{game: import("parlour").GameInfo, quick: boolean, query: string}} props
 */
function LoadedSetUp(props) {
  const { data, problem } = useLoaded(props.game.id, () =>
    Promise.all([import("./set-up.js"), loadGame(props.game.id)]),
  );
  if (problem)
    return html`<p class="panel">This game could not be loaded. Check the connection, and reload the page.</p>`;
  if (!data) return html`<div class="panel"><${Waiting} text="Setting the table…" /></div>`;
  const [{ SetUp }, module] = data;
  return html`<${SetUp} ...${props} module=${module} />`;
}
