// What a replay shows is what the other commands say.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as replay from "./replay-support.js";
import { assertNear, open, scenarioFile, sim, texts } from "./support.js";

const scenarios = sim("scenarios")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split(" ")[0]);
assert.ok(scenarios.includes("first-contact"));

/** Large enough to draw a stack of nine whole on 16 x 8. */
const LARGE = { width: 1600, height: 900 };

const tileOf = ({ x, y }) => `${x},${y}`;
const distinct = (items) => [...new Set(items)].sort();

for (const scenario of scenarios) {
  test(`${scenario} matches jsonl, the report and explain`, async (t) => {
    const page = await open(t, ["run", scenario], LARGE);
    const frames = replay.jsonl(scenario);
    const report = sim("run", scenario);
    const width = Number(report.match(/ on (\d+) x/)[1]);
    const last = frames.length - 1;
    assert.equal(
      report.split("\n")[0],
      `${await page.title()}: ${await page.textContent("#setting")}`,
    );
    assert.ok(report.includes(`\n${(await texts(page, "#outcome, #cause p")).join("\n")}\n`));

    await page.keyboard.press("End");
    const deadly = frames.filter(({ events }) => events.some((it) => it.type === "died"));
    const marks = await page.locator(".death").evaluateAll((all) => all.map((it) => it.ariaLabel));
    const dead = ({ events }) => events.filter((it) => it.type === "died").length;
    assert.deepEqual(
      marks.sort(),
      deadly.map((it) => `${dead(it)} died in frame ${it.frame}`).sort(),
    );

    for (const frame of new Set([last, 0, 1, Math.ceil(last / 3), Math.ceil(last / 2)])) {
      await replay.scrubTo(page, frame);
      const { units } = frames[frame];
      assert.equal(await page.textContent("#frame"), `Frame ${frame} of ${last}`);
      const hp = units.reduce((sum, unit) => sum + unit.hp, 0);
      assert.deepEqual(await replay.scoreShown(page), { alive: units.length, hp });
      if (width > 64) {
        assert.deepEqual(
          (await replay.tilesUnder(page, ".dot:not(.dead)", width)).sort(),
          distinct(units.map(tileOf)),
        );
      } else {
        assert.deepEqual(
          await replay.tokensShown(page, width),
          units.map(({ id, x, y, hp }) => ({ id, x, y, hp })),
        );
      }
      if (frame === 0) continue;

      // The last unit that began the frame, which may be one that dies in it.
      await page.keyboard.press("Escape");
      const { id } = frames[frame - 1].units.at(-1);
      const newcomers = units.filter((unit) => unit.id > id).length;
      for (let press = 0; press <= newcomers; press++) await page.keyboard.press("ArrowUp");
      assert.equal(await replay.explanationShown(page), replay.explanation(scenario, frame, id));
    }
  });
}

test("a click on each unit of a crowded frame gives its explanation", async (t) => {
  const page = await open(t, ["run", "crowded-corner"], { hash: "#frame=1" });
  for (let unit = 0; unit < 16; unit++) {
    await page.locator(`.token[data-id="${unit}"]`).click();
    assert.equal(
      await replay.explanationShown(page),
      replay.explanation("crowded-corner", 1, unit),
    );
  }
});

const duel = scenarioFile({
  board: { width: 7, height: 5 },
  units: [
    { kind: "tank", at: [1, 2], team: "Red" },
    { kind: "turret", at: [3, 2], team: "blue" },
  ],
});

test("a tank's vision, attack area and blast cover the right tiles", async (t) => {
  const page = await open(t, ["run", duel], { hash: "#frame=2&unit=0" });
  const block = (xs, ys) => ys.flatMap((y) => xs.map((x) => `${x},${y}`));
  await replay.settled(page);
  const under = (selector) => replay.tilesUnder(page, selector, 7);
  assert.deepEqual(await under(".vision"), block([0, 1, 2, 3, 4], [0, 1, 2, 3, 4]));
  assert.deepEqual(await under(".reach"), [
    ...block([0, 1, 2], [0]),
    ...block([3], [1, 2, 3]),
    ...block([0, 1, 2], [4]),
  ]);
  assert.deepEqual(await under(".blast"), block([2, 3, 4], [1, 2, 3]));
  assert.deepEqual(await texts(page, ".change"), ["−8"]);

  const [shot, board] = [
    await page.locator("#board .shot").boundingBox(),
    await page.locator(".tiles").boundingBox(),
  ];
  const columns = [shot.x, shot.x + shot.width].map((x) =>
    Math.floor(((x - board.x) / board.width) * 7),
  );
  assert.deepEqual(columns, [1, 3]);
});

