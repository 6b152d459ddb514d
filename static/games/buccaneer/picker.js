/** A row of pieces, any of which can be switched on. */

import { h } from "../../js/dom.js";
import { tile } from "./pieces.js";

export function picker(label, pieces, onChange) {
  const chosen = new Set();
  const buttons = pieces.map((piece, index) =>
    h(
      "button",
      {
        type: "button",
        class: "buc-pick",
        "aria-pressed": false,
        dataset: { piece },
        onclick() {
          if (!chosen.delete(index)) chosen.add(index);
          show();
          onChange(piece);
        },
      },
      tile(piece),
    ),
  );
  function show() {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", chosen.has(index)));
  }
  return {
    node: h("div", { class: "buc-tiles", role: "group", "aria-label": label }, buttons.length > 0 ? buttons : h("span", { class: "muted small" }, "Nothing")),
    /** In the order in which they were picked. */
    get value() {
      return [...chosen].map((index) => pieces[index]);
    },
    /** Of two alike, the one that is already picked stays picked. */
    set value(wanted) {
      const order = [...[...chosen].reverse(), ...pieces.keys()];
      chosen.clear();
      for (const piece of wanted) chosen.add(order.find((index) => pieces[index] === piece && !chosen.has(index)));
      show();
    },
  };
}
