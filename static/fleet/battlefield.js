/** The picture of a battle: two fleets, their shots and their wrecks. Sides are indexed attacker 0, defender 1. */

import { svg } from "../js/dom.js";
import { animate } from "../js/motion.js";
import { planetShape } from "./planets.js";
import { drawingScale, moveSprite, muster, sprite } from "./squadron.js";

// On a phone the attacker flies up the screen, which leaves room for larger ships.
const WIDE = {
  box: [-560, -235, 1120, 470],
  place: (away, back, across) => ({ x: away * (95 + back * 68), y: across * 62, turn: away < 0 ? 0 : 180, size: 0.7 }),
  planet: (away) => `translate(${away * 520} ${away * -150}) scale(2.7)`,
};
const TALL = {
  box: [-240, -320, 480, 640],
  place: (away, back, across) => ({ x: across * 64, y: -away * (58 + back * 46), turn: away * 90, size: 0.58 }),
  planet: (away) => `translate(${away * 195} ${away * -280}) scale(1.9)`,
};

const FLIGHT = 420;
const SALVO = 520;
const BLAST = 600;

const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** Add a node for as long as its animation runs. */
async function flash(layer, node, keyframes, options) {
  layer.append(node);
  await animate(node, keyframes, options);
  node.remove();
}

function shoot(layer, from, to, { color, hit, ...timing }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // A miss strays wide and flies on.
  const angle = Math.atan2(dy, dx) + (hit ? 0 : pick([-0.16, -0.1, 0.1, 0.16]));
  const reach = Math.hypot(dx, dy) * (hit ? 1 : 1.3);
  const at = (distance) => `translate(${from.x}px, ${from.y}px) rotate(${angle}rad) translateX(${distance}px)`;
  const bolt = svg(
    "g",
    { "stroke-linecap": "round" },
    svg("path", { d: "M-56 0H0", "stroke-width": hit ? 7 : 2.5, opacity: 0.55, style: { stroke: color } }),
    hit && svg("path", { d: "M-36 0H0", stroke: "#fff", "stroke-width": 2.2 }),
  );
  const path = [{ transform: at(60), opacity: 0 }, { opacity: 1, offset: 0.08 }, { opacity: 1, offset: 0.85 }, { transform: at(reach), opacity: hit ? 1 : 0 }];
  return flash(layer, bolt, path, { ...timing, easing: "linear" });
}

function explode(layer, { x, y }, size, timing) {
  const sparks = Array.from({ length: 8 }, (_, index) =>
    svg("path", { d: `M${22 + 8 * (index % 2)} 0h11`, transform: `rotate(${45 * index + 20})` }),
  );
  const blast = svg(
    "g",
    null,
    svg("circle", { r: 27, fill: "#ff7a33", opacity: 0.35 }),
    svg("circle", { r: 18, fill: "#ffb454" }),
    svg("circle", { r: 11, fill: "#fff6dc" }),
    svg("g", { stroke: "#ffd08a", "stroke-width": 2, "stroke-linecap": "round" }, sparks),
  );
  const at = (scale) => `translate(${x}px, ${y}px) scale(${scale * size})`;
  return flash(layer, blast, [{ transform: at(0.2) }, { transform: at(0.9), opacity: 1, offset: 0.35 }, { transform: at(1.3), opacity: 0 }], timing);
}

/** `sides` are `{fleet, color, planet}`. Gives `{node, scale, show(fleets), arrive(), volley()}`. */
export function battlefield(sides) {
  const scale = drawingScale(...sides.map(({ fleet }) => fleet));
  const squadrons = sides.map(({ fleet }) => muster(fleet, scale).map((ship) => ({ ...ship, node: sprite(ship.key), lost: false })));
  const planets = sides.map(({ planet }) => svg("g", { class: "fight-planet" }, planet && planetShape(planet)));
  const groups = sides.map(({ color }, side) => svg("g", { style: { color } }, squadrons[side].map((ship) => ship.node)));
  const effects = svg("g");
  const node = svg("svg", { class: "fight-field", "aria-hidden": true }, planets, groups, effects);

  function arrange(layout) {
    node.setAttribute("viewBox", layout.box.join(" "));
    [-1, 1].forEach((away, side) => {
      planets[side].setAttribute("transform", layout.planet(away));
      for (const ship of squadrons[side]) moveSprite(ship.node, Object.assign(ship, layout.place(away, ship.back, ship.across)));
    });
  }
  const arrangeFor = (width) => arrange(width < 520 ? TALL : WIDE);
  arrangeFor(innerWidth);
  // Changing the shape changes the height, which an observer may not do while it is being notified.
  new ResizeObserver(([{ contentRect }]) => contentRect.width > 0 && requestAnimationFrame(() => arrangeFor(contentRect.width))).observe(node);

  const isLost = (ship, fleet) => ship.rank >= Math.ceil(fleet[ship.key] / scale);
  const afloat = (side) => squadrons[side].filter((ship) => !ship.lost);
  function mark(ship, lost) {
    ship.lost = lost;
    ship.node.classList.toggle("lost", lost);
  }

  /** One side's shots. Hits go first to the ships that are doomed, and each of those is sure to get one. */
  function shotsOf(side, { firing, hits, before }, enemyAfter) {
    const targets = afloat(1 - side);
    const doomed = targets.filter((ship) => isLost(ship, enemyAfter));
    const shooters = afloat(side).filter(({ key }) => firing.includes(key));
    const scorers = shooters.filter(({ key, rank }) => rank < (hits[key] / before[key]) * Math.ceil(before[key] / scale) - 1e-9);
    const scoring = Array.from({ length: scorers.length && Math.max(scorers.length, doomed.length) }, (_, index) => ({
      from: scorers[index % scorers.length],
      to: doomed[index] ?? pick(doomed.length > 0 ? doomed : targets),
      hit: true,
      fatal: index < doomed.length,
    }));
    const missing = shooters.filter((ship) => !scorers.includes(ship)).map((from) => ({ from, to: pick(targets), hit: false }));
    return [...scoring, ...missing].filter(({ to }) => to).map((shot) => ({ ...shot, color: sides[side].color }));
  }

  return {
    node,
    scale,
    show(fleets) {
      squadrons.forEach((ships, side) => ships.forEach((ship) => mark(ship, isLost(ship, fleets[side]))));
    },
    arrive({ signal, pace }) {
      const approach = [{ transform: "translateX(-420px)", opacity: 0 }, { transform: "none", opacity: 1 }];
      return Promise.all(
        squadrons.flat().map((ship) => animate(ship.node.firstElementChild, approach, { signal, duration: 800 * pace, delay: ship.back * 70 * pace })),
      );
    },
    /** Play a round. `fire` has each side's `{firing, hits, before}`; `after` has the fleets that are left. */
    volley(fire, after, { signal, pace }) {
      const shots = [0, 1].flatMap((side) => shotsOf(side, fire[side], after[1 - side]));
      return Promise.all(
        shots.map(async ({ from, to, hit, fatal, color }) => {
          // Both sides fire at once, so every shot is away before the first one lands.
          const delay = Math.random() * FLIGHT * pace;
          await shoot(effects, from, to, { color, hit, signal, delay, duration: SALVO * pace });
          if (fatal) mark(to, true);
          if (hit) await explode(effects, to, fatal ? 1 : 0.4, { signal, duration: BLAST * pace });
        }),
      );
    },
  };
}
