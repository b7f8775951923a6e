// Looking things up in the recording. No rule of the battle is here, or anywhere in the page.

import { withLooks } from "./glyph.js";

/** @import { Look } from "./glyph.js" */
/** @import { Recording, Tile, Track } from "./types.js" */

/**
 * Units that share a colour: a team, or the units of one kind that have no team.
 * @typedef {object} Camp
 * @property {string} name
 * @property {string} colour
 * @property {number[]} hp After each frame.
 * @property {number[]} alive After each frame.
 * @property {number[]} arrived After each frame, the dead included.
 */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} name
 * @property {Look} kind
 * @property {Camp} camp
 * @property {Track["changes"]} changes
 * @property {number} arrival The frame at whose end it is first on the board.
 * @property {number} death The frame in which it dies, or Infinity.
 * @property {{frame: number, from: Tile}[]} steps
 * @property {boolean} isTarget Whether an objective is to destroy it.
 */

/**
 * A unit in one frame, with no HP if it dies there.
 * @typedef {object} Actor
 * @property {Unit} unit
 * @property {Tile} from Where it began the frame.
 * @property {Tile} tile
 * @property {number} hp
 * @property {number} hpChange
 * @property {string} status
 * @property {string[]} effects The spells that last on it.
 */

/** @param {Track["changes"]} changes */
function stepsIn(changes) {
  return changes.slice(1).flatMap(([frame, [to]], before) => {
    const [, [from]] = changes[before];
    return `${from}` === `${to}` ? [] : [{ frame, from }];
  });
}

export class Battle {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.lastFrame = recording.frames.length - 1;
    const looks = withLooks(recording.kinds);
    this.kinds = Object.values(looks);

    const zeros = () => Array(this.lastFrame + 1).fill(0);
    /** @type {Camp[]} */
    this.camps = recording.camps.map(({ name }, at) => {
      return { name, colour: recording.colours[at], hp: zeros(), alive: zeros(), arrived: zeros() };
    });
    const targets = new Set(recording.objectives.flatMap((objective) => objective.targets));
    /** @type {Unit[]} */
    this.units = recording.units.map(({ name, kind, camp, changes }, id) => {
      const [[arrival], [last, [, hp]]] = [changes[0], changes[changes.length - 1]];
      const death = hp > 0 ? Infinity : last;
      const life = { changes, arrival, death, steps: stepsIn(changes), isTarget: targets.has(id) };
      return { id, name, kind: looks[kind], camp: this.camps[camp], ...life };
    });

    for (const unit of this.units) {
      unit.camp.arrived[unit.arrival] += 1;
      this.hpWhileAlive(unit).forEach((hp, age) => {
        unit.camp.hp[unit.arrival + age] += hp;
        unit.camp.alive[unit.arrival + age] += 1;
      });
    }
    for (const { arrived } of this.camps) {
      for (let frame = 1; frame <= this.lastFrame; frame++) arrived[frame] += arrived[frame - 1];
    }
  }

  /** Whether time is told in seconds. At one frame a second, the frame's number tells it. */
  get hasClock() {
    return this.recording.framesPerSecond > 1;
  }

  /** @param {number} frames The answer is how long they last: "1.4 s", or "3 frames". */
  duration(frames) {
    const { framesPerSecond } = this.recording;
    if (!this.hasClock) return `${frames} ${frames === 1 ? "frame" : "frames"}`;
    return `${(frames / framesPerSecond).toFixed(10 % framesPerSecond === 0 ? 1 : 2)} s`;
  }

  /** @param {Unit} unit The answer is its HP as it arrives, a frame later, and so on. */
  hpWhileAlive({ changes }) {
    return changes.flatMap(([frame, [, hp]], at) => {
      const until = changes[at + 1]?.[0] ?? this.lastFrame + 1;
      return hp > 0 ? /** @type {number[]} */ (Array(until - frame).fill(hp)) : [];
    });
  }

  /**
   * Everyone who was alive when `frame` began or arrived in it, by id.
   * @param {number} frame
   * @returns {Map<number, Actor>}
   */
  actors(frame) {
    const actors = new Map();
    for (const unit of this.units.filter((it) => it.arrival <= frame && frame <= it.death)) {
      const at = unit.changes.findLastIndex(([changed]) => changed <= frame);
      const [changed, [tile, hp, status, effects]] = unit.changes[at];
      const [, [from, hpBefore]] = unit.changes[changed === frame && at > 0 ? at - 1 : at];
      actors.set(unit.id, { unit, from, tile, hp, hpChange: hp - hpBefore, status, effects });
    }
    return actors;
  }

  /**
   * The camps that matter most after `frame`, in their usual order: at the end the winner, then
   * those with the most HP, and then those that began with the most.
   * @param {number} frame
   * @param {number} count
   */
  leaders(frame, count) {
    const winner = frame === this.lastFrame && this.camps[this.recording.winner ?? -1];
    const present = this.camps.filter((camp) => camp.arrived[frame] > 0);
    const ranked = present.toSorted(
      (a, b) => +(b === winner) - +(a === winner) || b.hp[frame] - a.hp[frame] || b.hp[0] - a.hp[0],
    );
    const chosen = new Set(ranked.slice(0, count));
    const camps = present.filter((camp) => chosen.has(camp));
    return { camps, others: ranked.slice(count) };
  }
}
