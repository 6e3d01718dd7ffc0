// Football Shootout's entry module: the scoreboard, the pitch, the commentary and the two rosters.
import { classes, html, label, useEffect, useOneAtATime, useRef } from "parlour";
import { EXTRA_TIME, PHASES, scorer, teamName } from "./shootout/match.js";
import { Pitch } from "./shootout/pitch.js";
import { useRevealedMatch } from "./shootout/revealed-match.js";
import { lastTeam, Roster, TeamSheet } from "./shootout/teams.js";
import TEXT from "./shootout/text.json" with { type: "json" };

export { OptionsForm, settle } from "./shootout/teams.js";
export const reasons = { full_time: "At full time", extra_time: "In extra time" };

/** @type {Record<string, string | undefined>} */
const ENDINGS = TEXT.endings;

/** @typedef {import("./shootout/match.js").Props} Props */
/** @typedef {import("./shootout/revealed-match.js").RevealedMatch} RevealedMatch */

/** @param {Props} props */
export function Board(props) {
  const { view, update, seat, mayMove, announce } = props;
  const move = useOneAtATime(props.move);
  const revealed = useRevealedMatch(props);
  const near = seat ?? 0;
  const picking = mayMove && view.phase === "teams";
  const news = [revealed.lines.at(-1), revealed.stage === "told" && view.choices.length > 0 && view.prompt];
  const spoken = news.filter(Boolean).join(" ");
  useEffect(() => announce(spoken), [spoken]);
  const own = seat !== null && view.teams[seat].players.length > 0 && view.teams[seat];
  useEffect(() => (own ? lastTeam.save(own) : undefined), [own && own.name]);
  return html`<div class=${classes("shootout", picking && "picking")} data-stage=${revealed.stage}>
    <${Scoreboard} view=${view} reason=${update.result?.reason} revealed=${revealed} near=${near} />
    <${Pitch} view=${view} revealed=${revealed} near=${near} />
    <${CommentaryPanel} ...${props} move=${move} revealed=${revealed}>${picking && html`<${TeamSheet} seat=${seat} rival=${view.teams[1 - near].name} move=${move} />`}<//>
    <${Roster} team=${view.teams[near]} seat=${near} place="near" />
    <${Roster} team=${view.teams[1 - near]} seat=${1 - near} place="far" />
  </div>`;
}

/** @param {{view: Props["view"], reason?: string, revealed: RevealedMatch, near: number}} props */
function Scoreboard({ view, reason, revealed, near }) {
  const round = revealed.toss ? 0 : (revealed.play?.round ?? view.round);
  // A normal ending is held back until the last play is revealed. Any other spoils nothing.
  const ending = reason && (revealed.stage === "told" || !(reason in reasons)) && (ENDINGS[reason] ?? TEXT.otherEnding);
  const roundName = round === EXTRA_TIME ? "Extra time" : round > 0 ? `Phase ${round} of ${PHASES}` : "Before kick-off";
  const team = (/** @type {number} */ seat) =>
    html`<div class=${`side kit-${seat}`}>
      <bdi>${teamName(view.teams[seat])}</bdi>
      <span class="tries">
        ${revealed.plays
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
    <p><b class="score">${revealed.score[near]}–${revealed.score[1 - near]}</b><small>${ending || roundName}</small></p>
    ${team(1 - near)}
  </div>`;
}

/**
 * The commentary and the question, or in their place the team sheet.
 *
 * @param {Props & {revealed: RevealedMatch, children: unknown}} props
 */
function CommentaryPanel({ view, update, revealed, mayMove, move, children }) {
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
  const { play, stage } = revealed;
  // A replay's views are all made after the match, and say so at every step.
  const prompt = view.phase === "over" && !update.result ? "" : view.prompt;
  const question = html`<div class="question">
    <p>${view.pending && `Your choice: ${label(view.pending).toLowerCase()}. `}${prompt}</p>
    ${mayMove && view.choices.map((choice) => button("primary large", label(choice), () => move({ kind: "choose", choice })))}
  </div>`;
  const skipPanel = html`<div>
    <p class="quiet">${play && stage === "outcome" && `Attack: ${label(play.attack)} · Defence: ${label(play.defence)}`}</p>
    ${button("skip", "Skip", revealed.skip)}
  </div>`;
  return html`<div class="panel commentary-panel" ref=${panel} tabindex="-1" onSubmit=${keepFocus}>
    ${
      children ||
      html`<div class="commentary">${revealed.lines.map((line) => html`<p key=${line}>${line}</p>`)}</div>
        ${stage === "told" ? question : skipPanel}`
    }
  </div>`;
}
