/** What every page does: keep the header true. */

import { relativeTime } from "./format.js";
import "./turns.js";

for (const link of document.querySelectorAll(".site-nav a")) {
  const sections = [link.pathname, link.dataset.also];
  if (sections.some((path) => path && location.pathname.startsWith(path))) link.setAttribute("aria-current", "page");
}

for (const time of document.querySelectorAll("time[data-relative]")) {
  time.title = new Date(time.dateTime).toLocaleString();
  time.textContent = relativeTime(time.dateTime);
}

document.addEventListener("wartable:login", ({ detail }) => {
  const link = document.getElementById("account-link");
  link.href = "/account/";
  link.firstElementChild.textContent = detail.username;
});
