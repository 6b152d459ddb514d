/**
 * The bare shape of each map: for every territory, in the server's order, its corners going round.
 * Two territories border each other exactly when they share a side. coast.js makes the sides wander.
 */

function longRecess() {
  const corners = {
    a: [50, 140], b: [120, 60], c: [205, 95], d: [285, 25], e: [385, 80], f: [470, 30], g: [545, 85],
    h: [645, 50], i: [700, 170], j: [660, 300], k: [705, 410], l: [630, 545], m: [530, 520], n: [450, 595],
    o: [345, 545], p: [265, 600], q: [185, 540], r: [75, 570], s: [20, 440], t: [65, 325], u: [18, 240],
    A: [205, 235], B: [185, 320], C: [205, 405], D: [335, 425], E: [372, 360], F: [350, 250], G: [388, 200],
    H: [520, 212], I: [548, 298], J: [522, 385],
  };
  const outlines = ["tuabcAB", "tBCqrs", "cdeGFA", "AFEDCB", "CDopq", "jklmJI", "ghijIH", "EJmnoD", "FGHIJE", "efgHG"];
  return outlines.map((outline) => [...outline].map((name) => corners[name]));
}

/**
 * One wedge of land for each seat, round a lake of radius `lake`. Corners are given as [share of the
 * wedge, radius]; a slow swell then bends the whole island, so that no two wedges look alike.
 */
function wheel(seats, { lake, inland, cape, turn }) {
  const at = (seat, [share, radius]) => {
    const angle = 2 * Math.PI * (((seat % seats) + share) / seats + turn);
    const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)].map((part) => Math.round(part * 1000));
    return [x + 45 * Math.sin(y / 330 + seats), y + 45 * Math.sin(x / 290 + 2 * seats)];
  };
  const [shore, fork, march, middle, bay] = [[0.1, lake], [0.16, inland], [0, inland + 0.07], [0.54, inland + 0.03], [0, 0.93]];
  return Array.from({ length: seats }, (_, seat) => {
    const own = (...corners) => corners.map((corner) => at(seat, corner));
    const next = (...corners) => corners.map((corner) => at(seat + 1, corner));
    const heart = [...own(shore, fork, middle), ...next(march, fork), ...(lake ? next(shore) : [])];
    if (!cape) {
      const inlet = [0.5, 0.98];
      return [
        heart,
        own(fork, march, bay, [0.14, 1.08], [0.36, 1.1], inlet, middle),
        [...own(middle, inlet, [0.64, 1.1], [0.87, 1.06]), ...next(bay, march)],
      ];
    }
    const [neck, left, right] = [[0.5, cape.neck], [0.5 - cape.width, 1], [0.5 + cape.width, 1]];
    return [
      heart,
      own(fork, march, bay, [0.13, 1.04], left, neck, middle),
      [...own(middle, neck, right, [0.87, 1.03]), ...next(bay, march)],
      own(neck, left, [0.52 - cape.width, cape.reach - 0.08], [0.5, cape.reach], [0.48 + cape.width, cape.reach - 0.1], right),
    ];
  }).flat();
}

/** By the number of players. */
export const ATLAS = {
  2: { height: 620, outlines: longRecess() },
  3: { height: 690, outlines: wheel(3, { lake: 0, inland: 0.53, cape: { neck: 0.76, width: 0.16, reach: 1.28 }, turn: 1 / 12 }) },
  4: { height: 720, outlines: wheel(4, { lake: 0.14, inland: 0.52, cape: { neck: 0.78, width: 0.19, reach: 1.36 }, turn: 1 / 4 }) },
  5: { height: 720, outlines: wheel(5, { lake: 0.16, inland: 0.6, turn: 0.15 }) },
};
