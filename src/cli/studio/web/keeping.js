// Unsaved work in the browser's storage. Each tab has its own, which outlasts a reload, and the
// last of any tab outlasts the tab and the server.

/** @typedef {{work: import("./store.js").Work, place: number, version: string}} Unsaved */

export class Keeper {
  /** What this tab last stored or took, and so may remove. @type {string?} */
  text = null;

  /** @param {string?} path The file that the work is for. */
  constructor(path) {
    this.key = `levelsmith studio ${path ?? ""}`;
  }

  /** @returns {Unsaved?} */
  recall() {
    try {
      // A tab that has nothing unsaved says so with an empty text.
      this.text = sessionStorage.getItem(this.key) ?? localStorage.getItem(this.key);
      return this.text ? JSON.parse(this.text) : null;
    } catch {
      return null;
    }
  }

  /** Tells whether the browser allowed it. @param {Unsaved?} unsaved */
  keep(unsaved) {
    const text = unsaved ? JSON.stringify(unsaved) : "";
    try {
      // If the new text is too large, an older one must not come back in its place.
      sessionStorage.setItem(this.key, "");
      if (localStorage.getItem(this.key) === this.text) localStorage.removeItem(this.key);
      this.text = text;
      sessionStorage.setItem(this.key, text);
      if (unsaved) localStorage.setItem(this.key, text);
      return true;
    } catch {
      return !unsaved;
    }
  }
}
