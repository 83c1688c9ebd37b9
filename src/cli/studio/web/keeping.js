// Unsaved work in the browser's storage, where it outlasts its tab and the server. Each tab has an
// entry of its own. An entry is never changed: it is removed by the tab that goes on from it, or by the user.

/**
 * @typedef {{work: import("./store.js").Work, place: number, version: string}} Unsaved
 * @typedef {{key: string, time: number}} Entry
 */

export class Keeper {
  tab = crypto.randomUUID();
  /** The entry that this tab last stored or took, or "". */
  key = "";
  /** What that entry holds. @type {Unsaved?} */
  unsaved = null;
  /** Lets go of the lock that tells other tabs that this one has that entry. @type {(value?: unknown) => void} */
  release = () => {};

  /** @param {string?} path The file that the work is for. */
  constructor(path) {
    this.prefix = `levelsmith studio ${path ?? ""}`;
  }

  /** The entries that this tab does not have in hand, the newest first. @returns {Entry[]} */
  others() {
    try {
      const entries = Object.keys(localStorage).flatMap((key) => {
        const [prefix, , time = 0] = key.split("\n");
        return prefix === this.prefix && key !== this.key ? [{ key, time: Number(time) }] : [];
      });
      return entries.sort((a, b) => b.time - a.time);
    } catch {
      return [];
    }
  }

  /** What this tab had before it was reloaded, or in a new tab the newest work that no open tab has. */
  async left() {
    const entries = this.others();
    const own = entries.length ? sessionStorage.getItem(this.prefix) : "";
    if (own === "") return undefined;
    const { held = [] } = await navigator.locks.query();
    const isOpen = (/** @type {Entry} */ { key }) => held.some(({ name }) => name === location.pathname + key);
    return entries.find(({ key }) => key === own) ?? entries.find((entry) => !isOpen(entry));
  }

  /** `null` if it has gone or is damaged. @param {Entry} entry @returns {Unsaved?} */
  read({ key }) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Goes on from another entry. The one that this tab had stays. @param {string} key @param {Unsaved?} unsaved */
  take(key, unsaved) {
    [this.key, this.unsaved] = [key, unsaved];
    sessionStorage.setItem(this.prefix, key);
    this.release();
    const released = new Promise((resolve) => (this.release = resolve));
    // The name has the run's token, so that a tab of an earlier run counts as closed.
    navigator.locks.request(location.pathname + key, { mode: "shared" }, () => released).catch(() => {});
  }

  /** @param {Entry} entry */
  discard({ key }) {
    localStorage.removeItem(key);
  }

  /** Whether another tab has gone on from this one's entry, or removed it. */
  get isDisplaced() {
    return this.key !== "" && localStorage.getItem(this.key) === null;
  }

  /** Replaces this tab's entry, and tells whether the browser allowed it. @param {Unsaved?} unsaved */
  keep(unsaved) {
    const isSameWork = unsaved?.work === this.unsaved?.work && unsaved?.version === this.unsaved?.version;
    try {
      // Without an edit, work that was saved, discarded or carried on elsewhere must not come back.
      if (isSameWork && unsaved && (this.isDisplaced || unsaved.place === this.unsaved?.place)) return true;
      const key = !unsaved ? "" : isSameWork ? this.key : [this.prefix, this.tab, Date.now()].join("\n");
      this.replace(key, unsaved && JSON.stringify(unsaved));
      this.take(key, unsaved);
      return true;
    } catch {
      return !unsaved;
    }
  }

  /**
   * The old entry goes last, since Firefox may stop the script of a closing tab at any line. Only in
   * a full storage does it make room first, and it returns if that is not enough.
   * @param {string} key @param {string?} text
   */
  replace(key, text) {
    try {
      if (text) localStorage.setItem(key, text);
    } catch (error) {
      const old = localStorage.getItem(this.key);
      if (!text || !old) throw error;
      localStorage.removeItem(this.key);
      try {
        localStorage.setItem(key, text);
      } catch {
        localStorage.setItem(this.key, old);
        throw error;
      }
    }
    if (key !== this.key) localStorage.removeItem(this.key);
  }
}
