// Lays out a report's blocks from top to bottom.

import { openData } from "../shared/data.js";
import { byId, html } from "../shared/dom.js";
import { drawCurves } from "./curves.js";
import { drawHeatMap } from "./heat-map.js";
import { drawTable } from "./table.js";

/** @import { Block, Report } from "./types.js" */

/** @param {Block} block */
function drawBlock({ type, content }) {
  switch (type) {
    case "heading":
      return html("h2", {}, [content]);
    case "finding":
    case "note":
      return html("p", { class: type }, [content]);
    case "table":
      return html("figure", {}, [drawTable(content)]);
    case "curves":
      return drawCurves(content);
    case "heat-map":
      return drawHeatMap(content);
  }
}

for (const block of /** @type {Report} */ (openData()).blocks) {
  byId("report").append(drawBlock(block));
}
