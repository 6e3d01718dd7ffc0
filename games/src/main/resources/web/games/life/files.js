import { useEffect, useState } from "parlour";

/** @typedef {(source: string | File) => Promise<void>} Load */

/** A larger message would close the socket. */
const LARGEST_MESSAGE = 2 * 1024 * 1024;
const ENVELOPE = 256;
const TOO_LARGE = "That pattern is too large to send: the limit is 2 MiB.";

/**
 * Reads UTF-8, or UTF-16 as Windows saves it. Patterns start in ASCII, so a zero byte tells even without a mark.
 *
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || second === 0;
  const big = (first === 0xfe && second === 0xff) || first === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
}

/**
 * Gives the text to send, or fails with a sentence for the user.
 *
 * @param {string | File} source
 */
async function patternIn(source) {
  if (typeof source === "string") {
    const sent = new Blob([JSON.stringify(source)]).size + ENVELOPE;
    if (sent > LARGEST_MESSAGE) throw new Error(TOO_LARGE);
    return source;
  }
  // UTF-16 shrinks by half at most, so anything larger need not be read.
  if (source.size > 2 * LARGEST_MESSAGE) throw new Error(TOO_LARGE);
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Error(`“${source.name}” cannot be read as a file.`);
  });
  return patternIn(decode(new Uint8Array(bytes)));
}

/**
 * Gives the function that loads a pattern, and calls it for whatever is dropped or pasted on the page.
 *
 * @param {Pick<import("../life.js").Props, "mayMove" | "move" | "say">} props
 * @param {() => void} loaded
 */
export function useLoader({ mayMove, move, say }, loaded) {
  const [dragging, setDragging] = useState(false);
  /** @type {Load} */
  const load = (source) =>
    patternIn(source).then(
      async (pattern) => void ((await move({ kind: "load", pattern })) && loaded()),
      (why) => say(why.message),
    );

  useEffect(() => {
    if (!mayMove) return;
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      setDragging(false);
      const typing = event.target instanceof Element && event.target.matches("textarea, input:not([type=range])");
      const source = data?.files[0] ?? (typing ? "" : data?.getData("text/plain"));
      if (!source) return;
      event.preventDefault();
      load(source);
    };
    /** @param {DragEvent} event */
    const hover = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(true);
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener("dragover", hover, { signal });
    document.addEventListener("dragleave", (event) => event.relatedTarget ?? setDragging(false), { signal });
    return () => listening.abort();
  }, [mayMove]);
  return { load, dragging };
}
