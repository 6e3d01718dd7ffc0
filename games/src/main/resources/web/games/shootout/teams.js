// The forms for choosing a club and for picking a team, and the list of a team's players.
import { api, Choice, html, label, sessionValue, useEffect, useState } from "parlour";
import { positionOf, teamName } from "./match.js";

/** @typedef {import("./match.js").Rosters} Rosters */

/** The clubs of this page load, so that the roster which was shown is the one that is faced. */
const ROSTERS = crypto.getRandomValues(new Uint32Array(1))[0];
const SUGGESTED_NAME = ["Parlour Rovers", "Fireside United"];

/** The team that the player last fielded in this tab, which fills in the form for the next match. */
export const lastTeam = sessionValue("shootout:team");

/**
 * Only a bot fields a club, and a quick match pairs those whose options are equal.
 *
 * @param {import("parlour").Options} options
 * @param {boolean} againstBot
 */
export const settle = (options, againstBot) => (againstBot ? { ...options, rosters: ROSTERS } : {});

/** Fetches the clubs and the legends. Until they arrive, `placeholder` shows the wait or the error. */
function useRosters() {
  const [rosters, setRosters] = useState(/** @type {Rosters | null} */ (null));
  const [problem, setProblem] = useState("");
  const load = () => {
    setProblem("");
    api(`games/shootout?rosters=${ROSTERS}`).then(
      (/** @type {{details: Rosters}} */ game) => setRosters(game.details),
      (error) => setProblem(error.message),
    );
  };
  useEffect(load, []);
  const placeholder = html`<p class="row quiet" role="status">
    ${problem || "Fetching the team sheets…"}
    ${problem && html`<button type="button" class="button" onClick=${load}>Try again</button>`}
  </p>`;
  return { rosters, placeholder };
}

/** @param {import("parlour").OptionsProps} props */
export function OptionsForm({ options, setOptions, againstBot }) {
  const { rosters, placeholder } = useRosters();
  if (!againstBot) return null;
  if (!rosters) return placeholder;
  return html`<fieldset class="choice shootout-clubs">
    <legend>The club to face</legend>
    ${rosters.clubs.map(
      ({ club, name, captain, players }) =>
        html`<label>
          <input type="radio" name="club" value=${club} checked=${club === options.club}
            onChange=${() => setOptions({ ...options, club })} />
          <span>
            <strong>${name}</strong>
            ${players.map((each) => html`<small><b>${each.number}</b> ${each.name}${each.name === captain && " (c)"}</small>`)}
          </span>
        </label>`,
    )}
  </fieldset>`;
}

/**
 * The form that fields a team. It is filled in with the player's last team, or else differently for each seat.
 *
 * @param {{seat: number, rival: string, move: import("./match.js").Props["move"]}} props `rival` is the other team's name
 */
export function TeamSheet({ seat, rival, move }) {
  const { rosters, placeholder } = useRosters();
  const [last] = useState(() => /** @type {import("./match.js").Team | null} */ (lastTeam.load()));
  const [typed, setName] = useState(/** @type {string | null} */ (null));
  const [picked, setPicks] = useState(/** @type {number[] | null} */ (null));
  if (!rosters) return placeholder;
  const usual = last?.name ?? SUGGESTED_NAME[seat];
  const spare = usual === rival && SUGGESTED_NAME.includes(usual) && SUGGESTED_NAME.find((each) => each !== rival);
  const name = typed ?? (spare || usual);
  const picks =
    picked ?? rosters.legends.map((pair, at) => (last ? Number(pair[1].name === last.players[at].name) : seat));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    move({ kind: "team", name, picks });
  };
  return html`<form class="sheet" aria-label="Team sheet" onSubmit=${submit}>
    <label class="field">
      Your team's name
      <input name="team" autocomplete="off" value=${name}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setName(event.currentTarget.value)} />
    </label>
    ${rosters.legends.map(
      (pair, index) =>
        html`<${Choice} legend=${label(positionOf(pair[0]))} items=${pair.map((each, pick) => [pick, each.name])}
          value=${picks[index]} onChange=${(/** @type {number} */ pick) => setPicks(picks.with(index, pick))} />`,
    )}
    <button class="button primary large">Take the field</button>
  </form>`;
}

/** @param {{team: import("./match.js").Team, seat: number, place: string}} props */
export const Roster = ({ team, seat, place }) =>
  html`<div class=${`roster ${place} kit-${seat}`}>
    <h2><bdi>${teamName(team)}</bdi></h2>
    <small class="quiet">Captain: <bdi>${team.captain}</bdi></small>
    ${team.players.length === 0 && html`<p class="quiet">Still in the dressing room.</p>`}
    <ul>
      ${team.players.map(
        (each) => html`<li><b>${each.number}</b><span>${each.name} <small>${positionOf(each)}</small></span></li>`,
      )}
    </ul>
  </div>`;
