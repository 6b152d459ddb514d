/** What has been decided: the latest battle with its dice, and the war so far. */

import { shipCount, shipName, SHIPS } from "../../fleet/catalogue.js";
import { fightView } from "../../fleet/fight.js";
import { planetIcon } from "../../fleet/planets.js";
import { fleetSummary } from "../../fleet/summary.js";
import { die } from "../../js/die.js";
import { fill, h } from "../../js/dom.js";
import { percent, plural } from "../../js/format.js";
import { emblemIcon, sideColor } from "./system.js";

export function fightOf(contest, battle, name) {
  const side = (seat) => ({ name: name(seat), fleet: contest.fleets[seat], color: sideColor(seat) });
  return fightView({ ...battle, attacker: side(contest.attacker), defender: { ...side(1 - contest.attacker), planet: contest.planet } });
}

function volleyRow({ seat, ship, dice }, name) {
  const needed = SHIPS.find(({ key }) => key === ship).hits_on;
  const isHit = ([first, second]) => first + second >= needed;
  const pair = (faces) =>
    h(
      "span",
      { class: ["planets-pair", isHit(faces) && "hit"], role: "img", "aria-label": `${faces.join(" and ")}, ${isHit(faces) ? "a hit" : "a miss"}` },
      faces.map((face) => die(face, { size: 20 })),
    );
  return h(
    "div",
    null,
    h("p", { class: "small" }, emblemIcon(seat), ` ${name(seat)}’s ${shipName(ship)}s need ${needed}+: ${plural(dice.filter(isHit).length, "hit")}`),
    h("div", { class: "planets-dice" }, dice.map(pair)),
  );
}

function diceOf({ rounds, volleys }, name) {
  return rounds.map(({ round }) => {
    const rows = volleys.filter((volley) => volley.round === round).map((volley) => volleyRow(volley, name));
    return rows.length > 0 && [h("h3", { class: "eyebrow" }, round === 0 ? "Deployment" : `Round ${round}`), rows];
  });
}

/** The latest battle, folded away. Its hundreds of dice are drawn only when it is opened. */
export function lastBattle({ contests, last_battle: battle }, name) {
  const contest = contests.at(-1);
  const body = h("div", { class: "stack" });
  function open() {
    if (body.hasChildNodes()) return;
    const fight = fightOf(contest, battle, name);
    const again = h("button", { class: "btn small", type: "button", onclick: watch }, "Watch again");
    async function watch() {
      again.disabled = true;
      await fight.play();
      again.disabled = false;
    }
    fight.showEnd();
    fill(body, fight.node, h("p", null, again), diceOf(battle, name));
  }
  return h("details", { class: "card", ontoggle: open }, h("summary", null, `The battle for ${contest.planet}, and its dice`), body);
}

export function verdict({ planet, attacker, attacker_chance: chance, fleets, winner }, name) {
  if (!fleets.every(shipCount)) return `${name(winner)} has ${planet} without a fight.`;
  return `${name(winner)} won ${planet}, with odds of ${percent(winner === attacker ? chance : 1 - chance)}.`;
}

function contestRow(contest, name) {
  const sent = contest.fleets.map((fleet, seat) =>
    h(
      "div",
      { class: ["planets-sent", seat === contest.winner && "won"], style: { "--side": sideColor(seat) } },
      h("span", { class: "small" }, emblemIcon(seat), h("span", { class: "sr-only" }, name(seat)), ` ${seat === contest.attacker ? "Attacker" : "Defender"}, spent ${contest.costs[seat]}`),
      shipCount(fleet) > 0 ? fleetSummary(fleet, { color: sideColor(seat), size: 24 }) : h("span", { class: "muted small" }, "No fleet"),
    ),
  );
  return h("li", null, h("p", null, planetIcon(contest.planet, { size: 34 }), h("span", null, verdict(contest, name))), sent);
}

/** Every contest, the latest first. */
export function chronicle({ contests }, name) {
  const rows = contests.map((contest) => contestRow(contest, name)).reverse();
  return h("section", { class: "card stack tight" }, h("h2", { class: "eyebrow" }, "The war so far"), h("ol", { class: "planets-chronicle" }, rows));
}
