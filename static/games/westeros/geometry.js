/** Points are [x, y]. Outlines are drawn from a few corners, and made to look surveyed by a fixed noise. */

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** "1,2 3,4" as [[1, 2], [3, 4]]. */
export const points = (text) => text.trim().split(/\s+/).map((pair) => pair.split(",").map(Number));

/** A number from 0 up to 1 that depends only on its whole arguments, so a map looks the same every time. */
export function scatter(a, b = 0) {
  let bits = Math.imul(a, 374761393) + Math.imul(b, 668265263) + 1013904223;
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function noise(x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, down] = [x - column, y - row].map((t) => t * t * (3 - 2 * t));
  const along = (r) => scatter(column, r) * (1 - across) + scatter(column + 1, r) * across;
  return along(row) * (1 - down) + along(row + 1) * down - 0.5;
}

/** Wavelengths, and how far each may push a point. */
const OCTAVES = [[47, 11], [17, 8], [6.5, 4]];
const STEP = 3;

function warp([x, y], roughness) {
  const push = (shift) => OCTAVES.reduce((sum, [wave, reach]) => sum + reach * noise(x / wave + shift, y / wave - shift), 0);
  return `${(x + roughness * push(0)).toFixed(1)},${(y + roughness * push(37)).toFixed(1)}`;
}

/** A wandering path through the corners. The noise belongs to the place, so a shared border stays shared. */
export function roughLine(corners, roughness = 1) {
  const steps = corners.slice(1).flatMap((corner, index) => {
    const count = Math.max(1, Math.round(distance(corners[index], corner) / STEP));
    return Array.from({ length: count }, (_, step) => between(corners[index], corner, (step + 1) / count));
  });
  return `M${[corners[0], ...steps].map((point) => warp(point, roughness)).join(" ")}`;
}

export const roughOutline = (corners, roughness) => `${roughLine([...corners, corners[0]], roughness)}Z`;

/** `count` corners around a centre; `reach(index)` is how far each lies from it. */
export function ring([x, y], count, reach) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return [x + reach(index) * Math.cos(angle), y + reach(index) * Math.sin(angle)];
  });
}

/** A gently bowed line from one point to another, stopping short of each. */
export function arc(from, to, shortBy = 0) {
  const cut = Math.min(0.36, shortBy / distance(from, to));
  const [start, end] = [between(from, to, cut), between(to, from, cut)];
  const [x, y] = between(start, end, 0.5);
  return `M${start}Q${x + (end[1] - start[1]) * 0.16},${y - (end[0] - start[0]) * 0.16} ${end}`;
}
