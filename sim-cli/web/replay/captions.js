// The words round the board: the heading, the legend, and where the player has got to.

import { byId, html } from "../shared/dom.js";
import { icon } from "./glyph.js";

/** @import { Battle } from "./battle.js" */
/** @import { Player } from "./player.js" */

const MOST_KINDS_IN_LEGEND = 12;
const NO_ONES_COLOUR = "#566074";

/** @param {Battle} battle */
export function drawCaptions({ recording, kinds }) {
  const { setting, verdict, camps, frames, width, height } = recording;
  const [outcome, ...cause] = verdict;
  document.body.style.setProperty("--board-shape", `${height / width}`);
  byId("setting").textContent = setting;
  byId("outcome").textContent = outcome;
  byId("cause").replaceChildren(...cause.map((line) => html("p", {}, [line])));
  byId("teamless").hidden = camps.every((camp) => camp.isTeam);
  byId("key-blast").hidden = frames.every((it) => it.attacks.every(([, , radius]) => radius === 0));
  byId("key-spell").hidden = frames.every((it) => it.casts.length === 0);
  byId("key-shield").hidden = frames.every((it) => it.shielded.length === 0);
  byId("cast").replaceChildren(
    ...kinds
      .slice(0, MOST_KINDS_IN_LEGEND)
      .map((kind) => html("li", {}, [icon(kind, NO_ONES_COLOUR), html("span", {}, [kind.name])])),
  );
}

/** @param {Player} player */
export function drawProgress({ battle, moment: { frame, furthest }, speed, isPlaying }) {
  byId("frame").textContent = `Frame ${frame} of ${battle.lastFrame}`;
  byId("speed").textContent = `${speed} a second`;
  // Safari loses a click if the text under the pointer is replaced during the press.
  const label = isPlaying ? "Pause" : "Play";
  if (byId("play").textContent !== label) byId("play").textContent = label;
  byId("outcome").hidden = furthest < battle.lastFrame;
  document.body.classList.toggle("ended", frame === battle.lastFrame);
}
