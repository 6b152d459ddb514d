/** The parts of the chart that never change: sea, shores, islands and towns. */

import { svg, uniqueId } from "../../js/dom.js";
import { BAYS, CELL, HEADINGS, ISLANDS, MARGIN, PORTS, SIZE, SPAN, bounds, centre } from "./geography.js";
import { skull } from "./pieces.js";

const INK = "#3b2a17";
const SAND = "#ecd9a8";
const FOAM = "#d8f3ee";

const path = (d, attrs) => svg("path", { d, ...attrs });
const pen = (stroke, width, opacity = 1) => ({ fill: "none", stroke, "stroke-width": width, opacity, "stroke-linecap": "round", "stroke-linejoin": "round" });
const inked = (fill) => ({ fill, stroke: INK, "stroke-width": 1.2, "stroke-linejoin": "round" });
const at = (x, y, scale, ...parts) => svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, parts);
const count = (length) => [...Array(length).keys()];

/** Between 0 and 1, and always the same, so that the coast does not move from one visit to the next. */
const noise = (index) => Math.abs(Math.sin(index * 12.9898 + 4.1) * 43758.5453) % 1;

/** A closed, ragged curve around a rectangle, which bulges by `least` to `most` and has its corners cut by `cut`. */
function shore({ x, y, width, height }, least, most, cut) {
  const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
  const points = corners.flatMap(([fromX, fromY], side) => {
    const [toX, toY] = corners[(side + 1) % 4];
    const length = Math.hypot(toX - fromX, toY - fromY);
    const [alongX, alongY] = [(toX - fromX) / length, (toY - fromY) / length];
    const steps = Math.round((length - 2 * cut) / 17);
    return count(steps + 1).map((step) => {
      const gone = cut + ((length - 2 * cut) * step) / steps;
      const out = least + (most - least) * noise(step + side * 57 + x);
      return [fromX + alongX * gone + alongY * out, fromY + alongY * gone - alongX * out];
    });
  });
  const middle = (index) => points[index].map((value, axis) => (value + points[(index + 1) % points.length][axis]) / 2);
  return `M${middle(points.length - 1)}${points.map((point, index) => `Q${point} ${middle(index)}`).join("")}Z`;
}

const surf = (d) => [path(d, pen(FOAM, 34, 0.1)), path(d, pen(FOAM, 20, 0.16)), path(d, pen(FOAM, 8, 0.45))];

const palm = (x, y, scale = 1) =>
  at(
    x,
    y,
    scale,
    path("M0 0Q4-10 2-22", pen("#6b4420", 3)),
    path("M2-22Q-8-30-15-19Q-6-23 2-22Q-7-21-9-11Q-2-18 2-22Q10-19 11-10Q13-21 2-22Q11-24 18-18Q12-31 2-22Q1-31-5-32Q6-33 2-22Z", { ...inked("#2f7d3e"), "stroke-width": 0.7 }),
  );

const hill = (x, y, scale, fill = "#b79a62") =>
  at(x, y, scale, path("M-20 0-7-20-2-15 4-27 21 0Z", inked(fill)), path("M4-27 21 0H7L9-8 4-13Z", { fill: INK, opacity: 0.25 }));

const chest = (x, y) =>
  at(
    x,
    y,
    1,
    path("M-15-6-12-21H12L15-6Z", inked("#5d3416")),
    path("M-14-5Q-9-15-3-11Q2-17 7-11Q12-12 14-5Z", inked("#ffd447")),
    path("M-16-6H16L14 10H-14Z", inked("#96561f")),
    path("M-9-6V10M9-6V10M0-4V1", pen("#ffd447", 2.5)),
  );

const label = (x, y, size, text) => svg("text", { x, y, class: "buc-label", "font-size": size }, text);

