// Phones, fingers, the dark scheme, and marks that must not hide one another.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as replay from "./replay-support.js";
import { PHONE, PHONE_SIDEWAYS, contrasts, emulated, open, swipe } from "./support.js";
import { assertNear, scenarioFile } from "./support.js";

const SKIRMISH = ["run", "skirmish", "--seed", 3];
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const [screen, narrowestBoard] of [
  [PHONE, 340],
  [PHONE_SIDEWAYS, 460],
]) {
  const { width, height } = screen;
  test(`at ${width} x ${height} the board, the story and the buttons are all on screen`, async (t) => {
    const page = await open(t, SKIRMISH, { ...screen, hash: "#frame=6&unit=2" });
    await replay.settled(page);
    assert.ok((await boxOf(page, ".tiles")).width >= narrowestBoard);
    for (const part of ["#board", "#frame", "#story h2", "#story dt", "#track"]) {
      assert.ok(await replay.isInView(page, part), part);
    }
    const size = () => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ];
    assert.deepEqual(await page.evaluate(size), [width, height]);

    await page.getByRole("button", { name: "More" }).click();
    const buttons = await boxesOf(page, "nav button");
    assert.equal(buttons.length, 15);
    for (const box of buttons) {
      assert.ok(box.width >= 44 && box.height >= 44, JSON.stringify(box));
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height);
    }
    await page.getByRole("button", { name: "Start" }).click();
    assert.equal(await replay.frameShown(page), 0);
  });
}

test("a finger scrubs sideways or with a tap, and not up or down", emulated, async (t) => {
  const page = await open(t, ["run", "skirmish", "--frames", 40], { ...PHONE, hash: "#frame=6" });
  const slider = await boxOf(page, "#scrubber");
  const over = (frame) => [slider.x + 2 + ((slider.width - 4) * frame) / 40, slider.y + 20];
  await swipe(page, [over(30), [over(31)[0], slider.y - 200]]);
  assert.equal(await replay.frameShown(page), 6);
  await page.touchscreen.tap(...over(10));
  assert.equal(await replay.frameShown(page), 10);
  await swipe(page, [over(10), over(30)]);
  assert.equal(await replay.frameShown(page), 30);
});

test(
  "a pinch zooms round its middle and selects no one, and a tap selects",
  emulated,
  async (t) => {
    const page = await open(t, SKIRMISH, { ...PHONE, hash: "#frame=6" });
    const token = '.token[data-id="4"] .glyph';
    const before = await boxOf(page, token);
    const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
    const finger = (side) => [20, 50].map((gap) => [x + side * gap, y]);
    await swipe(page, finger(-1), finger(1));
    const after = await boxOf(page, token);
    assertNear(after.width / before.width, 2.5, 0.05);
    assertNear(after.x + after.width / 2, x, 3);
    assert.equal(await replay.explanationShown(page), "Frame 6");
    await page.touchscreen.tap(x, y);
    assert.match(await replay.explanationShown(page), /^Frame 6: \w+ \w+ 4 /);
  },
);

test("a living unit does not hide a death on its tile", async (t) => {
  const units = [
    { kind: "turret", team: "a", at: [2, 2] },
    { kind: "marine", team: "a", at: [2, 2], hp: 1 },
    { kind: "marine", team: "b", at: [3, 2] },
  ];
  for (const width of [16, 200]) {
    const scenario = scenarioFile({
      board: { width, height: 8 },
      units: [...units, { kind: "turret", team: "a", at: [width - 1, 7] }],
    });
    const page = await open(t, ["run", scenario], { ...PHONE, hash: "#frame=1" });
    const [badge, board] = [await boxOf(page, ".grave"), await boxOf(page, ".tiles")];
    assertNear(badge.x + badge.width / 2, board.x + (2.25 * board.width) / width, 4);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.locator(".grave").count(), 0);
  }
});

test("two spells on one tile are named one above the other", async (t) => {
  const page = await open(t, ["run", "field-hospital"], { hash: "#frame=6" });
  const [lower, upper, ...others] = await page
    .locator(".spell-name")
    .evaluateAll((all) => all.map((it) => [it.getBBox().y, it.getBBox().y + it.getBBox().height]));
  assert.deepEqual(others, []);
  assert.ok(upper[1] <= lower[0], `${upper} and ${lower}`);
});

test("a drag from the board or the timeline selects no text", async (t) => {
  const page = await open(t, SKIRMISH, { hash: "#frame=6" });
  for (const part of [".tiles", "#track"]) {
    const { x, y } = await boxOf(page, part);
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(1200, 200, { steps: 4 });
    await page.mouse.up();
    assert.equal(await page.evaluate(() => `${getSelection()}`), "");
  }
});

for (const dark of [false, true]) {
  test(`the ${dark ? "dark" : "light"} scheme can be read`, emulated, async (t) => {
    const units = ["black", "blue"].map((team) => ({ kind: "marine", team, at: [1, 1] }));
    const page = await open(t, ["run", scenarioFile({ units })], {
      dark,
      hash: "#frame=99&unit=0",
    });
    await replay.settled(page);
    const paper = await page.evaluate(
      () => getComputedStyle(document.documentElement).backgroundColor,
    );
    assert.equal(Number(paper.match(/\d+/)) < 128, dark);
    const text = await contrasts(page, "h1, h2, p, dt, dd, th, td, button, #legend li");
    assert.ok(Math.min(...text) >= 4.5, `${text}`);
    const curves = await contrasts(page, ".curve", "stroke");
    assert.ok(Math.min(...curves) >= 3, `${curves}`);
  });
}
