// Unsaved work in the browser's storage. Each tab has its own, which outlasts a reload, and the
// last edited of any tab outlasts the tab and the server.

/** @typedef {{work: import("./store.js").Work, place: number, version: string}} Unsaved */

export class Keeper {
  /** What this tab last stored or took, and so may remove. @type {string?} */
  text = null;
  /** The work that this tab last stored. @type {Unsaved["work"] | undefined} */
  work = undefined;
  /** Whether another tab has taken its place, so that closing this one would lose it. */
  isDisplaced = false;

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
    const isEdited = unsaved?.work !== this.work;
    try {
      // If the new text is too large, an older one must not come back in its place.
      sessionStorage.setItem(this.key, "");
      const isOwn = localStorage.getItem(this.key) === this.text;
      if (isOwn) localStorage.removeItem(this.key);
      // A tab that was left behind must not put its old work over that of a later one.
      this.isDisplaced = !!unsaved && !isOwn && !isEdited;
      this.text = text;
      sessionStorage.setItem(this.key, text);
      if (unsaved && !this.isDisplaced) localStorage.setItem(this.key, text);
      this.work = unsaved?.work;
      return true;
    } catch {
      return !unsaved;
    }
  }
}
