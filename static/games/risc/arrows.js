/** Orders drawn on the map: a bowed arrow along the path, with a tag that says how many go. */

import { fill, svg } from "../../js/dom.js";
import { compact } from "../../js/format.js";
import { colorOf } from "./emblems.js";
import { total } from "./units.js";

const MARKER_RADIUS = 31;
const HEAD = 17;

const toward = (from, to, distance) => {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};

/** Every leg bows to its left, so that two forces that pass each other are both seen. */
function geometry(points, bow) {
  const beside = (leg, distance) => {
    const [from, to] = [points[leg], points[leg + 1]];
    const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
    return { x: (from.x + to.x) / 2 + (to.y - from.y) * share, y: (from.y + to.y) / 2 - (to.x - from.x) * share };
  };
  const bends = points.slice(1).map((_, leg) => beside(leg, bow));
  const [last, bend] = [points.at(-1), bends.at(-1)];
  const stops = [...points.slice(1, -1), toward(last, bend, MARKER_RADIUS + HEAD - 3)];
  const tip = toward(last, bend, MARKER_RADIUS);
  const angle = (Math.atan2(tip.y - bend.y, tip.x - bend.x) * 180) / Math.PI;
  // The tag stands just outside the curve, where it cannot hide a short arrow.
  const label = beside(0, bow / 2 + Math.sign(bow) * 20);
  return {
    line: `M${points[0].x} ${points[0].y}${bends.map((control, leg) => `Q${control.x} ${control.y} ${stops[leg].x} ${stops[leg].y}`).join("")}`,
    head: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    tag: `translate(${label.x} ${label.y})`,
  };
}

function tag({ type, units, seat, tentative, onRemove }, transform) {
  const text = compact(total(units));
  const width = 18 + 12 * text.length + (onRemove ? 18 : 0);
  return svg(
    "g",
    { class: ["risc-tag", type, tentative && "tentative", onRemove && "removable"], transform, onclick: onRemove, style: { "--owner": colorOf(seat) } },
    onRemove && svg("title", null, "Take this order back"),
    svg("rect", { x: -width / 2, y: -14, width, height: 28, rx: 14 }),
    svg("text", { y: 7 }, text, onRemove && svg("tspan", { dx: 5 }, "×")),
  );
}

/**
 * Draws these marches, `{type, path, units, seat, tentative, onRemove}`, in place of those shown.
 * Returns a function that slides their tags a share of the way along.
 */
export function drawArrows(map, marches) {
  const drawn = new Map();
  const arrows = marches.map((march) => {
    const leg = String(march.path.slice(0, 2));
    drawn.set(leg, (drawn.get(leg) ?? 0) + 1);
    const shape = geometry(march.path.map(map.pointOf), [36, -36, 110, -110][(drawn.get(leg) - 1) % 4]);
    const line = svg("path", { class: "shaft", d: shape.line });
    const trail = svg(
      "g",
      { class: ["risc-arrow", march.type, march.tentative && "tentative"] },
      svg("path", { class: "edge", d: shape.line }),
      svg("path", { class: "head", d: `M0 0-${HEAD + 3} 12-${HEAD} 0-${HEAD + 3}-12Z`, transform: shape.head }),
      line,
    );
    return { line, trail, tag: total(march.units) > 0 && tag(march, shape.tag) };
  });
  fill(map.trails, arrows.map((arrow) => arrow.trail));
  fill(map.tokens, arrows.map((arrow) => arrow.tag));
  return (share) => {
    for (const { line, tag: token } of arrows) {
      const { x, y } = line.getPointAtLength(share * line.getTotalLength());
      token.setAttribute("transform", `translate(${x} ${y})`);
    }
  };
}
