/** Treasure, crew cards, chance cards and ships: their sums and their pictures. */

import { h, svg } from "../../js/dom.js";

export const TARGET = 20;
export const HOLD = 2;
export const COLORS = ["#f2705f", "#f2cf4a", "#c9a2ff", "#7fdc8f"];
const INK = "#2a1c10";

const path = (d, fill, attrs) => svg("path", { d, fill, ...attrs });
const outline = { stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round" };
const facets = (d, stroke) => path(d, "none", { stroke, "stroke-width": 0.9, "stroke-linejoin": "round" });

/** Each is drawn in a square of 24 around the origin. */
const TREASURE = {
  diamond: {
    value: 5,
    draw: () => [
      path("M-6-8H6L11-2 0 10-11-2Z", "#d9f6ff", outline),
      path("M-4-2H4L0 10Z", "#8fd6f2"),
      facets("M-11-2H11M-6-8-4-2 0-8 4-2 6-8", "#4f9dc0"),
    ],
  },
  ruby: {
    value: 5,
    draw: () => [
      path("M-4-10H4L9-5V5L4 10H-4L-9 5V-5Z", "#d4213f", outline),
      path("M-2-6H2L5-3V3L2 6H-2L-5 3V-3Z", "#ff6078"),
      facets("M-3-2-1-4", "#fff"),
    ],
  },
  gold: {
    value: 4,
    draw: () => [
      path("M-11 8-8-1-4-6H8L11 3 7 8Z", "#d8961c", outline),
      path("M-8-1-4-6H8L4-1Z", "#ffe98d"),
      path("M-10.3 7.4-8-1H4L6.5 7.4Z", "#f6c338"),
    ],
  },
  pearl: {
    value: 3,
    draw: () => [
      path("M-11 2Q-12-6-6-7Q-4-12 0-10Q4-12 6-7Q12-6 11 2Q6 11 0 10Q-6 11-11 2Z", "#d99ab0", outline),
      svg("circle", { cy: 1, r: 6.2, fill: "#f6f1ec", ...outline, "stroke-width": 0.7 }),
      svg("circle", { cx: -2, cy: -1, r: 1.8, fill: "#fff" }),
    ],
  },
  rum: {
    value: 2,
    draw: () => [
      path("M-6-10H6Q11 0 6 10H-6Q-11 0-6-10Z", "#a9672f", outline),
      facets("M-2.5-10Q-4.5 0-2.5 10M2.5-10Q4.5 0 2.5 10", "#6d3d17"),
      path("M-8-5H8M-8 5H8", "none", { stroke: "#e4d3ae", "stroke-width": 1.8 }),
    ],
  },
};

export const isTreasure = (piece) => piece in TREASURE;
const isRed = (card) => card[0] === "R";
export const valueOf = (piece) => TREASURE[piece]?.value ?? Number(piece[1]);
export const total = (pieces) => pieces.reduce((sum, piece) => sum + valueOf(piece), 0);
export const nameOf = (piece) => (isTreasure(piece) ? piece : `${isRed(piece) ? "red" : "black"} ${piece[1]}`);

export function muster(hand) {
  const red = total(hand.filter(isRed));
  const black = total(hand) - red;
  return { red, black, sails: red + black || 1, strength: Math.abs(red - black) };
}

/** Red before black and high before low, so that a hand is easy to add up. */
export const tidy = (hand) => hand.toSorted((one, other) => other.localeCompare(one));

/** A piece for the chart, 24 units across. */
export function glyph(piece, attrs) {
  const card = () => [
    svg("rect", { x: -8, y: -11, width: 16, height: 22, rx: 2.5, fill: isRed(piece) ? "#b3261e" : "#20242b", stroke: "#fbf3dd", "stroke-width": 1.5 }),
    svg("text", { y: 5.5, "text-anchor": "middle", "font-size": 15, "font-weight": 700, fill: "#fff" }, piece[1]),
  ];
  return svg("g", attrs, isTreasure(piece) ? TREASURE[piece].draw() : card());
}

const picture = (viewBox, label, className, ...parts) =>
  svg("svg", { viewBox, class: className, role: label ? "img" : null, "aria-label": label, "aria-hidden": label ? null : "true" }, parts);

/** A small piece, to sit in a line of text. */
export const icon = (piece) => picture("-12 -12 24 24", nameOf(piece), "buc-icon", svg("title", null, nameOf(piece)), glyph(piece));

export function skull(attrs) {
  return svg(
    "g",
    attrs,
    path("M-11 4 11 13M11 4-11 13", "none", { stroke: "currentColor", "stroke-width": 2.6, "stroke-linecap": "round" }),
    path("M0-12C-11-12-10 1-5 2V6H5V2C10 1 11-12 0-12ZM-3.5-6a2.3 2.3 0 1 0 .01 0ZM3.5-6a2.3 2.3 0 1 0 .01 0ZM0-1.5-1.3 1.5H1.3Z", "currentColor", { "fill-rule": "evenodd" }),
  );
}

/** Red crew wear a headscarf and black crew a three-cornered hat, so colour is not the only sign. */
function sailor(card) {
  const face = [path("M-10 14Q0 3 10 14Z", "currentColor"), svg("circle", { cy: 1, r: 7, fill: "#e8b98a", ...outline })];
  const hat = isRed(card) ? "M-7.5-1Q-7-9 0-9T7.5-1L12 2 9 4 6-1Z" : "M-13-2Q-9-4-7-9Q0-14 7-9Q9-4 13-2Q0-4-13-2Z";
  return [face, path(hat, "currentColor"), path("M-3.5 1.5h1.6M2 1.5h1.6M-2.5 5Q0 6.3 2.5 5", "none", outline)];
}

/** A piece at the size of a thumb, with its value. */
export function tile(piece) {
  const treasure = isTreasure(piece);
  return h(
    "span",
    { class: ["buc-tile", treasure ? "treasure" : isRed(piece) ? "red" : "black"], role: "img", "aria-label": treasure ? `${piece}, worth ${valueOf(piece)}` : nameOf(piece), title: nameOf(piece) },
    picture("-14 -14 28 28", null, null, treasure ? glyph(piece) : sailor(piece)),
    h("b", null, valueOf(piece)),
  );
}

/** A ship from the side, with its bow to the right. */
export function galleon() {
  const thin = { ...outline, "stroke-width": 0.9 };
  return [
    path("M-6 5V-15M4 5V-19M12 4 19-1", "none", { stroke: INK, "stroke-width": 1.3, "stroke-linecap": "round" }),
    path("M4-20-3-18 4-16Z", INK),
    path("M-11-12H-3Q0-5-3 2H-11Q-8-5-11-12ZM-1-15H8Q13-6 9 2H-1Q3-6-1-15ZM11-10 17-1 12 2Q14-4 11-10Z", "#fffaf0", thin),
    path("M-15 1H-9V4H14Q12 11 7 13H-9Q-14 9-15 1Z", "#5a3218", thin),
    path("M-9 8H9", "none", { stroke: "#ffd447", "stroke-width": 1.6, "stroke-dasharray": "2 2" }),
  ];
}

/** A seat's number on its colour, in a circle of radius 10. */
export const roundel = (seat, attrs) =>
  svg(
    "g",
    attrs,
    svg("circle", { r: 9.3, fill: COLORS[seat], ...outline, "stroke-width": 1.4 }),
    svg("text", { y: 4.8, "text-anchor": "middle", "font-size": 13.5, "font-weight": 800, fill: INK }, seat + 1),
  );

export const badge = (seat) => picture("-10 -10 20 20", `Player ${seat + 1}`, "buc-badge", roundel(seat));

const stroke = (d) => path(d, "none", { stroke: "currentColor", "stroke-width": 1.7, "stroke-linecap": "round", "stroke-linejoin": "round" });
const EMBLEMS = [
  [/^blown/, () => stroke("M-13-4H5a4 4 0 1 0-4-4M-10 1H9a4 4 0 1 1-4 4M-13 6H-3a3 3 0 1 1-3 3")],
  [/^treasure/, () => stroke("M-12 10V-2Q-12-9-5-9H5Q12-9 12-2V10ZM-12-1H12M-6-9V10M6-9V10M-2-1V4H2V-1")],
  [/^chart/, () => stroke("M-12-8-4-10 4-7 12-9V8L4 10-4 7-12 9ZM-8 4l2-2m2-1 2-.5M3-3l5 5m0-5-5 5")],
  [/^coins/, () => stroke("M-11-6c0-4 15-4 15 0s-15 4-15 0V6c0 3 7 3.5 10 2.5M-11-2c0 4 15 4 15 0V-6M-11 2c0 3 7 3.5 10 2.5M6 0a6 6 0 1 0 .01 0M6 3.5v5m-2.5-2.5h5")],
  [/^(silver|draw|take|swap|replace)/, () => sailor("B")],
  [/./, () => skull()],
];

export function chanceCard(card) {
  const [, emblem] = EMBLEMS.find(([effects]) => effects.test(card.effect));
  return h(
    "div",
    { class: "buc-chance" },
    picture("-15 -15 30 30", null, null, emblem()),
    h("strong", null, card.name),
    h("p", null, card.text.slice(card.name.length + 1).trim()),
    h("small", null, `No. ${card.number}`),
  );
}

export const cardBack = () => h("div", { class: "buc-chance back" }, picture("-15 -15 30 30", null, null, skull()));
