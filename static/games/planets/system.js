/** The solar system: which planets are contested, in what order, and who holds them. */

import { planetShape } from "../../fleet/planets.js";
import { shipShape } from "../../fleet/ships.js";
import { svg, uniqueId } from "../../js/dom.js";

/** From the sun outward, each with its drawn size. */
const ORBITS = Object.entries({ Mercury: 0.34, Venus: 0.46, Earth: 0.5, Mars: 0.4, Jupiter: 0.8, Saturn: 0.62, Uranus: 0.56, Neptune: 0.54 });

const WIDE = { width: 900, height: 236, first: 135, step: 100, rows: [84, 126], zoom: 1, sun: { x: -50, r: 115 } };
const NARROW = { width: 400, height: 236, first: 62, step: 42.5, rows: [48, 156], zoom: 0.72, sun: { x: -42, r: 68 } };

export const sideColor = (seat) => ["var(--brass)", "var(--seat-1)"][seat];

/** A side's emblem, centred on the origin, so that sides differ by more than colour. */
function emblem(seat) {
  const d = ["M0-11 10.5 8.5 0 3.5-10.5 8.5Z", "M0-11 3.5-3.5 11 0 3.5 3.5 0 11-3.5 3.5-11 0-3.5-3.5Z"][seat];
  return svg("path", { d, fill: "currentColor", stroke: "#070b16", "stroke-width": 1.5, style: { color: sideColor(seat) } });
}

export const emblemIcon = (seat) => svg("svg", { class: "planets-emblem", viewBox: "-12 -12 24 24", "aria-hidden": true }, emblem(seat));

function sun({ sun: { x, r }, height }) {
  const id = uniqueId("sun");
  const stops = [[0, "#fffbe0", 1], [0.42, "#ffd45e", 1], [0.5, "#ff9a2e", 1], [0.52, "#ff8a2a", 0.45], [0.7, "#ff6a1f", 0.12], [1, "#ff6a1f", 0]];
  return [
    svg("radialGradient", { id }, stops.map(([offset, color, opacity]) => svg("stop", { offset, "stop-color": color, "stop-opacity": opacity }))),
    svg("circle", { cx: x, cy: height / 2, r: 2 * r, fill: `url(#${id})` }),
  ];
}

/** A ship of each side closes in on the planet at stake: the attacker from the left. */
function escorts(attacker, reach) {
  return [attacker, 1 - attacker].map((seat, right) =>
    svg("g", { transform: `scale(${right ? -1 : 1} 1) translate(${-reach - 13} 0) scale(0.24)`, style: { color: sideColor(seat) } }, shipShape("S")),
  );
}

function standing(view, planet, name) {
  const turn = view.planets.indexOf(planet) + 1;
  const holder = view.contests[turn - 1]?.winner;
  if (holder !== undefined) return { turn, holder, kind: "held", spoken: `won by ${name(holder)}` };
  if (planet === view.at_stake) return { turn, kind: "at-stake", caption: "At stake", spoken: "at stake now" };
  if (turn === 0 || !view.at_stake) return { kind: "spared", caption: "At peace", spoken: "not contested" };
  return { turn, kind: "to-come", caption: `Battle ${turn}`, spoken: `battle ${turn}` };
}

function world(view, [planet, size], zoom, name) {
  const { turn, holder, kind, caption, spoken } = standing(view, planet, name);
  const reach = 50 * size * zoom + 6;
  return svg(
    "g",
    { class: ["planets-world", kind], role: "img", "aria-label": `${planet}, ${spoken}`, style: { "--side": sideColor(holder) ?? "" } },
    svg("circle", { class: "planets-ring", r: reach }),
    svg("g", { class: "planets-globe", transform: `scale(${size * zoom})` }, planetShape(planet)),
    kind === "at-stake" && escorts(view.attacker, reach),
    kind === "held" && svg("g", { transform: `translate(${reach * 0.72} ${-reach * 0.72})` }, emblem(holder)),
    svg("text", { class: "planets-name", y: reach + 17 }, planet),
    svg("text", { class: "planets-caption", y: reach + 32 }, caption ?? `Battle ${turn}`),
  );
}

export function solarSystem(view, { narrow, name }) {
  const chart = narrow ? NARROW : WIDE;
  const spots = ORBITS.map((_, index) => ({ x: chart.first + index * chart.step, y: chart.rows[index % 2] }));
  const middle = chart.height / 2;
  return svg(
    "svg",
    { viewBox: [0, 0, chart.width, chart.height], role: "group", "aria-label": "The solar system" },
    sun(chart),
    spots.map(({ x, y }) => svg("circle", { class: "planets-orbit", cx: chart.sun.x, cy: middle, r: Math.hypot(x - chart.sun.x, y - middle) })),
    spots.map(({ x, y }, index) => svg("g", { transform: `translate(${x} ${y})` }, world(view, ORBITS[index], chart.zoom, name))),
  );
}
