/** How a battle ends, as one chart: the attacker's wins to the left of nought, the defender's to the right. */

import { barChart } from "../../js/chart.js";
import { compact, number, percent, roundNumber } from "../../js/format.js";
import { ATTACKER_COLOR, DEFENDER_COLOR } from "../catalogue.js";

const MOST_BARS = 48;
const TOO_SMALL_TO_SEE = 1e-5;

/** Share each range's chance among bars `width` ships wide. Bar 1 starts at one ship. */
function intoBars(ranges, width) {
  const bars = new Map();
  for (const { fewest, most, chance } of ranges) {
    for (let bar = Math.ceil(fewest / width); bar <= Math.ceil(most / width); bar += 1) {
      const overlap = Math.min(most, bar * width) - Math.max(fewest, (bar - 1) * width + 1) + 1;
      bars.set(bar, (bars.get(bar) ?? 0) + (chance * overlap) / (most - fewest + 1));
    }
  }
  return [...bars];
}

export function survivorsChart({ survivors, both_destroyed: both }) {
  const [attacker, defender] = [survivors.attacker, survivors.defender].map((ranges) =>
    ranges.filter(({ fewest, chance }) => fewest > 0 && chance > TOO_SMALL_TO_SEE),
  );
  const ends = [...attacker.flatMap(({ fewest, most }) => [-fewest, -most]), ...defender.flatMap(({ fewest, most }) => [fewest, most])];
  const drawn = both > TOO_SMALL_TO_SEE;
  if (drawn) ends.push(0);
  const width = roundNumber(Math.max(1, (Math.max(...ends) - Math.min(...ends)) / MOST_BARS));
  const write = Math.max(...ends.map(Math.abs)) / width < 100 ? compact : number;
  return barChart({
    label: "The chance of each number of ships being left to the winner",
    xLabel: width === 1 ? "Winner’s ships left" : `Winner’s ships left, in steps of ${compact(width)}`,
    height: 250,
    formatX: (bar) => write(Math.abs(bar) * width),
    formatY: (value) => percent(value, 1).replace(".0%", "%"),
    series: [
      { name: "Attacker wins", color: ATTACKER_COLOR, points: intoBars(attacker, width).map(([bar, chance]) => [-bar, chance]) },
      { name: "Both destroyed", color: "var(--muted)", points: drawn ? [[0, both]] : [] },
      { name: "Defender wins", color: DEFENDER_COLOR, points: intoBars(defender, width) },
    ],
  });
}
