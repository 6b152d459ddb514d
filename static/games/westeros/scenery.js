/** What a drawn map has besides its kingdoms: mountains, woods, rivers and the sea's furniture. */

import { svg } from "../../js/dom.js";
import { between, distance, roughLine, roughOutline, scatter } from "./geometry.js";

const path = (kind, d) => d && svg("path", { class: `w-${kind}`, d });
const round = (point) => point.map(Math.round);

function peaks(ridge) {
  return ridge.slice(1).flatMap((end, index) => {
    const count = Math.max(1, Math.round(distance(ridge[index], end) / 13));
    return Array.from({ length: count }, (_, step) => {
      const [x, y] = round(between(ridge[index], end, (step + 0.5) / count));
      return round([x + 10 * scatter(x, y) - 5, y + 14 * scatter(y, x) - 3]);
    });
  });
}

/** A sunflower's spiral fills a wood evenly without looking planted. */
function trees([x, y, radius]) {
  const count = Math.ceil(radius ** 2 / 52);
  return Array.from({ length: count }, (_, index) => {
    const reach = radius * Math.sqrt((index + 0.5) / count);
    return round([x + reach * Math.cos(index * 2.4), y + 0.8 * reach * Math.sin(index * 2.4)]);
  });
}

function mountain([x, y]) {
  const size = Math.round(9 + 5 * scatter(x + 1, y));
  return [
    path("peak", `M${x - size},${y}l${size},${-size - 4}l${size},${size + 4}`),
    path("peak-shade", `M${x},${y - size - 4}l${size},${size + 4}h${2 - size}l-4,-6l3,-3Z`),
  ];
}

const tree = ([x, y]) => path("tree", `M${x},${y - 9}l4,6h-2l3,5h-4v3h-2v-3h-4l3,-5h-2Z`);

/** Everything on land, clear of the points in `markers`. */
export function landScenery(drawing, markers) {
  const clear = ([x, y]) => markers.every(([atX, atY]) => Math.abs(x - atX) > 52 || y < atY - 24 || y > atY + 52);
  const backToFront = (items) => items.filter(clear).sort((a, b) => a[1] - b[1]);
  const lines = (all) => all.map((line) => roughLine(line, drawing.roughness)).join("");
  return svg("g", { class: "w-scenery" },
    path("river", lines(drawing.rivers)),
    path("lake", drawing.lakes.map((lake) => roughOutline(lake, 0.5)).join("")),
    path("dune", drawing.dunes.filter(clear).map(([x, y]) => `M${x - 14},${y}q8,-9 16,0m-4,5q8,-8 16,0`).join("")),
    path("wall-foot", lines(drawing.walls)),
    path("wall", lines(drawing.walls)),
    backToFront(drawing.forests.flatMap(trees)).map(tree),
    backToFront(drawing.ranges.flatMap(peaks)).map(mountain));
}

function compass([x, y]) {
  const point = (turn, size) => svg("g", { transform: `rotate(${turn}) scale(${size})` },
    path("compass-light", "M0-36-6-6 0 0Z"), path("compass-dark", "M0-36 6-6 0 0Z"));
  return svg("g", { transform: `translate(${x} ${y})` },
    svg("circle", { class: "w-compass-ring", r: 25 }),
    [45, 135, 225, 315].map((turn) => point(turn, 0.6)),
    [0, 90, 180, 270].map((turn) => point(turn, 1)));
}

/** Everything at sea. Land is drawn over it. */
export function seaScenery({ width, height, seas, ships, compass: rose }) {
  const busy = [...seas.map(([, x, y]) => [x, y]), ...ships, ...(rose ? [rose] : [])];
  const waves = Array.from({ length: Math.min(400, (width * height) / 5000) }, (_, index) =>
    round([width * scatter(index, 1), height * scatter(index, 2)]));
  return svg("g", { class: "w-scenery" },
    path("wave", waves.filter((wave) => busy.every((spot) => distance(wave, spot) > 70)).map((wave) => `M${wave}q4,4 8,0q4,4 8,0`).join("")),
    seas.map(([name, x, y, turn]) => svg("text", { class: "w-sea-name", transform: `translate(${x} ${y}) rotate(${turn})` }, name)),
    ships.map(([x, y]) => path("ship", `M${x - 17},${y}h36l-7,8h-23Zm16,-2v-26q14,10 12,26Zm-3,0v-20q-9,9 -10,20Z`)),
    rose && compass(rose));
}
