/** A fleet in one line: each ship's picture with its count. */

import { h } from "../js/dom.js";
import { compact } from "../js/format.js";
import { describeShips, formation, KEYS } from "./catalogue.js";
import { shipIcon } from "./ships.js";

/** The formation is named too, if the fleet has one. */
export function fleetSummary(fleet, { color = null, size = 30 } = {}) {
  return h(
    "span",
    { class: "fleet-summary" },
    h(
      "span",
      { role: "img", "aria-label": describeShips(fleet), title: describeShips(fleet) },
      KEYS.map((key) => h("span", { class: fleet[key] === 0 && "none" }, shipIcon(key, { size, color }), compact(fleet[key]))),
    ),
    fleet.F && h("span", { class: "muted small" }, formation(fleet.F).name),
  );
}
