// The units on the board: tokens where there is room for them, and dots where there is not.

import { svg, thousands } from "../shared/dom.js";
import { glyph } from "./glyph.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Actor } from "./battle.js" */
/** @import { Camera } from "./camera.js" */

/** @typedef {{actor: Actor, at: Pair, size: number}} Place Where a unit is drawn, in pixels. */

/** Below this many pixels a glyph cannot be made out. */
const SMALLEST_TOKEN = 11;
/** A stack shares its tile only if each of its tokens gets this many pixels. */
const SMALLEST_SHARE = 15;
/** From this many pixels a token has room for numbers. */
const ROOMY_TOKEN = 24;
/** From this many pixels a tile has room for numbers and words. */
export const ROOMY_TILE = 40;
/** More tokens than this are slow to draw. */
const MOST_TOKENS = 1500;

/**
 * Lays out the units that are on screen. A stack shares its tile in up to three rows and columns.
 * @param {Camera} camera
 * @param {Iterable<Actor>} actors
 * @param {number | null} selected It gets a place however tall its stack.
 */
export function arrange(camera, actors, selected) {
  const [[left, top], [right, bottom]] = camera.visibleArea();
  /** @type {Map<string, Actor[]>} */
  const stacks = new Map();
  for (const actor of actors) {
    const [x, y] = actor.tile;
    if (x + 1 < left || x > right || y + 1 < top || y > bottom) continue;
    const stack = stacks.get(`${actor.tile}`) ?? [];
    stacks.set(`${actor.tile}`, stack);
    stack.push(actor);
  }

  const asDots = camera.tile < SMALLEST_TOKEN || stacks.size > MOST_TOKENS;
  const mostAcross = asDots ? 1 : Math.min(3, Math.floor(camera.tile / SMALLEST_SHARE) || 1);
  /** @type {Place[]} */
  const places = [];
  /** @type {{at: Pair, count: number}[]} The stacks that are too tall to show whole. */
  const crowds = [];
  /** @type {{at: Pair, count: number}[]} The deaths that such stacks would hide. */
  const graves = [];
  for (const stack of stacks.values()) {
    const across = Math.min(mostAcross, Math.ceil(Math.sqrt(stack.length)));
    const [x, y] = camera.toScreen(stack[0].tile);
    if (stack.length > across ** 2) {
      const rank = (/** @type {Actor} */ it) => (it.unit.id === selected ? 0 : it.hp > 0 ? 1 : 2);
      stack.sort((a, b) => rank(a) - rank(b));
      const count = stack.filter((actor) => actor.hp > 0).length;
      if (count > across ** 2) crowds.push({ at: [x + camera.tile, y], count });
      const buried = stack.slice(across ** 2).filter((actor) => actor.hp === 0).length;
      if (buried > 0) graves.push({ at: [x, y], count: buried });
    }
    // Two stand corner to corner, where each can be larger than a quarter of the tile.
    const isPair = across === 2 && stack.length === 2;
    const size = camera.tile * (isPair ? 0.62 : 1 / across);
    const step = across > 1 ? (camera.tile - size) / (across - 1) : 0;
    stack.slice(0, across ** 2).forEach((actor, at) => {
      const [column, row] = isPair ? [at, at] : [at % across, Math.floor(at / across)];
      places.push({ actor, at: [x + size / 2 + column * step, y + size / 2 + row * step], size });
    });
  }
  return { places, crowds, graves, asDots };
}

/** @param {Place} place */
export function drawToken({ actor, at: [x, y], size }) {
  const { unit, hp, status, effects } = actor;
  const state = hp > 0 ? `${thousands(hp)} of ${thousands(unit.kind.hp)} HP` : "dead";
  const notes = [state, status, ...effects].filter((note) => note).join("; ");
  const parts = [
    svg("title", {}, [`${unit.name} on (${actor.tile.join(", ")}), ${notes}`]),
    ...(effects.length > 0 ? [svg("circle", { class: "aura", cy: -4, r: 52 })] : []),
    glyph(unit.kind, status),
    ...(unit.isTarget ? [svg("use", { class: "target", href: "#crosshair" })] : []),
  ];
  if (hp > 0) {
    const share = hp / unit.kind.hp;
    const health = share > 0.5 ? "good" : share > 0.25 ? "fair" : "poor";
    const bar = { x: -36, y: 37, height: 9, rx: 3 };
    parts.push(
      svg("rect", { class: "hp-lost", ...bar, width: 72 }),
      svg("rect", { class: `hp ${health}`, ...bar, width: Math.max(4, 72 * share) }),
    );
  } else {
    parts.push(svg("use", { class: "cross", href: "#cross" }));
  }
  return svg(
    "g",
    {
      class: hp > 0 ? "token" : "token dead",
      color: unit.camp.colour,
      transform: `translate(${x} ${y}) scale(${size / 100})`,
      "data-id": unit.id,
    },
    parts,
  );
}

/** @param {Place} place The answer is its id, if that fits. */
export function drawId({ actor, at: [x, y], size }) {
  if (size < ROOMY_TOKEN) return [];
  const where = { x: x - size / 2, y: y + size * 0.32, "font-size": Math.max(10, size * 0.21) };
  return [svg("text", { class: "id", ...where }, [`${actor.unit.id}`])];
}

/** @param {Place} place The answer is the HP that it gained or lost in the frame, if any fits. */
export function drawHpChange({ actor: { hpChange }, at: [x, y], size }) {
  if (hpChange === 0 || size < ROOMY_TOKEN) return [];
  const text = `${hpChange > 0 ? "+" : "−"}${thousands(Math.abs(hpChange))}`;
  const where = { x: x + size / 2, y: y - size * 0.26, "font-size": Math.max(12, size * 0.27) };
  return [svg("text", { class: `change ${hpChange > 0 ? "gain" : "loss"}`, ...where }, [text])];
}

/**
 * @param {{at: Pair, count: number}} crowd
 * @param {number} tile
 */
export function drawCount({ at: [x, y], count }, tile) {
  const where = { x, y: y + tile, "font-size": Math.max(10, tile * 0.26) };
  return svg("text", { class: "count", ...where }, [`×${thousands(count)}`]);
}

/**
 * A badge on a tile's corner, for those who died there and have no room to be drawn.
 * @param {{at: Pair, count: number}} grave
 * @param {number} tile
 */
export function drawGrave({ at: [x, y], count }, tile) {
  const size = Math.max(Math.min(13, tile * 1.5), tile * 0.3);
  const transform = `translate(${x + size / 4} ${y + size / 4}) scale(${size / 100})`;
  return svg("g", { class: "grave", transform, "aria-label": `${thousands(count)} died here` }, [
    svg("circle", { cy: -4, r: 52 }),
    svg("use", { href: "#cross" }),
  ]);
}

/**
 * A diamond for a unit in the air and a square for any other, as an SVG path.
 * @param {Place} place
 */
export function dot({ actor, at: [x, y], size }) {
  const half = Math.max(2, size * 0.42);
  const tip = half * 1.25;
  return actor.unit.kind.flies
    ? `M${x} ${y - tip}l${tip} ${tip}l${-tip} ${tip}l${-tip} ${-tip}z`
    : `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
}
