// The panel, the address, and what the page keeps to itself until it is reached.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as replay from "./replay-support.js";
import { emulated, open, openFile, pageFile, scenarioFile, texts } from "./support.js";

const SKIRMISH = ["skirmish", "--seed", 3];
const frames = replay.jsonl(...SKIRMISH);
const deadly = frames.filter(({ events }) => events.some((it) => it.type === "died"));
const firstDeath = {
  frame: deadly[0].frame,
  unit: deadly[0].events.find((it) => it.type === "died").unit,
};
const atFirstDeath = `#frame=${firstDeath.frame}&unit=${firstDeath.unit}`;

const addressEndsIn = (page, hash) => page.waitForFunction((it) => location.hash === it, hash);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the address follows the page, and opens the same moment", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH], { hash: "#frame=2" });
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await page.locator('.token[data-id="2"]').click();
  await addressEndsIn(page, "#frame=6&unit=2");
  const shown = await replay.explanationShown(page);
  await page.reload();
  assert.equal(await replay.explanationShown(page), shown);
  await page.keyboard.press("Escape");
  await addressEndsIn(page, "#frame=6");
});

test("the address keeps up with more changes than a browser would take", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH]);
  await page.evaluate(() => {
    for (let step = 0; step < 301; step++) {
      document.querySelector(`[data-key="Arrow${step % 2 ? "Left" : "Right"}"]`).click();
    }
  });
  await addressEndsIn(page, "#frame=1");
});

test("a button copies the address of the moment on show", emulated, async (t) => {
  const page = await open(t, ["run", ...SKIRMISH], { hash: "#frame=5&unit=1" });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.keyboard.press("ArrowRight");
  await press(page, "Copy link");
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${page.url().split("#")[0]}#frame=6&unit=1`);
});

for (const [width, height] of [
  [1920, 950],
  [1366, 650],
  [390, 720],
  [844, 340],
]) {
  test(`who killed a unit is in view at ${width} x ${height}`, async (t) => {
    const page = await open(t, ["run", ...SKIRMISH], { hash: atFirstDeath, width, height });
    const hits = deadly[0].events.filter(
      (it) => it.type === "hit" && it.victim === firstDeath.unit,
    );
    const [killedBy] = (await page.textContent(".headline")).split(".");
    assert.match(killedBy, /^Killed by /);
    assert.deepEqual(
      killedBy.match(/\d+/g).map(Number),
      hits.map((hit) => hit.attacker).sort((a, b) => a - b),
    );
    assert.ok(await replay.isInView(page, ".headline"));
  });
}

test("the keys scroll the panel while it has the focus, and only then", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH], { hash: atFirstDeath, height: 500 });
  const shown = await replay.explanationShown(page);
  await page.focus("#panel");
  await page.keyboard.press("ArrowDown");
  await page.waitForFunction(() => document.getElementById("panel").scrollTop > 0);
  await page.keyboard.press("PageDown");
  assert.equal(await replay.explanationShown(page), shown);
  await replay.clickTile(page, [0, 0], 16);
  await page.keyboard.press("PageDown");
  assert.equal(await replay.frameShown(page), firstDeath.frame + 10);
});

test("Space presses the button in focus", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH]);
  await page.getByLabel("Next death").focus();
  await page.keyboard.press("Space");
  assert.equal(await replay.frameShown(page), firstDeath.frame);
  assert.equal(await page.textContent("#play"), "Play");
});

test("buttons go from death to death, and an event selects its unit", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH]);
  for (const [name, at] of [
    ["Next death", 0],
    ["Next death", 1],
    ["Previous death", 0],
  ]) {
    await press(page, name);
    assert.equal(await replay.frameShown(page), deadly[at].frame);
  }
  await replay.settled(page);
  await page.getByRole("button", { name: new RegExp(` ${firstDeath.unit} dies on `) }).click();
  await addressEndsIn(page, atFirstDeath);
  await press(page, "Select no one");
  await addressEndsIn(page, `#frame=${firstDeath.frame}`);
});

const stack = scenarioFile({ units: [{ kind: "turret", at: [2, 2], count: 25 }] });

