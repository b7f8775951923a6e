// The parts that every chart has.

import { svg } from "./dom.js";

/** @typedef {[number, number]} Pair */
/** @typedef {(value: number) => number} Scale */

/**
 * Maps one range on to another. A range of one value goes to the middle.
 * @param {Pair} values
 * @param {Pair} pixels
 * @returns {Scale}
 */
export function scale([low, high], [start, end]) {
  return (value) => start + (end - start) * (low === high ? 0.5 : (value - low) / (high - low));
}

/** @param {number} least The answer is the first of 1, 2, 5, 10, 20, ... that is no less. */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/**
 * The multiples of `step` in a range, both ends included.
 * @param {Pair} range
 * @param {number} step
 */
export function multiples([low, high], step) {
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

/** @param {Pair[]} points The answer is an SVG path through them. */
export function through(points) {
  return points.map(([x, y], at) => `${at ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/**
 * A level line across a chart, with its label on the left.
 * @param {Pair} span
 * @param {number} y
 * @param {string} label
 */
export function level([x1, x2], y, label) {
  return svg("g", {}, [
    svg("line", { class: "rule", x1, x2, y1: y, y2: y }),
    svg("text", { x: x1 - 8, y, dy: "0.35em", "text-anchor": "end" }, [label]),
  ]);
}
