/** One choice out of a few, as a segmented control or as cards. */

import { h, uniqueId } from "./dom.js";

/**
 * `options` are `{value, label}`; a label may be text or nodes. With `cards` set to a class name,
 * each option is a `.choice` card in a container of that class. Gives `{node, set(value)}`.
 */
export function radios({ label, options, value, onChange, cards = null }) {
  const name = uniqueId("radios");
  const inputs = options.map((option) => h("input", { type: "radio", name, onchange: () => onChange(option.value) }));
  const node = h(
    "div",
    { class: cards ?? "segmented", role: "radiogroup", "aria-label": label },
    options.map((option, index) => h("label", { class: cards && "choice" }, inputs[index], option.label)),
  );
  const set = (chosen) => {
    options.forEach((option, index) => {
      inputs[index].checked = option.value === chosen;
    });
  };
  set(value);
  return { node, set };
}
