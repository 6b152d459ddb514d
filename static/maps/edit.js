/** The map editor: open a file or type a table, see it drawn and tested, and save it. */

import { ensureLogin, request } from "../js/api.js";
import { fill, h, setAttrs } from "../js/dom.js";
import { plural } from "../js/format.js";
import { toastError } from "../js/toast.js";
import { picture, report } from "./preview.js";

const TYPING_PAUSE_MS = 900;
const LARGEST_FILE = 1024 * 1024;
const DRAFT = `map draft ${location.pathname}`;

const [form, name, file, table, faults, status, preview] =
  ["editor", "name", "file", "table", "faults", "status", "preview"].map((id) => document.getElementById(id));
let checking = new AbortController();
let timer;

async function send(method, path, body, signal) {
  // The server turns a large body away unread, which a browser can mistake for a lost connection.
  if (new Blob([body]).size > LARGEST_FILE) throw new Error("The map is larger than the limit of 1 MB.");
  const url = `/api/v1/maps/${path}?${new URLSearchParams({ name: name.value })}`;
  return (await request(method, url, body, { signal, headers: { "Content-Type": "text/csv" } })).json();
}

/** The faults stand under what they are about: the `opened` file, or else the table. */
function showFaults(error, opened) {
  const rows = Object.entries(error?.fields ?? {}).filter(([place]) => place.startsWith("Row"));
  const lines = rows.length ? rows.map(([place, cause]) => [h("strong", null, `${place}: `), cause]) : [error?.message];
  if (opened) lines.unshift(`${opened.name} was not opened.`);
  const field = (opened ? file : table).closest(".field");
  if (field.nextElementSibling !== faults) field.after(faults);
  fill(faults, error && h("div", { class: "banner bad stack tight" }, lines.map((line) => h("p", null, line))));
  preview.classList.toggle("maps-stale", Boolean(error));
}

/** Previews the table, or an opened file, whose bytes only the server knows how to read. */
async function check(opened) {
  clearTimeout(timer);
  checking.abort();
  checking = new AbortController();
  const { signal } = checking;
  fill(status, "Testing with bots…");
  try {
    const map = await send("POST", "preview/", opened ?? table.value, signal);
    if (opened) table.value = map.table;
    showFaults(null);
    fill(preview, picture(map), report(map));
    fill(status, `${plural(map.kingdoms.length, "kingdom")}, ${plural(map.report.houses.length, "house")}. Not saved yet.`);
    keepDraft();
  } catch (error) {
    if (signal.aborted) return;
    showFaults(error, opened);
    fill(status, opened ? "Mend the file, and open it again." : "");
    if (error.retryAfter) timer = setTimeout(check, 1000 * error.retryAfter, opened);
  }
}

function keepDraft() {
  sessionStorage.setItem(DRAFT, JSON.stringify([name.value, table.value.slice(0, LARGEST_FILE)]));
}

/** A file that was opened and refused: saving must not quietly take the table from before it. */
let refused = null;
/** The name that the last file gave the map. The next file replaces it, but not one that was typed. */
let borrowed = "";

file.addEventListener("change", async () => {
  const [opened] = file.files;
  if (!opened) return;
  if (!name.value || name.value === borrowed) {
    borrowed = opened.name.replace(/\.\w+$/, "").slice(0, name.maxLength);
    name.value = borrowed;
  }
  refused = opened;
  await check(opened);
  if (!faults.hasChildNodes()) refused = null;
  // So that the same file, once mended, counts as a change.
  file.value = "";
});

form.addEventListener("input", ({ target }) => {
  if (target !== file) keepDraft();
  if (target !== table) return;
  refused = null;
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_PAUSE_MS);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = form.querySelector("button");
  if (button.ariaBusy === "true") return;
  setAttrs(button, { "aria-busy": true });
  clearTimeout(timer);
  checking.abort();
  try {
    await ensureLogin();
    const [method, path] = form.dataset.map ? ["PUT", `${form.dataset.map}/`] : ["POST", ""];
    const { id } = await send(method, path, refused ?? table.value);
    sessionStorage.removeItem(DRAFT);
    location.assign(`/maps/${id}/`);
  } catch (error) {
    showFaults(error, refused);
    fill(status, "Not saved.");
    setAttrs(button, { "aria-busy": false });
  }
});

addEventListener("pageshow", () => setAttrs(form.querySelector("button"), { "aria-busy": false }));

async function start() {
  const draft = JSON.parse(sessionStorage.getItem(DRAFT));
  if (draft) [name.value, table.value] = draft;
  if (!table.value) {
    const template = await (await request("GET", form.dataset.template)).text();
    if (refused) return;
    table.value ||= template;
  }
  await check();
}

start().catch(toastError);
