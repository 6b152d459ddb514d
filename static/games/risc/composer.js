/** A move or attack in the making: how many go, what it costs, and the odds. The server prices it. */

import { fill, h, setAttrs } from "../../js/dom.js";
import { number, percent } from "../../js/format.js";
import { stepper } from "../../js/stepper.js";
import { amount } from "./emblems.js";
import { LEVELS, levelsIn, rank, strongest, total } from "./units.js";

/** A slider sends many values; only the one on which it rests is priced. */
const SETTLE_MS = 120;

function oddsOf(preview, sent) {
  const chance = preview.attacker_wins;
  const tone = chance >= 0.7 ? "good" : chance >= 0.4 ? "warn" : "bad";
  const method = preview.method === "exact" ? "exact" : `sampled, ± ${percent(preview.margin, 1)}`;
  const joined = total(preview.attackers) > sent ? ", with your other attacks on it" : "";
  return [
    h("p", { class: `risc-chance ${tone}` }, h("b", null, percent(chance, 1)), ` to win (${method})`),
    h("div", { class: `meter ${tone}`, style: { "--value": chance } }),
    h("p", { class: "hint" }, `${number(total(preview.attackers))} against ${number(total(preview.defenders))}${joined}, if the defenders stay as they are.`),
  ];
}

/** `route` is the preview of sending one unit. `onChange` hears each new force, and `onDone` the end. */
export function createComposer({ view, table, type, route, onChange, onDone }) {
  const [from, to] = [route.path[0], route.path.at(-1)];
  const names = route.path.map((id) => view.territories[id].name);
  const available = view.plan.units[from];
  const most = Math.min(total(available), route.food ? Math.floor(view.plan.food / route.food) : Infinity);
  let units = strongest(available, most);
  let timer;

  const action = () => ({ type, from, to, units });
  const slider = h("input", { type: "range", min: 0, max: most, "aria-label": "Units to send", oninput: () => choose(strongest(available, slider.valueAsNumber)) });
  const rows = levelsIn(available).reverse().map((level) => {
    const noun = view.variant === "advanced" ? LEVELS[level].name : "units";
    const control = stepper({ label: `How many ${noun}`, onChange: (count) => choose(units.with(level, count)) });
    const label = h("span", null, noun, h("small", null, `${number(available[level])} here`, level > 0 && rank(level)));
    return { level, control, node: h("div", { class: "risc-line" }, label, control.node) };
  });
  const price = h("span", { class: "risc-price" });
  const verdict = h("div", { class: "risc-verdict", role: "status", hidden: type !== "attack" });
  const confirm = h("button", { class: "btn primary grow", type: "submit" });

  async function assess() {
    const asked = units;
    const answer = await table.preview(action()).then(
      (preview) => oddsOf(preview, total(asked)),
      (error) => h("p", { class: "hint" }, error.message),
    );
    if (asked === units) fill(setAttrs(verdict, { "aria-busy": false }), answer);
  }

  function show() {
    slider.value = total(units);
    for (const { level, control } of rows) {
      control.set({ value: units[level], max: Math.min(available[level], units[level] + most - total(units)) });
    }
    fill(price, route.food > 0 && ["costs ", amount("food", number(route.food * total(units)))]);
    fill(setAttrs(confirm, { "aria-disabled": !total(units) }), `${type === "attack" ? "Attack with" : "Move"} ${number(total(units))}`);
    if (type !== "attack") return;
    clearTimeout(timer);
    setAttrs(verdict, { "aria-busy": total(units) > 0 });
    if (total(units)) timer = setTimeout(assess, SETTLE_MS);
    else fill(verdict, h("p", { class: "hint" }, "Send at least one unit."));
  }

  function choose(force) {
    units = force;
    show();
    onChange();
  }

  async function send(event) {
    event.preventDefault();
    if (!total(units)) return;
    clearTimeout(timer);
    if (await table.act(action())) onDone();
  }

  show();
  return {
    node: h(
      "form",
      { class: `risc-panel risc-composer ${type}`, onsubmit: send },
      h("header", null, h("h2", null, type === "attack" ? `Attack ${names.at(-1)}` : `Move to ${names.at(-1)}`), price),
      h("p", { class: "hint" }, names.join(" → "), most < total(available) && `. You have food for ${number(most)}.`),
      slider,
      rows.map((row) => row.node),
      verdict,
      h("div", { class: "row tight" }, confirm, h("button", { class: "btn", type: "button", onclick: onDone }, "Cancel")),
    ),
    target: to,
    march: () => ({ type, path: route.path, units, seat: view.seat, tentative: true }),
    focus: () => confirm.focus({ preventScroll: true }),
  };
}
