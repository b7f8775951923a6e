// Figures against a varied number, each curve in the band of its interval.

import { level, scale, through } from "../shared/chart.js";
import { html, svg } from "../shared/dom.js";
import { keyAxis, measureAxis } from "./axes.js";
import { drawLegend, legendEntry, seriesColour, seriesEntries } from "./legend.js";
import { EM, LINE, drawLines, drawPicture, widest, widthOf, wrap } from "./text.js";

/** @import { Pair, Scale } from "../shared/chart.js" */
/** @import { Chart, Estimate, Mark, Point, Room } from "./types.js" */

/** So that curves can be told apart without colour, and where one lies on another. */
const DASHES = ["none", "9 4", "2 4", "12 4 2 4", "5 5", "16 6"];

/**
 * @param {Chart} chart
 * @param {number[]} values Those of its axis.
 * @param {Room} room
 */
export function drawCurves(chart, values, room) {
  const { axis, measure, series, marks } = chart;
  const { range, levels } = measureAxis(chart);

  // Every margin is as wide as the labels that go in it.
  const left = (widest(levels.map(([, label]) => label)) + 0.8) * EM;
  const inset = (widest(axis.labels) / 2 + 0.6) * EM;
  const ticks = keyAxis(values, axis.labels, (room.width * EM - left - 2 * inset) / EM);
  const width = left + 2 * inset + ticks.length * EM;
  const x = (/** @type {number} */ value) => left + inset + ticks.place(value) * EM;
  const title = wrap(measure.name, width / EM);
  const flags = placeFlags(marks, x, width, (title.length + 0.5) * LINE * EM);
  const top = flags.bottom + 0.9 * EM;
  const bottom = top + Math.min(21, Math.max(14, room.width * 0.36)) * EM;
  const y = scale(range, [bottom, top]);
  const key = wrap(ticks.isToScale ? axis.name : `${axis.name} (not to scale)`, width / EM);
  const keyTop = bottom + (ticks.height + 1.7) * EM;

  const drawTick = (/** @type {number} */ at) => {
    const where = { x: x(values[at]), y: bottom + (ticks.isUpright ? 0.6 : 1.2) * EM };
    const [turn, anchor] = ticks.isUpright ? [-90, "end"] : [0, "middle"];
    const look = { "text-anchor": anchor, transform: `rotate(${turn} ${where.x} ${where.y})` };
    return drawLines([axis.labels[at]], { class: "tick", ...where, ...look });
  };
  const drawSeries = (/** @type {number} */ index) => {
    const { name, points } = series[index];
    const placed = points.map((point, at) => {
      const setting = [name, `${axis.name}=${axis.labels[at]}`].filter(Boolean).join(", ");
      const text = [`${setting}: ${point.text}`, point.caveat].filter(Boolean).join("; ");
      return { ...point, text, cx: x(values[at]) };
    });
    return svg("g", { color: seriesColour(index) }, drawCurve(placed, y, DASHES[index]));
  };
  const goal = measure.goal && `M${left} ${y(measure.goal[0])}H${width}`;
  const picture = drawPicture({ class: "chart" }, width, keyTop + key.length * LINE * EM, [
    drawLines(title, { class: "title", x: 0, y: (LINE * EM) / 2 }),
    ...levels.map(([value, label]) => level([left, width], y(value), label)),
    ...(goal ? [svg("path", { class: "goal", d: goal })] : []),
    ...ticks.labelled.map(drawTick),
    drawLines(key, { class: "title", "text-anchor": "middle", x: width / 2, y: keyTop }),
    ...series.map((_, index) => drawSeries(index)),
    ...marks.map((mark, at) =>
      drawMark(mark.estimate, x(mark.at), y, flags.bottom, flags.labels[at]),
    ),
  ]);
  return [drawLegend(curveEntries(chart)), html("div", { class: "picture" }, [picture])];
}

