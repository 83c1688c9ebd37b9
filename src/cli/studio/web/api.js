// Questions to the server, and the notice when it is gone.

import { toast } from "./dom.js";

/** Milliseconds between two looks at whether the server still runs. */
const HEARTBEAT = 3000;

/** The server cannot be reached, which the page has already said. */
class Offline extends Error {}

/** Shows or hides the notice, and fails if the server is gone. @param {boolean} isGone */
function setOffline(isGone) {
  const isBack = !isGone && !byId("offline").hidden;
  byId("offline").hidden = !isGone;
  // Nothing can be drawn or judged without it.
  byId("editor").inert = byId("side").inert = isGone;
  if (isBack) dispatchEvent(new Event("reconnect"));
  if (isGone) throw new Offline("The studio has stopped.");
}

/**
 * @template T
 * @param {string} path @param {object} question @param {AbortSignal | undefined} signal
 * @param {(response: Response) => Promise<T>} read
 */
async function post(path, question, signal, read) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(question), signal }).catch(() => null);
  const answer = await (response?.ok ? read(response) : response?.text())?.catch(() => undefined);
  signal?.throwIfAborted();
  // Another run on the same port has another token.
  setOffline(answer === undefined || response?.status === 403);
  if (!response?.ok) throw new Error(String(answer));
  return /** @type {T} */ (answer);
}

/**
 * A `Question` of api.rs. Aborting it stops its search.
 * @param {string} name @param {object} fields @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export const ask = (name, fields = {}, signal) => post("ask", { ask: name, ...fields }, signal, (response) => response.json());

/**
 * Like `ask`, and calls `show` with what has been found so far.
 * @param {string} name @param {object} fields @param {AbortSignal} signal @param {(interim: any) => void} show
 * @returns {Promise<any>}
 */
export async function follow(name, fields, signal, show) {
  const { answer, error } = await post("follow", { ask: name, ...fields }, signal, async ({ body }) => {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk; (chunk = (await reader?.read())?.value) !== undefined; ) {
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      const part = lines.length ? JSON.parse(lines[lines.length - 1]) : { interim: null };
      if (!("interim" in part)) return part;
      if (part.interim) show(part.interim);
    }
  });
  if (error) throw new Error(error);
  return answer;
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
  const plain = clause
    .replace(/ \(([.$@][^)]*|[^\d)])\)/g, "")
    .replace(/ (with|of) #/g, (_, word) => (word === "with" ? " with walls" : ""))
    .replace(/give `rules` as \S+/, "switch that on under Rules")
    .replace(/`(\w+)`/g, (_, key) => key.replaceAll("_", " "));
  return plain.replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");
}

export function watchServer() {
  setInterval(() => document.hidden || ask("ping").catch(report), HEARTBEAT);
}
