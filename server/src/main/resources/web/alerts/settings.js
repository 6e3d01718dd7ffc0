// Remembers whether the player wants sounds and notifications. All tabs share the choice.

/**
 * @param {string} key
 * @param {boolean} atFirst
 */
function setting(key, atFirst) {
  // Where the browser forbids storage, the choice lasts as long as the page.
  let unsaved = atFirst;
  return {
    get() {
      try {
        return (localStorage.getItem(key) ?? String(unsaved)) === "true";
      } catch {
        return unsaved;
      }
    },
    /** @param {boolean} on */
    set(on) {
      try {
        localStorage.setItem(key, String(on));
      } catch {
        unsaved = on;
      }
    },
  };
}

export const sounding = setting("parlour.sound", true);
export const notifying = setting("parlour.notifications", false);
