// Links to the form that challenges a player, wherever one is named.
import { html } from "parlour";
import { useApp } from "../app.js";

/** @param {{name: string, profile?: string}} opponent gives the address of the form that challenges them */
export const challengePath = ({ name, profile }, game = "") =>
  `/challenge/${encodeURIComponent(profile ?? name)}${game && `/${game}`}`;

/** @param {{opponent: {name: string, profile?: string}, game?: string, primary?: boolean}} props */
export function ChallengeLink({ opponent, game, primary }) {
  const { player, games } = useApp();
  const you = !player.guest && (player.profile ?? player.name) === (opponent.profile ?? opponent.name);
  if (you || !games.some((each) => isForTwo(each) && each.id === (game ?? each.id))) return null;
  return html`<a class=${primary ? "button primary challenge" : "challenge"} href=${challengePath(opponent, game)}
    aria-label=${`Challenge ${opponent.name}`}>Challenge</a>`;
}

/** @param {import("parlour").GameInfo} game */
export const isForTwo = ({ dropIn, minSeats, seats }) => !dropIn && minSeats <= 2 && seats >= 2;