test("a choice from a stack shows who was chosen, and keeps the focus", async (t) => {
  const options = { hash: "#frame=1&unit=0", height: 490 };
  const page = await open(t, ["run", stack, "--frames", 1], options);
  await page.getByRole("button", { name: "turret 24" }).focus();
  await page.keyboard.press("Space");
  assert.equal(await replay.explanationShown(page), replay.explanation(stack, 1, 24));
  assert.deepEqual(await texts(page, "[aria-pressed=true]:focus"), ["turret 24"]);
  assert.ok(await replay.isInView(page, "#story h2"));
});

test("a choice from a stack works during play, however slow the click", async (t) => {
  const page = await open(t, ["run", stack, "--frames", 3000], { hash: "#frame=1&unit=0" });
  const { x, y } = await page.getByRole("button", { name: "turret 7" }).boundingBox();
  for (const key of ["]", "]", "]", "Space"]) await page.keyboard.press(key);
  await page.mouse.move(x + 9, y + 9);
  await page.mouse.down();
  const pressed = await replay.frameShown(page);
  await page.waitForFunction((it) => document.getElementById("scrubber").value > it + 3, pressed);
  await page.mouse.up();
  await page.locator("#story h2", { hasText: "turret 7" }).waitFor();
  assert.equal(await page.textContent("#play"), "Pause");
});

test("nothing tells the result before it is reached, and then the survivors are listed", async (t) => {
  const page = await open(t, ["run", ...SKIRMISH], { hash: "#frame=3&unit=0" });
  await replay.settled(page);
  assert.doesNotMatch(await page.locator("body").innerText(), /Victory|survivor/);
  assert.equal(await page.locator(".death").count(), 0);
  const shareDrawn = async (part, whole) => {
    const widthOf = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((it) => it.getBBox().width);
    return Math.round(
      ((await widthOf(part)) / (whole ?? (await widthOf(".rule")))) * (frames.length - 1),
    );
  };
  assert.deepEqual([await shareDrawn(".curve"), await shareDrawn(".life .area", 298)], [3, 3]);

  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await replay.settled(page);
  assert.match(await page.innerText("#outcome"), /^Victory/);
  const survivors = (await texts(page, ".survivors button")).map((it) =>
    it.match(/\d+/g).map(Number),
  );
  assert.deepEqual(
    survivors,
    frames.at(-1).units.map(({ id, hp }) => [id, hp]),
  );
});

test("the winner of twelve teams is in the score and on the timeline, though it began weakest", async (t) => {
  const losers = Array.from({ length: 11 }, (_, x) => ({
    kind: "turret",
    team: `t${x}`,
    at: [x, 0],
  }));
  const units = [...losers, { kind: "giant", team: "David", at: [0, 1], hp: 30 }];
  const kinds = { giant: { base: "marine", power: 99, vision: 15 } };
  const page = await open(t, ["run", scenarioFile({ kinds, units })], { hash: "#frame=9999" });
  assert.match(await page.textContent("#outcome"), /^Victory for team David/);
  const row = page.locator("#score tr", { hasText: "David" });
  const colour = await row.locator(".swatch").evaluate((it) => getComputedStyle(it).color);
  const curves = await page
    .locator(".curve")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  assert.ok(curves.includes(colour));
});

test("a file that was cut short says so, wherever it was cut", async (t) => {
  const path = pageFile(["run", ...SKIRMISH]);
  const whole = readFileSync(path, "utf8");
  const intact = await openFile(t, path);
  assert.ok(await intact.isHidden("#cut-short"));
  for (const mark of ['"frames":', "class Player", '"attachment-9" type="text/plain">']) {
    writeFileSync(path, whole.slice(0, whole.indexOf(mark) + mark.length + 9));
    const page = await openFile(t, path, { hash: "#frame=9" });
    assert.match(await page.getByRole("alert").innerText(), /This file is incomplete/);
    if (!mark.includes("attachment")) continue;
    assert.match(await page.textContent(".headline"), /missing/);
    await page.keyboard.press("ArrowLeft");
    await page.locator(".events button").first().waitFor();
  }
});
