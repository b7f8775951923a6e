// The pictures of `sim batch --vary`.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertBar,
  assertLabelsAreWhole,
  assertPath,
  assertTablesMatchTheTerminal,
  barsOf,
  json,
  roster,
  scaleOf,
  sweepOf,
  openReport,
} from "./report-support.js";
import { PHONE, assertNear, scenarioFile, texts } from "./support.js";

const brawl = scenarioFile({ units: [{ name: "all", kind: ["marine", "tank"], count: 4 }] });

test("a curve, its band and its crossing lie where the axes say", async (t) => {
  const args = sweepOf("sniper", ["sniper.power=12,2,6,7,4"], 200);
  const [page, { rows, crossings, findings }] = [await openReport(t, args), json(args)];
  await assertTablesMatchTheTerminal(page, args);
  assert.deepEqual(await texts(page, ".finding"), findings);

  const x = await scaleOf(page, "x", ["2", 2], ["12", 12]);
  const y = await scaleOf(page, "y", ["0%", 0], ["100%", 1]);
  rows.sort((a, b) => a.setting[0] - b.setting[0]);
  const line = (pick) => rows.map((row) => [x(row.setting[0]), y(pick(row.teams[0].score))]);
  await assertPath(
    page,
    ".curve",
    line((it) => it.value),
  );
  await assertPath(page, ".chart .band", [
    ...line((it) => it.interval[0]),
    ...line((it) => it.interval[1]).reverse(),
  ]);

  assert.equal(crossings.length, 1);
  const diamond = await page.$eval(".diamond", (it) => [it.getBBox().x + 6, it.getBBox().y + 6]);
  assertNear(diamond[0], x(crossings[0].at), 0.01);
  assertNear(diamond[1], y(0.5), 0.01);
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`a crossing at the very end keeps its label on a ${screen}`, async (t) => {
    const args = sweepOf("sniper", ["sniper.hp=1..13", "sniper.power=12"], 300);
    const page = await openReport(t, args, options);
    assert.match(await page.textContent(".mark text"), /^near 12\.\d$/);
    assert.equal(await page.locator(".tick").count(), 13);
    await assertLabelsAreWhole(page);
  });

  const powersOfTwo = Array.from({ length: 19 }, (_, at) => 2 ** at).join();
  for (const values of ["5", "1,10,100,1000", "1,2,3,4,5,100000", powersOfTwo]) {
    test(`each of ${values} has its label on a ${screen}`, async (t) => {
      const page = await openReport(t, sweepOf("sniper", [`sniper.hp=${values}`], 2), options);
      assert.deepEqual(await texts(page, ".tick"), values.split(","));
      assert.equal((await page.textContent(".chart")).includes("not to scale"), values !== "5");
      await assertLabelsAreWhole(page);
    });
  }

  test(`a long range is ruled at round values on a ${screen}`, async (t) => {
    const page = await openReport(t, sweepOf("sniper", ["sniper.hp=3..150"], 1), options);
    const ticks = (await texts(page, ".tick")).map(Number);
    assert.ok(ticks.length >= 5 && ticks.every((it) => it % 5 === 0), `${ticks}`);
    assert.equal(await page.locator(".point").count(), 148);
    await assertLabelsAreWhole(page);
  });

  test(`each of 15 kinds has its name and its bar on a ${screen}`, async (t) => {
    const { file, names } = roster(15);
    const args = sweepOf(file, [`west.kind=${names}`]);
    const [page, { rows }] = [await openReport(t, args, options), json(args)];
    assert.deepEqual(await texts(page, ".bars .label"), names);
    const bars = await barsOf(page, ".bars .bar");
    rows.forEach((row, at) => assertBar(bars[at], row.teams[0].score));
    await assertLabelsAreWhole(page);
  });
}

