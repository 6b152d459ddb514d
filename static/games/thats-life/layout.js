/** Where everything stands. The path is a row of slots, folded to and fro to fit the screen. */

import { scatter } from "./scenery.js";

export const START = 0;
export const FINISH = 33;

const STEP = { x: 100, y: 126 };
const WAVE = 9;

/** As many columns as leave a card wide enough for a thumb. */
export const columnsFor = (pixels) => (pixels >= 760 ? 9 : pixels >= 500 ? 7 : 5);

export function layoutOf(columns) {
  const margin = { x: columns > 5 ? 26 : 10, y: 14 };
  const rows = Math.ceil((FINISH + 1) / columns);
  const slots = Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    const heading = row % 2 ? -1 : 1;
    const column = heading > 0 ? index % columns : columns - 1 - (index % columns);
    return {
      x: margin.x + (column + 0.5) * STEP.x,
      y: margin.y + (row + 0.5) * STEP.y + WAVE * Math.sin(column * 1.15),
      heading,
    };
  });
  return { columns, slots, width: columns * STEP.x + 2 * margin.x, height: rows * STEP.y + 2 * margin.y };
}

/** The road through the first `count` slots, swinging outward at each turn. */
export function roadThrough({ slots }, count) {
  const bends = slots.slice(1, count).map((to, index) => {
    const from = slots[index];
    const pull = from.heading === to.heading ? STEP.x / 2 : STEP.x / 3;
    return `C${from.x + from.heading * pull} ${from.y} ${to.x - to.heading * pull} ${to.y} ${to.x} ${to.y}`;
  });
  return `M${slots[0].x} ${slots[0].y}${bends.join("")}`;
}

/** Every piece that is on show. Guards that have finished count for nothing, so they leave the board. */
export function piecesIn(view) {
  const pawns = view.players.flatMap(({ pawns: places }, seat) =>
    places.map((place, index) => ({ key: pieceKey("pawn", seat, index), piece: "pawn", seat, place })),
  );
  const guards = view.guards.map((place, index) => ({ key: pieceKey("guard", null, index), piece: "guard", place }));
  return [...pawns, ...guards.filter(({ place }) => place !== FINISH)];
}

export const pieceKey = (piece, seat, index) => (piece === "pawn" ? `pawn-${seat}-${index}` : `guard-${index}`);

/** Where the `index`th of `count` pieces stands on a card: along its foot, then in rows behind. */
function standing(index, count) {
  const across = count <= 3 ? count : count <= 6 ? 3 : count <= 12 ? 4 : 5;
  const rows = Math.ceil(count / across);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, count - row * across);
  const scale = count <= 2 ? 1.12 : count <= 6 ? 0.98 : 0.8;
  const gap = count <= 2 ? 40 : 84 / across;
  // A piece on its own stands aside, to leave the picture in view.
  const x = count === 1 ? 22 : ((index % across) - (inRow - 1) / 2) * gap;
  return { x, y: 48 - (rows - 1 - row) * 22 * scale, scale };
}

/** A map from each place (a number) and each piece (its key) to its `{x, y, turn, scale}`. */
export function poseOf(view, { slots }) {
  const pose = new Map();
  const pieces = piecesIn(view);
  [START, ...view.path.map((card) => card.place), FINISH].forEach((place, slot) => {
    const { x, y } = slots[slot];
    const isCard = place !== START && place !== FINISH;
    pose.set(place, { x, y, turn: isCard ? scatter(place) * 7 - 3.5 : 0, scale: 1 });
    const here = pieces.filter((piece) => piece.place === place);
    here.forEach(({ key }, index) => {
      const spot = standing(index, here.length);
      pose.set(key, { x: x + spot.x, y: y + spot.y, turn: 0, scale: spot.scale });
    });
  });
  return pose;
}

export function between(from, to, t) {
  const mix = (name) => from[name] + (to[name] - from[name]) * t;
  return { x: mix("x"), y: mix("y"), turn: mix("turn"), scale: mix("scale") };
}

export function put(node, { x, y, turn = 0, scale = 1 }) {
  node.setAttribute("transform", `translate(${x} ${y}) rotate(${turn}) scale(${scale})`);
  return node;
}
