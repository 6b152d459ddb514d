/** Modal dialogs on the native element, which traps focus and closes on Escape. */

import { h, uniqueId } from "./dom.js";

/**
 * Open a dialog. `actions` are `{label, value, kind}`, where kind is a button class such as "primary".
 * Gives `{node, close(value), closed}`; `closed` resolves to the chosen value, or null if dismissed.
 */
export function openDialog({ title, body, actions = [], wide = false }) {
  const titleId = uniqueId("dialog");
  let chosen = null;
  const close = (value = null) => {
    chosen = value;
    node.close();
  };
  const buttons = actions.map(({ label, value, kind }) =>
    h("button", { type: "button", class: ["btn", kind], autofocus: kind === "primary", onclick: () => close(value) }, label),
  );
  const node = h(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-labelledby": titleId, onclick: (event) => event.target === node && close() },
    h(
      "div",
      { class: "dialog-body stack" },
      h(
        "header",
        { class: "split" },
        h("h2", { id: titleId }, title),
        h("button", { type: "button", class: "btn ghost icon", "aria-label": "Close", onclick: () => close() }, "✕"),
      ),
      typeof body === "string" ? h("p", null, body) : body,
      buttons.length > 0 && h("div", { class: "row end" }, buttons),
    ),
  );
  const closed = new Promise((resolve) => {
    node.addEventListener("close", () => {
      node.remove();
      resolve(chosen);
    });
  });
  document.body.append(node);
  node.showModal();
  return { node, close, closed };
}

/** Ask before something that cannot be undone. Resolves to true or false. */
export async function confirmDialog({ title, body, confirm = "OK", danger = false }) {
  const actions = [
    { label: "Cancel", value: false },
    { label: confirm, value: true, kind: danger ? "danger" : "primary" },
  ];
  return (await openDialog({ title, body, actions }).closed) === true;
}
