/** The meadow that the path winds through, with its gate and its cottage. */

import { svg } from "../../js/dom.js";
import { dot, group, INK, lettering, patch, shape } from "./art.js";

const LEAF_LINE = { stroke: "#2c5a2c" };
const PETALS = ["#fff", "#ffd3e0", "#ffe27a", "#d9c9ff"];

/** A number in [0, 1) that looks random and is the same on every visit. */
export const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const shade = (rx) => svg("ellipse", { cy: 34, rx, ry: 7, fill: "#2c5a2c", opacity: 0.25 });

function flower(seed) {
  const color = PETALS[seed % PETALS.length];
  const petals = [0, 72, 144, 216, 288].map((turn) => dot(0, -3, 2.3, color, { transform: `rotate(${turn})` }));
  return [petals, dot(0, 0, 1.7, "#e79a1f")];
}

const tuft = () => shape("M-5 0l-2-6M0 0v-8M5 0l2-6", "none", { stroke: "#5c9c47", "stroke-width": 1.8 });

const appleTree = () => [
  shade(28),
  shape("M-5 34-3 5h6l2 29Z", "#8a5a33", LEAF_LINE),
  shape("M-20 12a15 15 0 0 1-6-27 19 19 0 0 1 30-17 17 17 0 0 1 22 18 14 14 0 0 1-7 26Z", "#4d9d49", LEAF_LINE),
  [[-15, -8], [2, -20], [15, -4], [-2, 2]].map(([x, y]) => dot(x, y, 3.4, "#ee5a4c")),
];

const firTree = () => [
  shade(22),
  shape("M-4 34V20h8v14Z", "#8a5a33", LEAF_LINE),
  shape("M0-38 15-15H8L21 4H12L26 23H-26L-12 4h-9L-8-15h-7Z", "#357f4c", LEAF_LINE),
];

const sheep = () => [
  shade(24),
  shape("M-11 22v12M9 22v12", "none", { "stroke-width": 3.5 }),
  shape("M-15 24a8 8 0 0 1-6-14 9 9 0 0 1 14-9 9 9 0 0 1 15 1 12 12 0 0 1 5 22 10 7 0 0 1-14 1 10 7 0 0 1-14-1Z", "#fffdf4"),
  svg("ellipse", { cx: 20, cy: 9, rx: 8, ry: 9, fill: INK }),
  dot(18, 7, 1.5, "#fff"),
  dot(24, 7, 1.5, "#fff"),
];

const pond = () => [
  shape("M-36 16Q-34-4-4-2T37 14 4 34-36 16Z", "#7cc7e6", { stroke: "#4f9cc0" }),
  shape("M-12 10q6 3 13 1 0-10 7-10t5 10q0 10-13 10T-12 10Z", "#ffe27a", { "stroke-width": 1.4 }),
  patch("M13 4l6 2-6 3Z", "#ee7f2c"),
  dot(9, 5, 1.1, INK),
];

const toadstools = () =>
  ["translate(-9 32)", "translate(16 35) scale(.65)"].map((place) =>
    group(place, shape("M-5 0l1-15h8l1 15Z", "#fff3e4"), shape("M-17-14a17 16 0 0 1 34 0Z", "#ee5a4c"), dot(-7, -20, 2.5, "#fff"), dot(5, -23, 3, "#fff")),
  );

const SIGHTS = [appleTree, sheep, firTree, pond, appleTree, toadstools, firTree];

/** What grows where the path no longer runs. */
export const sight = (index) => SIGHTS[index % SIGHTS.length]();

export function meadow(width, height) {
  const anywhere = (seed) => `translate(${scatter(seed) * width} ${scatter(seed + 0.5) * height})`;
  const seeds = (count, from) => Array.from({ length: count }, (_, index) => from + index);
  return [
    svg("rect", { width, height, fill: "#86bf5f" }),
    seeds(12, 1).map((seed) => svg("ellipse", { rx: 110, ry: 46, fill: "#9bcd6b", opacity: 0.5, transform: anywhere(seed) })),
    seeds(70, 20).map((seed) => group(anywhere(seed), tuft())),
    seeds(60, 100).map((seed) => group(anywhere(seed), flower(seed))),
  ];
}

function sign(text, y) {
  return [shape(`M-31 ${y}h62v19h-62Z`, "#fff3e4"), lettering(text, y + 14.5, 14, INK)];
}

const yard = () => svg("ellipse", { cy: 22, rx: 49, ry: 34, fill: "#efdcab", stroke: "#c9a86a", "stroke-width": 3 });

export function gate() {
  const bunting = ["#ee5a4c", "#ffd65c", "#5aa9f0", "#fff", "#f2557f"];
  return [
    yard(),
    shape("M-41 16V-46h6V16ZM35 16V-46h6V16Z", "#a9713f"),
    bunting.map((color, index) => shape(`M${index * 13 - 32}-33h12l-6 11Z`, color, { "stroke-width": 1.2 })),
    shape("M-35-43h70", "none"),
    sign("START", -52),
  ];
}

export function cottage() {
  return [
    yard(),
    shape("M18-54h10v22H18Z", "#b9aa9a"),
    shape("M-33-22h66V22h-66Z", "#fffaf0"),
    shape("M-43-20-27-48H27L43-20Z", "#d9503f"),
    shape("M-8 22V2a8 8 0 0 1 16 0V22Z", "#8a5a33"),
    shape("M-27-8h12V4h-12ZM15-8h12V4H15Z", "#ffe27a"),
    sign("FINISH", -43),
  ];
}
