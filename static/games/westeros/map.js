/** The map as a picture: regions, and on each a marker with its owner's shield and its battalions. */

import { fill, pressable, setAttrs, svg, uniqueId } from "../../js/dom.js";
import { compact, plural } from "../../js/format.js";
import { panZoom } from "../../js/panzoom.js";
import italy from "./drawings/italy.js";
import westeros from "./drawings/westeros.js";
import { arc, distance, roughOutline } from "./geometry.js";
import { landScenery, seaScenery } from "./scenery.js";
import { shield } from "./sigils.js";
import { survey } from "./survey.js";

export const DRAWINGS = new Map(Object.entries({ westeros, italy }));

const LETTERS_IN_A_LINE = 12;
/** With fewer pixels than this to a unit, names are too small to read, so the camera follows the action. */
const READABLE_SCALE = 0.42;
/** More routes than this would hide the map. Choosing a kingdom still lights its neighbours. */
const MOST_ROUTES = 400;

/** A name in one or two lines, cut short if it must be. The marker's title has all of it. */
function nameLines(name) {
  const letters = [...name];
  if (letters.length <= LETTERS_IN_A_LINE) return [name];
  const gap = letters.findLastIndex((letter, index) => index <= LETTERS_IN_A_LINE && " -".includes(letter));
  const lines = gap > 0 ? [letters.slice(0, gap + 1), letters.slice(gap + 1)] : [letters];
  return lines.map((line) => (line.length > LETTERS_IN_A_LINE + 3 ? `${line.slice(0, LETTERS_IN_A_LINE + 1).join("")}…` : line.join("").trim()));
}

function createPiece(kingdom, { at, outlines, offshore }, roughness, onPress) {
  const d = outlines.map((outline) => roughOutline(outline, roughness)).join("");
  const press = onPress && (() => onPress(kingdom.id));
  const lines = nameLines(kingdom.name);
  const [title, arms, count, tag] = [svg("title"), svg("g", { transform: "translate(-18 0)" }), svg("text", { class: "w-count", x: 19, y: 8 }), svg("g")];
  const marker = svg("g", { class: "w-marker", transform: `translate(${at})`, role: "img", dataset: { kingdom: kingdom.id } },
    title,
    svg("rect", { class: "w-focus", x: -52, y: -28, width: 104, height: 78, rx: 12 }),
    svg("rect", { class: "w-plate", x: -14, y: -15, width: 54, height: 30, rx: 15 }),
    arms,
    count,
    kingdom.unconquerable && svg("path", { class: "w-keep", d: "M8-15v-9h5v4h4v-4h5v4h4v-4h5v9Z" }),
    lines.map((line, index) => svg("text", { class: ["w-name", lines.join("").length > LETTERS_IN_A_LINE && "long"], y: 41 + 18 * index }, line)),
    offshore && svg("text", { class: "w-note", y: 80 }, "Borders every coast"));
  if (press) pressable(marker, kingdom.name, press);
  return { at, d, marker, title, arms, count, tag, region: svg("path", { class: "w-region", d, onclick: press }) };
}

const routePath = (route) => (route.length === 3 ? `M${route[0]}Q${route[1]} ${route[2]}` : arc(route[0], route[1]));

/**
 * `kingdoms` are as in a view, and `arms` is from `heraldry()`. `offshore` says that the Greyjoy extension
 * added the last kingdom. With no `onPress`, the map is only a picture.
 */
