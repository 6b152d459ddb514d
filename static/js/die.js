/** A six-sided die, for use in HTML or inside another SVG. */

import { fill, svg } from "./dom.js";
import { animate, tween } from "./motion.js";

// Places on a three-by-three grid, read like a book.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TUMBLE = [3, 6, 2, 5, 1, 4];

/** Turn a die to a face; 0 is blank. */
export function showFace(node, face) {
  node.setAttribute("aria-label", face ? `Die showing ${face}` : "Die, not yet rolled");
  fill(
    node.firstElementChild,
    svg("rect", { x: 1, y: 1, width: 38, height: 38, rx: 8 }),
    PIPS[face].map((place) => svg("circle", { cx: 11 + 9 * (place % 3), cy: 11 + 9 * Math.floor(place / 3), r: 3.6 })),
  );
  return node;
}

/** A die showing `face`. `color` and `pip` are CSS colours; `x` and `y` place it inside an SVG. */
export function die(face, { size = 40, color = null, pip = null, x, y } = {}) {
  const style = { "--die-face": color, "--die-pip": pip };
  const node = svg("svg", { class: "die", role: "img", viewBox: "0 0 40 40", width: size, height: size, x, y, style }, svg("g"));
  return showFace(node, face);
}

/** Tumble a die and land it on `face`, which the server has already rolled. */
export async function rollDie(node, face, { signal, ms = 600 } = {}) {
  const spin = [{ transform: "rotate(-320deg) scale(0.6)" }, { transform: "rotate(10deg) scale(1.12)", offset: 0.8 }, { transform: "none" }];
  await Promise.all([
    animate(node.firstElementChild, spin, { signal, duration: ms }),
    tween(ms * 0.8, (t) => showFace(node, t < 1 ? TUMBLE[(face + Math.floor(t * 7)) % 6] : face), { signal }),
  ]);
}
