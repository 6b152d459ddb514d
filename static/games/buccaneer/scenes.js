/** Plays out what happened in one step: ships sail, cards turn over and cannon fire. */

import { fill, h, svg } from "../../js/dom.js";
import { animate, tween } from "../../js/motion.js";
import { fightCard } from "./cabin.js";
import { HEADINGS, ISLANDS, PORTS, bearing, bounds, centre } from "./geography.js";
import { badge, cardBack, chanceCard, glyph } from "./pieces.js";

function middleOf(island) {
  const { x, y, width, height } = bounds(ISLANDS[island]);
  return [x + width / 2, y + height / 2];
}

const between = (from, to, t) => from.map((value, axis) => value + (to[axis] - value) * t);

export function createScenes(sea, stage, table) {
  /** A tween that follows the chosen speed, and ends on skip. */
  const over = (ms, onFrame) => tween(ms / table.speed, onFrame, { signal: table.signal });

  async function turn(seat, heading) {
    const ship = sea.ships[seat];
    const from = ship.angle;
    const swing = ((((HEADINGS[heading].angle - from) % 360) + 540) % 360) - 180;
    if (swing) await over(220, (t) => ship.turnTo(from + swing * t));
  }

  async function sail({ type, seat, start, end }) {
    const ship = sea.ships[seat];
    const way = type !== "blown" && bearing(start, end);
    sea.reveal(end);
    if (way) await turn(seat, way.heading);
    const [from, to, angle] = [centre(start), centre(end), ship.angle];
    const wake = svg("path", { class: "buc-wake" });
    sea.marks.append(wake);
    await over(way ? 280 + 45 * way.distance : 900, (t) => {
      const here = between(from, to, t);
      ship.moveTo(...here);
      if (!way) ship.turnTo(angle + 720 * t);
      wake.setAttribute("d", `M${between(from, to, t * t)}L${here}`);
    });
    wake.remove();
  }

  async function carry(pieces, from, to) {
    if (pieces.length === 0) return;
    const nodes = pieces.map((piece) => glyph(piece));
    sea.effects.append(...nodes);
    await over(620, (t) => {
      const [x, y] = between(from, to, t);
      const lift = Math.sin(Math.PI * t);
      nodes.forEach((node, index) => node.setAttribute("transform", `translate(${x + (index - (nodes.length - 1) / 2) * 40 * lift} ${y - 46 * lift}) scale(${1 + lift})`));
    });
    for (const node of nodes) node.remove();
  }

  /** A few words that rise from a point of the chart. */
  async function cry(text, [x, y]) {
    const node = svg("text", { x: Math.min(740, Math.max(60, x)), y: Math.max(10, y - 30), class: "buc-cry" }, text);
    sea.effects.append(node);
    await animate(node, [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 1, offset: 0.75 }, { opacity: 0, translate: "0 -22px" }], { duration: 800 / table.speed, signal: table.signal });
    node.remove();
  }

  async function turnOver({ seat }, { card }) {
    const flipper = h("div", { class: "buc-flipper" }, chanceCard(card), cardBack());
    fill(stage, h("p", { class: "buc-caption" }, badge(seat), ` ${table.name(seat)}`), flipper);
    await animate(flipper, [{ transform: "scale(.35) rotateY(180deg)" }, { transform: "rotateY(180deg)", offset: 0.35 }, { transform: "none" }], { duration: 650 / table.speed, signal: table.signal });
    await table.pause(seat === table.you ? 1200 + 9 * card.text.length : 1100);
    fill(stage);
  }

  async function fight(event, [x, y]) {
    const puffs = [-1, 1, -0.4, 0.6, 0].map((side, index) => svg("circle", { cx: x + side * 24, cy: y + (index % 2 ? 12 : -12), r: 17, class: ["buc-smoke", index % 2 && "flash"] }));
    sea.effects.append(...puffs);
    await Promise.all(puffs.map((puff, index) => animate(puff, [{ scale: 0, opacity: 1 }, { scale: 1.7, opacity: 0 }], { duration: 450, delay: index * 70, signal: table.signal })));
    for (const puff of puffs) puff.remove();
    fill(stage, fightCard(event, table));
    await table.pause(1700);
    fill(stage);
  }

  return async function play(events, before, after) {
    const squares = before.ships.map(({ square }) => square);
    const sails = before.ships.map((ship) => ship.sails);
    const at = (seat) => centre(squares[seat]);
    const moved = (event) => {
      squares[event.seat] = event.end;
      return sail(event);
    };
    const bought = ({ seat, port, taken }) => carry(taken, centre(PORTS[port].square), at(seat));
    const scenes = {
      sailed: moved,
      retreated: moved,
      blown: moved,
      turned: ({ seat, heading }) => turn(seat, heading),
      intercepted: ({ seat }) => cry("Heave to!", at(seat)),
      chance: (event) => turnOver(event, after.drawn),
      fight: (event) => fight(event, at(event.defender)),
      spoils: ({ seat, kept, returned }) => Promise.all([carry(kept, at(seat), at(seat)), carry(returned, at(seat), middleOf("Treasure Island"))]),
      loaded: ({ seat, treasure }) => carry(treasure, middleOf("Treasure Island"), at(seat)),
      found: ({ seat, taken }) => carry(taken, middleOf("Flat Island"), at(seat)),
      marooned: ({ seat, lost }) => carry(lost, at(seat), middleOf("Flat Island")),
      paid: ({ seat, rival, treasure }) => carry(treasure, at(seat), at(rival)),
      traded: bought,
      spent: bought,
      unloaded({ seat, treasure, score }) {
        sea.ships[seat].load([]);
        return Promise.all([carry(treasure, at(seat), at(seat)), cry(`${score} points`, at(seat))]);
      },
      crew: (event) =>
        Promise.all(
          event.seats.map((seat, index) => {
            const change = event.sails[index] - sails[seat];
            sails[seat] = event.sails[index];
            return change && cry(`${change > 0 ? "+" : "−"}${Math.abs(change)} crew`, at(seat));
          }),
        ),
    };
    for (const event of events) {
      if (table.skipping) break;
      await scenes[event.type]?.(event);
    }
  };
}
