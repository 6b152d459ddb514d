/** The chart with its pieces: ships, what lies in the ports, and places that can be looked into. */

import { fill, pressable, setAttrs, svg } from "../../js/dom.js";
import { panZoom } from "../../js/panzoom.js";
import { BAYS, CELL, HEADINGS, ISLANDS, MARGIN, PORTS, SPAN, bounds, centre, portAt, same } from "./geography.js";
import { COLORS, TARGET, galleon, glyph, roundel } from "./pieces.js";
import { scenery, town, townSite } from "./scenery.js";
import { describeShip } from "./words.js";

const SHIP_SCALE = 1.2;
const STOCK_SHOWN = 6;

const place = (x, y, scale = 1) => ({ transform: `translate(${x} ${y}) scale(${scale})` });
const hitArea = (box) => svg("rect", { ...box, rx: 10, class: "buc-hit" });

/** The first few pieces, each at the point that `spot(index)` gives, and a count of the rest. */
function heap(pieces, most, spot) {
  const shown = pieces.length > most ? pieces.slice(0, most - 1) : pieces;
  const rest = pieces.length - shown.length;
  return [
    shown.map((piece, index) => glyph(piece, place(...spot(index)))),
    rest > 0 && svg("text", { ...place(...spot(shown.length)), y: 7, class: "buc-label", "font-size": 19 }, `+${rest}`),
  ];
}

/** A town has its name on one side and its stock on the other, along the shore. */
function harbour(name, view) {
  const [x, y] = townSite(name);
  const stock = view.ports[name];
  const owner = view.ships.findIndex(({ home }) => home === name);
  const upright = "NS".includes(PORTS[name].seaward);
  const west = x < 0;
  const along = (distance, aside = 0) => (upright ? [x + distance, y + aside] : [x + aside, y + distance]);
  const [nameX, nameY] = along(-34);
  const first = owner < 0 ? 44 : 74;
  const turn = upright ? 0 : west ? -90 : 90;
  return [
    hitArea(upright ? { x: x - 130, y: y - 27, width: 300, height: 54 } : { x: x - 27, y: y - 140, width: 54, height: 280 }),
    svg("g", place(x, y + 21, 0.92), town(COLORS[owner] ?? "#b9713f", owner >= 0)),
    svg("text", { transform: `translate(${nameX} ${nameY}) rotate(${turn})`, y: 8, class: ["buc-label", west ? "start" : "end"], "font-size": 24 }, name),
    owner >= 0 && roundel(owner, place(...along(45), 1.35)),
    heap([...stock.treasure, ...stock.crew], STOCK_SHOWN, (index) => along(first + (index >> 1) * 25, index % 2 ? 12 : -12)),
    stock.silver && svg("text", { ...place(x + (west ? 78 : -78), y + 42), class: "buc-silver" }, "Long John"),
  ];
}

function createShip(seat) {
  // The ship stays upright, so that it reads as one. The disc under it points the way.
  const pointer = svg("path", { d: "M-12-13 0-33 12-13", class: "buc-bow" });
  const disc = svg("g", { class: "buc-disc", fill: COLORS[seat] }, svg("circle", { r: 18 }), pointer);
  const body = svg("g", null, galleon());
  const cargo = svg("g");
  const number = roundel(seat);
  const node = svg(
    "g",
    { class: "buc-ship", dataset: { seat } },
    svg("circle", { r: 22.5, class: "buc-halo" }),
    disc,
    body,
    number,
    cargo,
    svg("circle", { r: 17, class: "buc-hit" }),
  );
  const ship = {
    node,
    angle: 0,
    moveTo(x, y) {
      setAttrs(node, place(x, y, SHIP_SCALE));
    },
    turnTo(angle) {
      ship.angle = angle;
      pointer.setAttribute("transform", `rotate(${angle})`);
      body.setAttribute("transform", `scale(${Math.sin((angle * Math.PI) / 180) < -0.01 ? -1 : 1} 1)`);
      // The number and the cargo keep clear of the pointer.
      const astern = (turn) => [Math.sin, (by) => -Math.cos(by)].map((axis) => 20 * axis(((angle + turn) * Math.PI) / 180));
      setAttrs(number, place(...astern(-125), 0.85));
      [...cargo.children].forEach((piece, index) => setAttrs(piece, place(...astern(125 + 50 * index), 0.74)));
    },
    load(pieces) {
      fill(cargo, pieces.map((piece) => glyph(piece)));
      ship.turnTo(ship.angle);
    },
  };
  return ship;
}

