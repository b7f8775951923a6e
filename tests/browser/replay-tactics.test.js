// Battles on maps: terrain, sight, ways, reloads, behaviours, objectives, arrivals and time.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as replay from "./replay-support.js";
import { PHONE, assertNear, open, scenarioFile, texts } from "./support.js";

/** The scout must go round the wall, a step every other frame, and wins in frame 13. */
const pass = scenarioFile({
  frames_per_second: 4,
  board: { map: ["..#..~", "..#.ff", "....h."].join("\n") },
  terrain: { hedge: { symbol: "h", move_cost: 3, blocks: ["sight"] } },
  kinds: { scout: { hp: 9, power: 1, vision: 4, range: 1, speed: 2, behaviour: ["advance"] } },
  units: [
    { kind: "scout", team: "blue", at: [0, 0], advance: [3, 0] },
    { kind: "turret", team: "red", at: [5, 2], name: "tower" },
    { kind: "scout", team: "blue", at: [0, 1], arrives: 1.5 },
  ],
  objectives: [
    { team: "blue", reach: [3, 0, 4, 0] },
    { team: "blue", destroy: "tower" },
    { team: "red", survive: 10 },
  ],
});
const under = (page, selector) => replay.tilesUnder(page, selector, 6);

test("each terrain is on its tiles, looks like no other, and has its rules in the legend", async (t) => {
  const page = await open(t, ["run", pass]);
  assert.deepEqual(await under(page, ".terrain.wall"), ["2,0", "2,1"]);
  assert.deepEqual(await under(page, ".terrain.water"), ["5,0"]);
  assert.deepEqual(await under(page, ".terrain.forest"), ["4,1", "5,1"]);
  assert.deepEqual(await under(page, ".terrain.screen"), ["4,2"]);
  const fills = await page
    .locator("#board .terrain")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).fill));
  assert.equal(new Set(fills).size, 4);
  assert.deepEqual(await texts(page, ".land span"), [
    "wall (blocks ground, sight)",
    "water (blocks ground)",
    "forest (cost 2; cover 25%)",
    "hedge (blocks sight; cost 3)",
  ]);
});

test("the selected unit shows what a wall hides from it, and the way that it then takes", async (t) => {
  const page = await open(t, ["run", pass], { hash: "#frame=1&unit=0" });
  await replay.settled(page);
  const unwalled = (tiles) => tiles.filter((tile) => !["2,0", "2,1"].includes(tile));
  const hidden = ["3,0", "4,0", "3,1", "4,1", "3,2", "4,2"];
  assert.deepEqual(unwalled(await under(page, ".unseen")), hidden);
  assert.deepEqual(unwalled(await under(page, ".vision")), [
    "0,0",
    "1,0",
    "0,1",
    "1,1",
    "0,2",
    "1,2",
    "2,2",
  ]);

  const points = (await page.getAttribute("#board .way polyline", "points")).split(" ");
  const drawn = points.map((point) => `${point.split(",").map((it) => Math.floor(it / 100))}`);
  const walked = replay.jsonl(pass).map(({ units: [{ x, y }] }) => `${x},${y}`);
  assert.deepEqual(drawn, [...new Set(walked)]);
});

test("time is in seconds, and objectives show their progress", async (t) => {
  const page = await open(t, ["run", pass], { hash: "#frame=6" });
  assert.equal(await page.textContent("#time"), "1.50 s");
  assert.deepEqual(await texts(page, "#timeline .time"), ["0 s", "1 s", "2 s", "3 s"]);
  assert.deepEqual((await texts(page, ".objective span")).slice(2), [
    "blue: destroy tower",
    "1 unit left",
    "red: survive for 10 s",
    "8.5 s left",
  ]);
  assert.deepEqual(await under(page, ".goal"), ["3,0", "4,0"]);
  assert.equal(await page.locator("#board .token:has(.target)").getAttribute("data-id"), "1");
  const shares = () =>
    page.locator(".objective progress").evaluateAll((all) => all.map((it) => it.value));
  assert.deepEqual((await shares()).slice(1), [0, 0.15]);
  await page.keyboard.press("End");
  assert.equal((await shares())[0], 1);
});

