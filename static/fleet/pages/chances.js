/** The chances of a battle, as figures and one bar. */

import { h } from "../../js/dom.js";
import { number, percent } from "../../js/format.js";

const TINY = 1e-12;

/** Any ship can hit or miss, so no result is certain, even where the arithmetic has run out of digits. */
export const chance = (value, digits = 1) => percent(Math.min(1 - TINY, Math.max(TINY, value)), digits);

export function methodBadge({ method, margin }) {
  if (method === "exact") return h("span", { class: "badge good" }, "Exact");
  return h("span", { class: "badge warn" }, `Sampled, ±${number(Math.max(1, Math.ceil(1000 * margin)) / 10, 1)} points`);
}

export function chancesBar(odds) {
  const { attacker_wins: attacker, defender_wins: defender, both_destroyed: both } = odds;
  const figure = (role, value) => h("p", { class: `odds-${role}` }, h("strong", null, chance(value)), " ", h("span", null, `${role} wins`));
  return h(
    "div",
    { class: "odds" },
    figure("attacker", attacker),
    methodBadge(odds),
    figure("defender", defender),
    h("div", { class: "odds-bar" }, [attacker, both, defender - both].map((share) => h("span", { style: { width: `${100 * share}%` } }))),
    h("p", { class: "hint odds-both" }, `Both destroyed: ${chance(both)}, which counts for the defender`),
  );
}
