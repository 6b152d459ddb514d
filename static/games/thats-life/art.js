/** The cards and pieces. Each is drawn around its own origin: a card's centre, or a piece's feet. */

import { svg } from "../../js/dom.js";

export const CARD = { width: 78, height: 96 };
export const INK = "#2c2032";

const LINE = { stroke: INK, "stroke-width": 2, "stroke-linejoin": "round", "stroke-linecap": "round" };

export const shape = (d, fill, attrs) => svg("path", { d, fill, ...LINE, ...attrs });
export const patch = (d, fill, attrs) => svg("path", { d, fill, ...attrs });
export const dot = (cx, cy, r, fill, attrs) => svg("circle", { cx, cy, r, fill, ...attrs });
export const group = (transform, ...children) => svg("g", { transform }, children);

/** A number with a true minus sign. */
export const figure = (value) => String(value).replace("-", "−");
export const signed = (value) => (value > 0 ? `+${value}` : figure(value));
export const seatColor = (seat) => `var(--seat-${seat})`;

const HEART = "M0 5C-9-1-4-8 0-3 4-8 9-1 0 5Z";
const SPARKLE = "M0-5Q1-1 5 0 1 1 0 5-1 1-5 0-1-1 0-5Z";
const shine = (d) => shape(d, "none", { stroke: "#fff", opacity: 0.75 });
const cork = (y) => shape(`M-5 ${y}h10l-1 7h-8Z`, "#c98f55");

const PICTURES = {
  poison: () => [
    cork(-29),
    shape("M-6-23H6v9a19 19 0 1 1-12 0Z", "#d9d2ee"),
    patch("M-17.4-1Q-9-6 0-2T17.4-1A18 18 0 1 1-17.4-1Z", "#93d93f"),
    shape("M-8 7a8 7.5 0 1 1 16 0q0 4-4 5v4h-8v-4q-4-1-4-5Z", "#fffdf4", { "stroke-width": 1.4 }),
    dot(-3.3, 7, 2.1, INK),
    dot(3.3, 7, 2.1, INK),
    shine("M-13-4q2-4 5-6"),
    dot(15, -20, 3, "#93d93f"),
    dot(21, -13, 1.8, "#93d93f"),
    dot(-15, -21, 2, "#93d93f"),
  ],
  potion: () => [
    cork(-29),
    shape("M-5-23H5v14H-5Z", "#fff"),
    shape("M0 24C-36 2-17-22 0-11 17-22 36 2 0 24Z", "#f2557f"),
    shine("M-15-2q0-6 6-7"),
    dot(7, 3, 2.4, "#ffc2d2"),
    dot(1, 11, 1.6, "#ffc2d2"),
    patch(SPARKLE, "#e79a1f", { transform: "translate(21 -21)" }),
    patch(SPARKLE, "#e79a1f", { transform: "translate(-22 17) scale(.8)" }),
  ],
  fortune: () => [
    shape("M0 0Q1 17 10 26", "none", { stroke: "#1f6b36", "stroke-width": 4 }),
    [45, 135, 225, 315].map((turn) =>
      group(
        `rotate(${turn})`,
        shape("M0 0C-22-14-10-32 0-21 10-32 22-14 0 0Z", "#3fae55", { stroke: "#17552b" }),
        shape("M0-4v-11", "none", { stroke: "#a9e79a", "stroke-width": 1.6 }),
      ),
    ),
    patch(SPARKLE, "#fff", { transform: "translate(-24 27)" }),
  ],
  antitoxin: () => [
    cork(-29),
    shape("M-6-23H6v7q10 2 10 10v24q0 5-5 5h-22q-5 0-5-5V-6q0-8 10-10Z", "#2fb3c6"),
    patch("M-3-4h6v6h6v6H3v6h-6V8h-6V2h6Z", "#fff"),
    shine("M-12-5q1-4 4-6"),
  ],
};

const PAPERS = {
  poison: { paper: "#4a2f6b", glow: "#5f3f86", edge: "#2b1a42", ink: "#fff" },
  potion: { paper: "#fff3e4", glow: "#ffdcd9", edge: "#c9607e", ink: "#a3204b" },
  fortune: { paper: "#ffd65c", glow: "#ffe9a0", edge: "#b57d14", ink: "#5b3d05" },
  antitoxin: { paper: "#dcf7f4", glow: "#b7ebe9", edge: "#1d8494", ink: "#0b5a68" },
};

/** What a card counts for in a hand: an antitoxin is a poison turned positive. */
export const worth = ({ value, face }) => (face === "antitoxin" ? -value : value);

