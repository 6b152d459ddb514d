/** The island: territories to press, with their owners, armies and names. */

import { fill, pressable, setAttrs, svg, uniqueId } from "../../js/dom.js";
import { compact, plural } from "../../js/format.js";
import { panZoom } from "../../js/panzoom.js";
import { chart, WIDTH } from "./coast.js";
import { colorOf, HATCHES, ICONS, SHAPES } from "./emblems.js";
import { inWords, levelsIn, total } from "./units.js";

/** How far a territory's marker stands above the middle of its label. */
const LIFT = 16;

function yields(territory, advanced) {
  const kinds = advanced ? ["size", "food", "tech"] : [];
  const widths = kinds.map((kind) => 18 + 8 * String(territory[kind]).length);
  return kinds.map((kind, place) =>
    svg(
      "g",
      { class: "risc-yield", transform: `translate(${total(widths.slice(0, place)) - total(widths) / 2 + 2} 52)` },
      svg("path", { d: ICONS[kind], transform: "scale(0.8)" }),
      svg("text", { x: 14, y: 11.5 }, territory[kind]),
    ),
  );
}

function createLand(territory, { path, x, y }, advanced, onPick) {
  const hatch = svg("path", { d: path });
  const ground = svg("g", { class: "risc-land", dataset: { name: territory.name } }, svg("path", { class: "soil", d: path }), hatch);
  const outline = svg("path", { class: "risc-outline", d: path });
  const [shape, count, badge] = [svg("path", { class: "marker" }), svg("text", { class: "army", y: 9 }), svg("g")];
  const name = svg("text", { class: "name", y: 46 }, territory.name);
  const layer = (...parts) => svg("g", { class: "risc-label", transform: `translate(${x} ${y - LIFT})`, dataset: { name: territory.name } }, parts);
  const [words, label] = [layer(name, yields(territory, advanced)), layer(shape, count, badge)];
  pressable(ground, territory.name, () => onPick(territory.id));
  // The ring is drawn above every territory, so that no neighbour covers half of it.
  ground.addEventListener("focus", () => outline.classList.toggle("focused", ground.matches(":focus-visible")));
  ground.addEventListener("blur", () => outline.classList.remove("focused"));

  function show({ owner, units, mark, hatchId, ownerName }) {
    const best = units ? (levelsIn(units).at(-1) ?? 0) : 0;
    const army = units ? plural(total(units), "unit") + (best ? ` (${inWords(units)})` : "") : "army hidden";
    const offer = { move: " Move here.", attack: " Attack." }[mark] ?? "";
    setAttrs(ground, { "aria-label": `${territory.name}, ${ownerName}, ${army}.${offer}`, "aria-pressed": mark === "source" });
    for (const node of [ground, outline, label]) setAttrs(node, { "data-mark": mark, style: { "--owner": colorOf(owner) } });
    hatch.setAttribute("fill", `url(#${hatchId})`);
    shape.setAttribute("d", SHAPES[owner]);
    count.textContent = units ? compact(total(units)) : "?";
    count.classList.toggle("long", count.textContent.length > 2);
    fill(badge, best > 0 && [svg("circle", { class: `level level-${best}`, cx: 27, cy: -20, r: 13 }), svg("text", { class: "best", x: 27, y: -13.5 }, best)]);
  }

  return { ground, outline, words, label, show };
}

/** `show({owners, units, marks})` paints it: a null force is hidden, and `marks` maps territories to CSS states. */
export function createMap(view, { ownerName, onPick }) {
  const { height, lands: shapes } = chart(view.players.length);
  const lands = view.territories.map((territory) => createLand(territory, shapes[territory.id], view.variant === "advanced", onPick));
  const hatchIds = view.players.map(() => uniqueId("hatch"));
  const tile = (id, size, art) => svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, art);
  const [wavesId, island] = [uniqueId("waves"), shapes.map((shape) => shape.path).join("")];
  const [trails, tokens] = [svg("g", { "aria-hidden": true }), svg("g", { "aria-hidden": true })];
  const picture = svg(
    "svg",
    { class: `risc-map for-${view.players.length}`, viewBox: `0 0 ${WIDTH} ${height}`, role: "group", "aria-label": `Map of ${view.map}` },
    svg(
      "defs",
      null,
      hatchIds.map((id, seat) => tile(id, 18, svg("path", { class: `risc-hatch seat-${seat}`, d: HATCHES[seat] }))),
      tile(wavesId, 84, svg("path", { class: "risc-waves", d: "M6 18q6-6 12 0t12 0M48 60q6-6 12 0t12 0" })),
    ),
    svg("rect", { width: WIDTH, height, fill: `url(#${wavesId})` }),
    [46, 26, 9].map((width) => svg("path", { class: `risc-shallows depth-${width}`, d: island, "stroke-width": width })),
    lands.map((land) => land.ground),
    svg("g", { class: "risc-overlay", "aria-hidden": true }, lands.map((land) => land.outline), lands.map((land) => land.words)),
    trails,
    svg("g", { class: "risc-overlay", "aria-hidden": true }, lands.map((land) => land.label)),
    tokens,
  );
  const camera = panZoom(picture, { max: 3 });

  return {
    node: camera.element,
    trails,
    tokens,
    height,
    pointOf: (id) => ({ x: shapes[id].x, y: shapes[id].y - LIFT }),
    focus: (id) => lands[id].ground.focus({ preventScroll: true }),
    reveal: (id) => camera.reveal(shapes[id].x, shapes[id].y, 90),
    show({ owners, units, marks = {} }) {
      lands.forEach((land, id) => {
        const owner = owners[id];
        land.show({ owner, units: units[id], mark: marks[id], hatchId: hatchIds[owner], ownerName: ownerName(owner) });
      });
    },
  };
}
