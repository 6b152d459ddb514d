/** What the player last set up in the builder. It is kept in the browser, and a link can override it. */

import { recall, remember } from "../../js/store.js";
import { catalogue, ruleset } from "../catalogue.js";
import { readFleet, writeFleet } from "./common.js";

const STORE = "fleet";

// The builder trims a fleet to the budget, so these stay legal if prices change.
const STARTERS = { standard: "5-5-5-1", classic: "2-6-8-1", sandbox: "40-60-80-1", defender: "50-50-80-1" };

/** `{ruleset, level, planet, fleets}`, with a fleet for each ruleset and one for the sandbox's `defender`. */
export function loadOrders() {
  const [link, saved] = [Object.fromEntries(new URLSearchParams(location.search)), recall(STORE, {})];
  const firstOf = (key, allowed, fallback) => [link[key], saved[key]].find((value) => allowed.includes(value)) ?? fallback;
  const name = firstOf("ruleset", catalogue.rulesets.map((one) => one.name), catalogue.default);
  const linked = { [name]: link.attacker, defender: ruleset(name).budget === null ? link.defender : null };
  const fleet = (key) => readFleet(linked[key]) ?? readFleet(saved.fleets?.[key]) ?? readFleet(STARTERS[key] ?? STARTERS.standard);
  return {
    ruleset: name,
    level: firstOf("level", catalogue.levels.map(({ level }) => level), "easy"),
    planet: firstOf("planet", catalogue.planets, "Earth"),
    fleets: Object.fromEntries([...catalogue.rulesets.map((one) => one.name), "defender"].map((key) => [key, fleet(key)])),
  };
}

export function saveOrders(orders) {
  const fleets = Object.fromEntries(Object.entries(orders.fleets).map(([key, fleet]) => [key, writeFleet(fleet)]));
  remember(STORE, { ...orders, fleets });
  // From here a reload should bring back the player's changes, not the link's fleet.
  if (location.search) history.replaceState(null, "", location.pathname);
}
