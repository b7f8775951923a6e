// Opens the recording and wires the parts together.

import { openData } from "../shared/data.js";
import { byId } from "../shared/dom.js";
import { Address } from "./address.js";
import { Battle } from "./battle.js";
import { Board } from "./board.js";
import { drawCaptions, drawProgress } from "./captions.js";
import { listenToKeysAndButtons } from "./controls.js";
import { Panel } from "./panel.js";
import { Player } from "./player.js";
import { listenToBoard, listenToTimeline } from "./pointer.js";
import { drawScore } from "./score.js";
import { Timeline } from "./timeline.js";
import { Reader } from "./words.js";

/** @import { Recording } from "./types.js" */

/** @param {Recording} recording */
function openReplay(recording) {
  const battle = new Battle(recording);
  drawCaptions(battle);
  const [board, panel, timeline] = [new Board(battle), new Panel(battle), new Timeline(battle)];
  const reader = new Reader((moment, words) => {
    panel.draw(moment, words);
    board.drawSelection(moment, words);
  });
  const player = new Player(battle, (moment) => {
    drawProgress(player);
    drawScore(battle, moment.frame);
    board.draw(moment);
    timeline.draw(moment);
    reader.read(moment);
    address.write();
  });
  const address = new Address(player);

  listenToKeysAndButtons(player, board, address);
  listenToBoard(player, board);
  listenToTimeline(player);
  addEventListener("hashchange", () => address.read());
  const layout = new ResizeObserver(() => {
    board.measure();
    board.draw(player.moment);
    timeline.redraw(player.moment.furthest);
  });
  for (const id of ["stage", "track"]) layout.observe(byId(id));
  address.read();
}

openReplay(/** @type {Recording} */ (openData()));
