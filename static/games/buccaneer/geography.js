/** Where things lie on the chart. A square is [row, column], counted from the south-west corner. */

export const SIZE = 20;
export const CELL = 40;
export const SPAN = SIZE * CELL;
/** The mainland that frames the sea. */
export const MARGIN = 60;

export const HEADINGS = {
  N: { step: [1, 0], angle: 0, name: "north" },
  NE: { step: [1, 1], angle: 45, name: "north-east" },
  E: { step: [0, 1], angle: 90, name: "east" },
  SE: { step: [-1, 1], angle: 135, name: "south-east" },
  S: { step: [-1, 0], angle: 180, name: "south" },
  SW: { step: [-1, -1], angle: 225, name: "south-west" },
  W: { step: [0, -1], angle: 270, name: "west" },
  NW: { step: [1, -1], angle: 315, name: "north-west" },
};

/** `seaward` is the way out of the harbour. */
export const PORTS = {
  London: { square: [13, 0], seaward: "E" },
  Genoa: { square: [0, 6], seaward: "N" },
  Marseilles: { square: [6, 19], seaward: "W" },
  Cadiz: { square: [19, 13], seaward: "S" },
  Venice: { square: [6, 0], seaward: "E" },
  Amsterdam: { square: [13, 19], seaward: "W" },
};
export const BAYS = { "Mud Bay": [0, 0], "Anchor Bay": [0, 19], "Cliff Creek": [19, 19] };
export const ISLANDS = {
  "Treasure Island": { south: 8, north: 11, west: 8, east: 11 },
  "Flat Island": { south: 15, north: 18, west: 1, east: 3 },
  "Pirate Island": { south: 1, north: 4, west: 16, east: 18 },
};

export const same = (one, other) => one[0] === other[0] && one[1] === other[1];
export const centre = ([row, column]) => [(column + 0.5) * CELL, (SIZE - row - 0.5) * CELL];

/** An island's rectangle in the chart's units, grown by `ring` squares on every side. */
export function bounds({ south, north, west, east }, ring = 0) {
  return {
    x: (west - ring) * CELL,
    y: (SIZE - 1 - north - ring) * CELL,
    width: (east - west + 1 + 2 * ring) * CELL,
    height: (north - south + 1 + 2 * ring) * CELL,
  };
}

const within = ([row, column], { south, north, west, east }, ring = 0) =>
  row >= south - ring && row <= north + ring && column >= west - ring && column <= east + ring;

const isWater = (square) =>
  square.every((line) => line >= 0 && line < SIZE) && !Object.values(ISLANDS).some((island) => within(square, island));

export const onCoast = (square, island) => within(square, ISLANDS[island], 1);
export const portAt = (square) => Object.keys(PORTS).find((port) => same(PORTS[port].square, square));
export const isProtected = (square) => Boolean(portAt(square)) || onCoast(square, "Treasure Island");

/** A square's name, if it has one. */
export function placeOf(square) {
  const island = ["Treasure Island", "Flat Island"].find((name) => onCoast(square, name));
  return island ? `the coast of ${island}` : (portAt(square) ?? Object.keys(BAYS).find((bay) => same(BAYS[bay], square)));
}

/** The water ahead, nearest first, for at most `distance` squares. */
export function line([row, column], heading, distance) {
  const [north, east] = HEADINGS[heading].step;
  const next = [row + north, column + east];
  return distance > 0 && isWater(next) ? [next, ...line(next, heading, distance - 1)] : [];
}

/** The heading and distance from one square to another, or null if no straight line joins them. */
export function bearing(start, end) {
  const [north, east] = [end[0] - start[0], end[1] - start[1]];
  const distance = Math.max(Math.abs(north), Math.abs(east));
  const heading = Object.keys(HEADINGS).find((key) => same(HEADINGS[key].step, [north / distance, east / distance]));
  return heading ? { heading, distance } : null;
}
