// What lies under the units: the floor, the lines between its tiles, and their numbers.

import { multiples, roundStep } from "../shared/chart.js";
import { svg } from "../shared/dom.js";

/** @import { Camera } from "./camera.js" */

/** The least room, in pixels, between two lines and between two numbers. */
const GAP = { lines: 12, columns: 40, rows: 24 };

/** @param {Camera} camera */
export function drawGround(camera) {
  const [first, last] = camera.visibleArea();
  const [[left, top], [right, bottom]] = [camera.toScreen(first), camera.toScreen(last)];
  const [[x1, y1], [x2, y2]] = camera.visibleTiles();
  const every = (/** @type {number} */ pixels) => roundStep(pixels / camera.tile);

  const lines = [
    ...multiples([first[0], last[0]], every(GAP.lines)).map(
      (x) => `M${camera.toScreen([x, 0])[0]} ${top}V${bottom}`,
    ),
    ...multiples([first[1], last[1]], every(GAP.lines)).map(
      (y) => `M${left} ${camera.toScreen([0, y])[1]}H${right}`,
    ),
  ];
  const columns = multiples([x1, x2], every(GAP.columns)).map((x) =>
    svg("text", { class: "column", x: camera.middleOf([x, 0])[0], y: top - 8 }, [`${x}`]),
  );
  const rows = multiples([y1, y2], every(GAP.rows)).map((y) =>
    svg("text", { class: "row", x: left - 8, y: camera.middleOf([0, y])[1] }, [`${y}`]),
  );
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  // The margin lets a dot on a very thin board be seen whole.
  const spill = Math.max(0, 4 - camera.tile / 2);
  const [width, height] = [box.width + 2 * spill, box.height + 2 * spill];
  const clip = { x: left - spill, y: top - spill, width, height };
  const backdrop = [
    svg("clipPath", { id: "on-board" }, [svg("rect", clip)]),
    svg("rect", { class: "tiles", ...box }),
    ...columns,
    ...rows,
  ];
  return { backdrop, grid: lines.join("") };
}
