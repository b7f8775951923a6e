// The mouse and fingers, on the board and on the timeline.

import { byId } from "../shared/dom.js";

/** @import { Pair } from "../shared/chart.js" */
/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */

/** A press that strays further than this many pixels is a drag, not a click. */
const dragThreshold = (/** @type {PointerEvent} */ event) =>
  event.pointerType === "mouse" ? 4 : 9;

/**
 * Where an event is, from an element's top left corner.
 * @param {MouseEvent} event
 * @param {Element} element
 * @returns {Pair}
 */
function pixelOf({ clientX, clientY }, element) {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/**
 * The point between some fingers, and how far they are from it.
 * @param {Map<number, Pair>} fingers
 * @returns {{middle: Pair, spread: number}}
 */
function gripOf(fingers) {
  const points = [...fingers.values()];
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, it) => sum + it[axis], 0) / fingers.size);
  return { middle: [x, y], spread: Math.hypot(points[0][0] - x, points[0][1] - y) };
}

/**
 * Sends an element every move of a press that begins on it. Such a press selects no text, and takes
 * the focus from any button or panel, so that the keys go to the player again.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} onPress
 */
function capturePresses(element, onPress) {
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    element.setPointerCapture(event.pointerId);
    onPress(event);
  });
}

/**
 * A click selects, a drag moves the board, and the wheel or a pinch zooms.
 * @param {Player} player
 * @param {Board} board
 */
export function listenToBoard(player, board) {
  const { element, camera } = board;
  /** @type {Map<number, Pair>} Where each pointer that is down last had an effect. */
  const fingers = new Map();
  let isClick = false;

  capturePresses(element, (event) => {
    fingers.set(event.pointerId, pixelOf(event, element));
    isClick = fingers.size === 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [last, at] = [fingers.get(event.pointerId), pixelOf(event, element)];
    if (!last) return;
    isClick &&= Math.hypot(at[0] - last[0], at[1] - last[1]) <= dragThreshold(event);
    if (isClick) return;
    const before = gripOf(fingers);
    const after = gripOf(fingers.set(event.pointerId, at));
    if (before.spread > 0) camera.zoom(after.spread / before.spread, before.middle);
    camera.drag([after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]]);
    board.draw(player.moment);
  });
  element.addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId) || !isClick) return;
    player.select(board.unitAt(pixelOf(event, element)));
  });
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / 300), pixelOf(event, element));
    board.draw(player.moment);
  });
}

/**
 * A click or a sideways drag goes to a frame. A finger that goes up or down meant something else,
 * so the slider itself, which would jump at a touch, takes only keys.
 * @param {Player} player
 */
export function listenToTimeline(player) {
  const [track, slider] = [byId("track"), /** @type {HTMLInputElement} */ (byId("scrubber"))];
  /** @type {{start: Pair, intent: "click" | "scrub" | "other"} | undefined} */
  let press;
  const scrub = (/** @type {PointerEvent} */ event) => {
    const share = (pixelOf(event, slider)[0] - 2) / (slider.clientWidth - 4);
    player.goTo(Math.round(share * player.battle.lastFrame));
  };

  slider.addEventListener("input", () => player.goTo(slider.valueAsNumber));
  capturePresses(track, (event) => {
    const isMouse = event.pointerType === "mouse";
    press = { start: pixelOf(event, track), intent: isMouse ? "scrub" : "click" };
    if (isMouse) scrub(event);
  });
  track.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [[x, y], [startX, startY]] = [pixelOf(event, track), press.start];
    const [dx, dy] = [Math.abs(x - startX), Math.abs(y - startY)];
    if (press.intent === "click" && Math.hypot(dx, dy) > dragThreshold(event)) {
      press.intent = dx > dy ? "scrub" : "other";
    }
    if (press.intent === "scrub") scrub(event);
  });
  track.addEventListener("pointerup", (event) => {
    if (press?.intent === "click") scrub(event);
    press = undefined;
  });
  track.addEventListener("pointercancel", () => (press = undefined));
}
