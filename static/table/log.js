/** The log: every event as a sentence, newest last. A long one shows its end, and more on request. */

import { h } from "../js/dom.js";

const PAGE = 150;
/** A name up to this long is not broken at its hyphen. */
const SHORT_NAME = 18;

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** A line with the players' names picked out, in the colour of the first. */
function line(event, seats, opensStep) {
  const names = seats.map(({ name }) => name).filter(Boolean).sort((a, b) => b.length - a.length);
  const parts = event.text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${names.map(escaped).join("|")})(?![\\p{L}\\p{N}])`, "u"));
  const first = seats.find(({ name }) => name === parts[1]);
  return h(
    "p",
    { class: ["tbl-line", opensStep && "opens"], style: first ? { "--color": `var(--player-${first.index})` } : {} },
    parts.map((part, index) => (index % 2 === 1 ? h("b", { class: [part.length <= SHORT_NAME && "whole"] }, h("bdi", null, part)) : part)),
  );
}

/** Keeps a scrolling list at its end, unless the reader has gone back in it. Call the result after adding to it. */
export function stickToEnd(scroller) {
  let stuck = true;
  const stick = () => {
    if (stuck) scroller.scrollTop = scroller.scrollHeight;
  };
  scroller.addEventListener("scroll", () => {
    if (scroller.clientHeight > 0) stuck = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
  });
  new ResizeObserver(stick).observe(scroller);
  return stick;
}

export function logPanel(panel, director) {
  const list = panel.querySelector("[role=log]");
  const earlier = panel.querySelector("button");
  const stick = stickToEnd(panel.querySelector(".tbl-scroll"));
  const lines = new Map();
  let most = PAGE;

  function update() {
    const events = director.events.filter(({ text }) => text);
    const first = Math.max(0, events.length - most);
    let changes = 0;
    for (const [index, node] of lines) {
      if (index >= first && node.textContent === events[index]?.text) continue;
      node.remove();
      lines.delete(index);
    }
    for (let index = events.length - 1; index >= first; index -= 1) {
      if (lines.has(index)) continue;
      const event = events[index];
      lines.set(index, line(event, director.match.seats, event.frame !== events[index - 1]?.frame));
      list.insertBefore(lines.get(index), lines.get(index + 1) ?? null);
      changes += 1;
    }
    earlier.hidden = first === 0;
    if (changes === 0) return;
    // History that arrives in bulk is not read out.
    list.ariaLive = changes > 20 ? "off" : "polite";
    stick();
  }

  earlier.addEventListener("click", () => {
    const top = list.firstElementChild;
    most += 2 * PAGE;
    update();
    top.scrollIntoView({ block: "nearest" });
  });
  return update;
}