test("a unit that arrives late is announced, marked, counted and explained", async (t) => {
  const page = await open(t, ["run", pass], { hash: "#frame=5&unit=2" });
  const counts = async () => [
    await page.locator(".token").count(),
    await page.locator("#board .arrival").count(),
  ];
  assert.deepEqual(await counts(), [2, 0]);
  assert.deepEqual(await texts(page, ".wave"), ["Arriving at 1.5 s: 1 for blue"]);
  await page.getByRole("button", { name: "frame 6" }).click();
  assert.deepEqual(await counts(), [3, 1]);
  assert.deepEqual(await texts(page, ".wave, #score td:nth-child(2)"), ["2 of 2", "1 of 1"]);
  assert.match(
    await replay.explanationShown(page),
    /^Frame 6 \(1.5 s\): blue scout 2 .*on \(0, 1\)/,
  );
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await counts(), [3, 0]);
  assert.equal(await replay.explanationShown(page), replay.explanation(pass, 7, 2));
});

test("play is in real time, and a step glides until the next begins", async (t) => {
  const page = await open(t, ["run", pass]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addStyleTag({ content: ".gliding { animation-play-state: paused !important }" });
  /** How far along its row the scout is drawn as a frame comes on, in tiles. */
  const column = () =>
    page.locator('.token[data-id="0"]').evaluate((token) => {
      const board = document.querySelector(".tiles").getBoundingClientRect();
      const { x, width } = token.querySelector(".hp-lost").getBoundingClientRect();
      return ((x + width / 2 - board.x) / board.width) * 6 - 0.5;
    });
  await page.keyboard.press("Space");
  assertNear(await column(), 0, 0.03);
  await page.clock.runFor(250);
  assertNear(await column(), 0.5, 0.03);
  await page.clock.runFor(2010);
  assert.equal(await replay.frameShown(page), 10);
  await page.keyboard.press("Space");
  assertNear(await column(), replay.jsonl(pass)[10].units[0].x, 0.03);
});

test("the panel has the reload, and the behaviour with the rule that fired", async (t) => {
  const behaviour = [{ do: "retreat", reloading: true }, "attack"];
  const scenario = scenarioFile({
    frames_per_second: 2,
    kinds: { archer: { hp: 9, power: 1, vision: 5, range: 4, cooldown: 2, behaviour } },
    units: [
      { kind: "archer", at: [2, 2] },
      { kind: "turret", at: [4, 2] },
    ],
  });
  const page = await open(t, ["run", scenario, "--frames", 4], { ...PHONE, hash: "#unit=0" });
  for (const [reload, fired] of [
    ["loaded", /^$/],
    ["reloads for 1.5 s", /^attack$/],
    ["reloads for 1.0 s", /^retreat/],
  ]) {
    await replay.settled(page);
    assert.equal(await page.textContent(".reload"), reload);
    assert.match((await texts(page, ".behaviour [aria-current=true]")).join(), fired);
    assert.ok(await replay.isInView(page, ".behaviour"));
    await page.keyboard.press("ArrowRight");
  }
});

test("a caster shows its range, and fury marks its holder while it lasts", async (t) => {
  const page = await open(t, ["run", "field-hospital"], { hash: "#frame=0&unit=4" });
  await replay.settled(page);
  const square = [1, 2, 3, 4, 5].flatMap((y) => [0, 1, 2, 3].map((x) => `${x},${y}`));
  assert.deepEqual(await replay.tilesUnder(page, ".casting", 16), square);
  const holds = () => page.locator('.token[data-id="0"] .aura').count();
  for (const [frame, expected] of [
    [5, 0],
    [6, 1],
    [8, 1],
  ]) {
    await replay.scrubTo(page, frame);
    assert.equal(await holds(), expected, `frame ${frame}`);
  }
  assert.equal(await page.textContent("#key-aura"), "has fury");
});

test("kinds that share a symbol still look different", async (t) => {
  const kinds = {};
  for (const base of ["marine", "wraith"]) {
    for (const rank of [1, 2, 3]) kinds[`${base}${rank}`] = { base, symbol: "X" };
  }
  const units = Object.keys(kinds).map((kind, x) => ({ kind, team: "blue", at: [x, 0] }));
  const page = await open(t, ["run", scenarioFile({ kinds, units }), "--frames", 0]);
  const plates = await page
    .locator("#board .glyph > :first-child")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  assert.equal(new Set(plates).size, 6);
});
