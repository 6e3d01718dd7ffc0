// Stores the player's token. A tab opened with "?guest" has its own, so that one person can try both seats.
const TOKEN = "parlour.token";
/** The token of the guest who was here before a login. Logging out goes back to it. */
const GUEST_TOKEN = "parlour.guestToken";
/** The tokens that were logged out of, until the server has confirmed that they are ended. */
const TOKENS_TO_END = "parlour.tokensToEnd";
/** This changes when the player's name does, which the other tabs notice. */
const RENAMED_AT = "parlour.renamedAt";

/** @typedef {{getItem(key: string): string | null, setItem(key: string, value: string): void}} Store */

/** @returns {Store} one that lasts only as long as the page, where the browser forbids storage */
function openStore() {
  try {
    if (new URLSearchParams(location.search).has("guest"))
      sessionStorage.setItem(TOKEN, sessionStorage.getItem(TOKEN) ?? "");
    return sessionStorage.getItem(TOKEN) === null ? localStorage : sessionStorage;
  } catch {
    const items = new Map();
    return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  }
}

export class Identity {
  store = openStore();
  token = this.#stored();

  #stored() {
    return this.store.getItem(TOKEN) || undefined;
  }

  /** @param {string | undefined} token */
  keep(token) {
    // Another tab may have logged in since, and a mere reconnection must not undo that.
    if (token === this.token) return;
    this.token = token;
    this.store.setItem(TOKEN, token ?? "");
  }

  /** Sets the guest's token aside, just before a login replaces it. */
  keepGuest() {
    this.store.setItem(GUEST_TOKEN, this.token ?? "");
  }

  /** Gives up this tab's token, for the one that another tab has stored since, or else the earlier guest's, or none. */
  drop() {
    if (this.isOutdated()) this.catchUp();
    else {
      const guest = this.store.getItem(GUEST_TOKEN);
      this.keep(guest && guest !== this.token ? guest : undefined);
      this.store.setItem(GUEST_TOKEN, "");
    }
  }

  /** Says whether another tab has stored a different token. */
  isOutdated() {
    return this.#stored() !== this.token;
  }

  catchUp() {
    this.token = this.#stored();
  }

  /** From now on this tab keeps its own token, whatever the others do. */
  keepInThisTab() {
    this.store = sessionStorage;
    this.store.setItem(TOKEN, this.token ?? "");
  }

  announceRename() {
    this.store.setItem(RENAMED_AT, String(Date.now()));
  }

  /** @param {{onToken: () => void, onRename: () => void}} handlers called when another tab changes one or the other */
  followOtherTabs({ onToken, onRename }) {
    const checkToken = () => this.isOutdated() && onToken();
    addEventListener("storage", ({ key, storageArea }) => {
      if (storageArea !== this.store) return;
      if (key === RENAMED_AT) onRename();
      else if (key === TOKEN) checkToken();
    });
    // A page that is kept for the Back button hears no storage events meanwhile.
    addEventListener("pageshow", (event) => event.persisted && checkToken());
  }

  get tokensToEnd() {
    return this.store.getItem(TOKENS_TO_END)?.match(/\S+/g) ?? [];
  }

  /** @param {string[]} tokens */
  set tokensToEnd(tokens) {
    this.store.setItem(TOKENS_TO_END, tokens.join(" "));
  }
}
