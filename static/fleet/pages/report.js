/** A stored battle: played out if it has just been fought, then reported. */

import { currentUser, get } from "../../js/api.js";
import { lineChart } from "../../js/chart.js";
import { fill, h } from "../../js/dom.js";
import { compact, plural, relativeTime } from "../../js/format.js";
import { copyText } from "../../js/toast.js";
import { ATTACKER_COLOR, DEFENDER_COLOR, KEYS, shipCount, shortName } from "../catalogue.js";
import { describeDeployment, fightView, firing, positions } from "../fight.js";
import { shipIcon } from "../ships.js";
import { chance, chancesBar } from "./chances.js";
import { byId, fightOnClick, fleetsQuery, liveQuestion, showTrouble, titleCase } from "./common.js";

const SIDES = [
  { role: "attacker", color: ATTACKER_COLOR },
  { role: "defender", color: DEFENDER_COLOR },
];

const fleetsOf = (battle) => [battle.init_a_army, battle.init_d_army];

function verdict({ player, winner }) {
  if (player === currentUser()) return winner ? "Victory" : "Defeat";
  return winner ? `${player} won` : `${player} lost`;
}

function likelihood({ winner, odds, army }) {
  if (shipCount(army) === 0) return `These two fleets destroy each other ${chance(odds.both_destroyed)} of the time, and that goes to the defender.`;
  const share = winner ? odds.attacker_wins : odds.defender_wins;
  const remarks = [[0.1, "A real upset."], [0.4, "Against the odds."], [0.6, "It could have gone either way."], [0.9, "The favourite won."]];
  const remark = remarks.find(([below]) => share < below)?.[1] ?? "Hardly in doubt.";
  return `${remark} With these fleets and formations, the ${winner ? "attacker" : "defender"} wins ${chance(share)} of the time.`;
}

/** One side's round: what it lost, and how well the ships that fired did. */
function roundCell({ hits, losses }, fired, color) {
  const lost = KEYS.filter((key) => losses[key] > 0).map((key) =>
    h("span", null, shipIcon(key, { size: 26, color }), plural(losses[key], shortName(key)), " "),
  );
  return h(
    "td",
    null,
    h("div", { class: "round-losses" }, lost.length > 0 ? lost : "None"),
    h("p", { class: "hint" }, fired > 0 ? `Its shots: ${compact(shipCount(hits))} of ${compact(fired)} hit` : "Did not fire"),
  );
}

function roundsTable(battle) {
  const history = positions(fleetsOf(battle), battle.rounds);
  const heads = ["Round", "Attacker lost", "Defender lost"].map((text) => h("th", { scope: "col" }, text));
  const rows = battle.rounds.map((round, index) => {
    const cells = SIDES.map(({ role, color }, side) => {
      const fired = firing(index, role, battle.deployment).reduce((sum, key) => sum + history[index][side][key], 0);
      return roundCell(round[role], fired, color);
    });
    return h("tr", null, h("th", { scope: "row" }, index), cells);
  });
  return h(
    "table",
    { class: "table" },
    h("caption", null, `Round 0 is deployment. ${describeDeployment(fleetsOf(battle), battle.deployment)}`),
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}

function shipsChart(battle) {
  const history = positions(fleetsOf(battle), battle.rounds);
  return lineChart({
    label: "Ships left on each side after each round",
    xLabel: "After round",
    height: 280,
    formatX: (step) => (step === 0 ? "Start" : step - 1),
    series: SIDES.map(({ role, color }, side) => ({ name: titleCase(role), color, values: history.map((fleets) => shipCount(fleets[side])) })),
  });
}

function fillReport(battle) {
  const { ruleset, level, planets } = battle;
  const query = fleetsQuery(...fleetsOf(battle));
  byId("occasion").textContent = `${ruleset} rules · ${relativeTime(battle.created_at)}`;
  byId("likelihood").textContent = likelihood(battle);
  fill(byId("chances"), chancesBar(battle.odds));
  fill(byId("rounds"), roundsTable(battle));
  fill(byId("chart"), shipsChart(battle));
  byId("calculate").search = query;
  byId("change").search = `${query}&${new URLSearchParams({ ruleset: level ? ruleset : "sandbox", level: level ?? "", planet: planets[0] })}`;
  byId("share").addEventListener("click", () => copyText(location.href));
  fightOnClick(byId("again"), () => ({
    ruleset,
    attacker: { army: battle.init_a_army, planet: planets[0] },
    defender: level ? { level } : { army: battle.init_d_army, planet: planets[1] },
  }));
}

function present(battle) {
  const view = fightView({
    attacker: { name: battle.player, fleet: battle.init_a_army, planet: battle.planets[0] },
    defender: { name: battle.level ? `${titleCase(battle.level)} computer` : "Defender", fleet: battle.init_d_army, planet: battle.planets[1] },
    deployment: battle.deployment,
    rounds: battle.rounds,
  });

  function showState({ playing }) {
    byId("skip").hidden = !playing;
    for (const id of ["again", "change", "replay", "report"]) byId(id).hidden = playing;
    byId("verdict").textContent = playing ? `The battle for ${battle.planets[1]}` : verdict(battle);
    byId("verdict").className = playing || !battle.winner ? "" : "attacker-text";
  }

  async function watch() {
    const skipping = new AbortController();
    byId("skip").onclick = () => skipping.abort();
    showState({ playing: true });
    byId("skip").focus({ preventScroll: true });
    if (view.node.getBoundingClientRect().bottom > innerHeight) document.querySelector(".report-head").scrollIntoView();
    await view.play({ signal: skipping.signal });
    const followed = document.activeElement === byId("skip");
    showState({ playing: false });
    // Focus goes to the verdict, not to "Fight again", where a late press meant for "Skip" would land.
    if (followed) byId("verdict").focus({ preventScroll: true });
  }

  const fresh = location.hash === "#watch";
  history.replaceState(null, "", location.pathname);
  showTrouble(null);
  fill(byId("stage"), view.node);
  fillReport(battle);
  byId("replay").addEventListener("click", watch);
  if (fresh) {
    watch();
  } else {
    view.showEnd();
    showState({ playing: false });
  }
}

liveQuestion({ nodes: [byId("stage")], show: present })((signal) => get(`/api/v1/battles/${byId("battle").dataset.id}/`, { signal }));
