/** The board's sentences. */

import { list, plural } from "../../js/format.js";
import { HEADINGS, bearing, isProtected, line, onCoast, placeOf, portAt, same } from "./geography.js";
import { HOLD, TARGET, nameOf, total } from "./pieces.js";

export const named = (pieces) => (pieces.length > 0 ? list(pieces.map(nameOf)) : "nothing");

export function describeShip(view, seat) {
  const { square, heading, cargo, sails } = view.ships[seat];
  const where = placeOf(square) ?? `row ${square[0] + 1}, column ${square[1] + 1}`;
  const facing = heading ? `, heading ${HEADINGS[heading].name}` : "";
  return `player ${seat + 1}, at ${where}${facing}. Sails ${sails} and carries ${named(cargo)}.`;
}

/** The rivals that a move would attack, or give a chance to intercept. */
export function encounters(view, end) {
  const start = view.ships[view.you].square;
  const { heading, distance } = bearing(start, end);
  const met = line(start, heading, distance).flatMap((square) => {
    const seat = view.ships.findIndex((ship) => same(ship.square, square));
    return seat < 0 || isProtected(square) ? [] : [{ seat, attacked: same(square, end) }];
  });
  return view.pending.kind === "move" ? met : [];
}

/** As in "5 squares north, to Cadiz". */
export function describeCourse(start, end) {
  const { heading, distance } = bearing(start, end);
  const place = placeOf(end);
  return `${plural(distance, "square")} ${HEADINGS[heading].name}${place ? `, to ${place}` : ""}`;
}

/** What ending a move on a square would bring, if anything. */
export function reward(view, end) {
  const ship = view.ships[view.you];
  const port = portAt(end);
  if (port === ship.home) {
    return ship.cargo.length > 0 ? `Unloading makes ${ship.score + total(ship.cargo)} of ${TARGET}.` : "";
  }
  if (view.pending.kind === "retreat") return isProtected(end) ? "You cannot be attacked there." : "";
  if (port) return `It stocks ${named([...view.ports[port].treasure, ...view.ports[port].crew])}.`;
  if (onCoast(end, "Treasure Island")) return "You draw a chance card there, and cannot be attacked.";
  if (onCoast(end, "Flat Island")) return `It holds ${named([...view.flat_island.treasure, ...view.flat_island.crew])}.`;
  if (placeOf(end) === "Anchor Bay" && ship.held.some(({ effect }) => effect === "chart")) return "Kidd's Chart leads here.";
  return "";
}

/** Why a square that is not lit cannot be sailed to. */
export function whyNot(view, end) {
  const { square, heading, sails } = view.ships[view.you];
  const way = bearing(square, end);
  if (!way) return "A ship sails in one straight line. Choose a lit square.";
  if (view.pending.kind === "move" && heading && way.heading !== heading) {
    return `You are heading ${HEADINGS[heading].name}. To go ${HEADINGS[way.heading].name}, stay this turn and turn with the compass.`;
  }
  if (line(square, way.heading, way.distance).length < way.distance) return "Land is in the way.";
  if (way.distance > sails) return `That is ${way.distance} squares away, and your crew can sail ${sails}.`;
  return "Another ship lies there, and you cannot attack it.";
}

function goal({ cargo, home, score, held, square }) {
  if (cargo.length === HOLD) return `Your hold is full: make for ${home}.`;
  if (score + total(cargo) >= TARGET) return `Reach ${home} and you win!`;
  if (held.some(({ effect }) => effect === "chart")) return "Your chart leads to Anchor Bay.";
  return onCoast(square, "Treasure Island") ? "Staying on this coast draws another card." : "Treasure lies on the island in the middle.";
}

export function prompt(view, choices, table) {
  const { pending } = view;
  const ship = view.ships[view.you];
  const offers = (type) => choices.some((choice) => choice.type === type);
  const sentences = {
    move() {
      if (!offers("sail")) return "You cannot sail on this heading. Stay, and turn with the compass.";
      return `${offers("turn") ? "Sail to a lit square, or stay and turn." : "Leave port: sail to any lit square."} ${goal(ship)}`;
    },
    heading: () => "Choose a heading. Next turn you can sail only that way.",
    intercept: () => `${table.name(view.active)} is crossing your square. Intercept and fight, or let the ship by?`,
    spoils: () => `You beat ${table.name(pending.loser)}. Keep any two pieces of both cargoes.`,
    retreat: () => `${view.fight.winner === null ? "A draw, and you were attacked" : "You lost the fight"}. Retreat to a lit square.`,
    treasure: () => `Take treasure worth up to ${pending.limit}${pending.crew ? `, or draw ${plural(pending.crew, "crew card")}` : ""}.`,
    rival: () => `${view.drawn.card.name}: pick a rival.`,
    deal: () => (choices.length > 1 ? `You may make one deal in ${pending.port}.` : `Nothing that you hold matches a price in ${pending.port}.`),
  };
  return sentences[pending.kind]();
}
