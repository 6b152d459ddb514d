/** Draws the built-in maps on their cards. */

import { get } from "../js/api.js";
import { fill } from "../js/dom.js";
import { toastError } from "../js/toast.js";
import { picture } from "./preview.js";

for (const frame of document.querySelectorAll(".maps-thumbnail")) {
  get(`/api/v1/maps/${frame.dataset.map}/`).then((map) => fill(frame, picture(map, { still: true }).querySelector("svg")), toastError);
}