test("a chart fills the window, and follows it", async (t) => {
  const page = await openReport(t, sweepOf("sniper", ["sniper.power=4..6"]), { width: 1920 });
  for (const width of [1920, 600]) {
    await page.setViewportSize({ width, height: 720 });
    await page.waitForFunction((width) => {
      const share = document.querySelector(".chart").getBoundingClientRect().width / width;
      return share > 0.9 && share < 1;
    }, width);
  }
});

test("two keys make a heat map, with the fair line wherever the standing changes", async (t) => {
  const args = sweepOf("sniper", ["sniper.hp=25,10,13,19", "sniper.power=4..12"], 40);
  const [page, { rows, findings }] = [await openReport(t, args), json(args)];
  await assertTablesMatchTheTerminal(page, args);
  assert.deepEqual(await texts(page, ".heat-map tbody th"), ["10", "13", "19", "25"]);

  rows.sort((a, b) => a.setting[0] - b.setting[0]);
  const scores = rows.map((row) => row.teams[0].score);
  const tones = scores.map(({ interval: [low, high] }) =>
    low > 0.5 ? "ahead" : high < 0.5 ? "behind" : "open",
  );
  const drawn = await page
    .locator(".heat-map tbody td")
    .evaluateAll((all) =>
      all.map((it) => [
        it.textContent,
        it.className,
        !!it.querySelector(".left"),
        !!it.querySelector(".top"),
      ]),
    );
  assert.equal(drawn.length, 36);
  drawn.forEach(([text, ...look], at) => {
    assertNear(parseFloat(text.replace("~", "")), scores[at].value * 100, 0.501);
    const edges = [
      at % 9 > 0 && tones[at - 1] !== tones[at],
      at >= 9 && tones[at - 9] !== tones[at],
    ];
    assert.deepEqual(look, [tones[at], ...edges]);
  });

  const count = (tone) => tones.filter((it) => it === tone).length;
  assert.deepEqual(await texts(page, ".finding"), [
    `Of 36 settings, blue is ahead in ${count("ahead")}, is behind in ${count("behind")} and could be even in ${count("open")}.`,
  ]);
  const notes = await texts(page, ".note");
  for (const finding of findings) assert.ok(notes.includes(finding), finding);
});

test("no fair line is drawn between words, or beside stalls", async (t) => {
  const words = await openReport(
    t,
    sweepOf("sniper", ["raiders.kind=marine,tank", "sniper.power=1,99"]),
  );
  assert.ok((await words.locator(".fair.left").count()) > 0);
  assert.equal(await words.locator(".fair.top").count(), 0);

  const stalled = sweepOf("sniper", ["sniper.hp=10,20", "sniper.power=1,2"]);
  const stalls = await openReport(t, [...stalled, "--max-frames", 1]);
  assert.equal(await stalls.locator("td.void").count(), 4);
  assert.equal(await stalls.locator(".fair").count(), 0);
  assert.equal(await stalls.locator(".finding").count(), 2);
});

for (const [scenario, varied, headings, cells] of [
  [
    "sniper",
    ["raiders.count=4,5", "sniper.hp=10,20", "sniper.power=4..6"],
    ["Score of blue with raiders.count=4", "Score of blue with raiders.count=5"],
    12,
  ],
  [brawl, ["tank.hp=50,99", "all.count=4..6"], ["Survival of marine", "Survival of tank"], 12],
]) {
  test(`--vary ${varied.join(" ")} has a map for each of ${headings.length}`, async (t) => {
    const page = await openReport(t, sweepOf(scenario, varied));
    assert.deepEqual(await texts(page, "h2:has(+ .of-heat-map)"), headings);
    assert.equal(await page.locator(".heat-map tbody td").count(), cells);
  });
}

test("with no teams, each kind has a curve of its survival", async (t) => {
  const args = sweepOf(brawl, ["all.count=4..6"]);
  const page = await openReport(t, args);
  await assertTablesMatchTheTerminal(page, args);
  assert.deepEqual(await texts(page, ".legend li"), ["marine", "tank", "95% interval"]);
  assert.equal(await page.locator(".point").count(), 6);
});
