/** Chat between the people at the table. */

import { h, fill } from "../js/dom.js";
import { toast } from "../js/toast.js";
import { whileBusy } from "../lobby/tables.js";
import { coalesced } from "./director.js";
import { stickToEnd } from "./log.js";

const LONGEST_TOAST = 120;

function bubble({ author, seat, text, sent }) {
  const time = new Date(sent).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return h(
    "div",
    { class: "tbl-line opens", style: { "--color": `var(--player-${seat})` } },
    h("b", null, h("bdi", null, author)),
    " ",
    h("time", { class: "tbl-note", datetime: sent }, time),
    h("p", { class: "tbl-said", dir: "auto" }, text),
  );
}

export class Chat {
  #messages = new Map();
  #muted = [];
  #company = "[]";
  #loaded = false;
  #open = false;
  #unread = 0;

  constructor(panel, director) {
    Object.assign(this, { panel, director });
    this.list = panel.querySelector("[role=log]");
    this.stick = stickToEnd(panel.querySelector(".tbl-scroll"));
    this.refresh = coalesced(() => this.#read());
    panel.querySelector("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(event.target);
    });
  }

  /** The other people here, if the viewer is seated. */
  get others() {
    const { seats, your_seats: ours } = this.director.match;
    return ours.length > 0 ? seats.filter((seat) => seat.kind === "human" && !ours.includes(seat.index)) : [];
  }

  get offered() {
    return this.others.length > 0 || this.#messages.size > 0;
  }

  set open(open) {
    this.#open = open;
    this.#count(0);
  }

  update() {
    const company = JSON.stringify(this.others.map(({ index, name }) => [index, name]));
    if (company === this.#company) return;
    this.#company = company;
    this.refresh().then(() => this.#drawMutes());
  }

  #count(news) {
    this.#unread = this.#open ? 0 : this.#unread + news;
    Object.assign(document.getElementById("unread"), { hidden: this.#unread === 0, textContent: this.#unread });
  }

  /** On a phone the panels lie below the board, where neither a message nor the count would be seen. */
  #announce({ author, seat, text }) {
    const isBelow = this.panel.parentElement.getBoundingClientRect().top > innerHeight;
    if (!isBelow || this.director.match.your_seats.includes(seat)) return;
    const letters = [...text];
    toast(`${author}: ${letters.slice(0, LONGEST_TOAST).join("")}${letters.length > LONGEST_TOAST ? "…" : ""}`, { tone: "info" });
  }

  async #read() {
    if (!this.offered) return;
    // The next nudge reads it again, and the table has its own notice for a lost connection.
    const chat = await this.director.connection.get("chat/").catch(() => null);
    if (!chat) return;
    this.#muted = chat.muted;
    const kept = new Map(chat.results.map((message) => [message.id, this.#messages.get(message.id) ?? bubble(message)]));
    for (const [id, node] of this.#messages) if (!kept.has(id)) node.remove();
    const fresh = chat.results.filter(({ id }) => !this.#messages.has(id));
    [...kept.values()].reduceRight((next, node) => (node.isConnected ? node : this.list.insertBefore(node, next)), null);
    this.#count(this.#loaded ? fresh.length : 0);
    if (this.#loaded && fresh.length > 0) this.#announce(fresh.at(-1));
    this.#messages = kept;
    this.#loaded = true;
    this.panel.querySelector("[data-part=quiet]").hidden = kept.size > 0;
    this.stick();
  }

  #drawMutes() {
    const toggle = ({ index, name }) => {
      const button = h("button", { type: "button", class: "btn ghost small" });
      const label = () => fill(button, this.#muted.includes(index) ? "Unmute " : "Mute ", name);
      const flip = async () => {
        await this.director.connection.post("mute/", { seat: index, muted: !this.#muted.includes(index) });
        await this.refresh();
        label();
      };
      button.addEventListener("click", () => whileBusy(button, flip));
      return label();
    };
    fill(this.panel.querySelector("[data-part=mutes]"), this.others.map(toggle));
  }

  #send(form) {
    const field = form.elements.text;
    const text = field.value;
    const problem = this.panel.querySelector("[role=alert]");
    if (!text.trim()) return;
    const send = async () => {
      await this.director.connection.post("chat/", { text });
      problem.textContent = "";
      // Whatever was typed while it was on its way stays.
      if (field.value.startsWith(text)) field.value = field.value.slice(text.length);
      await this.refresh();
    };
    whileBusy(form.querySelector("button"), send, (error) => fill(problem, error.message));
  }
}