test("a team that is named after a colour has it, and a bar shows the HP left", async (t) => {
  const page = await open(t, ["run", duel], { hash: "#frame=5" });
  const colours = await page
    .locator(".token")
    .evaluateAll((all) => all.map((it) => it.getAttribute("color")));
  assert.deepEqual(colours, ["#d6382b", "#1f66d0"]);
  const widthOf = (part) => page.getAttribute(`.token[data-id="1"] ${part}`, "width");
  assertNear((await widthOf(".hp")) / (await widthOf(".hp-lost")), (99 - 4 * 8) / 99, 0.001);
});

test("teams take their colours before loners do, and an empty team is not listed", async (t) => {
  const units = [
    { kind: "tank", at: [0, 0] },
    { kind: "marine", at: [5, 0], team: "north" },
    { kind: "marine", count: 0, team: "nobody" },
    { kind: "marine", at: [9, 0], team: "Orange Team" },
  ];
  const page = await open(t, ["run", scenarioFile({ units })]);
  const colours = await page
    .locator(".token")
    .evaluateAll((all) => all.map((it) => it.getAttribute("color")));
  assert.deepEqual(colours, ["#178a4c", "#1f66d0", "#dd7200"]);
  const names = (await texts(page, "#score th")).map((name) => name.trim());
  assert.deepEqual(names, ["north", "Orange Team", "tank"]);
  assert.ok(await page.isVisible("#teamless"));
});

test("spells and absorbed hits are drawn in their frames", async (t) => {
  for (const [scenario, type, selector] of [
    ["field-hospital", "cast", ".spell"],
    ["wraith-raid", "absorbed", ".shield"],
  ]) {
    const page = await open(t, ["run", scenario]);
    const [expected, drawn] = [[], []];
    for (const { frame, events } of replay.jsonl(scenario)) {
      await replay.scrubTo(page, frame);
      if (events.some((event) => event.type === type)) expected.push(frame);
      if (await page.locator(`#board ${selector}`).count()) drawn.push(frame);
    }
    assert.notDeepEqual(expected, []);
    assert.deepEqual(drawn, expected);
  }
});

test("each built-in kind has its own picture, and any other shows its symbol", async (t) => {
  const builtIn = sim("kinds")
    .split("\n\n")[0]
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ")[0]);
  const units = [...builtIn, "ogre"].map((kind, x) => ({ kind, at: [x, 0] }));
  const scenario = scenarioFile({ kinds: { ogre: { base: "tank", symbol: "Ö" } }, units });
  const page = await open(t, ["run", scenario, "--frames", 0]);
  const glyphs = await page
    .locator("#board .glyph > :last-child")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href") ?? it.textContent));
  assert.deepEqual(glyphs, [...builtIn.map((kind) => `#glyph:${kind}`), "Ö"]);
  const ink = await page.locator("#board .symbol").evaluate((it) => getComputedStyle(it).fill);
  assert.equal(ink, "rgb(255, 255, 255)");
  assert.equal(await page.textContent("#outcome"), "Undecided after 0 frames.");
});

test("a stack too tall to draw is counted, and each of its units can be reached", async (t) => {
  const scenario = scenarioFile({ units: [{ kind: "turret", at: [2, 2], count: 12 }] });
  const page = await open(t, ["run", scenario, "--frames", 1], { hash: "#frame=1" });
  assert.deepEqual(await texts(page, ".count"), ["×12"]);
  await replay.clickTile(page, [2, 2], 16);
  await page.getByRole("button", { name: "turret 11" }).click();
  assert.equal(await replay.explanationShown(page), replay.explanation(scenario, 1, 11));
  assert.equal(await page.locator('.token[data-id="11"]').count(), 1);
});

test("--frames plays on after the end, for a thousand units", async (t) => {
  const page = await open(t, ["run", "grand-melee", "--frames", 200], { hash: "#frame=200" });
  assert.equal(await page.textContent("#frame"), "Frame 200 of 200");
  const { units } = replay.jsonl("grand-melee", "--frames", 200)[200];
  assert.equal((await replay.scoreShown(page)).alive, units.length);
});

for (const [width, height] of [
  [1, 1],
  [1, 8192],
  [8192, 1],
  [8192, 8192],
]) {
  test(`a unit in the far corner of ${width} x ${height} can be seen and clicked`, async (t) => {
    const units = [{ kind: "turret", at: [width - 1, height - 1], count: 2 }];
    const scenario = scenarioFile({ board: { width, height }, units });
    const page = await open(t, ["run", scenario, "--frames", 1], { hash: "#frame=1" });
    await page.locator('.token[data-id="0"]').click();
    assert.equal(await replay.explanationShown(page), replay.explanation(scenario, 1, 0));
  });
}
