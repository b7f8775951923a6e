// Who is left in each camp, who is still to come, and how near each objective is.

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
  byId("aims").replaceChildren(...drawObjectives(battle, frame), ...drawNextWave(battle, frame));
}

/**
 * @param {Battle} battle
 * @param {number} frame
 */
function drawObjectives({ recording, camps }, frame) {
  return recording.objectives.map(({ camp, words, progress }) => {
    const [, [share, figure]] = progress.findLast(([since]) => since <= frame) ?? progress[0];
    return html("li", { class: "objective" }, [
      html("span", {}, [words]),
      html("progress", {
        value: share,
        style: `color: ${camps[camp].colour}`,
        "aria-label": words,
      }),
      html("span", {}, [figure]),
    ]);
  });
}

/**
 * @param {Battle} battle
 * @param {number} frame
 */
function drawNextWave({ recording: { waves } }, frame) {
  const next = waves.find((wave) => wave.frame > frame);
  return next ? [html("li", { class: "wave note" }, [next.words])] : [];
}
