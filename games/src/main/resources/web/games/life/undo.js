// Undoes the latest change, by button or by keyboard.
import { useEffect } from "parlour";
import { isTextField } from "./files.js";

/**
 * Gives the function that takes back the newest change, and calls it for Ctrl-Z or ⌘Z outside a field for text.
 *
 * @param {Pick<import("../life.js").Props, "mayMove" | "move">} props
 * @param {import("./stroke.js").StrokeBuffer} strokeBuffer
 */
export function useUndo({ mayMove, move }, strokeBuffer) {
  // A stroke that is still being drawn is the newest change, and the server has not heard of it.
  const undo = () => strokeBuffer.cancel() || move({ kind: "undo" });
  useEffect(() => {
    if (!mayMove) return undefined;
    const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
      const chord = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      // A layout without Latin letters gives another letter for the same key.
      const z = /^[\x20-\x7e]$/.test(event.key) ? event.key.toLowerCase() === "z" : event.code === "KeyZ";
      if (!chord || !z || isTextField(event.target)) return;
      event.preventDefault();
      // There is no redo, so a held key must not run through everyone's changes.
      if (!event.repeat) undo();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [mayMove]);
  return undo;
}
