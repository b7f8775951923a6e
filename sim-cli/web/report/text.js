// How much room text takes, so that a picture can be laid out before it is drawn. All is in ems.

import { svg } from "../shared/dom.js";

/** @import { Attributes } from "../shared/dom.js" */

/** A picture's own units to the em. */
export const EM = 14;
export const LINE = 1.25;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
// Bold, so that there is room for the text in either weight.
ruler.font = `bold 100px ${getComputedStyle(document.documentElement).fontFamily}`;

/** @param {string} text */
export const widthOf = (text) => ruler.measureText(text).width / 100;

/** @param {string[]} texts */
export const widest = (texts) => texts.reduce((most, it) => Math.max(most, widthOf(it)), 0);

/**
 * Breaks text into lines: after a space or a hyphen if it can, and else inside a word.
 * @param {string} text
 * @param {number} width
 */
export function wrap(text, width) {
  const words = text.split(/(?<=[ -])/);
  const lines = [""];
  for (const piece of words.flatMap((word) => (widthOf(word) > width ? [...word] : [word]))) {
    const last = lines[lines.length - 1];
    if (last && widthOf((last + piece).trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

/**
 * Lines of text in a picture, with the middle of the first at `y`.
 * @param {string[]} lines
 * @param {Attributes & {x: number, y: number}} attributes In the picture's units.
 */
export function drawLines(lines, attributes) {
  const { x, y } = attributes;
  const line = (/** @type {string} */ text, /** @type {number} */ at) =>
    svg("tspan", { x, y: y + at * LINE * EM, dy: "0.35em" }, [text]);
  return svg("text", attributes, lines.map(line));
}

/**
 * A picture in which an em is as large as the page's.
 * @param {Attributes} attributes
 * @param {number} width In the picture's units.
 * @param {number} height
 * @param {Element[]} parts
 */
export function drawPicture(attributes, width, height, parts) {
  const size = { viewBox: `0 0 ${width} ${height}`, style: `width: ${width / EM}rem` };
  return svg("svg", { "font-size": EM, width, height, ...size, ...attributes }, parts);
}
