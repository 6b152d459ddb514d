/** The adviser's fleets, each a button that takes it up. */

import { post } from "../../js/api.js";
import { fill, h } from "../../js/dom.js";
import { percent } from "../../js/format.js";
import { fleetSummary } from "../summary.js";
import { chance } from "./chances.js";
import { liveQuestion } from "./common.js";

/** Gives a function that takes the body of an advice request and lists the answer in `node`. */
export function adviceList(node, onUse) {
  const row = ({ army, wins, weight }) =>
    h(
      "li",
      null,
      h(
        "button",
        { type: "button", class: "choice advice-row", onclick: () => onUse(army) },
        h("span", { class: "sr-only" }, "Use "),
        fleetSummary(army),
        h("span", { class: "advice-figure" }, h("strong", null, weight ? percent(weight) : chance(wins)), " ", h("span", { class: "hint" }, weight ? "of the time" : "to win")),
      ),
    );
  const ask = liveQuestion({
    nodes: [node],
    show: ({ fleets }) => fill(node, h("ol", { class: "plain stack tight" }, fleets.map(row))),
    fail: (error) => fill(node, h("p", { class: "muted" }, error.message)),
  });
  return (body, pause) => ask((signal) => post("/api/v1/advice/", body, { signal }), pause);
}
