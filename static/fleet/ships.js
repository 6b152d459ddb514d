/** The three ships, drawn from above, nose to the right, in a box from −50 to 50. Their trim is `currentColor`. */

import { svg } from "../js/dom.js";

// Each paint has a lit and a shaded tone. Only the upper half of a ship is listed; the lower is its mirror.
const PAINTS = {
  glow: ["#5cc8ff55", "#5cc8ff55"],
  flame: ["#d9f4ff", "#d9f4ff"],
  frame: ["#4b5a68", "#323e4a"],
  plate: ["#9fadb9", "#6c7b89"],
  hull: ["#e6ebee", "#a3b0bb"],
  trim: ["currentColor", "color-mix(in srgb, currentColor 72%, black)"],
  glass: ["#17394f", "#0d2232"],
};

const HALVES = {
  S: [
    ["glow", "M-36-10Q-50-9-54 0H-36ZM-35-29Q-56-25.5-35-22Z"],
    ["flame", "M-36-5-49 0H-36ZM-35-27.5-44-25.5-35-23.5Z"],
    ["frame", "M-40-8h8V0h-8ZM0-26.5h17v2H0ZM8-14.5h20v1.8H8ZM-37-28.5h5v6h-5Z"],
    ["plate", "M12-9-8-24H-27L-31-9Z"],
    ["trim", "M-1-15-9-22h-6l7 7ZM-14-29l-15-8h-5l4 8Z"],
    ["hull", "M6-25.5-3-30H-31l-3 2v5l3 2H-3ZM51 0 36-5.5 14-9 9-15H-4l-3 2H-29l-7-4V0Z"],
    ["trim", "M51 0 36-5.5 28-6.8 35 0ZM-8-30h-4v9h4Z"],
    ["plate", "M24 0 12-4.5-6-6l-3-2.5H-28L-32-5V0Z"],
    ["frame", "M-27-11.5h4v1.5h-4Zm6 0h4v1.5h-4Zm6 0h4v1.5h-4ZM3-2.5h6V-1h9v1H3Z"],
    ["hull", "M-4 0-10-5H-25V0Z"],
    ["glass", "M-6.5 0-11-3.5h-3L-11 0Z"],
  ],
  C: [
    ["glow", "M-27-13Q-58-7-27-2Z"],
    ["flame", "M-27-10-41-7.5-27-5Z"],
    ["frame", "M-31-11.5h8v8h-8ZM22-17.5h17v2H22ZM-10-16H4V0h-14Z"],
    ["trim", "M-3-20-21-30h-7l7 13Z"],
    ["plate", "M-4-18-23-17l-4 5V0H-4Z"],
    ["hull", "M31-14 22-20-2-23-17-20l3 7L6-11.5ZM26 0 17-5.5-4-8-20-7l-4 3V0Z"],
    ["trim", "M31-14 22-20l-8-1 5 8.2ZM-9-7.7l-5 .3V0h5Z"],
    ["frame", "M-9-18.5H7v1.6H-9Z"],
    ["glass", "M19 0 13-3.2 4-3.8V0Z"],
  ],
  D: [
    ["glow", "M-20-7Q-35-6-40 0H-20Z"],
    ["flame", "M-20-3.5-33 0H-20Z"],
    ["frame", "M-24-5h6V0h-6ZM-10-22.5H6v1.7h-16Z"],
    ["plate", "M10-3-9-22H-22l7 10-5 8Z"],
    ["trim", "M-2-15-9-22H-22l5 7Z"],
    ["hull", "M32 0 15-4.5-6-8-20-6V0Z"],
    ["trim", "M32 0 21-3 23 0Z"],
    ["glass", "M14 0 8-2.8-1-3.3V0Z"],
  ],
};

/** A ship as a group, to be placed in a larger drawing. `key` is "S", "C" or "D". */
export function shipShape(key) {
  const half = (tone) => HALVES[key].map(([paint, d]) => svg("path", { d, style: { fill: PAINTS[paint][tone] } }));
  return svg("g", null, svg("g", { transform: "translate(0 -0.2) scale(1 -1)" }, half(1)), half(0));
}

/** A ship as a picture of its own. It is decoration: say the ship's name in text beside it. */
export function shipIcon(key, { size = 48, color = null } = {}) {
  return svg(
    "svg",
    { class: "ship-icon", viewBox: "-55 -40 110 80", width: size, height: size * 0.73, "aria-hidden": true, style: { color } },
    shipShape(key),
  );
}
