// Fetches a replay's frames, a page at a time.
import { api, useEffect, useState } from "parlour";

const PAGE_SIZE = 100;
const PAGES_KEPT = 8;

/** @typedef {{view: unknown, events: {kind: string}[], toMove: number[], seat?: number, clocks?: number[]}} Frame */
/** @typedef {{from: number, total: number, frames: Frame[], truncated?: boolean}} Page */

/** @type {(code: string, from: number) => Promise<Page>} */
export const fetchFrames = (code, from) => api(`replays/${code}/frames?from=${from}`);

/**
 * Fetches a replay's frames as they are wanted, one request at a time. Until a frame comes, the last one stays shown.
 *
 * @param {string} code
 * @param {Page} firstPage
 * @param {number} wanted
 */
export function useFrames(code, firstPage, wanted) {
  const [pages, setPages] = useState([firstPage]);
  const [shown, show] = useState(/** @type {{at: number, frame: Frame} | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [failure, fail] = useState(/** @type {{at: number, text: string} | null} */ (null));
  const frame = pages.map((page) => page.frames[wanted - page.from]).find(Boolean);
  const problem = !frame && failure?.at === wanted ? failure.text : undefined;

  useEffect(() => {
    if (frame) show({ at: wanted, frame });
    if (frame || busy || problem) return;
    // An aligned page also covers steps backwards. If that page was fetched and ended early, start at the wanted frame.
    const round = wanted - (wanted % PAGE_SIZE);
    const from = pages.some((page) => page.from === round) ? wanted : round;
    setBusy(true);
    fetchFrames(code, from)
      .then(
        (page) => setPages([page, ...pages].slice(0, PAGES_KEPT)),
        (error) => fail({ at: wanted, text: error.message }),
      )
      .finally(() => setBusy(false));
  }, [wanted, frame, busy, problem]);

  return { shown, problem, retry: () => fail(null) };
}
