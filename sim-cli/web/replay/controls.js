// Keys, buttons and the pointer.

import { byId } from "../shared/dom.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

/** A press that strays further than this many pixels is a drag, not a click. */
const DRAG_THRESHOLD = 4;

/**
 * Each command has a key. A button names the key that it stands for in `data-key`.
 * @param {Player} player
 * @param {Board} board
 */
export function listenToKeysAndButtons(player, board) {
  const { camera } = board;
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  /** @param {() => void} move */
  const look = (move) => () => {
    move();
    board.draw(player.moment);
  };
  const chosen = () => player.moment.actors.get(player.moment.selected ?? -1);
  const focus = () => {
    const actor = chosen();
    return actor ? camera.middleOf(actor.tile) : camera.toScreen(camera.centre);
  };
  const selectNext = (/** @type {1 | -1} */ direction) => {
    player.selectNext(direction);
    const actor = chosen();
    if (actor) camera.reveal(actor.tile);
  };

  /** @type {Record<string, (() => void) | undefined>} */
  const commands = {
    " ": () => player.playOrPause(),
    ArrowLeft: () => player.step(-1),
    ArrowRight: () => player.step(1),
    PageUp: () => player.step(-10),
    PageDown: () => player.step(10),
    Home: () => player.goTo(0),
    End: () => player.goTo(Infinity),
    ",": () => player.skipToDeath(-1),
    ".": () => player.skipToDeath(1),
    "[": () => player.changeSpeed(-1),
    "]": () => player.changeSpeed(1),
    ArrowUp: look(() => selectNext(-1)),
    ArrowDown: look(() => selectNext(1)),
    Escape: () => player.select(null),
    "+": look(() => camera.zoom(1.5, focus())),
    "=": look(() => camera.zoom(1.5, focus())),
    "-": look(() => camera.zoom(1 / 1.5, focus())),
    0: look(() => camera.showAll()),
    w: look(() => camera.drag([0, 100])),
    a: look(() => camera.drag([100, 0])),
    s: look(() => camera.drag([0, -100])),
    d: look(() => camera.drag([-100, 0])),
    "?": () => help.showModal(),
  };

  document.addEventListener("keydown", (event) => {
    const command = commands[event.key];
    // Some keyboards type [ and ] with AltGr, which comes with Ctrl and Alt.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    if (!command || isShortcut || help.open) return;
    event.preventDefault();
    command();
  });
  document.addEventListener("click", ({ target }) => {
    const { key, frame, unit } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (key) commands[key]?.();
    if (frame) player.goTo(Number(frame));
    if (unit) player.select(Number(unit));
  });
}

/**
 * @param {Player} player
 * @param {Board} board
 */
export function listenToPointer(player, board) {
  const { element, camera } = board;
  /** @type {(event: MouseEvent) => Pair} */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  /** @type {{at: Pair, isDrag: boolean} | undefined} */
  let press;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    press = { at: pixelOf(event), isDrag: false };
  });
  element.addEventListener("pointermove", (event) => {
    if (!press) return;
    const at = pixelOf(event);
    const [dx, dy] = [at[0] - press.at[0], at[1] - press.at[1]];
    if (!press.isDrag && Math.hypot(dx, dy) <= DRAG_THRESHOLD) return;
    press = { at, isDrag: true };
    camera.drag([dx, dy]);
    board.draw(player.moment);
  });
  element.addEventListener("pointerup", (event) => {
    if (press && !press.isDrag) player.select(board.unitAt(pixelOf(event)));
  });
  element.addEventListener("lostpointercapture", () => (press = undefined));
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 300), pixelOf(event));
    board.draw(player.moment);
  });
}
