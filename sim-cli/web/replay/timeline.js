// HP over time, with the deaths marked. The slider that scrubs the battle lies on top of it.

import { level, multiples, roundStep, scale, through } from "../shared/chart.js";
import { byId, svg, thousands } from "../shared/dom.js";

/** @import { Pair, Scale } from "../shared/chart.js" */
/** @import { Battle, Camp } from "./battle.js" */

/** More curves than this cannot be told apart. */
const MOST_CAMPS = 10;

/** @param {Battle} battle The answer is the camps that get a curve: the strongest at the start. */
export function chartedCamps({ camps }) {
  const strongest = new Set(camps.toSorted((a, b) => b.hp[0] - a.hp[0]).slice(0, MOST_CAMPS));
  return camps.filter((camp) => strongest.has(camp));
}

/** @param {Battle} battle */
export function drawTimeline(battle) {
  const chart = byId("timeline");
  const [box, slider] = [chart, byId("scrubber")].map((it) => it.getBoundingClientRect());
  const em = parseFloat(getComputedStyle(chart).fontSize);
  /** @type {Pair} */
  const span = [slider.left - box.left + 2, slider.right - box.left - 2];
  const [floor, deathRow] = [box.height - 3 * em, box.height - 2.05 * em];

  const camps = chartedCamps(battle);
  const most = Math.max(...camps.map((camp) => Math.max(...camp.hp)));
  const x = scale([0, Math.max(1, battle.lastFrame)], span);
  const y = scale([0, most], [floor, 0.6 * em]);
  const frameStep = roundStep((battle.lastFrame * 4 * em) / Math.max(1, span[1] - span[0]));
  const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

  chart.replaceChildren(
    level(span, y(most), `${compact.format(most)} HP`),
    level(span, floor, "0"),
    level(span, deathRow, "deaths"),
    ...multiples([0, battle.lastFrame], frameStep).map((frame) =>
      svg("text", { x: x(frame), y: box.height - 0.3 * em, "text-anchor": "middle" }, [`${frame}`]),
    ),
    ...camps.map(({ hp, colour }) => {
      const d = through(hp.map((total, frame) => [x(frame), y(total)]));
      return svg("path", { class: "curve", color: colour, d });
    }),
    ...drawDeaths(battle, x, deathRow, em),
  );
}

/**
 * A cross for each frame in which anyone died. It is larger for more deaths, and has the colour
 * of the dead if they share one.
 * @param {Battle} battle
 * @param {Scale} x
 * @param {number} y
 * @param {number} em
 */
function drawDeaths(battle, x, y, em) {
  /** @type {Map<number, Camp[]>} */
  const deaths = new Map();
  for (const unit of battle.units.filter((it) => battle.deathOf(it) < Infinity)) {
    const camps = deaths.get(battle.deathOf(unit)) ?? [];
    deaths.set(battle.deathOf(unit), camps);
    camps.push(unit.camp);
  }
  const worst = Math.max(2, ...[...deaths.values()].map((camps) => camps.length));
  return [...deaths].map(([frame, camps]) => {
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
