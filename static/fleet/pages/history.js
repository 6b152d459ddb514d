/** The player's battles, newest first, under their win record. */

import { get } from "../../js/api.js";
import { fill, h } from "../../js/dom.js";
import { number, percent, relativeTime } from "../../js/format.js";
import { DEFENDER_COLOR } from "../catalogue.js";
import { planetIcon } from "../planets.js";
import { fleetSummary } from "../summary.js";
import { byId, liveQuestion, showTrouble, titleCase } from "./common.js";

function tally(name, { wins, losses }) {
  const share = wins / (wins + losses || 1);
  return h(
    "div",
    { class: "stat" },
    h("dt", null, name),
    h("dd", null, wins + losses > 0 ? percent(share) : "–"),
    h("dd", { class: "record-detail" }, h("div", { class: "meter", style: { "--value": share } }), `${number(wins)} won, ${number(losses)} lost`),
  );
}

function showRecord(record) {
  const levels = Object.entries(record.levels).map(([level, result]) => tally(`Against ${titleCase(level)}`, result));
  fill(
    byId("record"),
    h("dl", { class: "stats" }, tally("Win record", record), levels),
    h("p", { class: "hint" }, "Only battles against a fleet that the computer picked are counted."),
  );
}

function row(battle) {
  const { id, winner, level, ruleset, planets, created_at: when } = battle;
  return h(
    "li",
    null,
    h(
      "a",
      { class: "card battle-row", href: `/battles/${id}/` },
      planetIcon(planets[1]),
      h(
        "span",
        null,
        h("span", { class: "fleet-name" }, h("span", { class: winner ? "text-good" : "text-bad" }, winner ? "Victory" : "Defeat"), ` at ${planets[1]}`),
        h("span", { class: "hint" }, `${level ? titleCase(level) : "Chosen enemy"} · ${ruleset} · `, h("time", { datetime: when }, relativeTime(when))),
      ),
      h("span", { class: "battle-fleets" }, fleetSummary(battle.init_a_army), h("span", { class: "hint" }, "v"), fleetSummary(battle.init_d_army, { color: DEFENDER_COLOR })),
    ),
  );
}

const ask = liveQuestion({
  nodes: [byId("more")],
  show({ results, next, record }) {
    const rows = results.map(row);
    const continued = byId("battles").hasChildNodes();
    showTrouble(null);
    showRecord(record);
    byId("battles").append(...rows);
    if (continued) rows[0]?.firstElementChild.focus();
    byId("none").hidden = byId("battles").hasChildNodes();
    byId("record").hidden = !byId("none").hidden;
    byId("more").hidden = next === null;
    byId("more").onclick = () => load(new URL(next, location.href).search);
  },
});

function load(query) {
  ask((signal) => get(`/api/v1/battles/${query}`, { signal }), 0);
}

load("");
