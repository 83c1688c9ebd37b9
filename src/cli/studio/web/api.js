// Questions to the server, and the notice when it is gone.

import { toast } from "./dom.js";

/** Milliseconds between two looks at whether the server still runs. */
const HEARTBEAT = 3000;

/** The server cannot be reached, which the page has already said. */
class Offline extends Error {}

/**
 * A `Question` of api.rs. Aborting it stops its search.
 * @param {string} name @param {object} fields @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function ask(name, fields = {}, signal) {
  const body = JSON.stringify({ ask: name, ...fields });
  const response = await fetch("ask", { method: "POST", body, signal }).catch(() => null);
  const text = await response?.text().catch(() => undefined);
  signal?.throwIfAborted();
  // Another run on the same port has another token.
  const isGone = !response || text === undefined || response.status === 403;
  const isBack = !isGone && !byId("offline").hidden;
  byId("offline").hidden = !isGone;
  // Nothing can be drawn or judged without it.
  byId("editor").inert = byId("side").inert = isGone;
  if (isBack) dispatchEvent(new Event("reconnect"));
  if (isGone) throw new Offline("The studio has stopped.");
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
}

/** A line of questions of which only the last is wanted. */
export class Latest {
  controller = new AbortController();

  /** Stops the earlier questions, and gives the signal for the next. */
  next() {
    this.controller.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }
}

/** Tells the user of a failure, unless it is no news. @param {Error} error */
export function report(error) {
  if (error.name !== "AbortError" && !(error instanceof Offline)) toast(sentence(error.message), "bad");
}

/** A clause of the library as a sentence, without its symbols for text files. @param {string} clause */
export function sentence(clause) {
  const plain = clause.replace(/ \([.$@][^)]*\)/g, "").replace(/`(\w+)`/g, (_, key) => key.replaceAll("_", " "));
  return plain.replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");
}

export function watchServer() {
  setInterval(() => document.hidden || ask("ping").catch(report), HEARTBEAT);
}
