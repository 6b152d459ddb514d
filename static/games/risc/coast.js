/** Turns the atlas's straight sides into coasts and borders, the same on every screen. */

import { ATLAS } from "./atlas.js";

export const WIDTH = 720;
const MARGIN = 26;
const FINEST = 5;

const sideKey = (one, other) => [String(one), String(other)].sort().join(" ");
const sidesOf = (outline) => outline.map((corner, index) => [corner, outline[(index + 1) % outline.length]]);

/** For each side, the territories that have it: two along a border, one along a coast. */
export function sharers(outlines) {
  const found = new Map();
  outlines.forEach((outline, id) => {
    for (const side of sidesOf(outline)) found.set(sideKey(...side), [...(found.get(sideKey(...side)) ?? []), id]);
  });
  return found;
}

function fitted({ outlines, height }) {
  const stretch = (axis, length) => {
    const values = outlines.flat().map((corner) => corner[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return (value) => Math.round(MARGIN + ((value - low) / (high - low)) * (length - 2 * MARGIN));
  };
  const [across, down] = [stretch(0, WIDTH), stretch(1, height)];
  return outlines.map((outline) => outline.map(([x, y]) => [across(x), down(y)]));
}

/** From -1 to 1, fixed by the point alone, so both neighbours of a border draw the same line. */
function noise(x, y) {
  const mixed = Math.imul(Math.round(x * 8) * 7919 + Math.round(y * 8), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) / 2 ** 31;
}

/** The points between two corners: each half of the line is bent again, until the pieces are short. */
function wander([x1, y1], [x2, y2], roughness) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length < FINEST) return [];
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  const bend = noise(x, y) * Math.min(roughness, (55 * roughness) / length);
  const middle = [x - (y2 - y1) * bend, y + (x2 - x1) * bend];
  return [...wander([x1, y1], middle, roughness), middle, ...wander(middle, [x2, y2], roughness)];
}

/** A label, as circles [x, y, radius] round its middle: the marker, and the two ends of the words below it. */
const LABEL = [[0, -16, 30], [-30, 33, 19], [30, 33, 19]];

/** Where a territory has most room for its label. */
function roomiest(ring, corners) {
  let [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  const room = (atX, atY) => Math.min(...LABEL.flatMap(([dx, dy, radius]) => ring.map(([px, py]) => Math.hypot(px - atX - dx, py - atY - dy) - radius)));
  for (const step of [8, 8, 8, 8, 6, 4, 2]) {
    const tried = [-step, 0, step].flatMap((dx) => [-step, 0, step].map((dy) => [x + dx, y + dy, room(x + dx, y + dy)]));
    [x, y] = tried.reduce((best, point) => (point[2] > best[2] ? point : best));
  }
  return { x: Math.round(x), y: Math.round(y) };
}

/** The map for so many players: its height, and each territory's SVG path and label point. */
export function chart(seats) {
  const outlines = fitted(ATLAS[seats]);
  const shared = sharers(outlines);
  const lands = outlines.map((outline) => {
    const ring = sidesOf(outline).flatMap(([from, to]) => {
      const roughness = shared.get(sideKey(from, to)).length === 1 ? 0.3 : 0.17;
      return [from, ...(String(from) < String(to) ? wander(from, to, roughness) : wander(to, from, roughness).reverse())];
    });
    return { path: `M${ring.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`, ...roomiest(ring, outline) };
  });
  return { height: ATLAS[seats].height, lands };
}
