// Opens the recording and wires the parts together.

import { openData } from "../shared/data.js";
import { byId, html } from "../shared/dom.js";
import { Battle } from "./battle.js";
import { Board } from "./board.js";
import { listenToKeysAndButtons, listenToPointer } from "./controls.js";
import { Panel, icon } from "./panel.js";
import { Player } from "./player.js";
import { drawTimeline } from "./timeline.js";

/** @import { Recording } from "./types.js" */

const MOST_KINDS_IN_LEGEND = 12;

/** @param {Recording} recording */
function drawCaptions({ setting, verdict: [outcome, ...cause], kinds, camps, frames }) {
  byId("setting").textContent = setting;
  byId("outcome").textContent = outcome;
  byId("cause").replaceChildren(...cause.map((line) => html("p", {}, [line])));
  byId("teamless").hidden = camps.every((camp) => camp.isTeam);
  byId("key-blast").hidden = frames.every((it) => it.attacks.every(([, , radius]) => radius === 0));
  byId("key-spell").hidden = frames.every((it) => it.casts.length === 0);
  byId("key-shield").hidden = frames.every((it) => it.shielded.length === 0);
  const legend = Object.values(kinds).slice(0, MOST_KINDS_IN_LEGEND);
  byId("kinds").replaceChildren(
    ...legend.map((kind) => html("li", {}, [icon(kind, "#566074"), html("span", {}, [kind.name])])),
  );
}

/** @param {Player} player An address that ends in `#frame=8&unit=1` opens on that moment. */
function followAddress(player) {
  const address = new URLSearchParams(location.hash.slice(1));
  const [frame, unit] = ["frame", "unit"].map((name) => parseInt(address.get(name) ?? "", 10));
  player.goTo(frame || 0, unit in player.battle.units ? unit : null);
}

/** @param {Recording} recording */
function openReplay(recording) {
  drawCaptions(recording);
  const battle = new Battle(recording);
  const [board, panel] = [new Board(battle), new Panel(battle)];
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.max = `${battle.lastFrame}`;

  const player = new Player(battle, (glide) => {
    const { frame } = player.moment;
    scrubber.valueAsNumber = frame;
    byId("frame").textContent = `Frame ${frame} of ${battle.lastFrame}`;
    byId("speed").textContent = `${player.speed} a second`;
    byId("play").textContent = player.isPlaying ? "Pause" : "Play";
    document.body.classList.toggle("ended", frame === battle.lastFrame);
    board.draw(player.moment, glide);
    panel.draw(player.moment);
  });

  listenToKeysAndButtons(player, board);
  listenToPointer(player, board);
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  addEventListener("hashchange", () => followAddress(player));
  new ResizeObserver(() => {
    board.measure();
    board.draw(player.moment);
    drawTimeline(battle);
  }).observe(byId("stage"));
  followAddress(player);
}

openReplay(/** @type {Recording} */ (openData()));
