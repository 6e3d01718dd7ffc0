// Loads patterns from files, and from text that is pasted or dropped on the page.
import { useEffect, useState } from "parlour";

/** @typedef {(source: string | File, grow?: true) => Promise<void>} Load */
/** @typedef {{pattern: string, message: string}} TooBig a pattern that needs a larger world, and the server's words */

/** A larger message would close the socket. */
const LARGEST_MESSAGE = 2 * 1024 * 1024;
const ENVELOPE = 256;
const TOO_LARGE = "That pattern is too large to send: the limit is 2 MiB.";
const NOT_A_PATTERN =
  "That text does not look like a pattern, so the world is as it was. Patterns has a box for any text.";
/** How gzip, zip, bzip2, xz, Zstandard and 7z files begin, in hexadecimal. */
const COMPRESSED = ["1f8b", "504b0304", "425a68", "fd377a585a00", "28b52ffd", "377abcaf271c"];

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=radio], [type=file])");

/**
 * Says whether text was surely meant as a pattern. The formats allow much that was not, such as "..." and "boo!".
 *
 * @param {string} text
 */
function looksLikeAPattern(text) {
  if (/^[ \t]*(x *= *\d+ *, *y *=|#Life 1\.0[56])/im.test(text)) return true;
  const rows = text
    .split(/[\r\n]+/)
    .map((row) => row.trim())
    .filter((row) => row && !/^(#|!)/.test(row));
  const body = rows.join("");
  const rle = /^[\dbo$ ]+!?$/.test(body) && body.includes("o") && /[\d$]/.test(body);
  const plaintext = /^[.O*]+$/.test(body) && body.replaceAll(".", "").length >= 3;
  return rle || (plaintext && (rows.length > 1 || body.includes("O")));
}

/** @param {File} file */
async function bytesOf(file, length = file.size) {
  try {
    return new Uint8Array(await file.slice(0, length).arrayBuffer());
  } catch {
    throw new Error(`“${file.name}” cannot be read as a file.`);
  }
}

/**
 * Decodes UTF-8 or UTF-16. A pattern starts in ASCII, so a zero byte shows UTF-16 even without a byte order mark.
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
  const start = Array.from(await bytesOf(source, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (COMPRESSED.some((signature) => start.startsWith(signature))) {
    throw new Error(`“${source.name}” is compressed. Unpack it, and load the pattern file inside.`);
  }
  // UTF-16 shrinks by half at most, so anything larger need not be read.
  if (source.size > 2 * LARGEST_MESSAGE) throw new Error(TOO_LARGE);
  return patternIn(decode(await bytesOf(source)));
}

/**
 * Gives the function that loads a pattern, and calls it for a file or a pattern that is dropped or pasted on the page.
 *
 * @param {Pick<import("../life.js").Props, "mayMove" | "move" | "say">} props
 * @param {() => void} loaded
 */
export function useLoader({ mayMove, move, say }, loaded) {
  const [dragging, setDragging] = useState(false);
  const [tooBig, setTooBig] = useState(/** @type {TooBig | null} */ (null));
  /** @type {(pattern: string, grow?: true) => Promise<void>} */
  const send = async (pattern, grow) => {
    /** @type {TooBig | null} */
    let refused = null;
    const accepted = await move({ kind: "load", pattern, grow }, ({ reason, message }) => {
      // The same reason is given for a pattern that even the largest world cannot hold.
      if (reason === "does_not_fit" && !grow && !message.includes("the largest")) refused = { pattern, message };
      return refused !== null;
    });
    setTooBig(refused);
    if (accepted) loaded();
  };
  /** @type {Load} */
  const load = (source, grow) =>
    patternIn(source).then(
      (pattern) => send(pattern, grow),
      (why) => say(why.message),
    );

  useEffect(() => {
    if (!mayMove) return;
    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const take = (event, data) => {
      setDragging(false);
      const source = data?.files[0] ?? (isTextField(event.target) ? "" : data?.getData("text/plain"));
      if (!source) return;
      event.preventDefault();
      if (typeof source === "string" && !looksLikeAPattern(source)) say(NOT_A_PATTERN);
      else load(source);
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
  return { load, dragging, tooBig, dismiss: () => setTooBig(null) };
}
