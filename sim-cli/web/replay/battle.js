// Looking things up in the recording. No rule of the battle is here, or anywhere in the page.

import { attachment } from "../shared/data.js";

/** @import { Explanation, Kind, Recording, Tile, Track } from "./types.js" */

/**
 * Units that share a colour: a team, or the units of one kind that have no team.
 * @typedef {object} Camp
 * @property {string} name
 * @property {string} colour
 * @property {number[]} hp After each frame.
 * @property {number[]} alive After each frame.
 */

/** @typedef {{id: number, name: string, kind: Kind, camp: Camp, changes: Track["changes"]}} Unit */

/**
 * A unit in one frame, with no HP if it dies there.
 * @typedef {object} Actor
 * @property {Unit} unit
 * @property {Tile} from Where it began the frame.
 * @property {Tile} tile
 * @property {number} hp
 * @property {number} hpChange
 * @property {string} status
 */

export class Battle {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.lastFrame = recording.frames.length;

    const zeros = () => Array(this.lastFrame + 1).fill(0);
    /** @type {Camp[]} */
    const camps = recording.camps.map((camp) => ({ ...camp, hp: zeros(), alive: zeros() }));
    /** @type {Unit[]} */
    this.units = recording.units.map(({ name, kind, camp, changes }, id) => {
      return { id, name, kind: recording.kinds[kind], camp: camps[camp], changes };
    });

    for (const unit of this.units) {
      this.hpWhileAlive(unit).forEach((hp, frame) => {
        unit.camp.hp[frame] += hp;
        unit.camp.alive[frame] += 1;
      });
    }
    this.camps = camps.filter((camp) => camp.alive[0] > 0);
  }

  /** @param {Unit} unit The answer is its HP after frame 0, frame 1 and so on. */
  hpWhileAlive({ changes }) {
    return changes.flatMap(([frame, [, hp]], at) => {
      const until = changes[at + 1]?.[0] ?? this.lastFrame + 1;
      return hp > 0 ? /** @type {number[]} */ (Array(until - frame).fill(hp)) : [];
    });
  }

  /** @param {Unit} unit The answer is the frame in which it dies, or Infinity. */
  deathOf({ changes }) {
    const [frame, [, hp]] = changes[changes.length - 1];
    return hp > 0 ? Infinity : frame;
  }

  /**
   * Everyone who was alive when `frame` began, by id.
   * @param {number} frame
   * @returns {Map<number, Actor>}
   */
  actors(frame) {
    const actors = new Map();
    for (const unit of this.units.filter((it) => this.deathOf(it) >= frame)) {
      const at = unit.changes.findLastIndex(([changed]) => changed <= frame);
      const [changed, [tile, hp, status]] = unit.changes[at];
      const [, [from, hpBefore]] = unit.changes[changed === frame && at > 0 ? at - 1 : at];
      actors.set(unit.id, { unit, from, tile, hp, hpChange: hp - hpBefore, status });
    }
    return actors;
  }

  /** @param {number} frame */
  deeds(frame) {
    return this.recording.frames[frame - 1] ?? { attacks: [], casts: [], shielded: [] };
  }

  /**
   * What the narrator said about a frame after 0.
   * @param {number} frame
   * @returns {Promise<{events: string[], explanations: Map<number, Explanation>}>}
   */
  async words(frame) {
    const packed = await attachment(frame - 1);
    const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    const lines = (await new Response(stream).text()).split("\n");
    const [events, ...explanations] = lines.map((line) => JSON.parse(line));
    return { events, explanations: new Map(explanations) };
  }
}
