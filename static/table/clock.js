/** Countdowns to deadlines, by the server's time. */

import { h } from "../js/dom.js";

const HURRY_MS = 10000;

const twoDigits = (value) => String(value).padStart(2, "0");

/** "0:42", "12:05", "3 h 20 min", "2 d 5 h". */
function timeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [minutes, hours, days] = [60, 3600, 86400].map((size) => Math.floor(seconds / size));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${twoDigits(seconds % 60)}`;
}

export class Clocks {
  constructor(root, connection) {
    this.connection = connection;
    setInterval(() => root.querySelectorAll("[data-deadline]").forEach((node) => this.#tick(node)), 250);
  }

  left(deadline) {
    return Date.parse(deadline) - this.connection.now();
  }

  countdown(deadline) {
    const title = `Due by ${new Date(deadline).toLocaleString()}`;
    return this.#tick(h("span", { class: "tbl-clock num", role: "timer", title, dataset: { deadline } }));
  }

  #tick(node) {
    const left = this.left(node.dataset.deadline);
    if (node.textContent !== timeLeft(left)) node.textContent = timeLeft(left);
    node.classList.toggle("bad", left < HURRY_MS);
    return node;
  }
}
