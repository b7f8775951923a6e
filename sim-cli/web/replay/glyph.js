// What a kind looks like: a plate in its camp's colour, with a picture or its symbol on it.

import { svg } from "../shared/dom.js";

/** @import { Kind } from "./types.js" */

/** @typedef {Kind & {plate: string}} Look */

/** The plates in glyphs.html. Kinds with a picture take the first, and the rest take turns. */
const PLATES = {
  ground: ["square", "disc", "hexagon", "shield", "house", "gem", "square"],
  air: ["diamond", "delta", "kite", "diamond"],
  hidden: ["hidden", "hidden"],
};

/**
 * @param {Record<number, Kind>} kinds
 * @returns {Record<number, Look>}
 */
export function withLooks(kinds) {
  const turns = { ground: 0, air: 0, hidden: 0 };
  const looks = Object.entries(kinds).map(([id, kind]) => {
    const layer = kind.flies ? "air" : kind.hidden ? "hidden" : "ground";
    const [usual, ...others] = PLATES[layer];
    const hasPicture = document.getElementById(`glyph:${kind.name}`);
    return [id, { ...kind, plate: hasPicture ? usual : others[turns[layer]++ % others.length] }];
  });
  return Object.fromEntries(looks);
}

/**
 * A kind, in a square from -50 to 50.
 * @param {Look} kind
 * @param {string} status
 */
export function glyph(kind, status = "") {
  const names = [`glyph:${kind.name}:${status}`, `glyph:${kind.name}`];
  const picture = names.find((name) => document.getElementById(name));
  return svg("g", { class: `glyph on-${kind.plate}` }, [
    svg("use", { href: `#plate:${kind.plate}` }),
    picture ? svg("use", { href: `#${picture}` }) : svg("text", { class: "symbol" }, [kind.symbol]),
  ]);
}

/**
 * A kind, to go in a line of text.
 * @param {Look} kind
 * @param {string} colour
 */
export function icon(kind, colour) {
  const frame = { class: "icon", viewBox: "-48 -52 96 96", color: colour, "aria-hidden": "true" };
  return svg("svg", frame, [glyph(kind)]);
}
