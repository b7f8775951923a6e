// What the selected unit could see and reach, and where it meant to go, in board units.
// It is all from where the unit began the frame, because that is where it decided.

import { svg } from "../shared/dom.js";
import { TILE, outline } from "./terrain.js";

/** @import { Actor } from "./battle.js" */
/** @import { Outlook, Tile } from "./types.js" */

/**
 * @param {Actor} actor
 * @param {Outlook | undefined} outlook
 */
export function drawOutlook({ unit: { kind, camp }, from }, outlook) {
  const [x, y] = from;
  const [side, inset] = [(2 * kind.vision + 1) * TILE, kind.vision * TILE];
  const square = `M${x * TILE - inset} ${y * TILE - inset}h${side}v${side}h${-side}z`;
  const seen = outlook?.sight ? outline(outlook.sight) : square;
  const reach = outline(kind.reach.map(([dx, dy, length]) => [x + dx, y + dy, length]));
  return [
    svg("path", { class: "vision", d: seen }),
    svg("clipPath", { id: "in-sight" }, [svg("path", { d: seen })]),
    svg("path", {
      class: kind.spell ? "casting" : "reach",
      d: reach,
      "clip-path": "url(#in-sight)",
    }),
    ...(outlook?.sight ? [svg("path", { class: "unseen", d: square + seen })] : []),
    svg("path", { class: "horizon", d: square }),
    ...(outlook?.way.length ? [drawWay([from, ...outlook.way], camp.colour)] : []),
  ];
}

/**
 * @param {Tile[]} tiles
 * @param {string} colour
 */
function drawWay(tiles, colour) {
  const points = tiles.map((tile) => tile.map((it) => (it + 0.5) * TILE));
  const [cx, cy] = points[points.length - 1];
  return svg("g", { class: "way", color: colour }, [
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: TILE / 5 }),
  ]);
}
