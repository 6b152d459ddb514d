/** A whole number between two bounds, with − and + buttons big enough for a thumb. */

import { h, setAttrs } from "./dom.js";

/**
 * Gives `{node, input, value, set({value, min, max})}`. `onChange(value)` hears the player's
 * changes, as they type, but not those made by `set`. `onLimit()` hears them ask for more than `max`.
 */
export function stepper({ label, value = 0, min = 0, max = Number.MAX_SAFE_INTEGER, onChange, onLimit }) {
  const state = { value, min, max };
  const clamp = (wanted) => Math.max(state.min, Math.min(state.max, Math.trunc(wanted) || 0));

  // aria-disabled, because a disabled button would drop the keyboard's focus on reaching a bound.
  const button = (sign, word, step) =>
    h("button", { type: "button", "aria-label": `${label}: ${word}`, onclick: () => choose(state.value + step) }, sign);
  const fewer = button("−", "one fewer", -1);
  const more = button("+", "one more", 1);
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    "aria-label": label,
    onfocus: () => input.select(),
    oninput: () => choose(input.valueAsNumber, { typing: true }),
    onblur: () => show(),
  });
  const node = h("div", { class: "stepper" }, fewer, input, more);

  function show({ typing = false } = {}) {
    // A field that is empty or still below the minimum may be half typed, so it is left alone.
    const unfinished = typing && !(input.valueAsNumber >= state.min);
    if (!unfinished && input.valueAsNumber !== state.value) input.value = state.value;
    setAttrs(input, { min: state.min, max: state.max, style: { "--digits": Math.max(2, String(state.value).length) } });
    setAttrs(fewer, { "aria-disabled": state.value <= state.min });
    setAttrs(more, { "aria-disabled": state.value >= state.max });
  }

  function choose(wanted, how) {
    const before = state.value;
    state.value = clamp(wanted);
    show(how);
    if (state.value !== before) onChange?.(state.value);
    if (wanted > state.max) onLimit?.();
  }

  function set(changes) {
    const before = state.value;
    Object.assign(state, changes);
    state.value = clamp(state.value);
    show({ typing: document.activeElement === input && state.value === before });
  }

  set({});
  return {
    node,
    input,
    set,
    get value() {
      return state.value;
    },
  };
}