const DRESSING = {
  "Treasure Island": [
    "#7fae5a",
    () => [
      hill(62, 58, 1.35, "#8b8f6a"), hill(96, 60, 0.9, "#9a9a70"), palm(128, 58), palm(28, 68, 0.9),
      label(80, 86, 23, "Treasure"), label(80, 108, 23, "Island"),
      chest(46, 135), path("M68 136q10-12 20-3t18-4", { ...pen("#8c2b1b", 2), "stroke-dasharray": "1 5" }),
      path("M112 119l14 14m0-14-14 14", pen("#b3261e", 4.5)),
    ],
  ],
  "Flat Island": [
    "#d9cd8c",
    () => [palm(92, 48, 0.85), label(52, 46, 22, "Flat"), label(60, 68, 22, "Island"), path("M26 128l2-7 2 7 3-6M84 104l2-7 2 7 3-6", pen("#7d8a45", 1.4))],
  ],
  "Pirate Island": [
    "#6d9460",
    () => [
      hill(50, 82, 1.5, "#77766f"), hill(84, 84, 0.85, "#8a8880"), path("M56 42V12", pen(INK, 2)),
      path("M56 12q9-4 17 0t17 0V36q-9 4-17 0t-17 0Z", { fill: "#16181c" }), skull({ transform: "translate(73 23.5) scale(.72)", color: "#fff" }),
      label(60, 110, 22, "Pirate"), label(60, 132, 22, "Island"),
    ],
  ],
};

function island(name) {
  const box = bounds(ISLANDS[name]);
  const [green, dress] = DRESSING[name];
  const beach = shore(box, -9, 2, 10);
  return svg("g", null, surf(beach), path(beach, inked(SAND)), path(shore(box, -22, -10, 26), { fill: green }), at(box.x, box.y, 1, dress()));
}

function rose(x, y) {
  const point = (angle, length) =>
    svg("g", { transform: `rotate(${angle})` }, path(`M0 0-7-9 0 ${-length}Z`, { fill: FOAM }), path(`M0 0 7-9 0 ${-length}Z`, { fill: "#0b3a4c" }));
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    count(16).map((index) => path("M0-46V-900", { ...pen(FOAM, 1, 0.09), transform: `rotate(${index * 22.5})` })),
    svg(
      "g",
      { opacity: 0.5 },
      svg("circle", { r: 44, ...pen(FOAM, 1.2) }),
      svg("circle", { r: 39, ...pen(FOAM, 4), "stroke-dasharray": "1 6.66", "stroke-linecap": "butt" }),
      [45, 135, 225, 315].map((angle) => point(angle, 38)),
      [0, 90, 180, 270].map((angle) => point(angle, 60)),
      svg("text", { y: -65, "text-anchor": "middle", "font-size": 20, fill: FOAM, class: "buc-script" }, "N"),
    ),
  );
}

const serpent = (x, y) =>
  svg(
    "g",
    { transform: `translate(${x} ${y})`, opacity: 0.6, fill: "#0c4450", stroke: "#6fc4bd", "stroke-width": 1.2 },
    path("M-58 0Q-66-22-54-34Q-62-33-72-29L-74-35-62-42Q-56-50-48-44L-42-48-43-40Q-36-34-44-24Q-50-14-44 0ZM-32 0Q-30-28-12-28T8 0H-3Q-4-16-12-16T-21 0ZM18 0Q20-20 33-20T48 0H39Q38-11 33-11T27 0ZM56 0Q58-12 66-16L64-26 72-19 81-22 73-12Q66-8 64 0Z"),
    path("M-58-38h.1M-25-17l4 3M-12-26v6M1-17l-4 3M27-15l2 3M39-15l-2 3", pen(FOAM, 2)),
    path("M-70 4q6-4 12 0t12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0 12 0", pen(FOAM, 1.5)),
  );

/** A harbour town, standing on the middle of its base line. */
export function town(roof, flag) {
  const house = (x, width, height) => [
    path(`M${x} 0V${-height}h${width}V0Z`, inked("#fbf1d6")),
    path(`M${x - 2} ${-height}l${width / 2 + 2}-10 ${width / 2 + 2} 10Z`, inked(roof)),
    path(`M${x + width / 2} ${-height + 5}v3`, pen(INK, 2.4)),
  ];
  return [
    flag && [path("M0-38V-52", pen(INK, 1.4)), path("M0-52 15-47.5 0-43Z", inked(roof))],
    house(-7, 14, 30), house(-22, 15, 18), house(7, 15, 20), house(-12, 13, 11),
    path("M-25 0H25V5H-25Z", inked("#a89877")),
  ];
}

