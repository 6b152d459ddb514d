/** The side panels. On a wide screen the players stay in view; on a narrow one they are one more tab. */

import { setAttrs } from "../js/dom.js";

const WIDE = matchMedia("(width >= 1000px)");
const KEYS = { ArrowLeft: (at) => at - 1, ArrowRight: (at) => at + 1, Home: () => 0, End: () => -1 };

export class Tabs {
  constructor(side, onSelect) {
    this.onSelect = onSelect;
    this.tabs = [...side.querySelectorAll("[role=tab]")];
    const list = side.querySelector("[role=tablist]");
    list.addEventListener("click", ({ target }) => this.select(target.closest("[role=tab]")?.dataset.tab ?? this.current));
    list.addEventListener("keydown", (event) => {
      if (!KEYS[event.key]) return;
      event.preventDefault();
      const offered = this.tabs.filter((tab) => !tab.hidden);
      const tab = offered.at(KEYS[event.key](offered.indexOf(event.target)) % offered.length);
      this.select(tab.dataset.tab);
      tab.focus();
    });
    const arrange = () => {
      const players = document.getElementById("panel-players");
      this.#tab("players").hidden = WIDE.matches;
      players.role = WIDE.matches ? "region" : "tabpanel";
      if (WIDE.matches) side.prepend(players);
      else list.after(players);
      this.reset();
    };
    WIDE.addEventListener("change", arrange);
    arrange();
  }

  #tab(name) {
    return this.tabs.find((tab) => tab.dataset.tab === name);
  }

  reset() {
    this.select(WIDE.matches ? "log" : "players");
  }

  select(name) {
    this.current = name;
    for (const tab of this.tabs) {
      const chosen = tab.dataset.tab === name;
      const pinned = tab.dataset.tab === "players" && WIDE.matches;
      setAttrs(tab, { "aria-selected": chosen, tabindex: chosen ? 0 : -1 });
      document.getElementById(tab.getAttribute("aria-controls")).hidden = !chosen && !pinned;
    }
    this.onSelect(name);
  }

  offer(name, offered) {
    this.#tab(name).hidden = !offered;
    if (!offered && this.current === name) this.reset();
  }
}