export function createSea(table, { onInspect, onShip }) {
  const marks = svg("g");
  const effects = svg("g", { class: "buc-effects", "aria-hidden": "true" });
  const ships = COLORS.map((_, seat) => createShip(seat));
  const inspectable = (name, ...parts) =>
    pressable(svg("g", { class: "buc-place", dataset: { place: name } }, parts), `Look at ${name}`, () => onInspect(name));
  const harbours = Object.keys(PORTS).map((name) => [name, inspectable(name)]);
  const flotsam = svg("g");
  const bays = Object.entries(BAYS).map(([name, [row, column]]) => {
    const [x, y] = [column ? SPAN + 30 : -30, row ? -24 : SPAN + 40];
    return inspectable(
      name,
      hitArea({ x: column ? x - 135 : x - 8, y: y - 28, width: 143, height: 42 }),
      svg("text", { x, y, class: ["buc-label", "bay", column ? "end" : "start"], "font-size": 22 }, name),
    );
  });
  const node = svg(
    "svg",
    { viewBox: [-MARGIN, -MARGIN, SPAN + 2 * MARGIN, SPAN + 2 * MARGIN], class: "buc-chart", role: "group", "aria-label": "Sea chart" },
    scenery(),
    marks,
    harbours.map(([, harbourNode]) => harbourNode),
    Object.entries(ISLANDS).map(([name, island]) => inspectable(name, hitArea(bounds(island)), name === "Flat Island" && flotsam)),
    bays,
    ships.map((ship, seat) => pressable(ship.node, `Player ${seat + 1}`, () => onShip(seat))),
    effects,
  );
  const camera = panZoom(node, { max: 3.4 });

  function drawShip(view, seat) {
    const { square, heading, cargo } = view.ships[seat];
    const sharing = view.ships.flatMap((other, index) => (same(other.square, square) ? [index] : []));
    const aside = (sharing.indexOf(seat) - (sharing.length - 1) / 2) * 30;
    const [x, y] = centre(square);
    const ship = ships[seat];
    ship.moveTo(x + aside, y + aside / 2);
    ship.turnTo(HEADINGS[heading ?? PORTS[portAt(square)].seaward].angle);
    ship.load(cargo);
    setAttrs(ship.node, {
      class: ["buc-ship pressable", !heading && "docked", sharing.length > 1 && "crowded", view.pending?.seat === seat && "awaited"],
      "aria-label": `${table.name(seat)}: ${describeShip(view, seat)}`,
    });
  }

  function draw(view) {
    for (const [name, harbourNode] of harbours) {
      fill(harbourNode, harbour(name, view));
      const owner = view.ships.find(({ home }) => home === name);
      harbourNode.setAttribute("aria-label", `Look at ${name}${owner ? `, with ${owner.score} of ${TARGET}` : ""}`);
    }
    const { x, y } = bounds(ISLANDS["Flat Island"]);
    const { treasure, crew } = view.flat_island;
    fill(flotsam, heap([...treasure, ...crew], 6, (index) => [x + 32 + (index % 3) * 28, y + 94 + Math.floor(index / 3) * 28]));
    for (const seat of ships.keys()) drawShip(view, seat);
  }

  /** The chart's point under a pointer event. */
  function pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(node.getScreenCTM().inverse());
    return [x, y];
  }

  const reveal = (square) => camera.reveal(...centre(square), 3 * CELL);

  return { element: camera.element, node, marks, effects, ships, draw, pointAt, reveal };
}
