// How a battle moves on screen while it plays. When it is paused, each unit is on its own tile.

/** @import { Battle, Unit } from "./battle.js" */
/** @import { Moment } from "./player.js" */
/** @import { Frame, Tile } from "./types.js" */

/** @typedef {Frame & {arrived: number[]}} Deeds */

/** In seconds of the battle: the longest step, and how long a shot and an arrival show. */
const LONGEST_STEP = 0.5;
const AFTERGLOW = 0.15;
const FANFARE = 0.8;

/**
 * The step that a unit is still gliding through, if any. It ends by the time the next begins, so a
 * steady walk is a steady glide, however many frames lie between its steps.
 * @param {Battle} battle
 * @param {Unit} unit
 * @param {Moment} moment
 * @returns {{from: Tile, lasts: number, gone: number} | undefined} In milliseconds.
 */
export function glideOf({ recording }, { steps }, { frame, pace }) {
  const at = steps.findLastIndex((step) => step.frame <= frame);
  if (!pace || at < 0) return undefined;
  const untilNext = (steps[at + 1]?.frame ?? Infinity) - steps[at].frame;
  const lasts = Math.min(untilNext, LONGEST_STEP * recording.framesPerSecond) * pace.perFrame;
  const gone = (frame - steps[at].frame) * pace.perFrame + performance.now() - pace.began;
  return gone < lasts ? { from: steps[at].from, lasts, gone } : undefined;
}

/**
 * What to draw as done in a frame. In play that takes in the last few, which are too short to see.
 * @param {Battle} battle
 * @param {Moment} moment
 * @returns {Deeds}
 */
export function deedsOf({ recording, units, lastFrame }, { frame, pace }) {
  const firstWithin = (/** @type {number} */ seconds) => {
    const earlier = pace && frame < lastFrame ? Math.floor(seconds * recording.framesPerSecond) : 0;
    return Math.max(1, frame - earlier);
  };
  const frames = recording.frames.slice(firstWithin(AFTERGLOW), frame + 1);
  const isNew = (/** @type {Unit} */ unit) => unit.arrival >= firstWithin(FANFARE);
  return {
    attacks: frames.flatMap((it) => it.attacks),
    casts: frames.flatMap((it) => it.casts),
    shielded: frames.flatMap((it) => it.shielded),
    arrived: units.filter(isNew).map((unit) => unit.id),
  };
}
