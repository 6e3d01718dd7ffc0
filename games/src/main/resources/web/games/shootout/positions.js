// Where everyone stands, on a pitch of 400 by 230 on which the attack runs to the right.
import { EXTRA_TIME } from "./match.js";

/** @typedef {number[]} Spot */
/** @typedef {{attack: Spot[], defence: Spot[], ball: Spot}} Positions each side in the order of its team sheet */

export const WIDTH = 400;
const [STRIKER, DEFENDER, KEEPER, MIDFIELDER, FULL_BACK] = [0, 1, 2, 3, 4];

// prettier-ignore
const FORMATIONS = {
  lineUp: {
    attack: [[150, 62], [82, 72], [38, 115], [140, 158], [82, 168]],
    defence: [[250, 158], [318, 168], [362, 115], [260, 62], [318, 72]],
    ball: [200, 115],
  },
  box: {
    attack: [[318, 48], [110, 75], [38, 115], [252, 155], [175, 185]],
    defence: [[145, 130], [312, 142], [362, 115], [215, 80], [278, 88]],
    ball: [268, 160],
  },
  breakaway: {
    attack: [[225, 62], [92, 62], [38, 115], [205, 158], [125, 185]],
    defence: [[100, 125], [295, 148], [362, 115], [160, 100], [305, 66]],
    ball: [221, 163],
  },
  oneOnOne: {
    attack: [[292, 112], [105, 70], [38, 115], [195, 170], [115, 180]],
    defence: [[135, 122], [248, 165], [362, 115], [180, 65], [240, 62]],
    ball: [309, 118],
  },
};

/** @type {Record<string, {runner: number, to: Spot, ball: Spot, stopper: number}>} */
const MOVES = {
  pass: { runner: STRIKER, to: [332, 68], ball: [296, 112], stopper: FULL_BACK },
  shoot: { runner: MIDFIELDER, to: [266, 150], ball: [292, 144], stopper: DEFENDER },
  dribble_then_shoot: { runner: STRIKER, to: [268, 88], ball: [285, 96], stopper: FULL_BACK },
  shoot_from_range: { runner: MIDFIELDER, to: [228, 150], ball: [268, 142], stopper: DEFENDER },
  left: { runner: STRIKER, to: [312, 112], ball: [340, 106], stopper: KEEPER },
  right: { runner: STRIKER, to: [312, 112], ball: [340, 124], stopper: KEEPER },
};

/**
 * @param {number} round 0 when the ball is not in play
 * @param {import("./revealed-match.js").RevealedMatch} revealed
 * @returns {Positions}
 */
export function positionsOf(round, { play, stage }) {
  const { lineUp, box, breakaway, oneOnOne } = FORMATIONS;
  const start = [lineUp, box, box, breakaway, breakaway, box, oneOnOne][round];
  if (!play) return start;
  const { runner, to, ball, stopper } = MOVES[play.attack];
  const attempt = { ...start, attack: start.attack.with(runner, to), ball };
  if (stage === "suspense") return attempt;
  if (round === EXTRA_TIME) {
    const dive = start.defence.with(KEEPER, [366, play.defence === "left" ? 96 : 134]);
    return { ...attempt, defence: dive, ball: [play.outcome === "goal" ? 391 : 9, play.attack === "left" ? 100 : 130] };
  }
  return play.outcome === "goal"
    ? { ...attempt, ball: [391, 100] }
    : { ...attempt, defence: start.defence.with(stopper, [ball[0] + 16, ball[1] - 4]) };
}
