// Lays out a report's blocks from top to bottom, and again when their room changes.

import { openData } from "../shared/data.js";
import { byId, html } from "../shared/dom.js";
import { drawBars } from "./bars.js";
import { drawCurves } from "./curves.js";
import { drawGraph } from "./graph.js";
import { drawHeatMap } from "./heat-map.js";
import { drawTable } from "./table.js";

/** @import { Block, Report, Room } from "./types.js" */

/** A4, with the margins and the size of type that report.css gives it, and a little to spare. */
const PAPER = { width: 58, isPaper: true };
/** In ems. A window may have no size at all while it opens. */
const NARROWEST = 16;

/**
 * @param {Block} block
 * @param {Room} room
 */
function drawBlock({ type, content }, room) {
  /** @param {Element[]} parts */
  const figure = (parts) => html("figure", { class: `of-${type}` }, parts);
  switch (type) {
    case "heading":
      return html("h2", {}, [content]);
    case "finding":
    case "note":
      return html("p", { class: type }, [content]);
    case "code":
      return html("pre", {}, [content.join("\n")]);
    case "table":
      return figure(drawTable(content, room));
    case "chart": {
      const { numbers } = content.axis;
      return figure(numbers ? drawCurves(content, numbers, room) : drawBars(content));
    }
    case "heat-map":
      return figure(drawHeatMap(content, room));
    case "graph":
      return figure(drawGraph(content, room));
  }
}

const { blocks } = /** @type {Report} */ (openData());
const report = byId("blocks");
/** @type {Room} */
let drawnFor = { width: 0, isPaper: false };

/** @param {Room} room */
function drawReport(room) {
  const drawn = [...report.children];
  blocks.forEach((block, at) => {
    // A table may be very long, and on a screen its styles are enough to fit it.
    if (!drawn[at]) report.append(drawBlock(block, room));
    else if (block.type !== "table" || room.isPaper !== drawnFor.isPaper) {
      drawn[at].replaceWith(drawBlock(block, room));
    }
  });
  drawnFor = room;
}

function drawForScreen() {
  const pixels = parseFloat(getComputedStyle(report).fontSize);
  const width = Math.max(NARROWEST, (report.clientWidth - 2) / pixels);
  if (drawnFor.isPaper || width !== drawnFor.width) drawReport({ width, isPaper: false });
}

drawForScreen();
addEventListener("resize", () => drawnFor.isPaper || drawForScreen());
addEventListener("beforeprint", () => drawReport(PAPER));
addEventListener("afterprint", drawForScreen);
