// Reads a clock as people write it, such as 5+3, ½+0, 90s or 3 days a move. The terminal's ClockParser reads the same.

const LONGEST_SECONDS = 30 * 86400;
/** @type {Record<string, number>} */
const UNITS = { s: 1, m: 60, h: 3600, d: 86400 };
const AMOUNT = /(\d*[.,]?\d+)(?:\/(\d+))? ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)? ?/g;
const EACH_MOVE = / ?(?:\/|a|per) ?move$/;

/**
 * Gives the seconds in a length of time, or NaN.
 *
 * @param {string} text
 * @param {number} unit the seconds that a bare number counts
 */
function seconds(text, unit) {
  const [, minutes, rest] = /^(\d+):([0-5]\d)$/.exec(text) ?? [];
  if (minutes) return Number(minutes) * 60 + Number(rest);
  const parts = [...text.matchAll(AMOUNT)];
  if (!text || text.replace(AMOUNT, "") || (parts.length > 1 && parts.some((part) => !part[3]))) return NaN;
  return parts.reduce(
    (sum, [, number = "", divisor = "1", word = ""]) =>
      sum + (Number(number.replace(",", ".")) / Number(divisor)) * (UNITS[word.charAt(0)] ?? unit),
    0,
  );
}

/**
 * A bare number is minutes for the whole game, and seconds for an increment or a move.
 *
 * @param {string} typed
 * @returns {{clock?: import("../net/protocol.js").Clock, problem?: string}}
 */
export function readClock(typed) {
  const text = typed
    .toLowerCase()
    .replace(/[½¼¾]/g, (fraction) => ({ "½": ".5", "¼": ".25" })[fraction] ?? ".75")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
  const [first = "", added, ...more] = text
    .replace(EACH_MOVE, "")
    .replace(/ each$/, "")
    .split(/ ?[+|] ?/);
  const perMove = added === undefined && EACH_MOVE.test(text);
  const initial = Math.round(seconds(first, perMove ? 1 : 60));
  const increment = seconds(added ?? "0", 1);
  if (more.length > 0 || Number.isNaN(initial + increment)) return { problem: "Write a clock like 5+3, or 30s/move." };
  if (initial < 1 || Math.max(initial, increment) > LONGEST_SECONDS)
    return { problem: "A clock's time is from 1 second to 30 days." };
  if (!Number.isInteger(increment)) return { problem: "The time added for a move is in whole seconds." };
  return { clock: perMove ? { initial, increment, perMove: initial } : { initial, increment } };
}
