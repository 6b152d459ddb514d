/** One map's page. */

import { del, get } from "../js/api.js";
import { confirmDialog } from "../js/dialog.js";
import { fill } from "../js/dom.js";
import { copyText, toastError } from "../js/toast.js";
import { picture, report } from "./preview.js";

const preview = document.getElementById("preview");
const url = `/api/v1/maps/${preview.dataset.map}/`;

document.getElementById("share").addEventListener("click", () => copyText(location.href));

document.getElementById("delete")?.addEventListener("click", async () => {
  const body = "Its link will stop working. Matches that use it keep their own copy.";
  if (await confirmDialog({ title: "Delete this map?", body, confirm: "Delete", danger: true })) {
    del(url).then(() => location.assign("/maps/"), toastError);
  }
});

get(url).then((map) => fill(preview, picture(map), report(map)), toastError);
