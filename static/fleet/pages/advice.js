/** The adviser's fleets, each a button that takes it up. */

import { post } from "../../js/api.js";
import { fill, h, setAttrs } from "../../js/dom.js";
import { number, percent } from "../../js/format.js";
import { fleetCost, ruleset } from "../catalogue.js";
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
        h("span", { class: "advice-figure" }, h("strong", null, weight ? percent(weight, 1) : chance(wins)), " ", h("span", { class: "hint" }, weight ? "of the time" : "to win")),
      ),
    );
  const explain = (text) => setAttrs(fill(node, h("p", { class: "muted" }, text)), { "aria-busy": false });
  const ask = liveQuestion({
    nodes: [node],
    show: ({ fleets }) => fill(node, h("ol", { class: "plain advice-list" }, fleets.map(row))),
    fail: (error) => explain(error.message),
  });
  return (body, pause) => {
    const { prices, budget } = ruleset(body.ruleset);
    const cost = body.opponent ? fleetCost(body.opponent, prices) : 0;
    if (cost <= budget) {
      ask((signal) => post("/api/v1/advice/", body, { signal }), pause);
    } else {
      ask(null);
      explain(`The other side costs ${number(cost)} at ${body.ruleset} prices. The adviser answers fleets within the budget of ${budget}.`);
    }
  };
}
