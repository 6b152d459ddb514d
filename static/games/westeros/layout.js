/** Where the kingdoms of a map with no drawing lie. Distances are in units of the gap between two neighbours. */

import { distance, scatter } from "./geometry.js";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How many borders lie between each pair of kingdoms. */
function hops(borders) {
  return borders.map((_, start) => {
    const steps = borders.map(() => Infinity);
    steps[start] = 0;
    const queue = [start];
    for (const here of queue) {
      for (const next of borders[here].filter((other) => steps[other] === Infinity)) {
        steps[next] = steps[here] + 1;
        queue.push(next);
      }
    }
    return steps;
  });
}

/** Moves two sites a `share` of the way to being `wanted` apart. */
function nudge(a, b, wanted, share) {
  const [across, down] = [a[0] - b[0], a[1] - b[1]];
  const apart = Math.sqrt(across * across + down * down) || 1e-6;
  const move = (share * (apart - wanted)) / apart / 2;
  a[0] -= move * across;
  a[1] -= move * down;
  b[0] += move * across;
  b[1] += move * down;
}

function eachPair(count, visit) {
  for (let a = 1; a < count; a += 1) for (let b = 0; b < a; b += 1) visit(a, b);
}

/** Makes distances on the page match distances in borders, by annealed descent on the layout's stress. */
function unfold(steps, seed) {
  const sites = steps.map((_, index) => [scatter(index, seed), scatter(index, seed + 99)]);
  const pairs = [];
  eachPair(sites.length, (a, b) => pairs.push([a, b, scatter(a * 256 + b, seed)]));
  pairs.sort((one, other) => one[2] - other[2]);
  const widest = Math.max(...steps.map((row) => Math.max(...row)));
  const rounds = 40;
  for (let round = 0; round < rounds; round += 1) {
    const rate = widest ** 2 * (0.05 / widest ** 2) ** (round / (rounds - 1));
    for (const [a, b] of pairs) nudge(sites[a], sites[b], steps[a][b], Math.min(1, rate / steps[a][b] ** 2));
  }
  return { sites, stress: mean(pairs.map(([a, b]) => (distance(sites[a], sites[b]) / steps[a][b] - 1) ** 2)) };
}

function centre(sites) {
  const [x, y] = [0, 1].map((axis) => mean(sites.map((site) => site[axis])));
  return sites.map((site) => [site[0] - x, site[1] - y]);
}

/** Turns the layout so that its long side runs corner to corner, which fills a squarish frame best. */
function turn(sites) {
  const lean = Math.atan2(2 * mean(sites.map(([x, y]) => x * y)), mean(sites.map(([x, y]) => x * x - y * y))) / 2;
  const turned = (angle) => sites.map(([x, y]) => [x * Math.cos(angle) + y * Math.sin(angle), y * Math.cos(angle) - x * Math.sin(angle)]);
  const span = (all) => Math.max(...[0, 1].map((axis) => Math.max(...all.map((site) => site[axis])) - Math.min(...all.map((site) => site[axis]))));
  return [0, 1, 2, 3].map((eighth) => turned(lean - (eighth * Math.PI) / 8)).sort((a, b) => span(a) - span(b))[0];
}

function separate(sites, rounds) {
  for (let round = 0; round < rounds; round += 1) {
    eachPair(sites.length, (a, b) => {
      const [across, down] = [sites[a][0] - sites[b][0], sites[a][1] - sites[b][1]];
      if (across * across + down * down < 1) nudge(sites[a], sites[b], 1, 1);
    });
  }
}

/** Folds a straggling layout, such as one long chain, into a disc, keeping neighbours together. */
function fold(sites, borders) {
  const wanted = 1.5 + 0.75 * Math.sqrt(sites.length);
  for (let reach = Math.max(...sites.map((site) => Math.hypot(...site))); reach > wanted; reach -= 0.25) {
    sites.forEach((site, index) => {
      const shrink = Math.min(1, reach / Math.hypot(...site));
      for (const axis of [0, 1]) site[axis] = site[axis] * shrink + 0.1 * (scatter(index + axis * 256, Math.round(reach * 4)) - 0.5);
      for (const other of borders[index]) nudge(site, sites[other], 1, 0.5);
    });
    separate(sites, 2);
  }
}

/** The author's own places, scaled so that most kingdoms are a unit from the nearest, within a bounded board. */
function scaled(places) {
  const nearest = places.map((place) => Math.min(...places.map((other) => distance(place, other) || Infinity)));
  const sites = centre(places);
  const farthest = Math.max(...sites.map((site) => Math.hypot(...site)));
  const unit = Math.max(nearest.sort((a, b) => a - b)[Math.floor(places.length / 4)], farthest / (2 * Math.sqrt(places.length)));
  return sites.map(([x, y], index) => [x / unit + scatter(index, 1) / 100, y / unit + scatter(index, 2) / 100]);
}

/** A site for each kingdom of a connected map. `borders` holds kingdoms' numbers; `places` may be null. */
export function layOut(borders, places) {
  let sites;
  if (places) sites = scaled(places);
  else {
    const steps = hops(borders);
    const tries = Array.from({ length: borders.length > 60 ? 2 : 8 }, (_, seed) => unfold(steps, seed));
    sites = turn(centre(tries.sort((a, b) => a.stress - b.stress)[0].sites));
    fold(sites, borders);
  }
  separate(sites, 80);
  return sites;
}
