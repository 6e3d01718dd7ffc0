// Reveals the toss and each play with a delay, so that the page does not spoil an outcome.
import { useEffect, useLayoutEffect, useRef, useState } from "parlour";

const SUSPENSE_MS = 1300;
const OUTCOME_MS = 3200;

/**
 * The part of the match that has been revealed, which is all that the page may show.
 *
 * @typedef {object} RevealedMatch
 * @property {"suspense" | "outcome" | "told"} stage
 * @property {import("./match.js").Toss} [toss] the toss, while it is being revealed
 * @property {import("./match.js").Play} [play] the play that is being revealed
 * @property {import("./match.js").Play[]} plays those whose outcome has been shown
 * @property {number[]} score
 * @property {string[]} lines the commentary, oldest first
 * @property {() => void} skip
 */

/**
 * Reveals the toss and each play in two steps: the build-up, then the outcome. It is never more than one play behind
 * the view, so a reload, a reconnection or a seek in a replay needs no special case.
 *
 * @param {import("./match.js").Props} props
 * @returns {RevealedMatch}
 */
export function useRevealedMatch({ view, update, hold }) {
  const episodes = view.toss ? [view.toss, ...view.history] : [];
  const end = 2 * episodes.length;
  const [reached, reach] = useState(end);
  const step = Math.min(end, Math.max(end - 2, reached));
  const stage = step === end ? "told" : step === end - 1 ? "outcome" : "suspense";
  useEffect(() => {
    if (stage === "told") return reach(end);
    const timer = setTimeout(() => reach(step + 1), stage === "suspense" ? SUSPENSE_MS : OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [step, end]);

  // The hold starts at once, because a hold set with the last update would come after the result was announced.
  const finished = stage === "told" && Boolean(update.result);
  useLayoutEffect(() => {
    hold(!finished);
    return () => hold(false);
  }, [finished]);

  // The commentary that follows a play is only in the events. It is kept, because a round's first choice has no events.
  const followUp = useRef({ end, lines: /** @type {string[]} */ ([]) });
  const events = update.events.filter(({ kind }) => kind !== "toss" && kind !== "play");
  if (events.length > 0 || followUp.current.end !== end) {
    followUp.current = { end, lines: events.map((event) => event.commentary) };
  }

  const play = stage === "told" ? undefined : view.history.at(-1);
  const plays = stage === "suspense" ? view.history.slice(0, -1) : view.history;
  const latest = episodes.slice(-1).map((episode) => episode.commentary);
  return {
    stage,
    toss: stage === "told" || play ? undefined : view.toss,
    play,
    plays,
    score: plays.at(-1)?.score ?? [0, 0],
    lines: { suspense: [buildUpLine(view)], outcome: latest, told: [...latest, ...followUp.current.lines] }[stage],
    skip: () => reach(end),
  };
}

/** @type {Record<string, string>} */
const ATTACK_PHRASES = {
  pass: "look for the pass",
  shoot: "go for goal",
  dribble_then_shoot: "run at the defence",
  shoot_from_range: "let fly from range",
  left: "aim for the left corner",
  right: "aim for the right corner",
};

/** @param {import("./match.js").View} view */
function buildUpLine({ history, teams, toss }) {
  const play = history.at(-1);
  return play
    ? `${teams[play.attacker].name} ${ATTACK_PHRASES[play.attack]}…`
    : `${teams[0].captain} calls ${toss?.call}. The coin is in the air…`;
}
