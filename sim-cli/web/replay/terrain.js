// The map and the objectives' areas. They never change, so they are drawn once, in board units.

import { svg } from "../shared/dom.js";

/** @import { Battle } from "./battle.js" */
/** @import { Run, Terrain } from "./types.js" */

/** The side of a tile in board units, which is also that of a picture in glyphs.html. */
export const TILE = 100;

/** @param {Run[]} runs The answer is an SVG path round their tiles. */
export function outline(runs) {
  const box = (/** @type {Run} */ [x, y, length]) =>
    `M${x * TILE} ${y * TILE}h${length * TILE}v${TILE}h${-length * TILE}z`;
  return runs.map(box).join("");
}

/** @param {Terrain} terrain The answer is the marks on one tile: its picture, or else its symbol. */
function texture({ scenery, symbol }) {
  const picture = document.getElementById(`scenery:${scenery}`);
  return svg("g", { class: `texture ${scenery}` }, [
    picture
      ? svg("use", { href: `#${picture.id}` })
      : svg("text", { x: TILE / 2, y: TILE / 2 }, [symbol]),
  ]);
}

/** @param {Terrain} terrain The answer is one tile of it, to go in a line of text. */
export function sample(terrain) {
  return svg("svg", { class: "icon", viewBox: "-10 -10 120 120", "aria-hidden": "true" }, [
    svg("path", { class: `terrain ${terrain.scenery}`, d: outline([[0, 0, 1]]) }),
    texture(terrain),
  ]);
}

/** @param {Battle} battle */
export function drawTerrain({ recording: { terrain, objectives }, camps }) {
  const patches = terrain.flatMap((it, at) => {
    const [id, d] = [`texture-${at}`, outline(it.runs)];
    const tile = { id, width: TILE, height: TILE, patternUnits: "userSpaceOnUse" };
    return [
      svg("pattern", tile, [texture(it)]),
      svg("path", { class: `terrain ${it.scenery}`, d }),
      svg("path", { class: "textured", d, fill: `url(#${id})` }, [svg("title", {}, [it.caption])]),
    ];
  });
  const goals = objectives.flatMap(({ area, camp, words }) => {
    if (!area) return [];
    const [[left, top], [right, bottom]] = area.map((tile) => tile.map((it) => it * TILE));
    const box = { x: left, y: top, width: right - left + TILE, height: bottom - top + TILE };
    return svg("g", { color: camps[camp].colour }, [
      svg("rect", { class: "goal", ...box }, [svg("title", {}, [words])]),
      svg("use", { href: "#flag", x: (left + right) / 2, y: (top + bottom) / 2 }),
    ]);
  });
  return [...patches, ...goals];
}
