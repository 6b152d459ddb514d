/** The page that sets up a table. */

import { get } from "../js/api.js";
import { fill, h, pageData } from "../js/dom.js";
import { radios } from "../js/radios.js";
import { optionFields } from "./options.js";
import { Seating, SETUPS } from "./seating.js";
import { createMatch, goToMatch } from "./tables.js";
import { duration } from "./words.js";

const DAY = 86400;
const CLOCKS = { Live: [15, 30, 60, 120, 300, 900], Correspondence: [DAY / 2, DAY, 3 * DAY, 7 * DAY, 14 * DAY] };

const byId = (id) => document.getElementById(id);
const form = byId("setup");
const game = pageData("game");
const query = new URLSearchParams(location.search);
const options = optionFields(game.options, query);
const seating = new Seating(byId("seating"), game, () => {
  byId("listing").hidden = !seating.hasOpenSeat;
  byId("start").textContent = seating.hasOpenSeat ? "Open the table" : "Start";
});

/** Say what is wrong, and mark the fields at fault. With null, take that back. */
function showProblem(error) {
  byId("problem").textContent = error?.message ?? "";
  for (const field of form.elements) field.ariaInvalid = error?.fields?.[field.name] ? "true" : null;
}

async function followOptions() {
  const asked = JSON.stringify(options.values());
  const answer = await get(`/api/v1/games/${game.key}/?${new URLSearchParams({ options: asked })}`).catch((error) => error);
  if (asked !== JSON.stringify(options.values())) return;
  showProblem(answer instanceof Error ? answer : null);
  if (answer.seats) seating.limit(answer.seats);
}

function request() {
  const seconds = Number(form.elements.clock.value);
  return {
    game: game.key,
    options: options.values(),
    seats: seating.values(),
    clock: seconds ? { seconds } : null,
    public: seating.hasOpenSeat && form.elements.public.checked,
  };
}

const first = Object.hasOwn(SETUPS, query.get("setup")) ? SETUPS[query.get("setup")] : SETUPS.bots;
const setups = radios({
  label: "How to play",
  cards: "setup-kinds",
  value: first,
  options: Object.values(SETUPS).map((setup) => ({
    value: setup,
    label: [h("b", null, setup.title), " ", h("span", { class: "hint" }, setup.line)],
  })),
  onChange: (setup) => seating.use(setup),
});
fill(byId("setups"), setups.node);
seating.use(first);

fill(byId("options"), options.nodes).addEventListener("change", followOptions);
byId("options").hidden = options.nodes.length === 0;
if (Object.keys(game.options).some((name) => query.has(name))) followOptions();

for (const [label, clocks] of Object.entries(CLOCKS)) {
  const choices = clocks.map((seconds) => h("option", { value: seconds }, `${duration(seconds)} a move`));
  form.elements.clock.append(h("optgroup", { label }, choices));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  showProblem(null);
  goToMatch(byId("start"), () => createMatch(request()), (error) => {
    showProblem(error);
    form.querySelector("[aria-invalid]")?.focus();
  });
});
byId("start").disabled = false;
