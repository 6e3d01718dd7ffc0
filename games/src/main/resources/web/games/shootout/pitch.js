// Draws the pitch, with the players, the ball, the coin and the banner for each outcome.
import { classes, html, label } from "parlour";
import { scorer } from "./match.js";
import { positionsOf, WIDTH } from "./positions.js";

const SHIRT = "M-5-11q5 4 10 0l9 4-3 7-3-1v12h-16v-12l-3 1-3-7z";
const OUTCOMES = { goal: "Goal!", tackled: "Tackled!", blocked: "Blocked!", saved: "Saved… and scored!" };
const CONFETTI = 28;

/**
 * The match as a picture. The commentary says all that it shows, so screen readers pass over it.
 *
 * @param {{view: import("./match.js").View, revealed: import("./revealed-match.js").RevealedMatch, near: number}} props
 */
export function Pitch({ view, revealed, near }) {
  const { play, toss, stage } = revealed;
  const attacking = toss ? undefined : (play?.attacker ?? view.attacker);
  const attacker = attacking ?? near;
  const positions = positionsOf(attacking === undefined ? 0 : (play?.round ?? view.round), revealed);
  const at = (/** @type {number[]} */ [x, y]) => ({
    transform: `translate(${attacker === near ? x : WIDTH - x}px, ${y}px)`,
  });
  const side = (/** @type {import("./match.js").Team} */ team, /** @type {number} */ seat) =>
    team.players.map(
      (player, index) =>
        html`<g key=${`${seat}-${index}`} class=${`runs kit-${seat}`}
          style=${at((seat === attacker ? positions.attack : positions.defence)[index])}>
          <ellipse cy="12" rx="10" ry="2.5" class="shadow" />
          <path d=${SHIRT} class="cloth" />
          <text y="6" class="number">${player.number}</text>
          <text y="23" class="surname">${player.name.split(" ").at(-1)}</text>
        </g>`,
    );
  return html`<div class="pitch" aria-hidden="true">
    <svg viewBox="0 0 400 230">
      <path class="mown" d="M16 0h46v230h-46zm92 0h46v230h-46zm92 0h46v230h-46zm92 0h46v230h-46z" />
      <g class="chalk">
        <path d="M16 10h368v210h-368zM200 10v210M16 58h56v114h-56M384 58h-56v114h56M16 86h20v58h-20M384 86h-20v58h20" />
        <path d="M72 94a27 27 0 0 1 0 42M328 94a27 27 0 0 0 0 42" />
        <circle cx="200" cy="115" r="30" />
        <path class="net" d="M16 92h-13v46h13zM384 92h13v46h-13z" />
      </g>
      ${view.teams.flatMap(side)}
      <g key="ball" class="runs ball" style=${at(positions.ball)}>
        <circle r="4.5" /><path d="M0-2.4 2.3-.7 1.4 2h-2.8l-.9-2.7z" />
      </g>
    </svg>
    ${(toss || view.phase === "toss") && html`<${Coin} face=${stage === "outcome" && toss?.coin} flying=${stage === "suspense"} />`}
    ${play && stage === "outcome" && html`<${OutcomeBanner} play=${play} />`}
  </div>`;
}

/** @param {{face?: string | false, flying: boolean}} props */
const Coin = ({ face, flying }) =>
  html`<div class=${classes("coin", flying && "flying")}>${face ? label(face) : "★"}</div>`;

/** @param {{play: import("./match.js").Play}} props */
function OutcomeBanner({ play }) {
  const seat = scorer(play);
  const flakes = Array.from({ length: seat === undefined ? 0 : CONFETTI }, (_, index) => ({
    left: `${(100 * index) / CONFETTI}%`,
    animationDelay: `${400 + ((index * 370) % 900)}ms`,
  }));
  return html`<div class=${classes("banner", seat !== undefined && `scored kit-${seat}`)}>
    ${flakes.map((style) => html`<i style=${style} />`)}<b>${OUTCOMES[play.outcome]}</b>
  </div>`;
}
