// Keys, buttons and the pointer.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as replay from "./replay-support.js";
import { assertNear, open } from "./support.js";

const frames = replay.jsonl("skirmish");
const last = frames.length - 1;
const deaths = frames.filter(({ events }) => events.some((it) => it.type === "died"));

test("keys move through the frames and stop at the ends", async (t) => {
  const page = await open(t, ["run", "skirmish"]);
  for (const [key, frame] of [
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["PageDown", 11],
    ["ArrowLeft", 10],
    ["End", last],
    ["ArrowRight", last],
    ["PageUp", last - 10],
    ["Home", 0],
    [",", 0],
    [".", deaths[0].frame],
    [".", deaths[1].frame],
    [",", deaths[0].frame],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await replay.frameShown(page), frame, key);
  }
});

test("dragging along the timeline scrubs, and an arrow key then steps once", async (t) => {
  const page = await open(t, ["run", "skirmish"]);
  await page.keyboard.press("End");
  const start = await page.locator("#scrubber").boundingBox();
  const mark = await page.getByLabel(`died in frame ${deaths[2].frame}`).boundingBox();
  await page.mouse.move(start.x + 2, start.y + 10);
  await page.mouse.down();
  await page.mouse.move(mark.x + mark.width / 2, mark.y + mark.height / 2, { steps: 8 });
  await page.mouse.up();
  assert.equal(await replay.frameShown(page), deaths[2].frame);
  await replay.settled(page);
  assert.equal(await page.textContent("#story h2"), `Frame ${deaths[2].frame}`);
  assert.match(await page.textContent(".events li"), / dies on /);
  await page.keyboard.press("ArrowRight");
  assert.equal(await replay.frameShown(page), deaths[2].frame + 1);
});

test("play keeps to its speed, pauses, and stops at the end", async (t) => {
  const page = await open(t, ["run", "skirmish"]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const frameAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    return replay.frameShown(page);
  };
  await page.getByRole("button", { name: "Play" }).click();
  assert.equal(await frameAfter(1100), 3);
  await page.keyboard.press("Space");
  assert.equal(await frameAfter(5000), 3);
  await page.keyboard.press("]");
  await page.keyboard.press("Space");
  assert.equal(await frameAfter(1100), 8);
  assert.equal(await frameAfter(60_000), last);
  assert.equal(await page.textContent("#play"), "Play");
});

test("a selection follows its unit until it dies, and Escape clears it", async (t) => {
  const { frame, events } = deaths[0];
  const { unit } = events.find((it) => it.type === "died");
  const page = await open(t, ["run", "skirmish"], { hash: `#frame=1&unit=${unit}` });
  await page.keyboard.press("ArrowRight");
  assert.equal(await replay.explanationShown(page), replay.explanation("skirmish", 2, unit));
  await page.keyboard.press("End");
  await page.getByRole("button", { name: `frame ${frame}` }).click();
  assert.equal(await replay.explanationShown(page), replay.explanation("skirmish", frame, unit));
  await page.keyboard.press("Escape");
  assert.equal(await replay.explanationShown(page), `Frame ${frame}`);
  assert.equal(await page.locator(".selection").count(), 0);
});

test("an address that names no frame or unit of the battle is harmless", async (t) => {
  const page = await open(t, ["run", "skirmish"], { hash: "#frame=9999&unit=length" });
  assert.equal(await replay.explanationShown(page), `Frame ${last}`);
});

test("zooming turns dots into tokens, and dragging moves them without selecting", async (t) => {
  const page = await open(t, ["run", "grand-melee", "--frames", 2]);
  assert.equal(await page.locator(".token").count(), 0);
  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, -700);
  const id = await page.locator(".token").nth(20).getAttribute("data-id");
  const token = page.locator(`.token[data-id="${id}"]`);
  const place = () => token.evaluate((it) => it.getCTM().e);
  const before = await place();
  await page.mouse.down();
  await page.mouse.move(210, 300);
  await page.mouse.up();
  assertNear(await place(), before + 10, 0.01);
  assert.equal(await replay.explanationShown(page), "Frame 0");
  await page.keyboard.press("0");
  assert.equal(await page.locator(".token").count(), 0);
});

test("the list of keys opens and closes", async (t) => {
  const page = await open(t, ["run", "skirmish"]);
  await page.keyboard.press("?");
  assert.ok(await page.getByText("The previous or next death").isVisible());
  await page.keyboard.press("Escape");
  assert.ok(await page.locator("#help").isHidden());
});

test("the board still fits after the window shrinks", async (t) => {
  const page = await open(t, ["run", "skirmish"]);
  await page.setViewportSize({ width: 400, height: 700 });
  await page.waitForFunction(() => document.querySelector(".tiles").getBBox().width < 400);
  assert.equal((await replay.tilesUnder(page, ".tiles", 16)).length, 16 * 8);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
});
