// Figures for a list of words. Each word has a row, so that any number of them can be read.

import { html } from "../shared/dom.js";
import { measureAxis } from "./axes.js";
import { drawLegend, legendEntry, seriesColour, seriesEntries } from "./legend.js";
import { drawBar } from "./table.js";

/** @import { Chart, Series } from "./types.js" */

const NOTHING = { value: 0, interval: null };

/** @param {Chart} chart */
export function drawBars(chart) {
  const { axis, measure, series, parts } = chart;
  const { range } = measureAxis(chart);
  const sizes = axis.labels.map((_, at) =>
    parts.reduce((sum, part) => sum + amountOf(part, at), 0),
  );
  const drawRow = (/** @type {string} */ label, /** @type {number} */ at) => {
    const bars = series.flatMap(({ points }, index) => {
      const { estimate, text, caveat } = points[at];
      // Where the parts have the colours, a bar has none.
      const colour = parts.length ? "var(--muted)" : seriesColour(index);
      return [
        drawBar(estimate ?? NOTHING, range, colour, measure.goal?.[0]),
        html("span", { class: "figure" }, [caveat ? `${text}; ${caveat}` : text]),
      ];
    });
    const stack = parts.length ? [drawStack(parts, at, Math.max(...sizes))] : [];
    return html("li", {}, [html("div", { class: "label" }, [label, ...stack]), ...bars]);
  };
  const hasIntervals = series.some((it) => it.points.some((point) => point.estimate?.interval));
  const entries = [
    ...seriesEntries(parts),
    ...seriesEntries(series),
    ...(measure.goal ? [legendEntry("post", measure.goal[1])] : []),
    ...(hasIntervals ? [legendEntry("span", "95% interval")] : []),
  ];
  const headings = [axis.name, measure.name].map((it) => html("span", {}, [it]));
  const look = {
    class: parts.length ? "bars with-parts" : "bars",
    style: `--series: ${series.length}`,
  };
  return [
    drawLegend(entries),
    html("ul", look, [html("li", { class: "headings" }, headings), ...axis.labels.map(drawRow)]),
  ];
}

/** @type {(part: Series, at: number) => number} */
const amountOf = (part, at) => part.points[at].estimate?.value ?? 0;

/**
 * What one row is made of, on the scale of the largest.
 * @param {Series[]} parts
 * @param {number} at
 * @param {number} largest
 */
function drawStack(parts, at, largest) {
  const pieces = parts.flatMap((part, index) => {
    const [amount, { text }] = [amountOf(part, at), part.points[at]];
    const style = `flex-basis: ${(100 * amount) / largest}%; background: ${seriesColour(index)}`;
    return amount ? [html("span", { style, title: `${text} ${part.name}` }, [text])] : [];
  });
  return html("div", { class: "stack" }, pieces);
}
