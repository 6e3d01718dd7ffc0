/** Finds an element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Builds an element. Strings become text, so a player's name cannot become markup.
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** Leaves unchanged text alone, which a screen reader would announce again. @param {string} id @param {string} text */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
