/** The picture of a position, and the animations that lead from one position to the next. */

import { fill, setAttrs, svg } from "../../js/dom.js";
import { cardShape, pieceShape, shape } from "./art.js";
import { between, FINISH, layoutOf, pieceKey, piecesIn, poseOf, put, roadThrough, START } from "./layout.js";
import { cottage, gate, meadow, scatter, sight } from "./scenery.js";

const HOP_MS = 150;
const HOP_HEIGHT = 26;

/** `glide(ms, onFrame)` runs one stretch of animation. `overlays` are drawn on top of the pieces. */
export function createScene(glide, ...overlays) {
  const [ground, road, cards, pieces] = [0, 1, 2, 3].map(() => svg("g", { "aria-hidden": true }));
  const node = svg("svg", { class: "life-scene", role: "group", "aria-label": "The path" }, ground, road, cards, pieces, overlays);
  const sprites = new Map();
  let layout = null;
  let pose = new Map();

  function sprite(key, draw) {
    if (!sprites.has(key)) sprites.set(key, svg("g", { dataset: { sprite: key } }, svg("g", null, draw())));
    return put(sprites.get(key), pose.get(key));
  }

  function drawRoad(count) {
    const d = roadThrough(layout, count);
    const stripe = (stroke, width) => shape(d, "none", { stroke, "stroke-width": width });
    const arrows = layout.slots.slice(1, count).map((to, index) => {
      const from = layout.slots[index];
      const isBend = from.heading !== to.heading;
      const at = { x: (from.x + to.x) / 2 + (isBend ? from.heading * 25 : 0), y: (from.y + to.y) / 2 + (isBend ? 2 : 0) };
      const arrow = shape("M-2.5-6 3 0l-5.5 6", "none", { stroke: "#a07c3c", "stroke-width": 3 });
      return put(arrow, { ...at, turn: isBend ? 90 : 90 - 90 * from.heading });
    });
    const sights = layout.slots.map(
      ({ x, y }, index) => index >= count && put(svg("g", null, sight(index)), { x: x + scatter(index) * 20 - 10, y, scale: 1.1 }),
    );
    fill(road, stripe("#c9a86a", 58), stripe("#efdcab", 52), arrows, sights);
  }

  function show(view) {
    pose = poseOf(view, layout);
    drawRoad(view.path.length + 2);
    const path = view.path.map((card) => sprite(card.place, () => cardShape(card)));
    fill(cards, sprite(START, gate), path, sprite(FINISH, cottage));
    const backToFront = piecesIn(view).sort((a, b) => pose.get(a.key).y - pose.get(b.key).y);
    fill(pieces, backToFront.map(({ key, piece, seat }) => sprite(key, () => pieceShape(piece, seat))));
  }

  function setColumns(columns) {
    if (layout?.columns === columns) return false;
    layout = layoutOf(columns);
    setAttrs(node, { viewBox: `0 0 ${layout.width} ${layout.height}` });
    fill(ground, meadow(layout.width, layout.height));
    return true;
  }

  /** A piece hops along its route, card by card. */
  async function hop({ piece, seat, index, route }) {
    const key = pieceKey(piece, seat, index);
    const mover = sprites.get(key);
    pieces.append(mover);
    for (const place of route) {
      const from = pose.get(key);
      const to = { ...from, x: pose.get(place).x, y: pose.get(place).y + 36 };
      await glide(HOP_MS, (t) => {
        const at = between(from, to, t);
        put(mover, { ...at, y: at.y - HOP_HEIGHT * Math.sin(Math.PI * t) });
      });
      pose.set(key, to);
    }
  }

  /** A card is lifted for all to see, and flies off to its new owner. */
  async function lift(place) {
    const card = sprites.get(place);
    const from = pose.get(place);
    const raised = { ...from, y: Math.max(from.y - 14, 72), turn: -8, scale: 1.35 };
    pieces.append(card);
    await glide(300, (t) => put(card, between(from, raised, t)));
    await glide(380, (t) => put(card, between(raised, { x: 50, y: -40, turn: 40, scale: 0.4 }, t)));
    card.remove();
  }

  /** Everything slides to where it stands in `view`, which closes any gap. */
  async function settle(view, ms) {
    const moves = [...poseOf(view, layout)].filter(([key]) => pose.has(key)).map(([key, to]) => [sprites.get(key), pose.get(key), to]);
    await glide(ms, (t) => moves.forEach(([mover, from, to]) => put(mover, between(from, to, t))));
    show(view);
  }

  /** Marks the pieces with these keys as ready to move. */
  function beckon(keys) {
    for (const [key, mover] of sprites) mover.classList.toggle("life-ready", keys.includes(key));
  }

  return { node, setColumns, show, hop, lift, settle, beckon, at: (key) => pose.get(key) };
}
