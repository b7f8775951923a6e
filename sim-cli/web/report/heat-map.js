// A figure for each row and column, with a colour that says who is ahead.

import { html } from "../shared/dom.js";
import { drawLegend, legendEntry } from "./legend.js";
import { drawSheet, intoSheets } from "./sheets.js";
import { LINE, widest, wrap } from "./text.js";

/** @import { Heat, HeatMap, Room } from "./types.js" */

/** How small a map's text gets in order to fit: in pixels, and on paper as a share. */
const [FEWEST_PIXELS, SMALLEST_ON_PAPER] = [10, 0.7];
/** In ems. The height of an upright name is in tables.css too. */
const [WIDEST_CELL, TALLEST_NAME, SCROLLBAR] = [8, 10.5, 1.3];

/**
 * @param {HeatMap} map
 * @param {Room} room
 */
export function drawHeatMap(map, room) {
  const { rows, columns, cells, legend, hasFairLine } = map;
  const { size, names, cell, isCrowded, widths } = fitHeatMap(map, room);
  const isUpright = widest(columns.labels.flatMap((it) => it.split(/(?<=[ -])/))) > cell - 0.3;
  const style = `font-size: ${size}rem; --names: ${names}em; --cell: ${cell}em`;

  const drawPart = (/** @type {{at: number}[]} */ shown) => {
    const corner = [`${columns.name} →`, `${rows.name} ↓`].map((it) => html("div", {}, [it]));
    const headings = shown.map(({ at }) =>
      html("th", { scope: "col", style: `--width: ${widths[at]}em` }, [
        html("div", {}, [columns.labels[at]]),
      ]),
    );
    const body = rows.labels.map((label, row) =>
      html("tr", {}, [
        html("th", { class: "names", scope: "row" }, [html("div", {}, [label])]),
        ...shown.map(({ at }) => drawHeat(cells[row][at], fairEdges(map, row, at), isCrowded)),
      ]),
    );
    return html("table", { class: "heat-map", style }, [
      html("thead", { class: isUpright ? "upright" : "" }, [
        html("tr", {}, [html("td", { class: "names note" }, corner), ...headings]),
      ]),
      html("tbody", {}, body),
    ]);
  };
  const all = widths.map((width, at) => ({ at, width: width * size }));
  const sheets = intoSheets(all, names * size - 0.01, room).map(drawPart);

  const entries = legend
    .filter(([tone]) => cells.flat().some((it) => it.tone === tone))
    .map(([tone, meaning]) => legendEntry(`swatch ${tone}`, meaning));
  if (hasFairLine && sheets.some((it) => it.querySelector(".fair"))) {
    entries.push(legendEntry("line", "the fair line, which opens round what could be even"));
  }
  if (isCrowded) entries.push(html("li", {}, ["Figures are percentages."]));
  return [drawLegend(entries), ...sheets.map(drawSheet)];
}

/**
 * Shrinks the text until the map fits or would be hard to read, and gives the cells what is left.
 * @param {HeatMap} map
 * @param {Room} room
 */
function fitHeatMap({ rows, columns, cells }, room) {
  const width = room.width - (room.isPaper ? 0 : SCROLLBAR);
  const longest = widest([...rows.labels, `${rows.name} ↓`, `${columns.name} →`]);
  const names = Math.min(longest + 0.8, 14, Math.max(width * 0.25, 7.5));
  const count = columns.labels.length;
  const texts = [...new Set(cells.flat().map((it) => it.text))];
  const isCrowded = names + count * (widest(texts) + 0.6) > width;
  const least = Math.max(2, widest(isCrowded ? texts.map(bare) : texts) + 0.4);
  // An upright name of several lines needs a wider column than the rest.
  const needs = columns.labels.map((it) => Math.max(least, wrap(it, TALLEST_NAME).length * LINE));
  const extra = needs.reduce((sum, need) => sum + need - least, 0);

  const pixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const toFit = Math.min(1, width / (names + extra + count * least));
  // Paper that has to be cut in any case might as well be easy to read.
  const onPaper = toFit < SMALLEST_ON_PAPER ? 1 : toFit;
  const size = room.isPaper ? onPaper : Math.max(FEWEST_PIXELS / pixels, toFit);
  const share = (width / size - names - extra) / count;
  const cell = Math.max(least, Math.min(WIDEST_CELL, share));
  return { size, names, cell, isCrowded, widths: needs.map((need) => Math.max(need, cell)) };
}

/** @param {string} text A crowded map leaves out its percent signs. */
const bare = (text) => text.replace("%", "");

/**
 * The sides of a cell on which the balance tips. Nothing lies between two words, and nothing is
 * known beside a cell that has no measure.
 * @param {HeatMap} map
 * @param {number} row
 * @param {number} column
 */
function fairEdges({ rows, cells, hasFairLine }, row, column) {
  const { tone } = cells[row][column];
  if (!hasFairLine || tone === "void") return [];
  const neighbours = {
    left: cells[row][column - 1],
    top: rows.numbers ? cells[row - 1]?.[column] : undefined,
  };
  return Object.entries(neighbours)
    .filter(([, other]) => other && other.tone !== "void" && other.tone !== tone)
    .map(([side]) => side);
}

/**
 * @param {Heat} heat
 * @param {string[]} edges
 * @param {boolean} isCrowded
 */
function drawHeat({ text, detail, tone, strength }, edges, isCrowded) {
  // Even the smallest lead has a tint, to set it apart from no lead at all.
  const style = `--strength: ${20 + 80 * strength}%`;
  const lines = edges.map((side) => html("i", { class: `fair ${side}` }));
  return html("td", { class: tone, title: detail, style }, [
    isCrowded ? bare(text) : text,
    ...lines,
  ]);
}
