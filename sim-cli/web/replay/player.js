// The page's only state: the frame, the selected unit, and whether it is playing.

/** @import { Actor, Battle } from "./battle.js" */

/** @typedef {{frame: number, actors: Map<number, Actor>, selected: number | null}} Moment */

/** In frames a second. */
const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32];

export class Player {
  speed = 2;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Battle} battle
   * @param {(glide: number) => void} onChange Told how many milliseconds a step may take.
   */
  constructor(battle, onChange) {
    this.battle = battle;
    this.onChange = onChange;
    /** @type {Moment} */
    this.moment = { frame: 0, actors: battle.actors(0), selected: null };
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
    this.#show(frame, 0);
  }

  /** @param {number} frames */
  step(frames) {
    this.goTo(this.moment.frame + frames);
  }

  /** @param {1 | -1} direction */
  skipToDeath(direction) {
    const deaths = this.battle.units.map((unit) => this.battle.deathOf(unit));
    const distances = deaths.map((frame) => (frame - this.moment.frame) * direction);
    const nearest = Math.min(...distances.filter((distance) => distance > 0));
    if (nearest < Infinity) this.step(nearest * direction);
  }

  /** @param {number | null} selected */
  select(selected) {
    this.moment = { ...this.moment, selected };
    this.onChange(0);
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
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + direction] ?? this.speed;
    this.onChange(0);
  }

  playOrPause() {
    if (this.isPlaying) return this.step(0);
    this.#play(this.moment.frame < this.battle.lastFrame ? this.moment.frame + 1 : 0);
  }

  /** @param {number} frame */
  #play(frame) {
    const duration = 1000 / this.speed;
    this.#stop();
    if (frame < this.battle.lastFrame)
      this.#timer = setTimeout(() => this.#play(frame + 1), duration);
    this.#show(frame, this.speed <= 8 ? duration * 0.4 : 0);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /**
   * @param {number} wanted
   * @param {number} glide
   */
  #show(wanted, glide) {
    const frame = Math.max(0, Math.min(this.battle.lastFrame, wanted));
    this.moment = { ...this.moment, frame, actors: this.battle.actors(frame) };
    this.onChange(glide);
  }
}
