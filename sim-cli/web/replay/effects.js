// What happened in a frame: steps, shots, blasts, spells, shields and arrivals.

import { svg } from "../shared/dom.js";
import { ROOMY_TILE } from "./tokens.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Actor } from "./battle.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Deeds } from "./motion.js" */
/** @import { Place } from "./tokens.js" */

/** Gathers shapes into one path for each style and colour, which keeps a big battle quick. */
export class Sketch {
  /** @type {Map<string, {class: string, color: string, d: string}>} */
  #paths = new Map();

  /**
   * @param {string} style A class in board.css.
   * @param {Actor} actor Whose colour it takes.
   * @param {string} shape
   */
  add(style, actor, shape) {
    const { colour } = actor.unit.camp;
    const path = this.#paths.get(style + colour) ?? { class: style, color: colour, d: "" };
    this.#paths.set(style + colour, path);
    path.d += shape;
  }

  draw() {
    return [...this.#paths.values()].map((path) => svg("path", path));
  }
}

/**
 * @param {Pair} centre
 * @param {number} radius
 */
export function ring([x, y], radius) {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

/**
 * An arrow that bends to its left, so that two units that shoot at each other do not overlap.
 * @param {Pair} from
 * @param {Pair} to
 * @param {number} tile Its side, in pixels.
 */
function arrow([x1, y1], [x2, y2], tile) {
  const heading = Math.atan2(y2 - y1, x2 - x1);
  /** @type {(x: number, y: number, turn: number, tiles: number) => Pair} */
  const off = (x, y, turn, tiles) => [
    x + Math.cos(heading + turn) * tiles * tile,
    y + Math.sin(heading + turn) * tiles * tile,
  ];
  const bend = off((x1 + x2) / 2, (y1 + y2) / 2, -Math.PI / 2, 0.3);
  const tip = off(x2, y2, 0.5, -0.26);
  const barbs = [-0.2, 0.8].map((turn) => off(...tip, turn, -0.15));
  return `M${off(x1, y1, -0.5, 0.24)}Q${bend} ${tip}M${barbs[0]}L${tip}L${barbs[1]}`;
}

/**
 * @param {Camera} camera
 * @param {Deeds} deeds
 * @param {Map<number, Actor>} actors
 * @param {Place[]} places
 * @returns {{under: Element[], over: Element[]}} What goes under the units, and what over them.
 */
export function drawEffects(camera, deeds, actors, places) {
  const [under, over, labels] = [new Sketch(), new Sketch(), /** @type {Element[]} */ ([])];
  const placeOf = new Map(places.map((place) => [place.actor.unit.id, place]));

  /** @type {(style: string, actor: Actor, tile: Pair) => void} */
  const aim = (style, actor, tile) => {
    const target = camera.middleOf(tile);
    const from = placeOf.get(actor.unit.id)?.at ?? camera.middleOf(actor.tile);
    const isOwnTile = `${tile}` === `${actor.tile}`;
    const shape = isOwnTile ? ring(target, camera.tile * 0.56) : arrow(from, target, camera.tile);
    over.add("halo", actor, shape);
    over.add(style, actor, shape);
  };

  for (const { actor, at } of places) {
    if (`${actor.from}` === `${actor.tile}`) continue;
    under.add("step", actor, `M${camera.middleOf(actor.from)}L${at}`);
  }
  for (const [id, tile, radius] of deeds.attacks) {
    const actor = actors.get(id);
    if (!actor) continue;
    aim("shot", actor, tile);
    if (radius === 0) continue;
    under.add("blast", actor, camera.square(tile, radius ?? Math.max(...camera.board)));
  }
  /** @type {Map<string, Set<string>>} The spells that are named on each tile, a line each. */
  const named = new Map();
  for (const [id, tile, spell] of deeds.casts) {
    const actor = actors.get(id);
    if (!actor) continue;
    aim("spell", actor, tile);
    const above = named.get(`${tile}`) ?? new Set();
    if (camera.tile < ROOMY_TILE || !placeOf.has(id) || above.has(spell)) continue;
    const size = camera.tile / 4.5;
    const [x, top] = camera.toScreen([tile[0] + 0.5, tile[1]]);
    const y = top - above.size * size * 1.4;
    labels.push(svg("text", { class: "spell-name", x, y, "font-size": size }, [spell]));
    named.set(`${tile}`, above.add(spell));
  }
  for (const { actor, at, size } of deeds.shielded.flatMap((id) => placeOf.get(id) ?? [])) {
    over.add("shield", actor, ring(at, size * 0.52));
  }
  for (const { actor, at, size } of deeds.arrived.flatMap((id) => placeOf.get(id) ?? [])) {
    under.add("arrival", actor, ring(at, size * 0.52) + ring(at, size * 0.52 + 3));
  }
  return { under: under.draw(), over: [...over.draw(), ...labels] };
}
