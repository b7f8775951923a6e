// The picture of one frame.

import { byId, svg } from "../shared/dom.js";
import { Camera } from "./camera.js";
import { Sketch, drawEffects, ring } from "./effects.js";
import { drawGround, drawRange } from "./ground.js";
import { drawCount, drawGrave, drawHpChange, drawId, drawToken } from "./tokens.js";
import { ROOMY_TILE, arrange, dot } from "./tokens.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Battle } from "./battle.js" */
/** @import { Moment } from "./player.js" */
/** @import { Place } from "./tokens.js" */

/** The least distance, in pixels, at which a click still finds a unit. */
const CLICK_RADIUS = 10;
/** Tiles to show round the units when the page opens on part of a board. */
const ELBOW_ROOM = 8;

/** @param {Place[]} places */
function drawDots(places) {
  const sketch = new Sketch();
  for (const it of places) sketch.add(it.actor.hp > 0 ? "dot" : "dot dead", it.actor, dot(it));
  return sketch.draw();
}

export class Board {
  element = byId("board");
  /** @type {Place[]} */
  #places = [];

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
    this.camera = new Camera([battle.recording.width, battle.recording.height]);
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
    if (this.camera.tile < 20) {
      this.camera.show(corner(Math.min, -ELBOW_ROOM), corner(Math.max, ELBOW_ROOM));
    }
  }

  /** @param {Moment} moment */
  draw({ frame, actors, selected, pace }) {
    const glide = pace ? pace.perFrame * 0.4 : 0;
    const gone = pace ? performance.now() - pace.began : 0;
    const { camera } = this;
    const { places, crowds, graves, asDots } = arrange(camera, actors.values(), selected);
    const { under, over } = drawEffects(
      camera,
      this.battle.recording.frames[frame],
      actors,
      places,
    );
    const chosen = actors.get(selected ?? -1);
    const selection = places
      .filter((place) => place.actor === chosen)
      .map(({ at, size }) => svg("path", { class: "selection", d: ring(at, size * 0.5 + 3) }));
    const labelled = asDots || camera.tile < ROOMY_TILE ? [] : places;
    /** @type {(places: Place[], draw: (place: Place) => Element[]) => Element[]} */
    const gliding = (some, draw) => some.flatMap((place) => this.#glide(place, draw(place), glide));
    const effects = (/** @type {Element[]} */ parts) => svg("g", { class: "effects" }, parts);

    // Dots are so small that a shot drawn over them would hide them.
    const units = asDots
      ? [effects(over), ...drawDots(places)]
      : [...gliding(places, (place) => [drawToken(place)]), effects(over)];
    const style = `--pen: ${Math.max(1, camera.tile / 22)}px; --glide: ${glide}ms; --gone: ${gone}ms`;
    this.element.replaceChildren(
      drawGround(camera),
      svg("g", { "clip-path": "url(#on-board)", style }, [
        effects(under),
        ...(chosen ? [drawRange(camera, chosen)] : []),
        ...units,
        effects([...selection, ...labelled.flatMap(drawHpChange)]),
        ...gliding(labelled, drawId),
        ...(asDots ? [] : crowds.map((crowd) => drawCount(crowd, camera.tile))),
      ]),
      ...graves.map((grave) => drawGrave(grave, camera.tile)),
    );
    this.#places = places;
  }

  /**
   * Makes `parts` slide in from the tile that their unit has just left.
   * @param {Place} place
   * @param {Element[]} parts
   * @param {number} glide
   */
  #glide({ actor: { from, tile } }, parts, glide) {
    const [dx, dy] = [0, 1].map((axis) => (from[axis] - tile[axis]) * this.camera.tile);
    if (glide === 0 || (dx === 0 && dy === 0)) return parts;
    return [svg("g", { class: "gliding", style: `--from: ${dx}px ${dy}px` }, parts)];
  }

  /** @param {Pair} pixel The answer is the id of the nearest unit drawn there, if any. */
  unitAt([x, y]) {
    const distance = (/** @type {Place} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
    const near = this.#places.filter((it) => distance(it) <= Math.max(CLICK_RADIUS, it.size * 0.6));
    return near.sort((a, b) => distance(a) - distance(b))[0]?.actor.unit.id ?? null;
  }
}
