import { classes, html, useEffect, useMemo, useRef } from "parlour";
import { count } from "./cells.js";
import { Icon } from "./icons.js";

/** @typedef {import("../life.js").Props} Props */
/** @typedef {import("../life.js").Change} Change */

/**
 * The words for each kind of move: what its player did, and what an undo of it takes back.
 *
 * @type {Record<string, {did: string, noun?: string, destructive?: boolean} | undefined>}
 */
const ACTIONS = {
  set: { did: "drew on the world", noun: "drawing" },
  randomize: { did: "scattered cells at random", noun: "scattering of cells", destructive: true },
  load: { did: "loaded a pattern", noun: "loading of a pattern", destructive: true },
  clear: { did: "cleared the world", noun: "clearing of the world", destructive: true },
  reset: { did: "went back to the start", noun: "reset", destructive: true },
  configure: { did: "changed the world's settings", noun: "change of settings", destructive: true },
  step: { did: "stepped on", noun: "step" },
  run: { did: "set the world running", noun: "run" },
  pause: { did: "paused the world" },
};

/**
 * Names a change and whose it was, as in "Ben's reset".
 *
 * @param {Change} change
 * @param {Pick<Props, "seat" | "name">} props
 */
export const nameChange = (change, { seat, name }) =>
  `${change.seat === seat ? "your" : `${name(change.seat)}'s`} ${ACTIONS[change.action]?.noun ?? "change"}`;

/**
 * Gives the latest change, which outlasts the generations that follow it, and for an undo the change that it took back.
 * A replay's steps come in any order, so there each speaks only for itself.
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
    const undid = `undid ${undone ? nameChange(undone, props) : "a change"}`;
    const did = action === "undo" ? undid : (ACTIONS[action]?.did ?? "changed the world");
    return [`${by === seat ? "You" : name(by)} ${did}.`, ...changes].join(" ");
  };
  useEffect(() => {
    // The pen speaks for the user's own drawing.
    if (!heard || (heard.action === "set" && heard.seat === seat)) return;
    announce(`${tell(heard)} Generation ${count(view.generation)}, ${count(view.population)} alive.`);
  }, [heard]);

  const undoable = change && view.undo?.seat === change.seat && view.undo.action === change.action;
  const destructive = undoable && ACTIONS[change.action]?.destructive;
  return html`<div class=${classes("life-news", destructive && "destructive")}>
    <p>${change && tell(change)}</p>
    ${destructive && mayMove && html`<button class="button" onClick=${undo}><${Icon} name="undo" />Undo</button>`}
  </div>`;
}
