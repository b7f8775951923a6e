// The picture of one frame.

import { byId, svg } from "../shared/dom.js";
import { Camera } from "./camera.js";
import { Sketch, drawEffects, ring } from "./effects.js";
import { drawGround } from "./ground.js";
import { deedsOf, glideOf } from "./motion.js";
import { drawOutlook } from "./outlook.js";
import { TILE, drawTerrain } from "./terrain.js";
import { drawCount, drawGrave, drawHpChange, drawId, drawToken } from "./tokens.js";
import { ROOMY_TILE, arrange, dot } from "./tokens.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Battle } from "./battle.js" */
/** @import { Moment } from "./player.js" */
/** @import { Place } from "./tokens.js" */
/** @import { Words } from "./words.js" */

/** The least distance, in pixels, at which a click still finds a unit. */
const CLICK_RADIUS = 10;
/** Tiles to show round the units when the page opens on part of a board. */
const ELBOW_ROOM = 8;
/** Below this many pixels a tile shows only the colour of its terrain. */
const SMALLEST_TEXTURE = 9;

/** @param {Place[]} places */
function drawDots(places) {
  const sketch = new Sketch();
  for (const it of places) sketch.add(it.actor.hp > 0 ? "dot" : "dot dead", it.actor, dot(it));
  return sketch.draw();
}

/** @param {Place} place */
function drawRing({ at, size }) {
  return [svg("path", { class: "selection", d: ring(at, size * 0.5 + 3) })];
}

/** @param {{lasts: number, gone: number}} timing The answer is the style of an animation under way. */
function timed({ lasts, gone }) {
  return `animation-duration: ${lasts}ms; animation-delay: ${-gone}ms`;
}

export class Board {
  element = byId("board");
  /** @type {Place[]} */
  #places = [];

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
    this.camera = new Camera([battle.recording.width, battle.recording.height]);
    byId("map").append(...drawTerrain(battle));
    this.measure();
    this.#showEveryTileInUse();
  }

  measure() {
    const { width, height } = this.element.getBoundingClientRect();
    this.camera.resize(width, height);
  }

  /** A skirmish in one corner of a vast board would otherwise open as a speck. */
  #showEveryTileInUse() {
    const tiles = this.battle.units.flatMap((unit) => unit.changes.map(([, [tile]]) => tile));
    /** @type {(pick: typeof Math.min, margin: number) => Pair} */
    const corner = (pick, margin) => {
      const [x, y] = tiles.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);
      return [x + margin, y + margin];
    };
    this.camera.showAll();
    if (this.camera.tile < (this.battle.recording.terrain.length > 0 ? SMALLEST_TEXTURE : 20)) {
      this.camera.show(corner(Math.min, -ELBOW_ROOM), corner(Math.max, ELBOW_ROOM));
    }
  }

  /** @param {Moment} moment */
  draw(moment) {
    const { camera, element } = this;
    const { backdrop, grid } = drawGround(camera);
    byId("backdrop").replaceChildren(...backdrop);
    byId("grid").setAttribute("d", grid);
    for (const id of ["map", "outlook"]) byId(id).setAttribute("transform", camera.transform(TILE));
    element.classList.toggle("far", camera.tile < SMALLEST_TEXTURE);
    element.style.setProperty(
      "--pen",
      `${Math.max(1, Math.min(1.8, camera.tile / 11), camera.tile / 22)}px`,
    );
    byId("action").replaceChildren(...this.#drawAction(moment));
  }

  /**
   * The selected unit's outlook is packed with the words, so it comes a moment after the rest.
   * @param {Moment} moment
   * @param {Words | null} words
   */
  drawSelection({ actors, selected }, words) {
    const actor = actors.get(selected ?? -1);
    const outlook = words?.accounts.get(selected ?? -1)?.outlook;
    byId("outlook").replaceChildren(...(actor ? drawOutlook(actor, outlook) : []));
  }

  /** @param {Moment} moment */
  #drawAction(moment) {
    const [{ camera, battle }, { actors, selected, pace }] = [this, moment];
    const { places, crowds, graves, asDots } = arrange(camera, actors.values(), selected);
    this.#places = places;
    const { under, over } = drawEffects(camera, deedsOf(battle, moment), actors, places);
    const chosen = places.filter((place) => place.actor.unit.id === selected);
    const labelled = asDots || camera.tile < ROOMY_TILE ? [] : places;
    /** @type {(places: Place[], draw: (place: Place) => Element[]) => Element[]} */
    const gliding = (some, draw) => some.flatMap((it) => this.#glide(it, draw(it), moment));
    // Where a frame is long enough to show it, units step first and the rest follows.
    const timing =
      pace && !battle.hasClock
        ? { lasts: pace.perFrame / 2, gone: performance.now() - pace.began }
        : { lasts: 0, gone: 0 };
    const effects = (/** @type {Element[]} */ parts) =>
      svg("g", { class: "effects", style: timed(timing) }, parts);

    // Dots are so small that a shot drawn over them would hide them.
    const units = asDots
      ? [effects(over), ...drawDots(places), ...chosen.flatMap(drawRing)]
      : [...gliding(places, (it) => [drawToken(it)]), effects(over), ...gliding(chosen, drawRing)];
    return [
      svg("g", { "clip-path": "url(#on-board)" }, [
        effects(under),
        ...units,
        effects(labelled.flatMap(drawHpChange)),
        ...gliding(labelled, drawId),
        ...(asDots ? [] : crowds.map((crowd) => drawCount(crowd, camera.tile))),
      ]),
      ...graves.map((grave) => drawGrave(grave, camera.tile)),
    ];
  }

  /**
   * Makes `parts` slide in from the tile that their unit last left.
   * @param {Place} place
   * @param {Element[]} parts
   * @param {Moment} moment
   */
  #glide({ actor: { unit, tile } }, parts, moment) {
    const glide = glideOf(this.battle, unit, moment);
    if (!glide) return parts;
    const [dx, dy] = [0, 1].map((axis) => (glide.from[axis] - tile[axis]) * this.camera.tile);
    return [
      svg("g", { class: "gliding", style: `--from: ${dx}px ${dy}px; ${timed(glide)}` }, parts),
    ];
  }

  /** @param {Pair} pixel The answer is the id of the nearest unit drawn there, if any. */
  unitAt([x, y]) {
    const distance = (/** @type {Place} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
    const near = this.#places.filter((it) => distance(it) <= Math.max(CLICK_RADIUS, it.size * 0.6));
    return near.sort((a, b) => distance(a) - distance(b))[0]?.actor.unit.id ?? null;
  }
}
