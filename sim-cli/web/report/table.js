// Tables, with a bar beside each estimate.

import { scale } from "../shared/chart.js";
import { html, svg } from "../shared/dom.js";

/** @import { Bar, Cell, Table } from "./types.js" */

/** @param {Table} table */
export function drawTable({ flushRight, rows: [headings, ...rows] }) {
  /** @type {(tag: "th" | "td", cells: Cell[]) => Element} */
  const drawRow = (tag, cells) => {
    const drawn = flushRight.map((isNumber, column) => {
      const { text, bar } = cells[column] ?? { text: "" };
      if (bar) return html(tag, { class: "interval" }, [html("div", {}, [text, drawBar(bar)])]);
      return html(tag, { class: isNumber ? "number" : "word" }, [text]);
    });
    return html("tr", {}, drawn);
  };
  return html("table", { class: "figures" }, [
    html("thead", {}, [drawRow("th", headings)]),
    html(
      "tbody",
      {},
      rows.map((cells) => drawRow("td", cells)),
    ),
  ]);
}

/** @param {Bar} bar It runs from 0 to the value, and a whisker spans the interval. */
function drawBar({ value, interval, signed }) {
  const x = scale([signed ? -1 : 0, 1], [0, 100]);
  const [from, to] = [Math.min(0, value), Math.max(0, value)].map(x);
  const [low, high] = interval?.map(x) ?? [];
  return svg("svg", { class: "bar", viewBox: "0 0 100 10", preserveAspectRatio: "none" }, [
    svg("rect", { class: value < 0 ? "behind" : "ahead", x: from, width: to - from, height: 10 }),
    ...(signed ? [svg("path", { class: "zero", d: "M50 -1v12" })] : []),
    ...(interval ? [svg("path", { class: "whisker", d: `M${low} 2v6m0 -3H${high}m0 -3v6` })] : []),
  ]);
}
