// Tables, with a bar beside each estimate.

import { scale } from "../shared/chart.js";
import { html, svg } from "../shared/dom.js";
import { drawSheet, intoSheets } from "./sheets.js";
import { widest } from "./text.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Bar, Cell, Estimate, Room, Table } from "./types.js" */
/** @typedef {{cells: Cell[], isNumber: boolean, width: number}} Column The heading is first. */

/** In ems: the width at which words wrap, and a cell's padding as tables.css has it. */
const [WIDEST_WORDS, PADDING] = [11.5, 1];
/** Small letters may be set a little wider than they measure. */
const LEEWAY = 1.07;

/**
 * @param {Table} table
 * @param {Room} room
 */
export function drawTable({ flushRight, names, rows }, room) {
  const columns = flushRight.map((isNumber, at) =>
    measureColumn(
      rows.map((row) => row[at] ?? { text: "" }),
      isNumber,
    ),
  );
  const naming = columns.slice(0, names);
  const figures = columns
    .slice(names)
    .filter((it) => it.cells.some((cell) => cell.text || cell.bar));
  const drawRow = (/** @type {Column[]} */ shown, /** @type {number} */ row) =>
    html("tr", {}, [drawNames(naming, row), ...shown.map((column) => drawCell(column, row))]);

  const sheets = intoSheets(withTheirIntervals(figures), totalWidth(naming), room);
  return sheets.map((groups) => {
    const shown = groups.flatMap((group) => group.columns);
    const [headings, ...body] = rows.map((_, row) => drawRow(shown, row));
    const parts = [html("thead", {}, [headings]), html("tbody", {}, body)];
    return drawSheet(html("table", { class: "figures" }, parts));
  });
}

/**
 * @param {Cell[]} cells
 * @param {boolean} isNumber
 * @returns {Column} With the least width in which it reads well.
 */
function measureColumn(cells, isNumber) {
  const [heading, ...texts] = cells.map((cell) => cell.text);
  // A heading may take two lines.
  const words = heading.split(" ");
  const half = Math.ceil(words.length / 2);
  const lines = [words.slice(0, half), words.slice(half)].map((it) => it.join(" "));
  const width = Math.min(WIDEST_WORDS, widest([...lines, ...texts]) * LEEWAY);
  return { cells, isNumber, width };
}

/** @param {Column[]} columns */
const totalWidth = (columns) => columns.reduce((sum, it) => sum + it.width + PADDING, 0);

/** @param {Column[]} columns One with no heading stays with the one before it. */
function withTheirIntervals(columns) {
  /** @type {Column[][]} */
  const groups = [];
  for (const column of columns) {
    if (column.cells[0].text || groups.length === 0) groups.push([]);
    groups[groups.length - 1].push(column);
  }
  return groups.map((columns) => ({ columns, width: totalWidth(columns) }));
}

/**
 * The names share one cell, which stays in view. Where it is narrow, they go one under another.
 * @param {Column[]} columns
 * @param {number} row
 */
function drawNames(columns, row) {
  const names = columns.map(({ cells, width }) =>
    html("span", { style: `--width: ${width}em` }, [cells[row].text]),
  );
  return html("th", { class: "names", scope: row ? "row" : "col" }, [html("div", {}, names)]);
}

/**
 * @param {Column} column
 * @param {number} row
 */
function drawCell({ cells, isNumber, width }, row) {
  const { text, bar } = cells[row];
  const words = html("span", { style: `--width: ${width}em` }, [text]);
  if (bar) return html("td", { class: "interval" }, [html("div", {}, [words, drawCellBar(bar)])]);
  const look = { class: isNumber ? "number" : "word" };
  return row ? html("td", look, [words]) : html("th", { ...look, scope: "col" }, [words]);
}

/** @param {Bar} bar */
function drawCellBar(bar) {
  const colour = bar.value < 0 ? "var(--behind)" : "var(--ahead)";
  return drawBar(bar, [bar.signed ? -1 : 0, 1], colour, bar.signed ? 0 : undefined);
}

/**
 * A bar from 0 to the value, with a whisker that spans the interval.
 * @param {Estimate} estimate
 * @param {Pair} range
 * @param {string} colour
 * @param {number} [goal] Where to rule a line across it.
 */
export function drawBar({ value, interval }, range, colour, goal) {
  const x = scale(range, [0, 100]);
  const [from, to] = [Math.min(0, value), Math.max(0, value)].map(x);
  const [low, high] = interval?.map(x) ?? [];
  const frame = { viewBox: "0 0 100 10", preserveAspectRatio: "none", style: `color: ${colour}` };
  return svg("svg", { class: "bar", ...frame }, [
    svg("rect", { x: from, width: to - from, height: 10 }),
    ...(goal === undefined ? [] : [svg("path", { class: "goal", d: `M${x(goal)} -2v14` })]),
    ...(interval ? [svg("path", { class: "whisker", d: `M${low} 2v6m0 -3H${high}m0 -3v6` })] : []),
  ]);
}
