/** The line above the table: what kind of match this is, and the ways to share it and to leave. */

import { confirmDialog } from "../js/dialog.js";
import { fill, h, pageData } from "../js/dom.js";
import { copyText } from "../js/toast.js";
import { whileBusy } from "../lobby/tables.js";
import { clockWords, isOver } from "../lobby/words.js";
import { tableLink } from "./scenes.js";

function warning({ match, shared }) {
  if (match.status === "open") return "Your seat will be open to others. A table that everyone has left is closed.";
  const seats = shared ? "Bots take over every seat on this screen" : "A bot takes over your seat";
  return `${seats} for good${match.rated ? ", and it counts as last place" : ""}. To carry on later, just close the page.`;
}

/** The options that differ from the game's defaults, in words. */
function unusual(options, schemas) {
  return Object.entries(schemas).map(([name, { title = name, default: usual, "x-choices": byId }]) => {
    const value = options[name];
    if (value === usual) return null;
    if (typeof value === "boolean") return value ? title : `${title}: off`;
    return byId ? `Custom ${title.toLowerCase()}` : `${title}: ${value ?? "none"}`;
  });
}

export function heading(node, { director, replay }) {
  const schemas = pageData("option-schemas");
  const part = (name) => node.querySelector(`[data-part="${name}"]`);
  part("replay").addEventListener("click", () => {
    replay.goTo(0);
    replay.slider.focus();
  });
  part("share").addEventListener("click", () => copyText(tableLink(director.match)));
  part("leave").addEventListener("click", async () => {
    if (!(await confirmDialog({ title: "Leave this game?", body: warning(director), confirm: "Leave", danger: true }))) return;
    whileBusy(part("leave"), async () => {
      await director.connection.post("leave/");
      location.assign("/lobby/");
    });
  });
  return () => {
    const { match, stage, lastFrame } = director;
    const facts = [match.rated && "Rated", match.clock && clockWords(match.clock), ...unusual(match.options, schemas)];
    fill(part("facts"), facts.filter(Boolean).map((fact) => h("span", { class: "badge" }, fact)));
    part("replay").hidden = !stage.view || lastFrame === 0;
    part("leave").hidden = match.your_seats.length === 0 || isOver(match);
  };
}
