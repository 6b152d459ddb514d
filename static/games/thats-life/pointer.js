/** Choosing a move: what can be pressed, and the trail that shows what a move would do. */

import { fill, pressable, svg } from "../../js/dom.js";
import { list, plural } from "../../js/format.js";
import { CARD, cardName, dot, INK, lettering, pieceShape } from "./art.js";
import { FINISH, pieceKey, put, START } from "./layout.js";

const REACH = { width: CARD.width + 16, height: CARD.height + 16 };

export const sameMove = (a, b) => a?.piece === b?.piece && a?.from === b?.from;

/** The key of the piece that a move would pick up. */
export function moverOf(view, { piece, from }) {
  const places = piece === "pawn" ? view.players[view.turn].pawns : view.guards;
  return pieceKey(piece, view.turn, places.indexOf(from));
}

const frame = (name) => svg("rect", { class: name, x: -44, y: -53, width: 88, height: 108, rx: 15 });

function tag(text, tone) {
  const plate = svg("rect", { x: -34, y: -11, width: 68, height: 22, rx: 11, fill: tone, stroke: INK, "stroke-width": 2 });
  return svg("g", null, plate, lettering(text, 5, 14, INK));
}

/** Counts out the steps, shows the piece where it would land, and flags a card that it must take. */
export function trail(view, move, scene) {
  const steps = [...view.path.map((card) => card.place), FINISH].filter((place) => place > move.from && place <= move.to);
  const from = scene.at(move.from);
  const to = scene.at(move.to);
  const counter = (place, index) => {
    const { x, y } = scene.at(place);
    const disc = dot(0, 0, 13, place === move.to ? "#ff8a1f" : "#fff", { stroke: INK, "stroke-width": 2 });
    return put(svg("g", null, disc, lettering(index + 1, 6, 17, INK)), { x: x - 35, y: y - 44 });
  };
  const gains = move.score > view.players[view.turn].score || move.takes === 0;
  return [
    put(frame("life-landing"), to),
    steps.map(counter),
    put(svg("g", { class: "life-ghost" }, pieceShape(move.piece, view.turn)), { x: to.x, y: to.y + 38, scale: 1.25 }),
    move.takes !== null && put(tag("You take", gains ? "#b8f0a8" : "#ffb4a8"), { x: from.x, y: from.y - 55 }),
  ];
}

/** A frame round each card from which a move can be made. */
export const invitations = (moves, scene) => [...new Set(moves.map((move) => move.from))].map((place) => put(frame("life-open"), scene.at(place)));

function area(at, { left = -REACH.width / 2, width = REACH.width } = {}) {
  return svg("rect", { class: "life-area", x: at.x + left, y: at.y - REACH.height / 2, width, height: REACH.height, rx: 14 });
}

function standsLeft(view, move, other, scene) {
  const [ours, theirs] = [move, other].map((each) => scene.at(moverOf(view, each)).x);
  return ours === theirs ? move.piece === "pawn" : ours < theirs;
}

/** A button for each move, the size of its card. A pawn and a guard on one card each get their own side. */
export function moveButtons(view, moves, scene, { onPoint, onPress }) {
  const inPathOrder = [...moves].sort((a, b) => a.from - b.from);
  return inPathOrder.map((move) => {
    const at = scene.at(move.from);
    const other = moves.find((rival) => rival.from === move.from && rival !== move);
    const half = REACH.width / 2;
    const isLeft = other && standsLeft(view, move, other, scene);
    const button = pressable(area(at, other && { left: isLeft ? -half : 0, width: half }), move.text, () => onPress(move));
    button.dataset.move = `${move.piece}-${move.from}`;
    const byMouse = (pointed) => (event) => event.pointerType === "mouse" && onPoint(pointed);
    button.addEventListener("pointerenter", byMouse(move));
    button.addEventListener("pointerleave", byMouse(null));
    button.addEventListener("focus", () => button.matches(":focus-visible") && onPoint(move));
    return button;
  });
}

/** Every place, named for screen readers with whoever stands on it. */
export function placeAreas(view, scene, name, onPress) {
  const places = [[START, "Start"], ...view.path.map((card) => [card.place, cardName(card)]), [FINISH, "Finish"]];
  return places.map(([place, title]) => {
    const count = (pieces) => pieces.filter((at) => at === place).length;
    const pawns = view.players.map((player, seat) => count(player.pawns) && `${plural(count(player.pawns), "pawn")} of ${name(seat)}`);
    const company = [...pawns, place !== FINISH && count(view.guards) && plural(count(view.guards), "guard")].filter(Boolean);
    const label = company.length ? `${title}, with ${list(company)}` : title;
    const node = fill(area(scene.at(place)), svg("title", null, label));
    node.setAttribute("role", "img");
    node.dataset.place = place;
    node.addEventListener("click", () => onPress(place));
    return node;
  });
}
