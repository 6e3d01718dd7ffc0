// Synthesises the page's sounds: a few soft sine notes each.
import { audio } from "./audio.js";

/** @typedef {keyof typeof TUNES} Sound */

/** Each sound's notes, in hertz. */
const TUNES = {
  turn: [660],
  start: [440, 554, 660],
  invitation: [587, 784, 587, 784],
  offer: [494, 587],
  hurry: [988, 988, 988],
  end: [660, 554, 440],
};

const VOLUME = 0.12;
const STEP_SECONDS = 0.11;
const ATTACK_SECONDS = 0.008;
const NOTE_SECONDS = 0.25;

/** Says whether the browser lets this tab make a sound. Otherwise notes would pile up, and all play at the next click. */
export const canPlay = () => audio?.state === "running";

/** @param {Sound} sound */
export function play(sound) {
  if (!audio) return;
  for (const [index, frequency] of TUNES[sound].entries()) {
    const start = audio.currentTime + index * STEP_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 1000, start + NOTE_SECONDS);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
