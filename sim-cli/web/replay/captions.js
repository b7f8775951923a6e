// The words round the board: the heading, the legend, and where the player has got to.

import { byId, html } from "../shared/dom.js";
import { icon } from "./glyph.js";
import { sample } from "./terrain.js";

/** @import { Battle } from "./battle.js" */
/** @import { Player } from "./player.js" */

const MOST_KINDS_IN_LEGEND = 12;
const MOST_TERRAINS_IN_LEGEND = 8;
const NO_ONES_COLOUR = "#566074";

/** @param {Battle} battle */
export function drawCaptions({ recording, kinds, units }) {
  const { setting, verdict, camps, frames, terrain, waves, width, height } = recording;
  const [outcome, ...cause] = verdict;
  document.body.style.setProperty("--board-shape", `${height / width}`);
  byId("setting").textContent = setting;
  byId("outcome").textContent = outcome;
  byId("cause").replaceChildren(...cause.map((line) => html("p", {}, [line])));
  byId("teamless").hidden = camps.every((camp) => camp.isTeam);
  byId("key-blast").hidden = frames.every((it) => it.attacks.every(([, , radius]) => radius === 0));
  byId("key-spell").hidden = frames.every((it) => it.casts.length === 0);
  byId("key-shield").hidden = frames.every((it) => it.shielded.length === 0);
  byId("key-casting").hidden = kinds.every((kind) => !kind.spell);
  byId("key-unseen").hidden = terrain.every((it) => !it.blocksSight);
  byId("key-arrival").hidden = waves.length === 0;
  byId("key-target").hidden = units.every((unit) => !unit.isTarget);
  const auras = new Set(units.flatMap(({ changes }) => changes.flatMap(([, [, , , all]]) => all)));
  byId("key-aura").hidden = auras.size === 0;
  byId("auras").textContent = `has ${[...auras].join(" or ")}`;

  /** @type {(type: string, picture: Element, name: string) => Element} */
  const entry = (type, picture, name) =>
    html("li", { class: type }, [picture, html("span", {}, [name])]);
  byId("cast").replaceChildren(
    ...kinds
      .slice(0, MOST_KINDS_IN_LEGEND)
      .map((it) => entry("kind", icon(it, NO_ONES_COLOUR), it.name)),
    ...terrain.slice(0, MOST_TERRAINS_IN_LEGEND).map((it) => entry("land", sample(it), it.caption)),
  );
}

/** @param {Player} player */
export function drawProgress({ battle, moment: { frame, furthest }, speed, isPlaying }) {
  byId("frame").textContent = `Frame ${frame} of ${battle.lastFrame}`;
  byId("time").textContent = battle.hasClock ? battle.duration(frame) : "";
  byId("speed").textContent = battle.hasClock ? `${speed} × speed` : `${speed} a second`;
  // Safari loses a click if the text under the pointer is replaced during the press.
  const label = isPlaying ? "Pause" : "Play";
  if (byId("play").textContent !== label) byId("play").textContent = label;
  byId("outcome").hidden = furthest < battle.lastFrame;
  document.body.classList.toggle("ended", frame === battle.lastFrame);
}
