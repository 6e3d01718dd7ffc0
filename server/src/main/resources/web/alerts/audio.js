// Opens the audio output, which browsers allow only once the player has pressed something.

/** @type {AudioContext | undefined} */
export let audio;

/** Call this from a click or a key. */
export function openAudio() {
  if (!globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // A phone suspends it during a call, and a machine with no output refuses.
  if (audio.state !== "running") audio.resume().catch(() => {});
}
