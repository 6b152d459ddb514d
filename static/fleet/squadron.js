/** A fleet drawn in its formation: the part that the builder's preview and the battle share. */

import { svg } from "../js/dom.js";
import { roundNumber } from "../js/format.js";
import { formation, KEYS, shipCount } from "./catalogue.js";
import { shipShape } from "./ships.js";

const COLUMNS = 6;
const MOST_DRAWN = 33;

/** Steady noise from 0 to 1, so that a fleet scatters the same way each time that it is drawn. */
const noise = (a, b) => Math.abs(Math.sin(a * 12.9898 + b * 78.233) * 43758.5453) % 1;

// Berths on a honeycomb: `back` from the front line, `across` from the centre line.
const BERTHS = Array.from({ length: COLUMNS }, (_, back) => {
  const count = back % 2 ? 6 : 7;
  return Array.from({ length: count }, (__, row) => ({ back, across: row - (count - 1) / 2 }));
}).flat();

const byRank = (rank) => BERTHS.toSorted((a, b) => rank(a) - rank(b));

/** Each berth in turn is the one farthest from those already taken. */
function scattered() {
  const free = BERTHS.map(({ back, across }) => ({
    back: back + 0.3 * (noise(back, across) - 0.5),
    across: across + 0.3 * (noise(across, back) - 0.5),
  }));
  const taken = free.splice(9, 1);
  const room = (berth) => Math.min(...taken.map(({ back, across }) => Math.hypot(back - berth.back, across - berth.across)));
  while (free.length > 0) taken.push(free.sort((a, b) => room(a) - room(b)).pop());
  return taken;
}

// The order in which each formation fills its berths: a wedge, a crescent, a cloud.
const FILLING = {
  1: byRank(({ back, across }) => back + 12 * Math.max(0, Math.abs(across) - back / 2) + 0.1 * Math.abs(across)),
  2: byRank(({ back, across }) => Math.abs(back - 4.4 + 1.25 * Math.abs(across)) + 0.45 * (3 - Math.abs(across))),
  3: scattered(),
};

/** The first `count` berths of a formation. `back` runs from 0 to 5 and `across` from −3 to 3. */
export const berths = (id, count) => FILLING[id].slice(0, count);

/** How many ships each drawn one stands for, so that the largest of these fleets fits: 1, 2, 5, 10, …. */
export function drawingScale(...fleets) {
  return roundNumber(Math.max(1, Math.max(...fleets.map(shipCount)) / MOST_DRAWN));
}

/** The ships to draw, as `{key, rank, back, across}`. The formation's focus ships lead; high ranks are lost first. */
export function muster(fleet, scale) {
  const { focus } = formation(fleet.F);
  const ships = [focus, ...KEYS.filter((key) => key !== focus)].flatMap((key) =>
    Array.from({ length: Math.ceil(fleet[key] / scale) }, (_, rank) => ({ key, rank })),
  );
  return berths(fleet.F, ships.length).map((berth, index) => ({ ...ships[index], ...berth }));
}

/** A ship that `moveSprite` can place. The inner group is free for animation. */
export const sprite = (key) => svg("g", { class: "fleet-sprite" }, shipShape(key));

export function moveSprite(node, { x, y, size, turn = 0 }) {
  node.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;
}
