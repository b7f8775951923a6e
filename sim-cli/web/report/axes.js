// Where a chart's values lie, and how they are labelled.

import { multiples, roundStep, scale } from "../shared/chart.js";
import { LINE, widest } from "./text.js";

/** @import { Pair, Scale } from "../shared/chart.js" */
/** @import { Chart } from "./types.js" */

/** Values have at most three decimals, so in thousandths they are whole. */
const THOUSANDTHS = 1000;
/** In ems, between one label and the next. */
const LABEL_GAP = 0.4;

/**
 * A round range that holds 0, the goal and every interval, with the levels to rule.
 * @param {Chart} chart
 * @returns {{range: Pair, levels: [number, string][]}}
 */
export function measureAxis({ measure, series }) {
  const ends = series
    .flatMap((it) => it.points)
    .flatMap(({ estimate }) => estimate?.interval ?? estimate?.value ?? []);
  const most = measure.isShare ? 1 : Math.max(0, ...ends) || 1;
  const isWhole = !measure.isShare && ends.every(Number.isInteger);
  const step = measure.isShare
    ? THOUSANDTHS / 4
    : roundStep(Math.max((most * THOUSANDTHS) / 7, isWhole ? THOUSANDTHS : 1));
  const top = Math.ceil((most * THOUSANDTHS) / step) * step;
  /** @type {(level: number) => [number, string]} */
  const labelled = (level) => [
    level / THOUSANDTHS,
    measure.isShare ? `${level / 10}%` : (level / THOUSANDTHS).toLocaleString("en-US"),
  ];
  return { range: [0, top / THOUSANDTHS], levels: multiples([0, top], step).map(labelled) };
}

/**
 * Lays rising values along an axis. They are to scale unless that would crowd some of them
 * together, as it would 1, 10, 100 and 1000; then they are evenly spaced.
 *
 * Every value keeps its label, which is turned upright if it must be, and the axis grows if even
 * that is not enough. Only a range in equal steps is thinned, as a ruler is.
 * @param {number[]} values
 * @param {string[]} labels
 * @param {number} room The length that it should have, in ems.
 */
export function keyAxis(values, labels, room) {
  const last = values.length - 1;
  const whole = values.map((value) => Math.round(value * THOUSANDTHS));
  const gaps = whole.slice(1).map((value, at) => value - whole[at]);
  const [least, span] = [Math.min(...gaps), whole[last] - whole[0]];
  const isRegular = gaps.every((gap) => gap === least);
  const isToScale = isRegular || (least * 4 >= span / last && (least / span) * room >= LINE);
  const closest = last ? room * (isToScale ? least / span : 1 / last) : Infinity;

  const needed = widest(labels) + LABEL_GAP;
  const isUpright = !isRegular && needed > closest;
  const length = isUpright && !isToScale ? Math.max(room, LINE * last) : room;
  const every = isRegular ? roundStep(needed / closest) : 1;
  const firstRound = Math.max(
    0,
    whole.findIndex((value) => value % (every * least) === 0),
  );

  /** @type {Scale} */
  const evenly = (value) => {
    const next = Math.max(
      1,
      values.findIndex((it) => it >= value),
    );
    return (scale([values[next - 1], values[next]], [next - 1, next])(value) * length) / last;
  };
  return {
    place: isToScale ? scale([values[0], values[last]], [0, length]) : evenly,
    labelled: [...labels.keys()].filter((at) => (at - firstRound) % every === 0),
    isToScale,
    isUpright,
    length,
    height: isUpright ? widest(labels) : LINE,
  };
}
