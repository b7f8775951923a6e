// What a picture's colours and marks mean.

import { html } from "../shared/dom.js";

/** Unlike the teams' first colours, so that no curve is taken for a team. Each carries white. */
const SERIES = ["#0b7a85", "#9a6700", "#8a45c6", "#5b6678", "#c2367f", "#4d7c0f"];

/** @param {number} index After the chosen colours, each step lands far round the colour wheel. */
export const seriesColour = (index) => SERIES[index] ?? `oklch(48% 0.12 ${index * 137.5})`;

/**
 * @param {string} sample The classes of a small piece of what is meant.
 * @param {string} meaning
 * @param {string} [colour]
 */
export function legendEntry(sample, meaning, colour = "inherit") {
  return html("li", {}, [html("span", { class: sample, style: `color: ${colour}` }), meaning]);
}

/** @param {{name: string}[]} series */
export function seriesEntries(series) {
  return series.flatMap(({ name }, at) =>
    name ? [legendEntry("swatch", name, seriesColour(at))] : [],
  );
}

/** @param {Element[]} entries */
export const drawLegend = (entries) => html("ul", { class: "legend" }, entries);
