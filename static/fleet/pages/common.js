/** What the fleet pages share: fleets in addresses, starting a battle, and asking as the player types. */

import { ensureLogin, post } from "../../js/api.js";
import { setAttrs } from "../../js/dom.js";
import { sleep } from "../../js/motion.js";
import { toastError } from "../../js/toast.js";
import { KEYS } from "../catalogue.js";

export const byId = (id) => document.getElementById(id);
export const titleCase = (word) => word[0].toUpperCase() + word.slice(1);

/** A fleet as an address has it: "3-5-7-1" is S, C, D and the formation. */
export const writeFleet = (fleet) => [...KEYS, "F"].map((key) => fleet[key]).join("-");

/** The fleet that `writeFleet` wrote, or null. */
export function readFleet(text) {
  const match = /^(\d{1,10})-(\d{1,10})-(\d{1,10})-([123])$/.exec(text);
  if (!match) return null;
  const [S, C, D, F] = match.slice(1).map(Number);
  return { S, C, D, F };
}

export const fleetsQuery = (attacker, defender) => new URLSearchParams({ attacker: writeFleet(attacker), defender: writeFleet(defender) });

/** Show what is wrong in the page's banner, or with null take the banner away. */
export function showTrouble(text) {
  Object.assign(byId("trouble"), { hidden: !text, textContent: text ?? "" });
}

/** Make a button fight the battle that `orders()` describes, and go to watch it. */
export function fightOnClick(button, orders) {
  const setBusy = (busy) => setAttrs(button, { "aria-busy": busy });
  // Going back can restore the page just as it was left.
  addEventListener("pageshow", () => setBusy(false));
  button.addEventListener("click", async () => {
    if (button.getAttribute("aria-busy") === "true") return;
    setBusy(true);
    try {
      await ensureLogin();
      const { id } = await post("/battle/", orders());
      location.assign(`/battles/${id}/#watch`);
    } catch (error) {
      setBusy(false);
      toastError(error);
    }
  });
}

const mayPass = ({ status }) => status === 0 || status === 429 || status >= 500;

/**
 * A question whose latest version alone matters. `ask(load)` waits for a pause in typing, calls
 * `load(signal)`, and hands the answer to `show`; `ask(null)` only calls off the last one. While the
 * server is busy or out of reach it keeps trying. `nodes` are marked busy until they are true again.
 */
export function liveQuestion({ nodes, show, fail = (error) => showTrouble(error.message) }) {
  let latest = null;
  const setBusy = (busy) => nodes.forEach((node) => setAttrs(node, { "aria-busy": busy }));
  return async function ask(load, pause = 120) {
    const first = latest === null;
    latest?.abort();
    latest = new AbortController();
    const { signal } = latest;
    setBusy(load !== null);
    if (load === null) return;
    if (!first) await sleep(pause, signal);
    while (!signal.aborted) {
      try {
        const answer = await load(signal);
        if (signal.aborted) return;
        setBusy(false);
        show(answer);
        return;
      } catch (error) {
        if (signal.aborted) return;
        fail(error);
        if (!mayPass(error)) return;
        await sleep(1000 * (error.retryAfter ?? 3), signal);
      }
    }
  };
}
