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
    placed(planetShape("Neptune"), 300, 62, 0.36),
    wing("var(--seat-1)", 164, [["S", 560, 105, 1.05], ["C", 470, 72, 0.72], ["C", 585, 178, 0.72], ["D", 468, 150, 0.62], ["D", 604, 52, 0.5]]),
    beams("var(--brass)", "M292 199l150-42M232 119l84-19M352 268l70-21"),
    beams("var(--seat-1)", "M420 88l-56 15M500 202l-62 18"),
    placed(burst, 455, 154, 1),
    wing("var(--brass)", -16, [["D", 62, 96, 0.85], ["C", 158, 122, 1.15], ["D", 46, 190, 0.8], ["S", 165, 236, 2.3], ["C", 282, 306, 1.3], ["D", 150, 345, 0.9]]),
  ),
);
