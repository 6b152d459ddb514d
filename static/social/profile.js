/** Draws each game's rating chart on a profile. */

import { lineChart } from "../js/chart.js";
import { pageData } from "../js/dom.js";
import { number } from "../js/format.js";

const curves = pageData("curves");

for (const slot of document.querySelectorAll("[data-curve]")) {
  slot.append(
    lineChart({
      label: `${slot.dataset.title} rating after each match`,
      series: [{ name: "Rating", color: "var(--brass)", values: curves[slot.dataset.curve] }],
      xLabel: "Rated matches",
      formatY: number,
      yMin: null,
      height: 180,
    }),
  );
}
