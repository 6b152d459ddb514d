/** The rules' names and prices, from the page if it carries them and otherwise from the API; and sums on fleets. */

import { get } from "../js/api.js";
import { pageData } from "../js/dom.js";
import { list, plural } from "../js/format.js";

const EMBEDDED = "fleet-catalogue";

export const catalogue = document.getElementById(EMBEDDED) ? pageData(EMBEDDED) : await get("/api/v1/rulesets/");

export const ruleset = (name) => catalogue.rulesets.find((one) => one.name === name);
export const formation = (id) => catalogue.formations.find((one) => one.id === id);

/** Strongest first. Names and rolls are the same in every ruleset. */
export const SHIPS = ruleset(catalogue.default).ships;
export const KEYS = SHIPS.map(({ key }) => key);
export const shipName = (key) => SHIPS.find((ship) => ship.key === key).name;
export const shortName = (key) => shipName(key).split(" ").at(-1);

export const shipCount = (fleet) => KEYS.reduce((sum, key) => sum + fleet[key], 0);
export const fleetCost = (fleet, prices) => KEYS.reduce((sum, key) => sum + fleet[key] * prices[key], 0);

/** "3 Spaceships and 1 Space Destroyer". */
export function describeShips(fleet) {
  return list(SHIPS.filter(({ key }) => fleet[key] > 0).map(({ key, name }) => plural(fleet[key], name))) || "No ships";
}

export const ATTACKER_COLOR = "var(--brass)";
export const DEFENDER_COLOR = "var(--seat-1)";