export function createMap({ id, kingdoms, arms, offshore = false, onPress }) {
  const drawing = DRAWINGS.get(id) ?? survey(kingdoms, offshore);
  const { width, height, roughness } = drawing;
  const pieces = new Map(kingdoms.map((kingdom) => [kingdom.id, createPiece(kingdom, drawing.regions[kingdom.name], roughness, onPress)]));
  const all = [...pieces.values()];
  const wilds = drawing.wilds.map((outline) => roughOutline(outline, roughness)).join("");
  const coast = all.map(({ d }) => d).join("") + wilds;
  const [head, hatch] = [uniqueId("w-head"), uniqueId("w-hatch")];
  const [hatching, outlines, arrows, tags] = [svg("path", { fill: `url(#${hatch})` }), svg("g"), svg("g"), svg("g")];

  const picture = svg("svg", { class: "w-map", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "The map" },
    svg("defs", null,
      svg("marker", { id: head, viewBox: "-1 -1 12 12", refX: 5, refY: 5, markerWidth: 3.8, markerHeight: 3.8, orient: "auto" },
        svg("path", { class: "w-arrow-head", d: "M0 0 10 5 0 10 2 5Z" })),
      svg("pattern", { id: hatch, width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
        svg("path", { class: "w-hatch", d: "M5 0V10" }))),
    svg("g", { "aria-hidden": true },
      seaScenery(drawing),
      ["far", "near", "surf"].map((band) => svg("path", { class: `w-shallows ${band}`, d: coast })),
      wilds && svg("path", { class: "w-wilds", d: wilds }),
      all.map(({ region }) => region),
      svg("g", { class: "w-overlay" },
        hatching,
        landScenery(drawing, all.map(({ at }) => at)),
        drawing.routes.length <= MOST_ROUTES &&
          ["w-route-bed", "w-route"].map((kind) => svg("path", { class: kind, d: drawing.routes.map(routePath).join("") || null })),
        outlines,
        arrows)),
    all.map(({ marker }) => marker),
    setAttrs(tags, { class: "w-overlay", "aria-hidden": true }));
  const camera = panZoom(picture, { max: Math.max(2.5, width / 420) });
  setAttrs(camera.element, { class: "panzoom w-frame", style: { "--aspect": width / height } });

  function arrow(from, to) {
    const d = arc(pieces.get(from).at, pieces.get(to).at, 44);
    return svg("g", { class: "w-arrow" }, svg("path", { d }), svg("path", { d, "marker-end": `url(#${head})` }));
  }

  /** It hangs below the marker when the arrow to or from `facing` would run through it. */
  function label(id, { text, tone }, facing) {
    const [x, y] = pieces.get(id).at;
    const below = facing && pieces.get(facing).at[1] < y - 50;
    const half = 12 + 5.6 * text.length;
    return svg("g", { class: ["w-tag", tone], transform: `translate(${Math.max(half, Math.min(width - half, x))} ${below ? y + 66 : y - 38})` },
      svg("rect", { x: -half, y: -14, width: 2 * half, height: 28, rx: 14 }), svg("text", { y: 7 }, text));
  }

  return {
    element: camera.element,

    /** Show who holds what. `neutral` and `yours` are names of houses. */
    show(now, { neutral = [], yours = null } = {}) {
      for (const { id, name, house, battalions, unconquerable } of now) {
        const piece = pieces.get(id);
        if (piece.house !== house) fill(piece.arms, shield(arms.get(house)));
        piece.house = house;
        piece.spoken = [
          `${name}: ${house}${house === yours ? " (yours)" : ""}`, neutral.includes(house) && "neutral",
          plural(battalions, "battalion"), unconquerable && "cannot be conquered",
        ].filter(Boolean).join(", ");
        piece.region.style.setProperty("--house", arms.get(house).color);
        piece.marker.classList.toggle("yours", house === yours);
        piece.marker.setAttribute("aria-label", piece.spoken);
        fill(piece.title, piece.spoken);
        setAttrs(fill(piece.count, battalions < 10000 ? String(battalions) : compact(battalions)), { class: ["w-count", battalions > 99 && "long"] });
      }
      setAttrs(hatching, { d: all.filter(({ house }) => neutral.includes(house)).map(({ d }) => d).join("") || null });
    },

    /** Pick out a kingdom, those that it reaches, and perhaps one of them. `labels` maps ids to `{text, tone, spoken}`. */
    light({ source = null, targets = [], target = null, ready = [], labels = new Map() } = {}) {
      for (const [id, piece] of pieces) {
        const lit = id === source || targets.includes(id);
        piece.region.classList.toggle("dim", source !== null && !lit);
        piece.marker.classList.toggle("target", targets.includes(id));
        setAttrs(piece.marker, { "aria-label": [piece.spoken, labels.get(id)?.spoken].filter(Boolean).join(". ") });
        // On a big map the Tab key stops only where there is something to do.
        if (onPress) setAttrs(piece.marker, { "aria-pressed": id === source || id === target, tabindex: all.length <= 24 || lit || ready.includes(id) ? 0 : -1 });
      }
      const edge = (id, kind) => svg("path", { class: `w-edge ${kind}`, d: pieces.get(id).d });
      fill(outlines, source === null ? ready.map((id) => edge(id, "ready")) : [target && edge(target, "target"), edge(source, "source")]);
      fill(arrows, target && arrow(source, target));
      fill(tags, [...labels].map(([id, content]) => label(id, content, id === target ? source : id === source && target)));
    },

    /** Bring kingdoms into view, zooming in if the map is too big to read whole. */
    reveal(...ids) {
      const [first, last] = [pieces.get(ids[0]).at, pieces.get(ids.at(-1)).at];
      const [x, y] = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
      const span = Math.max(1.6 * picture.clientWidth, 600, distance(first, last) + 300);
      if (picture.clientWidth < READABLE_SCALE * width) camera.zoomTo(width / span, x, y);
      else camera.reveal(x, y);
    },
  };
}
