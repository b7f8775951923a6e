// Keys and buttons.

import { byId } from "../shared/dom.js";

/** @import { Address } from "./address.js" */
/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

/**
 * Whether the browser has its own use for a key, where the focus is now.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers({ key, target, metaKey, ctrlKey, altKey }) {
  const isIn = (/** @type {string} */ selector) =>
    /** @type {Element} */ (target).closest(selector);
  // Some keyboards type [ and ] with AltGr, which comes with Ctrl and Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  return (
    isShortcut ||
    (key === " " && isIn("button")) ||
    (SCROLLING_KEYS.includes(key) && isIn("#panel")) ||
    (key === "Escape" && byId("more").matches(":popover-open"))
  );
}

/**
 * Each command has a key. A button names the key that it stands for in `data-key`.
 * @param {Player} player
 * @param {Board} board
 * @param {Address} address
 */
export function listenToKeysAndButtons(player, board, address) {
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
  const reveal = look(() => {
    const actor = chosen();
    if (actor) camera.reveal(actor.tile);
  });
  const selectNext = (/** @type {1 | -1} */ direction) => {
    player.selectNext(direction);
    reveal();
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
    ArrowUp: () => selectNext(-1),
    ArrowDown: () => selectNext(1),
    Escape: () => player.select(null),
    "+": look(() => camera.zoom(1.5, focus())),
    "=": look(() => camera.zoom(1.5, focus())),
    "-": look(() => camera.zoom(1 / 1.5, focus())),
    0: look(() => camera.showAll()),
    w: look(() => camera.drag([0, 100])),
    a: look(() => camera.drag([100, 0])),
    s: look(() => camera.drag([0, -100])),
    d: look(() => camera.drag([-100, 0])),
    c: () => address.copy(),
    "?": () => help.showModal(),
  };

  document.addEventListener("keydown", (event) => {
    const command = commands[event.key];
    if (!command || help.open || isTheBrowsers(event)) return;
    event.preventDefault();
    command();
  });
  document.addEventListener("click", ({ target }) => {
    const { key, frame, unit } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (key) commands[key]?.();
    if (frame) player.goTo(Number(frame));
    if (unit) {
      player.select(Number(unit));
      reveal();
    }
  });
}
