/** Upgrading units: the ladder of levels, and who is to climb it. */

import { fill, h, setAttrs } from "../../js/dom.js";
import { number } from "../../js/format.js";
import { stepper } from "../../js/stepper.js";
import { amount } from "./emblems.js";
import { landsOf } from "./hud.js";
import { LEVELS, levelsIn, rank, total } from "./units.js";

export function createUpgrades(table) {
  let view, open, picked;
  /** What the player asked for. The nearest thing to it that is possible is what shows. */
  const wish = { toLevel: null, level: null };
  let upgrade;

  const title = h("h2");
  const rungs = LEVELS.slice(1).map(({ name, bonus }, index) => {
    const label = `Level ${index + 1}, ${name}, adds ${bonus} to its rolls`;
    return h("button", { type: "button", title: label, "aria-label": label, onclick: () => aim(index + 1) }, rank(index + 1), `+${bonus}`);
  });
  const source = h("select", { "aria-label": "Units to upgrade", onchange: () => ask({ level: Number(source.value) }) });
  const count = stepper({ label: "How many to upgrade", min: 1, value: 1, onChange: show });
  const confirm = h("button", { class: "btn grow", type: "button", onclick: send });
  const note = h("p", { class: "hint" });
  const controls = h("div", { class: "stack tight" }, source, h("div", { class: "row tight" }, count.node, confirm));

  function ask(changes) {
    Object.assign(wish, changes);
    show();
  }

  function aim(toLevel) {
    if (toLevel <= view.players[view.seat].level) ask({ toLevel });
    else table.say(`Research level ${toLevel} first. A ${LEVELS[toLevel].name} unit adds ${LEVELS[toLevel].bonus} to every roll.`);
  }

  async function send() {
    if (confirm.getAttribute("aria-disabled") === "true" || !(await table.act({ ...upgrade, count: count.value }))) return;
    count.set({ value: 1 });
    show();
  }

  function show() {
    const { units, tech } = view.plan;
    const lands = landsOf(view, view.seat);
    const land = lands.find(({ id }) => id === picked) ?? lands.reduce((best, other) => (total(units[other.id]) > total(units[best.id]) ? other : best));
    const known = view.players[view.seat].level;
    const toLevel = Math.min(wish.toLevel ?? known, known);
    const pupils = levelsIn(units[land.id].slice(0, toLevel));
    const level = pupils.includes(wish.level) ? wish.level : (pupils[0] ?? 0);
    const price = LEVELS[toLevel].cost - LEVELS[level].cost;
    const most = Math.min(units[land.id][level], Math.floor(tech / price));
    upgrade = { type: "upgrade", territory: land.id, level, to_level: toLevel };

    title.textContent = `Upgrade in ${land.name}`;
    rungs.forEach((rung, index) => setAttrs(rung, { "aria-pressed": index + 1 === toLevel, "aria-disabled": index + 1 > known }));
    fill(source, pupils.map((pupil) => h("option", { value: pupil }, `From ${LEVELS[pupil].name} (${number(units[land.id][pupil])})`)));
    setAttrs(source, { value: level, hidden: pupils.length < 2 });
    count.set({ max: Math.max(1, most) });
    fill(setAttrs(confirm, { "aria-disabled": !open || !most }), h("span", null, "Upgrade"), amount("tech", number(price * count.value)));
    controls.hidden = !pupils.length;
    const afford = most ? `You can upgrade ${number(most)}.` : `You have ${number(tech)}.`;
    note.textContent = pupils.length
      ? `From ${LEVELS[level].name} to ${LEVELS[toLevel].name}: ${price} points each. ${afford}`
      : `No unit here is below level ${toLevel}.`;
  }

  const node = h("section", { class: "risc-panel risc-upgrades" }, title, h("div", { class: "segmented risc-ladder", role: "group", "aria-label": "Level to reach" }, rungs), note, controls);
  return {
    node,
    /** It works on the picked territory if that is the player's, and otherwise on their largest army. */
    draw(shown, mayAct, territory) {
      [view, open, picked] = [shown, mayAct, territory];
      node.hidden = !view.plan || view.variant !== "advanced";
      if (!node.hidden) show();
    },
  };
}
