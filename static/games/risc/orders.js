/** The player's orders so far, each of which can be taken back, and the commit. */

import { fill, h, setAttrs } from "../../js/dom.js";
import { number, plural } from "../../js/format.js";
import { amount } from "./emblems.js";
import { total } from "./units.js";

function phrase(view, { type, path = [], units = [], to_level: toLevel }) {
  const [from, to] = [0, -1].map((end) => view.territories[path.at(end)]?.name);
  const count = number(total(units));
  if (type === "research") return `Research level ${toLevel}`;
  if (type === "upgrade") return `Upgrade ${count} in ${from} to level ${toLevel}`;
  return type === "move" ? `Move ${count} from ${from} to ${to}` : `Attack ${to} with ${count} from ${from}`;
}

/** A hint's actions in the shape of orders, as far as showing them needs. */
export function asOrders(view, actions) {
  return actions
    .filter(({ type }) => type !== "commit")
    .map(({ type, from, to, territory, units, count, to_level: toLevel = view.players[view.seat].level + 1 }) => ({
      type,
      path: type === "upgrade" ? [territory] : [from, to],
      units: [units ?? count],
      to_level: toLevel,
      tentative: true,
    }));
}

export const hintFacts = (view, orders) => [
  h("h2", null, "The hint in full"),
  h("ol", { class: "risc-hint" }, orders.map((order) => h("li", null, phrase(view, order))), h("li", null, "Commit")),
];

export function createOrders(table, takeBack) {
  const list = h("ol", { class: "risc-orders", tabindex: 0, "aria-label": "Orders given" });
  const note = h("p", { class: "hint" });
  const commit = h("button", { class: "btn primary block", type: "button", onclick: send });
  const node = h("section", { class: "risc-panel risc-plan" }, h("h2", null, "Your secret orders"), list, note, commit);
  let shown;

  function send() {
    if (commit.getAttribute("aria-disabled") !== "true") table.act({ type: "commit" });
  }

  function row(view, order, open) {
    const [words, kind] = [phrase(view, order), order.food ? "food" : "tech"];
    const label = `Take back: ${words}`;
    return h(
      "li",
      { class: order.type },
      h("span", { class: "number" }, order.number),
      h("span", { class: "grow" }, words),
      order[kind] && amount(kind, number(order[kind])),
      open && h("button", { class: "btn ghost icon", type: "button", title: "Take back", "aria-label": label, onclick: () => takeBack(order) }, "×"),
    );
  }

  return {
    node,
    /** `composing`: an order is half made, and a commit would lose it. */
    draw(view, open, composing) {
      node.hidden = !view.plan;
      if (!view.plan) return;
      const { orders } = view.plan;
      const { committed } = view.players[view.seat];
      const key = JSON.stringify([orders, open]);
      if (key !== shown) {
        const focused = list.contains(document.activeElement);
        fill(list, orders.map((order) => row(view, order, open)));
        list.scrollTop = list.scrollHeight;
        if (focused) commit.focus({ preventScroll: true });
        shown = key;
      }
      setAttrs(fill(note, committed ? "You gave none." : "None yet. Nobody sees them until everyone has committed."), { hidden: orders.length > 0 });
      const label = orders.length ? `Commit ${plural(orders.length, "order")}` : "Commit with no orders";
      fill(commit, committed ? "Committed" : label);
      setAttrs(commit, { "aria-disabled": !open || composing, class: ["btn block", orders.length > 0 && !committed && "primary"] });
    },
  };
}
