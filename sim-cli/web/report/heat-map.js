// Every kind against every other. A cell has a colour only if it has a winner.

import { html } from "../shared/dom.js";

/** @import { Heat, HeatMap } from "./types.js" */

/** @param {HeatMap} map */
export function drawHeatMap({ names, rows }) {
  const columns = names.map((name) => html("th", { scope: "col" }, [name]));
  const drawn = rows.map((cells, at) =>
    html("tr", {}, [html("th", { scope: "row" }, [names[at]]), ...cells.map(drawHeat)]),
  );
  const keys = Object.entries({
    ahead: "the row is ahead",
    behind: "the column is ahead",
    open: "neither",
  });
  return html("figure", {}, [
    html("table", { class: "heat-map" }, [
      html("thead", {}, [html("tr", {}, [html("td", { class: "note" }, ["against"]), ...columns])]),
      html("tbody", {}, drawn),
    ]),
    html(
      "ul",
      { class: "legend" },
      keys.map(([side, text]) =>
        html("li", {}, [html("span", { class: `swatch ${side}` }), " ", text]),
      ),
    ),
  ]);
}

/** @param {Heat} heat */
function drawHeat({ text, detail, lead }) {
  if (lead === null) return html("td", { class: "open", title: detail }, [text]);
  // Even the smallest lead has a tint, to set it apart from no lead at all.
  const strength = 15 + 85 * Math.abs(lead);
  const style = `--strength: ${strength}%; color: var(${strength > 80 ? "--paper" : "--ink"})`;
  return html("td", { class: lead > 0 ? "ahead" : "behind", title: detail, style }, [text]);
}
