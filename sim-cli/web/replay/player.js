// The page's only state: the frame, the selected unit, and whether it is playing.

/** @import { Actor, Battle } from "./battle.js" */

/**
 * @typedef {object} Moment
 * @property {number} frame
 * @property {number} furthest The latest frame that has been shown. What follows is kept secret.
 * @property {Map<number, Actor>} actors
 * @property {number | null} selected
 * @property {{began: number, perFrame: number} | null} pace In play: when the frame came on
 *   screen and how long a frame lasts, in milliseconds.
 */

/** In seconds of the battle to a real one. A battle with short frames needs the slowest too. */
const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** Past this, frames are skipped instead of drawn sooner. */
const MOST_DRAWINGS_A_SECOND = 32;

export class Player {
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Battle} battle
   * @param {(moment: Moment) => void} onChange
   */
  constructor(battle, onChange) {
    this.battle = battle;
    this.onChange = onChange;
    this.speed = battle.hasClock ? 1 : 2;
    /** @type {Moment} */
    this.moment = { frame: 0, furthest: 0, actors: battle.actors(0), selected: null, pace: null };
  }

  get isPlaying() {
    return this.#timer !== undefined;
  }

  /**
   * Stops playing, and shows a frame or the nearest that there is.
   * @param {number} frame
   * @param {number | null} selected
   */
  goTo(frame, selected = this.moment.selected) {
    this.#stop();
    this.moment = { ...this.moment, selected };
    this.#show(frame, null);
  }

  /** @param {number} frames */
  step(frames) {
    this.goTo(this.moment.frame + frames);
  }

  /** @param {1 | -1} direction */
  skipToDeath(direction) {
    const distances = this.battle.units.map(({ death }) => (death - this.moment.frame) * direction);
    const nearest = Math.min(...distances.filter((distance) => distance > 0));
    if (nearest < Infinity) this.step(nearest * direction);
  }

  /** @param {number | null} selected */
  select(selected) {
    this.moment = { ...this.moment, selected };
    this.onChange(this.moment);
  }

  /** @param {1 | -1} direction Ids wrap round. */
  selectNext(direction) {
    const ids = [...this.moment.actors.keys()];
    if (direction < 0) ids.reverse();
    const { selected } = this.moment;
    const next = ids.find((id) => selected === null || (id - selected) * direction > 0);
    this.select(next ?? ids[0] ?? null);
  }

  /** @param {1 | -1} direction */
  changeSpeed(direction) {
    const speeds = SPEEDS.filter((speed) => speed * this.battle.recording.framesPerSecond >= 0.5);
    this.speed = speeds[speeds.indexOf(this.speed) + direction] ?? this.speed;
    this.onChange(this.moment);
  }

  playOrPause() {
    if (this.isPlaying) return this.step(0);
    this.#play(this.moment.frame < this.battle.lastFrame ? this.moment.frame + 1 : 0);
  }

  /**
   * @param {number} frame
   * @param {number} due When it was to be shown. Keeping to that stops the clock from drifting.
   */
  #play(frame, due = performance.now()) {
    const rate = this.speed * this.battle.recording.framesPerSecond;
    const [perFrame, stride] = [1000 / rate, Math.ceil(rate / MOST_DRAWINGS_A_SECOND)];
    const now = performance.now();
    const next = Math.max(now, due + stride * perFrame);
    this.#stop();
    if (frame < this.battle.lastFrame) {
      this.#timer = setTimeout(() => this.#play(frame + stride, next), next - now);
    }
    this.#show(frame, { began: now, perFrame });
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /**
   * @param {number} wanted
   * @param {Moment["pace"]} pace
   */
  #show(wanted, pace) {
    const frame = Math.max(0, Math.min(this.battle.lastFrame, wanted));
    const furthest = Math.max(frame, this.moment.furthest);
    this.moment = { ...this.moment, frame, furthest, pace, actors: this.battle.actors(frame) };
    this.onChange(this.moment);
  }
}
