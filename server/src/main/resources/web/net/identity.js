// Where the token is kept. A tab opened with "?guest" has one of its own, so that one person can try both seats.
const KEY = "parlour.token";

/** @returns {Storage | null} null where the browser forbids storage */
function storage() {
  try {
    if (new URLSearchParams(location.search).has("guest"))
      sessionStorage.setItem(KEY, sessionStorage.getItem(KEY) ?? "");
    return sessionStorage.getItem(KEY) === null ? localStorage : sessionStorage;
  } catch {
    return null;
  }
}

export class Identity {
  store = storage();
  token = this.store?.getItem(KEY) || undefined;

  /** @param {string | undefined} token */
  keep(token) {
    // Another tab may have logged in since, and a mere reconnection must not undo that.
    if (token === this.token) return;
    this.token = token;
    this.store?.setItem(KEY, token ?? "");
  }
}
