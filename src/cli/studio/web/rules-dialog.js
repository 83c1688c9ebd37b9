// A switch for each rule of the level in hand.

import { dialog, onClicks, toast } from "./dom.js";
import { TOOLKITS } from "./games.js";
import { store } from "./store.js";

/** @import { Draft, Rule } from "./drafts.js" */

/** The rules that `draft` is played by. @param {Draft} draft */
export const rulesOf = ({ game, rules = [] }) => TOOLKITS[game].rules.filter(({ name }) => rules.includes(name));

/** @param {string} name */
function toggle(name) {
  const { toolkit, draft } = store;
  const names = toolkit.rules.map((rule) => rule.name).filter((other) => (other === name) !== !!draft.rules?.includes(other));
  const ruled = toolkit.ruled(draft, names);
  store.draw(ruled.draft);
  if (ruled.lost.length) toast(`These went with the rule: ${ruled.lost.join(", ")}. Undo brings them back.`);
}

/** @param {Rule} rule */
function ruleSwitch({ name, explanation }) {
  const [row, checked] = [element("label"), !!store.draft.rules?.includes(name)];
  const box = Object.assign(element("input"), { type: "checkbox", role: "switch", name, checked });
  box.addEventListener("change", () => toggle(name));
  row.append(box, element("b", "", name.replace("-", " ")), element("span", "", explanation));
  return row;
}

/** @param {Record<string, Rule[]>} rules By game. */
export function startRules(rules) {
  for (const [game, toolkit] of Object.entries(TOOLKITS)) toolkit.rules = rules[game] ?? [];
  onClicks({
    "show-rules": () => {
      byId("switches").replaceChildren(...store.toolkit.rules.map(ruleSwitch));
      dialog("rules").showModal();
    },
  });
  store.watch(() => {
    const count = store.draft.rules?.length;
    Object.assign(byId("show-rules"), { hidden: !store.toolkit.rules.length, textContent: count ? counted(count, "rule") : "Rules" });
    byId("show-rules").classList.toggle("on", !!count);
  });
}
