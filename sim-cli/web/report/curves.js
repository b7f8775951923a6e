// Estimates against a varied key, each curve in the band of its interval.

import { level, multiples, roundStep, scale, through } from "../shared/chart.js";
import { html, svg, swatch } from "../shared/dom.js";

/** @import { Pair, Scale } from "../shared/chart.js" */
/** @import { Curve, Curves, Mark } from "./types.js" */

/** The whole chart and the plot inside it, in units that scale with the page. */
const CHART = { width: 900, height: 380, left: 60, right: 880, top: 14, bottom: 322 };
/** About how wide a character of a label is. */
const CHARACTER = 8;

/** @param {Curves} chart */
export function drawCurves({ key, ticks, signed, curves, colours }) {
  const { left, right, top, bottom } = CHART;
  const { range, step } = percentAxis(curves);
  const x = scale([ticks[0][0], ticks[ticks.length - 1][0]], [left + 30, right - 30]);
  const y = scale([range[0] / 100, range[1] / 100], [bottom, top]);
  const isAlone = curves.length === 1;

  const levels = multiples(range, step).map((percent) => {
    const label =
      signed && percent === 0 ? "even" : `${signed && percent > 0 ? "+" : ""}${percent}%`;
    const line = level([left, right], y(percent / 100), label);
    line.classList.toggle("even", label === "even");
    return line;
  });
  const drawn = curves.map((curve, at) =>
    svg("g", { color: colours[at] }, [
      ...drawCurve(curve, ticks, x, y),
      ...curve.crossings.map((mark) =>
        drawCrossing(mark, x, y(0), isAlone && curve.crossings.length === 1),
      ),
    ]),
  );
  const legend = curves.flatMap(({ name }, at) =>
    name ? [html("li", {}, [swatch(colours[at]), " ", name])] : [],
  );
  if (curves.some((curve) => curve.points.some((point) => point?.interval))) {
    legend.push(html("li", { class: "note" }, ["A band is the interval."]));
  }
  return html("figure", {}, [
    html("ul", { class: "legend" }, legend),
    svg("svg", { class: "chart", viewBox: `0 0 ${CHART.width} ${CHART.height}` }, [
      ...levels,
      ...drawTicks(ticks, x),
      svg("text", { class: "key", x: (left + right) / 2, y: CHART.height - 8 }, [key]),
      ...drawn,
    ]),
  ]);
}

/** @param {Curve[]} curves The answer is a round range that holds 0 and every interval. */
function percentAxis(curves) {
  const points = curves.flatMap((curve) => curve.points).filter((point) => point !== null);
  const percents = points.flatMap((it) => it.interval ?? it.value).map((share) => share * 100);
  const [low, high] = [Math.min(0, ...percents), Math.max(1, ...percents)];
  const step = roundStep((high - low) / 8);
  /** @type {Pair} */
  const range = [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  return { range, step };
}

/**
 * Labels each value that has room.
 * @param {Mark[]} ticks
 * @param {Scale} x
 */
function drawTicks(ticks, x) {
  let free = -Infinity;
  return ticks.flatMap(([value, label]) => {
    const half = ((label.length + 2) * CHARACTER) / 2;
    if (x(value) - half < free) return [];
    free = x(value) + half;
    return [svg("text", { class: "tick", x: x(value), y: CHART.bottom + 22 }, [label])];
  });
}

/**
 * @param {Curve} curve
 * @param {Mark[]} ticks
 * @param {Scale} x
 * @param {Scale} y
 */
function drawCurve(curve, ticks, x, y) {
  const points = curve.points.flatMap((it, at) => (it ? [{ ...it, cx: x(ticks[at][0]) }] : []));
  /** @type {(end: 0 | 1) => Pair[]} */
  const edge = (end) => points.map(({ cx, value, interval }) => [cx, y(interval?.[end] ?? value)]);
  const r = points.length > 60 ? 1.5 : 3;
  return [
    svg("path", { class: "band", d: through([...edge(0), ...edge(1).reverse()]) }),
    svg("path", { class: "curve", d: through(points.map(({ cx, value }) => [cx, y(value)])) }),
    ...points.map(({ cx, value, text }) =>
      svg("circle", { class: "point", cx, cy: y(value), r }, [svg("title", {}, [text])]),
    ),
  ];
}

/**
 * @param {Mark} crossing
 * @param {Scale} x
 * @param {number} even The height of a margin of 0.
 * @param {boolean} hasRoom Whether its label can be printed without meeting another.
 */
function drawCrossing([value, label], x, even, hasRoom) {
  const where = { x: x(value) + 8, y: CHART.bottom - 8 };
  return svg("g", { class: "crossing" }, [
    svg("title", {}, [label]),
    svg("path", { d: `M${x(value)} ${even}V${CHART.bottom}` }),
    svg("circle", { cx: x(value), cy: even, r: 6 }),
    ...(hasRoom ? [svg("text", where, [label])] : []),
  ]);
}
