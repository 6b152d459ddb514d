/** The line above the table: what kind of match this is, and the ways to share it and to leave. */

import { confirmDialog } from "../js/dialog.js";
import { fill, h } from "../js/dom.js";
import { copyText } from "../js/toast.js";
import { whileBusy } from "../lobby/tables.js";
import { clockWords, isOver } from "../lobby/words.js";
import { tableLink } from "./scenes.js";

function warning({ match, shared }) {
  if (match.status === "open") return match.host ? "You set this table up. Leaving may close it." : "Your seat will be open to others.";
  const seats = shared ? "Bots take over every seat on this screen" : "A bot takes over your seat";
  return `${seats} for good${match.rated ? ", and it counts as last place" : ""}. To carry on later, just close the page.`;
}

export function heading(node, director) {
  const part = (name) => node.querySelector(`[data-part="${name}"]`);
  part("share").addEventListener("click", () => copyText(tableLink(director.match)));
  part("leave").addEventListener("click", async () => {
    if (!(await confirmDialog({ title: "Leave this game?", body: warning(director), confirm: "Leave", danger: true }))) return;
    whileBusy(part("leave"), async () => {
      await director.connection.post("leave/");
      location.assign("/lobby/");
    });
  });
  return () => {
    const { match, shared } = director;
    const facts = [match.rated && "Rated", match.clock && clockWords(match.clock), shared && "One screen"];
    fill(part("facts"), facts.filter(Boolean).map((fact) => h("span", { class: "badge" }, fact)));
    part("leave").hidden = match.your_seats.length === 0 || isOver(match);
  };
}
