// Who is left in each camp, who is still to come, and how near each objective is.

import { byId, html, swatch, thousands } from "../shared/dom.js";

/** @import { Battle, Camp } from "./battle.js" */

/** More rows than this would push the story out of sight. */
const MOST_ROWS = 7;

/**
 * @param {Battle} battle
 * @param {number} frame
 */
export function drawScore(battle, frame) {
  const { camps, others } = battle.leaders(frame, MOST_ROWS);
  const rows = camps.map((camp) =>
    html("tr", {}, [
      html("th", { title: camp.name }, [swatch(camp.colour), " ", camp.name]),
      ...drawTotals([camp], frame),
    ]),
  );
  const rest = html("tr", { class: "note" }, [
    html("th", {}, [`and ${thousands(others.length)} more`]),
    ...drawTotals(others, frame),
  ]);
  byId("score").replaceChildren(...rows, ...(others.length > 0 ? [rest] : []));
  byId("aims").replaceChildren(...drawObjectives(battle, frame), ...drawNextWave(battle, frame));
}

/**
 * @param {Camp[]} camps
 * @param {number} frame
 */
function drawTotals(camps, frame) {
  const total = (/** @type {"alive" | "arrived" | "hp"} */ figure) =>
    thousands(camps.reduce((sum, camp) => sum + camp[figure][frame], 0));
  return [
    html("td", {}, [`${total("alive")} of ${total("arrived")}`]),
    html("td", {}, [`${total("hp")} HP`]),
  ];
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
