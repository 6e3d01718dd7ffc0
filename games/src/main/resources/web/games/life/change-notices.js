// The notice under the world that says who changed it last, and how.
import { classes, html, useEffect, useMemo, useRef } from "parlour";
import { count } from "./cells.js";
import { Icon } from "./icons.js";
import TEXT from "./text.json" with { type: "json" };

/** @typedef {import("../life.js").Props} Props */
/** @typedef {import("../life.js").Change} Change */

/** @type {Record<string, typeof TEXT.otherAction | undefined>} */
const ACTIONS = TEXT.actions;
const wordsFor = (/** @type {string} */ action) => ACTIONS[action] ?? TEXT.otherAction;

/**
 * Names a change and whose it was, as in "Ben's reset".
 *
 * @param {Change} change
 * @param {Pick<Props, "seat" | "name">} props
 */
export const nameChange = (change, { seat, name }) =>
  `${change.seat === seat ? "your" : `${name(change.seat)}'s`} ${wordsFor(change.action).noun}`;

/**
 * Returns the latest change, which is kept while later generations arrive, and for an undo the change that it undid. A
 * replay's steps come in any order, so there nothing is kept between steps.
 *
 * @param {Props} props
 */
function useLatestChange({ update, view, replay }) {
  const memory = useRef(/** @type {{change?: Change, undone?: Change, undoable?: Change}} */ ({}));
  return useMemo(() => {
    const before = replay ? {} : memory.current;
    const change = update.events.at(-1);
    const news = change ? { change, undone: before.undoable } : before;
    return (memory.current = { ...news, undoable: view.undo });
  }, [update]);
}

/**
 * Says who last did what, with Undo beside a change that threw cells away.
 *
 * @param {Props & {undo: () => void}} props
 */
export function ChangeNotice(props) {
  const { view, seat, mayMove, name, announce, replay, undo } = props;
  const { change: heard, undone } = useLatestChange(props);
  const change = heard ?? (replay ? undefined : view.undo);
  const tell = (/** @type {Change} */ { seat: by, action, changes = [] }) => {
    const did = action === "undo" && undone ? `undid ${nameChange(undone, props)}` : wordsFor(action).did;
    return [`${by === seat ? "You" : name(by)} ${did}.`, ...changes].join(" ");
  };
  useEffect(() => {
    // The user's own drawing is already announced cell by cell.
    if (!heard || (heard.action === "set" && heard.seat === seat)) return;
    announce(`${tell(heard)} Generation ${count(view.generation)}, ${count(view.population)} alive.`);
  }, [heard]);

  const undoable = change && view.undo?.seat === change.seat && view.undo.action === change.action;
  const destructive = undoable && wordsFor(change.action).destructive;
  return html`<div class=${classes("life-news", destructive && "destructive")}>
    <p>${change && tell(change)}</p>
    ${destructive && mayMove && html`<button class="button" onClick=${undo}><${Icon} name="undo" />Undo</button>`}
  </div>`;
}
