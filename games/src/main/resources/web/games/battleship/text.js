// The words of the night. Each player is Calico Jack, and takes the other for Barnet.
import { marked } from "./fleet.js";

export const STORY = [
  "Calico Jack lies off Negril Point, with his holds full and his crews deep in the punch. Only Anne Bonny and Mary " +
    "Read see the sail that slips round the headland.",
  "It is Jonathan Barnet, the pirate hunter. History says that he takes Jack before morning. But tonight the fleet " +
    "is yours: hide it in the dark, and find his ships first.",
];

const OURS = {
  miss: [
    "Nothing but black water.",
    "A fine splash, and some startled fish.",
    "Wide! Anne Bonny curses the gunner.",
    "The sea swallows good iron.",
    "Only moonlight there, Captain.",
    "The gunner blames the punch.",
    "A pelican leaves in a hurry.",
  ],
  hit: [
    "Splinters fly in the dark!",
    "Oak cracks, and the crew roars!",
    "Mary Read lays that gun true!",
    "A flash, and fire on her deck!",
    "That one woke the governor!",
  ],
  sunk: ["Down she goes to Davy Jones!", "She rolls over. Rum all round!", "She will hunt no more pirates!"],
};

const THEIRS = {
  miss: [
    "Spray on the deck, and no harm done.",
    "The ball howls past. Jack lifts his hat.",
    "They are shooting at shadows.",
    "Short! The crew jeers from the rigging.",
    "The night hides you yet.",
    "The cook sleeps through it.",
  ],
  hit: [
    "We are holed! All hands to the pumps!",
    "They have found our range!",
    "Iron tears through our planks!",
    "Fire below! Keep it from the powder!",
  ],
  sunk: ["She is lost. To the boats!", "The sea closes over her.", "She sinks with her flag flying."],
};

const ONLOOKERS = {
  miss: ["A splash in the dark.", "Only water there.", "The shot goes wide."],
  hit: ["Splinters fly.", "A flash, and the crack of oak.", "The shot strikes home."],
  sunk: ["Down she goes.", "The sea takes her."],
};

/**
 * Tells a seat's last shot. The lines for each outcome take turns, so none comes twice running.
 *
 * @param {import("./fleet.js").Shot} shot
 * @param {import("./fleet.js").Props & {board: import("./fleet.js").Board}} props
 */
export function describeShot(shot, { view, seat, name, board }) {
  const rows = view.boards[1 - shot.seat];
  const sunk = board.ships.length - view.afloat[1 - shot.seat].length;
  const count = { miss: marked(rows, "M").length, hit: marked(rows, "HX").length - sunk, sunk }[shot.outcome];
  const lines = (seat === null ? ONLOOKERS : seat === shot.seat ? OURS : THEIRS)[shot.outcome];
  const outcome = { miss: "a miss.", hit: "a hit!", sunk: `the ${shot.ship} is sunk!` }[shot.outcome];
  return {
    fact: `${seat === shot.seat ? "You" : name(shot.seat)} fired at ${shot.at}: ${outcome}`,
    colour: lines[(count - 1) % lines.length],
  };
}

/**
 * Says how the night stands.
 *
 * @param {import("./fleet.js").Props} props
 */
export function headline({ view, update, seat, mayMove }) {
  if (view.phase === "over") {
    const winner = update.result?.winner ?? null;
    if (winner === null || seat === null) return "Dawn shows where every ship lay.";
    return winner === seat ? "The black flag still flies!" : "Dawn, and Jack is in irons.";
  }
  if (view.phase === "placing") return seat === null ? "The fleets take position…" : "Hidden. Now wait for Barnet…";
  if (seat === null) return "Guns off Negril Point";
  return mayMove ? "Pick your mark, Captain." : "Heads down! They are aiming…";
}
