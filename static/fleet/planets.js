/** The eight planets, each a globe of radius 50 about the origin, lit from the upper left. */

import { svg, uniqueId } from "../js/dom.js";

const band = (y, width, stroke, opacity = 1) =>
  svg("path", { d: `M-55 ${y}q28 7 55 6t55-6`, fill: "none", stroke, opacity, "stroke-width": width });
const patch = (d, fill, opacity = 1) => svg("path", { d, fill, opacity });
const spot = (cx, cy, rx, ry, fill, opacity = 1) => svg("ellipse", { cx, cy, rx, ry, fill, opacity });
const crater = ([x, y, r]) => [spot(x + 0.8, y + 0.8, r, r, "#cfc6ba"), spot(x, y, r, r, "#7d756d")];

const PLANETS = {
  Mercury: {
    ground: "#a69d92",
    surface: () => [
      patch("M-50-5q20-22 38-8t30-12 32 5v24q-25 10-45 2t-55 14Z", "#8f867c", 0.6),
      [[-20, -22, 8], [14, -30, 4], [18, 4, 10], [-28, 12, 5], [-6, 28, 7], [-4, -4, 3], [34, -16, 3], [24, 30, 4]].map(crater),
    ],
  },
  Venus: {
    ground: "#e6c180",
    air: "#ffe2a8",
    tilt: -28,
    surface: () => [band(-38, 9, "#f6e2b0"), band(-20, 5, "#d5a45c"), band(-6, 11, "#f2d79e"), band(12, 7, "#cf9a52", 0.8), band(29, 5, "#f6e2b0")],
  },
  Earth: {
    ground: "#2f76c4",
    air: "#8fd0ff",
    surface: () => [
      patch("M-42-30q12-12 26-9t9 9-7 9-9 7q-1 6 6 8t14 5 3 13-8 12-5 16q-7-6-7-18t-6-14-3-10-11-10-2-18Z", "#5fa868"),
      patch("M14-34q10-8 24-2t14 30q-6 2-7 12t-10 22q-7-2-8-14t-9-12-6-10 9-9-7-17Z", "#7db26a"),
      patch("M15-13q10-6 26 0-2 9-13 9t-13-9Z", "#d3bd7f"),
      spot(0, -50, 22, 7, "#f2f7fa"),
      patch("M-50 2q14 9 32 4-14 9-32 1ZM-12-20q14-11 34-4-18-2-34 4ZM-2 28q16 5 34-3-14 12-34 3ZM-40 25q9 6 20 5-12 5-20-5ZM-4 6q9-4 19-1-9 4-19 1Z", "#fff", 0.75),
    ],
  },
  Mars: {
    ground: "#cd6a3e",
    air: "#ffb08a",
    surface: () => [
      patch("M-48-4q14-12 26-3t22-6 20 0 26 2q-2 14-18 12T8 14-14 12-48-4Z", "#8f4029", 0.7),
      patch("M-24 28q12-7 24-1t22-2q-6 13-24 12t-22-9Z", "#9c492e", 0.7),
      spot(-18, -24, 9, 6, "#e38d5a"),
      spot(2, -48, 18, 7, "#f7ebe0"),
    ],
  },
  Jupiter: {
    ground: "#e2c9a2",
    air: "#f3dcb8",
    tilt: -8,
    surface: () => [
      [band(-44, 10, "#b39371"), band(-29, 4, "#c29468"), band(-16, 10, "#b4724a"), band(-4, 5, "#f5e8cf")],
      [band(8, 9, "#bd7f52"), band(24, 4, "#c9a27a"), band(38, 11, "#a98a6b")],
      [spot(12, 20, 13, 8, "#f1dfc0"), spot(12, 20, 10, 5.5, "#c4553a")],
    ],
  },
  Saturn: {
    ground: "#e3c88c",
    air: "#f6e3b4",
    tilt: -18,
    rings: [[66, 7, "#9c8759"], [77, 12, "#e6d2a0"], [89, 6, "#b9a372"]],
    surface: () => [band(-42, 10, "#bfa572"), band(-26, 6, "#d2b072"), band(-12, 9, "#f2e0b0"), band(4, 6, "#cfa968"), band(28, 12, "#c9ad76")],
  },
  Uranus: {
    ground: "#93d8dc",
    air: "#c4f6f6",
    tilt: 68,
    rings: [[64, 1.8, "#d5f3f3"]],
    surface: () => [band(-34, 18, "#b4e9e8"), band(-4, 8, "#a2e0e2"), band(24, 14, "#7cc7d2")],
  },
  Neptune: {
    ground: "#3f66d6",
    air: "#8fb0ff",
    tilt: 14,
    surface: () => [
      [band(-34, 10, "#5882e6"), band(-4, 12, "#3557bf"), band(26, 8, "#547ce0")],
      [spot(-12, 2, 11, 6, "#243e96"), patch("M-26 10q14 3 28 1-14 6-28-1ZM4-18q12 0 24-3-11 7-24 3Z", "#fff", 0.7)],
    ],
  },
};

const stops = (...list) => list.map(([offset, color, opacity]) => svg("stop", { offset, "stop-color": color, "stop-opacity": opacity }));

/** A planet as a group, to be placed in a larger drawing. Saturn's rings reach a radius of 92. */
export function planetShape(name) {
  const { ground, air, tilt = 0, rings = [], surface } = PLANETS[name];
  const id = uniqueId("planet");
  const ringHalves = (sweep) =>
    svg(
      "g",
      { transform: `rotate(${tilt}) scale(1 0.3)`, fill: "none", opacity: 0.92 },
      rings.map(([r, width, stroke]) => svg("path", { d: `M${-r} 0A${r} ${r} 0 0 ${sweep} ${r} 0`, stroke, "stroke-width": width })),
    );
  return svg(
    "g",
    null,
    svg("clipPath", { id: `${id}-globe` }, svg("circle", { r: 50 })),
    svg("radialGradient", { id: `${id}-night`, cx: 0.32, cy: 0.28, r: 0.8 }, stops([0, "#fff", 0.2], [0.4, "#556", 0], [0.72, "#050814", 0.5], [1, "#03050c", 0.93])),
    air && svg("radialGradient", { id: `${id}-air` }, stops([0.84, air, 0.4], [0.9, air, 0.1], [1, air, 0])),
    air && svg("circle", { r: 57, cx: -1, cy: -1, fill: `url(#${id}-air)` }),
    ringHalves(1),
    svg("g", { "clip-path": `url(#${id}-globe)` }, svg("circle", { r: 51, fill: ground }), svg("g", { transform: `rotate(${tilt})` }, surface())),
    svg("circle", { r: 50.2, fill: `url(#${id}-night)` }),
    ringHalves(0),
  );
}

/** A planet as a picture of its own. It is decoration: say the planet's name in text beside it. */
export function planetIcon(name, { size = 48 } = {}) {
  const reach = name === "Saturn" ? 90 : 66;
  return svg("svg", { viewBox: [-reach, -reach, 2 * reach, 2 * reach], width: size, height: size, "aria-hidden": true }, planetShape(name));
}
