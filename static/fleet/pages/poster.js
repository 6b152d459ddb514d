/** The home page's picture of a fleet battle. */

import { svg } from "../../js/dom.js";
import { planetShape } from "../planets.js";
import { shipShape } from "../ships.js";

const placed = (shape, x, y, size, turn = 0) => svg("g", { transform: `translate(${x} ${y}) rotate(${turn}) scale(${size})` }, shape);
const wing = (color, turn, ships) => svg("g", { style: { color } }, ships.map(([key, ...place]) => placed(shipShape(key), ...place, turn)));
const beams = (stroke, d) =>
  svg("g", { "stroke-linecap": "round" }, svg("path", { d, opacity: 0.45, "stroke-width": 6, style: { stroke } }), svg("path", { d, stroke: "#fff", "stroke-width": 1.5 }));

const burst = svg(
  "g",
  null,
  svg("circle", { r: 26, fill: "#ff7a33", opacity: 0.22 }),
  svg("path", { d: "M0-24 4-8 16-15 9-3 25 2 8 6 13 19 1 9-7 23-7 7-22 9-10-1-19-14-5-9Z", fill: "#ffb454" }),
  svg("circle", { r: 6, fill: "#fff6dc" }),
);

document.getElementById("poster").append(
  svg(
    "svg",
    { viewBox: "0 30 640 340", "aria-hidden": true },
    placed(planetShape("Jupiter"), 545, 400, 3.7),
    placed(planetShape("Neptune"), 340, 62, 0.36),
    wing("var(--seat-1)", 164, [["S", 566, 96, 1.05], ["C", 462, 76, 0.72], ["C", 580, 176, 0.72], ["D", 468, 150, 0.62]]),
    beams("var(--brass)", "M286 200l156-44M246 88l40-11M360 294l56-16"),
    beams("var(--seat-1)", "M416 90l-56 16M500 202l-62 18"),
    placed(burst, 455, 154, 1),
    wing("var(--brass)", -16, [["D", 72, 76, 0.85], ["C", 190, 104, 1.1], ["S", 160, 236, 2.2], ["C", 300, 312, 1.2], ["D", 42, 340, 0.75]]),
  ),
);