/** @param {Chart} chart */
function curveEntries({ measure, series }) {
  const points = series.flatMap((it) => it.points);
  const caveats = new Set(points.flatMap((it) => it.caveat ?? []));
  const gaps = new Set(points.flatMap((it) => (it.estimate ? [] : it.text)));
  const hasBands = points.some((it) => it.estimate?.interval);
  return [
    ...seriesEntries(series),
    ...(measure.goal ? [legendEntry("line dashed", measure.goal[1])] : []),
    ...(hasBands ? [legendEntry("swatch band", "95% interval", seriesColour(0))] : []),
    ...(caveats.size ? [legendEntry("ring", [...caveats].join(", or "))] : []),
    ...[...gaps].map((why) => legendEntry("cross", why)),
  ];
}

/**
 * A curve breaks off where there is no figure, and a cross on the axis stands for the point.
 * @param {(Point & {cx: number})[]} points
 * @param {Scale} y
 * @param {string} dashes
 */
function drawCurve(points, y, dashes) {
  /** @type {(Estimate & {cx: number})[][]} */
  const runs = [[]];
  for (const { estimate, cx } of points) {
    if (estimate) runs[runs.length - 1].push({ ...estimate, cx });
    else runs.push([]);
  }
  const drawRun = (/** @type {(typeof runs)[0]} */ run) => {
    /** @type {(end: number) => Pair[]} */
    const edge = (end) => run.map(({ cx, value, interval }) => [cx, y(interval?.[end] ?? value)]);
    const middle = through(run.map(({ cx, value }) => [cx, y(value)]));
    return [
      svg("path", { class: "band", d: through([...edge(0), ...edge(1).reverse()]) }),
      svg("path", { class: "curve", d: middle, "stroke-dasharray": dashes }),
    ];
  };
  const r = points.length > 60 ? 2 : 3.5;
  const drawPoint = (/** @type {(typeof points)[0]} */ { estimate, text, caveat, cx }) => {
    const title = [svg("title", {}, [text])];
    if (!estimate)
      return svg("path", { class: "gap", d: `M${cx - 4} ${y(0) - 4}l8 8m0 -8l-8 8` }, title);
    return svg(
      "circle",
      { class: caveat ? "point hollow" : "point", cx, cy: y(estimate.value), r },
      title,
    );
  };
  return [...runs.filter((run) => run.length).flatMap(drawRun), ...points.map(drawPoint)];
}

/**
 * Puts each mark's label above the plot, inside the picture, and on a row where it meets no other.
 * @param {Mark[]} marks
 * @param {Scale} x
 * @param {number} width
 * @param {number} top
 */
function placeFlags(marks, x, width, top) {
  /** @type {{middle: number, half: number}[][]} */
  const rows = [];
  const labels = marks.map(({ at, label }) => {
    const half = (widthOf(label) / 2 + 0.3) * EM;
    const middle = Math.min(Math.max(x(at), half), width - half);
    let row = rows.findIndex((taken) =>
      taken.every((other) => Math.abs(other.middle - middle) >= other.half + half),
    );
    if (row < 0) row = rows.push([]) - 1;
    rows[row].push({ middle, half });
    return drawLines([label], { "text-anchor": "middle", x: middle, y: top + row * LINE * EM });
  });
  return { labels, bottom: top + (rows.length - 0.5) * LINE * EM };
}

/**
 * @param {Estimate} estimate
 * @param {number} x
 * @param {Scale} y
 * @param {number} top Where the labels end.
 * @param {Element} label
 */
function drawMark({ value, interval }, x, y, top, label) {
  const [low, high] = interval?.map(y) ?? [];
  return svg("g", { class: "mark" }, [
    svg("path", { class: "pole", d: `M${x} ${top}V${y(0)}` }),
    ...(interval
      ? [svg("path", { class: "whisker", d: `M${x - 9} ${low}h18m-9 0V${high}m-9 0h18` })]
      : []),
    svg("path", { class: "diamond", d: `M${x - 6} ${y(value)}l6 -6l6 6l-6 6z` }),
    label,
  ]);
}
