// Keeps track of which earlier position a room shows, and fetches its frame.
import { useEffect, useState } from "parlour";
import { refusalText } from "../parts/text.js";

const PAGE_SIZE = 40;

/** @typedef {Page["frames"][number]} Frame */
/** @typedef {import("parlour-client/room-tracker.js").History<unknown, unknown> & {seq?: number}} Page as the game stood at this `seq` */

/**
 * @typedef {object} History
 * @property {{at: number, frame: Frame}} [shown] the earlier position on the board, if there is one
 * @property {number} at the step that is wanted. Until the server has said how many there are, it counts back from
 *   the present, which is -1.
 * @property {number} [total]
 * @property {(step: number) => void} seek -1, or the last step, is the present
 */

/**
 * @param {ReturnType<typeof import("./room-tracker.js").useRoomTracker>} tracker
 * @param {boolean} hasTurns
 * @returns {History | undefined} nothing for a game that has no history
 */
export function useHistory({ update, history, say }, hasTurns) {
  const [wanted, want] = useState(-1);
  const [page, setPage] = useState(/** @type {Page | undefined} */ (undefined));
  const [shown, show] = useState(/** @type {History["shown"]} */ (undefined));
  const [busy, setBusy] = useState(false);
  const seq = update?.seq;

  const showPresent = () => {
    want(-1);
    setPage(undefined);
    show(undefined);
  };
  const fetchPage = async () => {
    setBusy(true);
    try {
      const from = wanted < 0 ? undefined : Math.max(0, wanted - PAGE_SIZE / 2);
      const around = await history({ from, size: PAGE_SIZE });
      // A page of large frames may end before the wanted one.
      const tooShort = wanted >= around.from + around.frames.length && wanted < around.total;
      setPage({ ...(tooShort ? await history({ from: wanted, size: PAGE_SIZE }) : around), seq });
    } catch (why) {
      say(refusalText(/** @type {{code: string, message: string}} */ (why)));
      showPresent();
    }
    setBusy(false);
  };

  useEffect(() => {
    // A page that arrives after the return to the present would be out of date by the next look.
    if (wanted === -1) return setPage(undefined);
    if (page && wanted < 0) return want(Math.max(0, page.total + wanted));
    const fresh = page?.seq === seq;
    // A takeback may have made the wanted step the present, or removed it.
    if (page && fresh && wanted >= page.total - 1) return showPresent();
    const frame = page?.frames[wanted - page.from];
    if (frame && frame !== shown?.frame) show({ at: wanted, frame });
    if (!busy && !(frame && fresh)) fetchPage();
    return undefined;
  }, [wanted, page, busy, seq]);

  const seek = (/** @type {number} */ step) => (step === -1 ? showPresent() : want(step));
  return hasTurns && update ? { shown, at: wanted, total: page?.total, seek } : undefined;
}
