// HP over time, with the deaths marked. The slider that shows the frame lies on top of it.
//
// It gives nothing away: the curves, and who died, go only as far as the battle has been seen.

import { level, multiples, roundStep, scale, through } from "../shared/chart.js";
import { byId, svg, thousands } from "../shared/dom.js";

/** @import { Pair, Scale } from "../shared/chart.js" */
/** @import { Battle, Camp } from "./battle.js" */
/** @import { Moment } from "./player.js" */

/** More curves than this cannot be told apart. */
const MOST_CURVES = 10;
/** With less height than this, in ems, the rows have no labels. */
const ROOM_FOR_LABELS = 4.5;

export class Timeline {
  #slider = /** @type {HTMLInputElement} */ (byId("scrubber"));
  #drawnTo = -1;
  /** @type {Map<number, Camp[]>} By frame, the camp of each unit that died in it. */
  #deaths = new Map();

  /** @param {Battle} battle */
  constructor(battle) {
    this.battle = battle;
    this.#slider.max = `${battle.lastFrame}`;
    for (const { death, camp } of battle.units.filter((unit) => unit.death < Infinity)) {
      const camps = this.#deaths.get(death) ?? [];
      this.#deaths.set(death, camps);
      camps.push(camp);
    }
  }

  /** @param {Moment} moment */
  draw({ frame, furthest }) {
    this.#slider.valueAsNumber = frame;
    if (furthest !== this.#drawnTo) this.redraw(furthest);
  }

  /** @param {number} furthest */
  redraw(furthest) {
    this.#drawnTo = furthest;
    const { battle } = this;
    const chart = byId("timeline");
    const [box, slider] = [chart, this.#slider].map((it) => it.getBoundingClientRect());
    const em = parseFloat(getComputedStyle(chart).fontSize);
    /** @type {Pair} */
    const span = [slider.left - box.left + 2, slider.right - box.left - 2];
    const width = Math.max(1, span[1] - span[0]);
    const hasLabels = box.height >= ROOM_FOR_LABELS * em;
    const [floor, deathRow] = [slider.height - 1.5 * em, slider.height - 0.6 * em];

    const { camps } = battle.leaders(furthest, MOST_CURVES);
    const most = Math.max(1, ...camps.map(({ hp }) => Math.max(...hp.slice(0, furthest + 1))));
    const x = scale([0, Math.max(1, battle.lastFrame)], span);
    const y = scale([0, most], [floor, hasLabels ? 0.6 * em : 2]);
    const plotted = [...multiples([0, furthest], Math.ceil((furthest + 1) / width)), furthest];
    const { framesPerSecond, waves } = battle.recording;
    const seconds = battle.lastFrame / framesPerSecond;
    const ticks = multiples([0, seconds], roundStep((seconds * 4 * em) / width));
    const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

    chart.replaceChildren(
      level(span, y(most), hasLabels ? `${compact.format(most)} HP` : ""),
      level(span, floor, hasLabels ? "0" : ""),
      level(span, deathRow, hasLabels ? "deaths" : ""),
      ...(hasLabels ? ticks : []).map((second) => {
        const where = { x: x(second * framesPerSecond), y: box.height - 0.3 * em };
        return svg("text", { class: "time", ...where }, [
          `${second}${battle.hasClock ? " s" : ""}`,
        ]);
      }),
      ...waves
        .filter((wave) => wave.frame <= battle.lastFrame)
        .map(({ frame, words }) =>
          svg("path", { class: "reinforcement", d: `M${x(frame)} ${floor}V${y(most)}` }, [
            svg("title", {}, [words]),
          ]),
        ),
      ...camps.map(({ hp, colour }) => {
        const d = through(plotted.map((frame) => [x(frame), y(hp[frame])]));
        return svg("path", { class: "curve", color: colour, d });
      }),
      ...this.#drawDeaths(x, deathRow, em),
    );
  }

  /**
   * A cross for each frame in which anyone died. It is larger for more deaths, and has the colour
   * of the dead if they share one. A death that has not been seen yet is only a dot.
   * @param {Scale} x
   * @param {number} y
   * @param {number} em
   */
  #drawDeaths(x, y, em) {
    const worst = Math.max(2, ...[...this.#deaths.values()].map((camps) => camps.length));
    return [...this.#deaths].map(([frame, camps]) => {
      if (frame > this.#drawnTo) return svg("circle", { class: "omen", cx: x(frame), cy: y, r: 2 });
      const arm = em * (0.12 + 0.3 * Math.sqrt(camps.length / worst));
      // Where frames are close together, a cross narrows to a stroke.
      const side = Math.min(arm, Math.max(0, (x(1) - x(0)) / 2 - 2.5));
      return svg("path", {
        class: "death",
        color: camps.every((camp) => camp === camps[0]) ? camps[0].colour : "inherit",
        d: `M${x(frame) - side} ${y - arm}l${2 * side} ${2 * arm}m0 ${-2 * arm}l${-2 * side} ${2 * arm}`,
        "aria-label": `${thousands(camps.length)} died in frame ${frame}`,
      });
    });
  }
}
