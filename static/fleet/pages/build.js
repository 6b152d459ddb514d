/** The fleet builder page. */

import { post } from "../../js/api.js";
import { fill, h } from "../../js/dom.js";
import { radios } from "../../js/radios.js";
import { toast } from "../../js/toast.js";
import { fleetBuilder } from "../builder.js";
import { catalogue, DEFENDER_COLOR, describeShips, formation, ruleset, shipCount } from "../catalogue.js";
import { planetIcon } from "../planets.js";
import { adviceList } from "./advice.js";
import { chance, chancesBar } from "./chances.js";
import { byId, fightOnClick, fleetsQuery, liveQuestion, showTrouble, titleCase } from "./common.js";
import { loadOrders, saveOrders } from "./orders.js";

const orders = loadOrders();
const inSandbox = () => ruleset(orders.ruleset).budget === null;
let levelChances = null;

const attacker = fleetBuilder({ onChange: fleetsChanged });
const defender = fleetBuilder({ fleet: orders.fleets.defender, color: DEFENDER_COLOR, label: "Enemy fleet", onChange: fleetsChanged });

const levels = catalogue.levels.map(({ level, description }) => {
  const figure = h("strong", { class: "level-chance" });
  const meter = h("span", { class: "meter" });
  const label = [h("span", { class: "fleet-name" }, titleCase(level)), figure, h("span", { class: "hint" }, description), meter];
  return { value: level, label, figure, meter };
});

function showOutlook(wins, against) {
  fill(byId("outlook"), wins !== undefined && [h("strong", null, chance(wins, 0)), " ", h("span", { class: "hint" }, `to beat ${against}`)]);
}

function showLevels(chances) {
  levelChances = chances;
  for (const { value, figure, meter } of levels) {
    figure.textContent = chances ? chance(chances[value]) : "";
    meter.style.setProperty("--value", chances?.[value] ?? 0);
  }
  showOutlook(chances?.[orders.level], titleCase(orders.level));
}

function showDuel(odds) {
  const link = h("a", { href: `/odds/?${fleetsQuery(attacker.fleet, defender.fleet)}` }, "More in the calculator");
  fill(byId("duel"), chancesBar(odds), h("p", { class: "small center" }, link));
  showOutlook(odds.attacker_wins, "this fleet");
}

const askChances = liveQuestion({
  nodes: [byId("levels"), byId("duel"), byId("outlook")],
  show(answer) {
    showTrouble(null);
    (inSandbox() ? showDuel : showLevels)(answer);
  },
});

function fleetsChanged() {
  Object.assign(orders.fleets, { [orders.ruleset]: attacker.fleet, defender: defender.fleet });
  saveOrders(orders);
  const empty = (inSandbox() ? [attacker, defender] : [attacker]).some(({ fleet }) => shipCount(fleet) === 0);
  byId("fight").disabled = empty;
  if (empty) {
    askChances(null);
    showLevels(null);
    fill(byId("duel"));
    fill(byId("outlook"), h("span", { class: "hint" }, "A fleet needs at least one ship."));
  } else if (inSandbox()) {
    askChances((signal) => post("/api/v1/odds/", { attacker: attacker.fleet, defender: defender.fleet }, { signal }), 350);
  } else {
    askChances((signal) => post("/api/v1/odds/levels/", { ruleset: orders.ruleset, attacker: attacker.fleet }, { signal }));
  }
}

const askAdviser = adviceList(byId("advice"), (fleet) => {
  attacker.set({ fleet });
  fleetsChanged();
  toast(`Your fleet is now ${describeShips(fleet)}, in ${formation(fleet.F).name}.`);
});

function consultAdviser() {
  if (byId("adviser").open && !inSandbox()) askAdviser({ ruleset: orders.ruleset, side: "attacker" });
}

function chooseRuleset(name) {
  const { prices, budget, description } = ruleset(name);
  orders.ruleset = name;
  attacker.set({ fleet: orders.fleets[name], prices, budget });
  byId("ruleset-description").textContent = description;
  for (const id of ["enemy", "duel"]) byId(id).hidden = !inSandbox();
  for (const id of ["levels", "adviser"]) byId(id).hidden = inSandbox();
  fleetsChanged();
  consultAdviser();
}

function choose(changes) {
  saveOrders(Object.assign(orders, changes));
  if (levelChances && !inSandbox()) showLevels(levelChances);
}

const rulesets = catalogue.rulesets.map(({ name }) => ({ value: name, label: titleCase(name) }));
const planets = catalogue.planets.map((name) => ({ value: name, label: [planetIcon(name), name] }));
fill(byId("rulesets"), radios({ label: "Ruleset", options: rulesets, value: orders.ruleset, onChange: chooseRuleset }).node);
fill(byId("levels"), radios({ label: "Computer level", cards: "level-cards", options: levels, value: orders.level, onChange: (level) => choose({ level }) }).node);
fill(byId("planets"), radios({ label: "Home planet", cards: "planet-cards", options: planets, value: orders.planet, onChange: (planet) => choose({ planet }) }).node);
fill(byId("attacker"), attacker.node);
fill(byId("defender"), defender.node);
byId("adviser").addEventListener("toggle", consultAdviser);
fightOnClick(byId("fight"), () => ({
  ruleset: orders.ruleset,
  attacker: { army: attacker.fleet, planet: orders.planet },
  defender: inSandbox() ? { army: defender.fleet } : { level: orders.level },
}));
chooseRuleset(orders.ruleset);
