import { useEffect, useLayoutEffect, useRef, useState } from "parlour";

const SUSPENSE_MS = 1300;
const OUTCOME_MS = 3200;

/**
 * The match as far as it has been told, which is all that the page may show of it.
 *
 * @typedef {object} RevealedMatch
 * @property {"suspense" | "outcome" | "told"} beat
 * @property {import("./match.js").Toss} [toss] the toss, while it is being told
 * @property {import("./match.js").Play} [play] the play that is being told
 * @property {import("./match.js").Play[]} plays those whose outcome is out
 * @property {number[]} score
 * @property {string[]} lines the commentary, of which the last line is the news
 * @property {() => void} skip
 */

/**
 * Tells the toss and each play in two beats. It follows the view and is never more than one of them behind, so a
 * reload, a lost connection and a jump in a replay need nothing more.
 *
 * @param {import("./match.js").Props} props
 * @returns {RevealedMatch}
 */
export function useRevealedMatch({ view, update, hold }) {
  const episodes = view.toss ? [view.toss, ...view.history] : [];
  const end = 2 * episodes.length;
  const [reached, reach] = useState(end);
  const step = Math.min(end, Math.max(end - 2, reached));
  const beat = step === end ? "told" : step === end - 1 ? "outcome" : "suspense";
  useEffect(() => {
    if (beat === "told") return reach(end);
    const timer = setTimeout(() => reach(step + 1), beat === "suspense" ? SUSPENSE_MS : OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [step, end]);

  // Held from the start, since the result would be announced before a hold that came with it.
  const finished = beat === "told" && Boolean(update.result);
  useLayoutEffect(() => {
    hold(!finished);
    return () => hold(false);
  }, [finished]);

  // What follows a chapter is only in the events, and the first choice of a round brings none.
  const followUp = useRef({ end, lines: /** @type {string[]} */ ([]) });
  const events = update.events.filter(({ kind }) => kind !== "toss" && kind !== "play");
  if (events.length > 0 || followUp.current.end !== end) {
    followUp.current = { end, lines: events.map((event) => event.commentary) };
  }

  const play = beat === "told" ? undefined : view.history.at(-1);
  const plays = beat === "suspense" ? view.history.slice(0, -1) : view.history;
  const latest = episodes.slice(-1).map((episode) => episode.commentary);
  return {
    beat,
    toss: beat === "told" || play ? undefined : view.toss,
    play,
    plays,
    score: plays.at(-1)?.score ?? [0, 0],
    lines: { suspense: [buildUpLine(view)], outcome: latest, told: [...latest, ...followUp.current.lines] }[beat],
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
