/** Fireworks for the winner. The stylesheet sets them off; under reduced motion they hang in the sky. */

import { svg } from "../../js/dom.js";

const SPARKS = 18;
const TINTS = ["#fff3c4", "#ff8fa3", "#8fe3ff"];

/** One burst at each of `spots`, which are [x, y, radius]. */
export function fireworks(color, spots) {
  const burst = ([x, y, radius], index) => {
    const spark = (_, place) =>
      svg("path", { d: place % 2 ? "M0-30V-62M0-72V-73" : "M0-42V-84M0-96V-97", transform: `rotate(${(place * 360) / SPARKS})`, stroke: place % 2 ? TINTS[index % TINTS.length] : color });
    const sparks = svg("g", { class: "buc-burst", style: { "--delay": `${(index * 0.37) % 1.9}s` } }, Array.from({ length: SPARKS }, spark));
    return svg("g", { transform: `translate(${x} ${y}) scale(${radius / 100})` }, sparks);
  };
  return svg("g", { class: "buc-fireworks" }, spots.map(burst));
}
