// Fetches a replay's frames, a page at a time.
import { api, useEffect, useState } from "parlour";

const PAGE_SIZE = 100;
const PAGES_KEPT = 8;

/** @typedef {{view: unknown, events: {kind: string}[], toMove: number[], seat?: number, clocks?: number[], tick?: number, ticksPerSecond?: number}} Frame */
/** @typedef {{from: number, total: number, frames: Frame[], truncated?: boolean}} Page */

/** @type {(code: string, from: number) => Promise<Page>} */
export const fetchFrames = (code, from) => api(`replays/${code}/frames?from=${from}`);

/**
 * Fetches a replay's frames as they are wanted, one request at a time. Until a frame comes, the last one stays shown.
 *
 * @param {string} code
 * @param {Page} firstPage
 * @param {number} wanted
 * @param {boolean} readAhead also fetches the page after the wanted frame's, so that playing does not stop for it
 */
export function useFrames(code, firstPage, wanted, readAhead) {
  const [pages, setPages] = useState([firstPage]);
  const [shown, show] = useState(/** @type {{at: number, frame: Frame} | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [failure, fail] = useState(/** @type {{at: number, text: string} | null} */ (null));
  const pageOf = (/** @type {number} */ at) => pages.find((page) => page.frames[at - page.from]);
  const current = pageOf(wanted);
  const frame = current?.frames[wanted - current.from];
  const needed = current && readAhead ? Math.min(current.from + current.frames.length, current.total - 1) : wanted;
  const failed = failure?.at === needed;
  const problem = !frame && failed ? failure.text : undefined;

  useEffect(() => {
    if (frame) show({ at: wanted, frame });
    if (pageOf(needed) || busy || failed) return;
    // An aligned page also covers steps backwards. If that page was fetched and ended early, start at the needed frame.
    const round = needed - (needed % PAGE_SIZE);
    const from = pageOf(round) ? needed : round;
    setBusy(true);
    fetchFrames(code, from)
      .then(
        (page) => setPages([page, ...pages].slice(0, PAGES_KEPT)),
        (error) => fail({ at: needed, text: error.message }),
      )
      .finally(() => setBusy(false));
  }, [wanted, needed, frame, busy, failed]);

  return { shown, loading: !frame, problem, retry: () => fail(null) };
}
