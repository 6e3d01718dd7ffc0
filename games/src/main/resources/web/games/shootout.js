import { classes, html, label, useEffect, useOneAtATime, useRef } from "parlour";
import { keepTeam } from "./shootout/last-team.js";
import { EXTRA_TIME, PHASES, scorer, teamName } from "./shootout/match.js";
import { Pitch } from "./shootout/pitch.js";
import { useStory } from "./shootout/revealed-match.js";
import { Roster, TeamSheet } from "./shootout/teams.js";

export { OptionsForm, settle } from "./shootout/teams.js";
export const reasons = { full_time: "At full time", extra_time: "In extra time" };

/**
 * The scoreboard's words for how a match ended.
 *
 * @type {Record<string, string>}
 */
const ENDINGS = {
  full_time: "Full time",
  extra_time: "After extra time",
  resigned: "Resigned",
  timeout: "Out of time",
  abandoned: "Abandoned",
  agreed: "Draw agreed",
};

/** @typedef {import("./shootout/match.js").Props} Props */
/** @typedef {import("./shootout/revealed-match.js").Story} Story */

/** @param {Props} props */
export function Board(props) {
  const { view, update, seat, mayMove, announce } = props;
  const move = useOneAtATime(props.move);
  const story = useStory(props);
  const near = seat ?? 0;
  const picking = mayMove && view.phase === "teams";
  const news = [story.lines.at(-1), story.beat === "told" && view.choices.length > 0 && view.prompt];
  const spoken = news.filter(Boolean).join(" ");
  useEffect(() => announce(spoken), [spoken]);
  const own = seat !== null && view.teams[seat].players.length > 0 && view.teams[seat];
  useEffect(() => (own ? keepTeam(own) : undefined), [own && own.name]);
  return html`<div class=${classes("shootout", picking && "picking")} data-beat=${story.beat}>
    <${Scoreboard} view=${view} reason=${update.result?.reason} story=${story} near=${near} />
    <${Pitch} view=${view} story=${story} near=${near} />
    <${Touchline} ...${props} move=${move} story=${story}>${picking && html`<${TeamSheet} seat=${seat} rival=${view.teams[1 - near].name} move=${move} />`}<//>
    <${Roster} team=${view.teams[near]} seat=${near} place="near" />
    <${Roster} team=${view.teams[1 - near]} seat=${1 - near} place="far" />
  </div>`;
}

/** @param {{view: Props["view"], reason?: string, story: Story, near: number}} props */
function Scoreboard({ view, reason, story, near }) {
  const round = story.toss ? 0 : (story.play?.round ?? view.round);
  // Only an ending by the rules waits for the story, since any other gives nothing away.
  const ending = reason && (story.beat === "told" || !(reason in reasons)) && (ENDINGS[reason] ?? "Called off");
  const stage = round === EXTRA_TIME ? "Extra time" : round > 0 ? `Phase ${round} of ${PHASES}` : "Before kick-off";
  const team = (/** @type {number} */ seat) =>
    html`<div class=${`side kit-${seat}`}>
      <bdi>${teamName(view.teams[seat])}</bdi>
      <span class="tries">
        ${story.plays
          .filter((play) => play.attacker === seat || scorer(play) === seat)
          .map((play) => {
            const goal = scorer(play) === seat;
            const words = `Phase ${play.round}: ${goal ? "goal" : play.outcome}`;
            return html`<i role="img" class=${classes(goal && "in")} aria-label=${words} title=${words}>${goal ? "✓" : "×"}</i>`;
          })}
      </span>
    </div>`;
  return html`<div class="scoreboard">
    ${team(near)}
    <p><b class="score">${story.score[near]}–${story.score[1 - near]}</b><small>${ending || stage}</small></p>
    ${team(1 - near)}
  </div>`;
}

/**
 * The commentary and the question, or in their place the team sheet.
 *
 * @param {Props & {story: Story, children: unknown}} props
 */
function Touchline({ view, update, story, mayMove, move, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // Its buttons come and go, so the panel takes the focus from them and the next is one Tab away.
  const keepFocus = () => panel.current?.focus({ preventScroll: true });
  const button = (/** @type {string} */ style, /** @type {string} */ text, /** @type {() => unknown} */ act) => {
    const press = () => {
      keepFocus();
      act();
    };
    return html`<button key=${text} class=${`button ${style}`} onClick=${press}>${text}</button>`;
  };
  const { play, beat } = story;
  // A replay's views are all made after the match, and say so at every step.
  const prompt = view.phase === "over" && !update.result ? "" : view.prompt;
  const question = html`<div class="question">
    <p>${view.pending && `Your choice: ${label(view.pending).toLowerCase()}. `}${prompt}</p>
    ${mayMove && view.choices.map((choice) => button("primary large", label(choice), () => move({ kind: "choose", choice })))}
  </div>`;
  const telling = html`<div>
    <p class="quiet">${play && beat === "outcome" && `Attack: ${label(play.attack)} · Defence: ${label(play.defence)}`}</p>
    ${button("skip", "Skip", story.skip)}
  </div>`;
  return html`<div class="panel touchline" ref=${panel} tabindex="-1" onSubmit=${keepFocus}>
    ${
      children ||
      html`<div class="commentary">${story.lines.map((line) => html`<p key=${line}>${line}</p>`)}</div>
        ${beat === "told" ? question : telling}`
    }
  </div>`;
}