const anchor = (x, y, color) =>
  at(x, y, 1, path("M0-7V11M-6-3H6M-10 3Q-8 11 0 11T10 3M0-7a2.6 2.6 0 1 1 .01 0", pen(color, 2.2, 0.85)));

function cell(square, attrs) {
  const [x, y] = centre(square);
  return svg("rect", { x: x - CELL / 2 + 2, y: y - CELL / 2 + 2, width: CELL - 4, height: CELL - 4, rx: 7, ...attrs });
}

/** Where a port's town stands on the mainland. */
export function townSite(port) {
  const [x, y] = centre(PORTS[port].square);
  const [north, east] = HEADINGS[PORTS[port].seaward].step;
  const back = CELL / 2 + MARGIN / 2 + 1;
  return [x - east * back, y + north * back];
}

function mainland() {
  const coast = shore({ x: 0, y: 0, width: SPAN, height: SPAN }, 1, 12, 2);
  const edge = `M${-MARGIN} ${-MARGIN}H${SPAN + MARGIN}V${SPAN + MARGIN}H${-MARGIN}Z`;
  const [near, far] = [-22, SPAN + 46];
  const hills = [[230, near], [262, near], [372, near], [far - 14, 60], [-32, 50], [-32, 740], [520, far], [552, far], [590, far]];
  const palms = [[310, near], [330, near + 3], [far - 14, 735], [-34, 84], [-30, 706], [630, far], [128, far]];
  return [
    surf(coast),
    path(edge + coast, { ...inked(SAND), "fill-rule": "evenodd" }),
    path(edge, pen("#b08d4f", 16, 0.35)),
    hills.map(([x, y], index) => hill(x, y, 0.7 + 0.3 * noise(index))),
    palms.map(([x, y]) => palm(x, y, 0.8)),
  ];
}

export function scenery() {
  const [water, grid] = [uniqueId("water"), uniqueId("sea")];
  const whole = { x: -MARGIN, y: -MARGIN, width: SPAN + 2 * MARGIN, height: SPAN + 2 * MARGIN };
  const lines = count(SIZE + 1).map((index) => `M${index * CELL} 0V${SPAN}M0 ${index * CELL}H${SPAN}`);
  const waves = count(34).map((index) => `M${20 + 740 * noise(index + 200)} ${20 + 760 * noise(index + 300)}q5-5 10 0q5-5 10 0`);
  const ring = (name, opacity) => svg("rect", { ...bounds(ISLANDS[name], 1), rx: 10, fill: "#9ff0dc", "fill-opacity": opacity });
  return svg(
    "g",
    { "aria-hidden": "true" },
    svg(
      "defs",
      null,
      svg("radialGradient", { id: water, r: 0.72 }, svg("stop", { offset: 0.15, "stop-color": "#23869a" }), svg("stop", { offset: 1, "stop-color": "#124a66" })),
      svg("pattern", { id: grid, width: 2 * CELL, height: 2 * CELL, patternUnits: "userSpaceOnUse" }, path(`M0 0H${CELL}V${2 * CELL}H${2 * CELL}V${CELL}H0Z`, { fill: "#fff", opacity: 0.035 })),
    ),
    svg("rect", { ...whole, fill: `url(#${water})` }),
    svg("rect", { width: SPAN, height: SPAN, fill: `url(#${grid})` }),
    path(lines.join(""), pen(FOAM, 1, 0.16)),
    rose(640, 160),
    serpent(170, 655),
    path(waves.join(""), pen(FOAM, 1.4, 0.26)),
    ring("Treasure Island", 0.26),
    ring("Flat Island", 0.12),
    svg("rect", { ...bounds(ISLANDS["Treasure Island"], 1), rx: 10, ...pen(FOAM, 2, 0.8), "stroke-dasharray": "2 7" }),
    mainland(),
    Object.keys(ISLANDS).map(island),
    Object.values(BAYS).map((square) => cell(square, { fill: "#9ff0dc", opacity: 0.25 })),
    path("M772 772l16 16m0-16-16 16", pen("#ffd447", 3.5)),
    Object.values(PORTS).map(({ square }) => [cell(square, { fill: "#0c3448", "fill-opacity": 0.6, stroke: FOAM, "stroke-width": 1.5 }), anchor(...centre(square), FOAM)]),
  );
}
