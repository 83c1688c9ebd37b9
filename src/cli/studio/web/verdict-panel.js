// The verdict on the level in hand, its numbers, and the reasons for its score.

import { sentence } from "./api.js";
import { enable, icon, scoreText, tierBadge } from "./dom.js";
import { keyOf } from "./drafts.js";
import { store } from "./store.js";
import { movesIn, verdictOf, watchVerdicts } from "./verdicts.js";

/** @import { Finding } from "./verdicts.js" */

/** Milliseconds between two looks at the clock of a search. */
const TICK = 250;

/** @type {Record<string, string>} */
const HEADINGS = {
  searching: "Searching…",
  solved: "Solvable",
  unsolvable: "Unsolvable",
  invalid: "Unfinished",
  unknown: "Undecided",
};

let search = { key: "", start: 0 };

/** Some findings are clauses whose subject is the level. @param {Finding} finding */
const worded = ({ message }) => sentence(message.replace(/^(has|is|starts) /, "it $&"));

/** @param {ReturnType<typeof verdictOf>} verdict @returns {string} */
function explanation({ result, obstacle, isRating }) {
  const seconds = Math.floor((performance.now() - search.start) / 1000);
  const clock = seconds ? `${seconds} s so far. Any edit starts afresh.` : "";
  if (!result) return clock;
  if (store.toolkit.maybes(store.draft).length) return "It has cells marked Maybe. Fill this room decides them.";
  if (obstacle) return `${worded(obstacle)} ${obstacle.help ? sentence(obstacle.help) : ""}`;
  if (result.status === "unsolvable") return "Every position was searched, and none wins.";
  if (result.status !== "solved") return `${sentence(result.reason ?? "")} It may still have a solution.`;
  if (isRating) return `Looking for the shortest solution. ${clock}`;
  return result.min_moves === undefined
    ? "A solution was found, but not proved the shortest."
    : "The shortest solution is proved.";
}

/** @param {Record<string, string>} ideaWords By name. */
function render(ideaWords) {
  const { draft } = store;
  if (search.key !== keyOf(draft)) search = { key: keyOf(draft), start: performance.now() };
  const verdict = verdictOf(draft);
  const { result, remarks } = verdict;
  const [status, rating] = [result?.status ?? "searching", result?.rating];
  const isBusy = !result || (status === "solved" && verdict.isRating);
  byId("verdict").className = `${status} ${isBusy ? "busy" : ""}`;
  byId("status-icon").replaceChildren(icon(status));
  byId("status").textContent = HEADINGS[status];
  byId("why").textContent = explanation(verdict);

  const found = movesIn(result?.solution ?? "");
  byId("fewest-moves").textContent = String(result?.min_moves ?? (found ? `≤ ${found}` : "–"));
  byId("fewest-pushes").textContent = String(result?.min_pushes ?? "–");
  byId("pushes").hidden = !store.toolkit.hasBoxes;
  byId("score").textContent = rating ? scoreText(rating) : "–";
  byId("tier").replaceChildren(rating ? tierBadge(rating) : "");
  byId("scale").className = rating ? `rated ${rating.tier}` : "";
  if (rating) byId("scale").style.setProperty("--score", `${rating.score}%`);
  const reasons = (result?.rating_reasons ?? []).map((reason) => element("li", "", sentence(reason)));
  const notes = remarks.map((remark) => Object.assign(element("li", "remark", worded(remark)), { tabIndex: 0 }));
  const ideas = (result?.ideas ?? []).map((idea) => element("li", "idea", sentence(ideaWords[idea])));
  const lines = [...ideas, ...reasons, ...notes];
  // Left alone, a remark keeps the focus while other levels are rated.
  if (lines.map((line) => line.textContent).join("") !== byId("reasons").textContent) byId("reasons").replaceChildren(...lines);
  enable({ repair: status === "unsolvable", harder: !!rating, easier: !!rating && rating.score > 0 });
  byId("repair").classList.toggle("primary", status === "unsolvable");
  byId("fill").hidden = !store.toolkit.room;
  byId("fill").classList.toggle("primary", store.toolkit.maybes(draft).length > 0);
}

/** @param {Record<string, string>} ideaWords By name. */
export function startVerdictPanel(ideaWords) {
  watchVerdicts(() => render(ideaWords));
  setInterval(() => {
    const text = explanation(verdictOf(store.draft));
    if (byId("why").textContent !== text) byId("why").textContent = text;
  }, TICK);
}
