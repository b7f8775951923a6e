// Who is left in each camp, and with how much HP.

import { byId, html, swatch, thousands } from "../shared/dom.js";

/** @import { Battle } from "./battle.js" */

/** More rows than this would push the story out of sight. */
const MOST_ROWS = 5;

/**
 * @param {Battle} battle
 * @param {number} frame
 */
export function drawScore(battle, frame) {
  const { camps, others } = battle.leaders(frame, MOST_ROWS);
  const rows = camps.map(({ name, colour, alive, arrived, hp }) =>
    html("tr", {}, [
      html("th", { title: name }, [swatch(colour), " ", name]),
      html("td", {}, [`${thousands(alive[frame])} of ${thousands(arrived[frame])}`]),
      html("td", {}, [`${thousands(hp[frame])} HP`]),
    ]),
  );
  const more = html("tr", { class: "note" }, [html("th", {}, [`and ${thousands(others)} more`])]);
  byId("score").replaceChildren(...rows, ...(others > 0 ? [more] : []));
}
