/** Makes a drawing for a map that has none: neighbours share an edge, and water parts all others. */

import { between, distance, ring, scatter } from "./geometry.js";
import { layOut } from "./layout.js";

const UNIT = 150;
const REACH = 0.72 * UNIT;
const CHANNEL = 9;
const MARGIN = REACH + 36;
/** A shared edge shorter than this is easy to miss, so a route marks the border. */
const CLEAR_EDGE = 22;

/** How far past the line half-way to `other` a point lies. */
const beyond = (point, site, other) =>
  ((point[0] - site[0]) * (other[0] - site[0]) + (point[1] - site[1]) * (other[1] - site[1])) / distance(site, other) - distance(site, other) / 2;

function clip(outline, excess) {
  return outline.flatMap((corner, index) => {
    const next = outline[(index + 1) % outline.length];
    const [here, there] = [excess(corner), excess(next)];
    return [...(here <= 0 ? [corner] : []), ...(here * there < 0 ? [between(corner, next, here / (here - there))] : [])];
  });
}

function territory(sites, index, neighbours) {
  const site = sites[index];
  let outline = ring(site, 18, (corner) => REACH * (0.78 + 0.34 * scatter(index, corner)));
  sites.forEach((other, number) => {
    if (number === index || distance(site, other) > 2.4 * REACH) return;
    outline = clip(outline, (point) => beyond(point, site, other) + (neighbours.includes(number) ? 0 : CHANNEL));
  });
  return outline;
}

function touches(outline, site, other) {
  const edge = outline.filter((corner) => Math.abs(beyond(corner, site, other)) < 0.01);
  return edge.some((corner) => distance(corner, edge[0]) > CLEAR_EDGE);
}

const extent = (sites, axis) => [Math.min(...sites.map((site) => site[axis])), Math.max(...sites.map((site) => site[axis]))];

/** With `offshore`, the last kingdom borders every coast, and lies out at sea so as not to knot the rest. */
export function survey(kingdoms, offshore) {
  const mainland = offshore ? kingdoms.slice(0, -1) : kingdoms;
  const numbers = new Map(mainland.map(({ id }, index) => [id, index]));
  const borders = mainland.map((kingdom) => kingdom.borders.filter((id) => numbers.has(id)).map((id) => numbers.get(id)));
  const placed = mainland.every(({ x }) => Number.isFinite(x));
  const laid = layOut(borders, placed ? mainland.map(({ x, y }) => [x, y]) : null);
  // Below the mainland, since width is what a phone lacks.
  if (offshore) laid.push([0, extent(laid, 1)[1] + 1.5]);

  const [[left, right], [top, bottom]] = [extent(laid, 0), extent(laid, 1)];
  const [across, down] = [(right - left) * UNIT + 2 * MARGIN, (bottom - top) * UNIT + 2 * MARGIN];
  const [width, height] = [Math.max(across, down * 0.75, 560), Math.max(down, across * 0.75, 460)];
  const sites = laid.map(([x, y]) => [width / 2 + (x - (left + right) / 2) * UNIT, height / 2 + (y - (top + bottom) / 2) * UNIT]);
  const outlines = sites.map((_, index) => territory(sites, index, borders[index] ?? []));
  const joined = (a, b) => touches(outlines[a], sites[a], sites[b]) && touches(outlines[b], sites[b], sites[a]);
  const routes = borders.flatMap((others, a) => others.filter((b) => a < b && !joined(a, b)).map((b) => [sites[a], sites[b]]));
  const regions = kingdoms.map(({ name }, index) => [
    name,
    { at: [sites[index][0], sites[index][1] - 10], outlines: [outlines[index]], offshore: index >= mainland.length },
  ]);
  const scenic = (kind) => sites.filter((_, index) => Math.floor(3 * scatter(index, 50)) === kind);
  return {
    width, height, routes, roughness: 1.3, regions: Object.fromEntries(regions),
    ranges: scenic(0).map(([x, y]) => [[x - 22, y - 46], [x + 22, y - 44]]),
    forests: scenic(1).map(([x, y]) => [x, y - 46, 17]),
    wilds: [], walls: [], dunes: [], rivers: [], lakes: [], seas: [], ships: [],
  };
}