export function cardName(card) {
  return card.face === "fortune" ? "fortune card" : `${signed(worth(card))} ${card.face}`;
}

export function lettering(text, y, size, fill) {
  return svg("text", { y, fill, "font-size": size, "font-weight": 800, "text-anchor": "middle" }, text);
}

/** A card. A `small` one gives more room to its number, to stay legible in a hand. */
export function cardShape(card, { small = false } = {}) {
  const { paper, glow, edge, ink } = PAPERS[card.face];
  const box = { x: -CARD.width / 2, y: -CARD.height / 2, ...CARD, rx: 11 };
  const isFortune = card.face === "fortune";
  // The bottle grows with the dose.
  const size = isFortune ? 1.05 : small ? 0.82 : 0.84 + 0.022 * Math.abs(card.value);
  const y = isFortune ? -6 : small ? 22 : 16;
  return svg(
    "g",
    null,
    svg("rect", { ...box, y: box.y + 4, fill: "#1d2b12", opacity: 0.3 }),
    svg("rect", { ...box, fill: paper, stroke: edge, "stroke-width": 2.5 }),
    dot(0, y, isFortune ? 33 : small ? 22 : 28, glow),
    group(`translate(0 ${y}) scale(${size})`, PICTURES[card.face]()),
    !isFortune && lettering(signed(worth(card)), small ? -8 : -21, small ? 40 : 26, ink),
  );
}

/** One for each seat, so that pawns differ by more than colour. */
const SIGILS = [
  HEART,
  "M0-5 5 4H-5Z",
  "M0-5.5 1.6-1.8 5.5-1.5 2.5 1.1 3.4 5 0 2.9-3.4 5-2.5 1.1-5.5-1.5-1.6-1.8Z",
  "M-4-4H4V4H-4Z",
  "M0-5.5 5 0 0 5.5-5 0Z",
  "M-1.7-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5v-3.4h3.3Z",
];

const shadow = () => svg("ellipse", { rx: 14, ry: 4, fill: "#000", opacity: 0.3 });
const halo = (d) => shape(d, "#fff", { stroke: "#fff", "stroke-width": 5.5 });

const PAWN_BODY = "M-12-3Q-11-16-5-23H5Q11-16 12-3 12 1 0 1T-12-3Z";
const PAWN_HEAD = "M0-39a9.5 9.5 0 1 0 .01 0Z";

export function pawnShape(seat) {
  return svg(
    "g",
    { style: { color: seatColor(seat) } },
    shadow(),
    halo(PAWN_BODY + PAWN_HEAD),
    shape(PAWN_BODY, "currentColor"),
    shape(PAWN_HEAD, "currentColor"),
    dot(-3.3, -31, 1.4, INK),
    dot(3.3, -31, 1.4, INK),
    shape("M-3-26.5q3 2.6 6 0", "none", { "stroke-width": 1.3 }),
    patch(SIGILS[seat], INK, { transform: "translate(0 -9.5)" }),
  );
}

const GUARD_BODY = "M-11-2V-15q0-6 5-7H6q5 1 5 7V-2Q11 1 0 1T-11-2Z";
const GUARD_HELMET = "M-9-21v-8a9 9.5 0 0 1 18 0v8Z";

export function guardShape() {
  return svg(
    "g",
    null,
    shadow(),
    halo(GUARD_BODY + GUARD_HELMET),
    shape("M13 0V-35", "none", { stroke: "#6b4423", "stroke-width": 2.4 }),
    shape("M13-44l3 9h-6Z", "#eef2f5", { "stroke-width": 1.3 }),
    shape("M1-38q-2-9-11-5 5 1 6 6Z", "#f4f1ea", { "stroke-width": 1.4 }),
    shape(GUARD_BODY, "#78838f"),
    shape(GUARD_HELMET, "#c3ccd4"),
    shape("M-5-29H5M0-29v5", "none", { "stroke-width": 2.4 }),
    shape("M-7-17H5v7q0 6-6 8-6-2-6-8Z", "#e4e9ed", { "stroke-width": 1.4 }),
  );
}

export const pieceShape = (piece, seat) => (piece === "pawn" ? pawnShape(seat) : guardShape());

export function pawnIcon(seat) {
  return svg("svg", { class: "life-pawn-icon", viewBox: "-17 -43 34 48", "aria-hidden": true }, pawnShape(seat));
}

export function cardIcon(card) {
  const attrs = { class: "life-card-icon", viewBox: "-41 -50 82 104", role: "img", "aria-label": cardName(card) };
  return svg("svg", attrs, svg("title", null, cardName(card)), cardShape(card, { small: true }));
}
