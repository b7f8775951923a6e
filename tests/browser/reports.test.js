// The pages of `sim batch` and `sim matchup`, against their JSON and their terminal reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, open, scenarioFile, sim, squeezed, texts } from "./support.js";

const json = (args) => JSON.parse(sim(...args, "--format", "json"));

async function assertTablesMatchTheTerminal(page, args) {
  const lines = sim(...args)
    .split("\n")
    .map(squeezed);
  const rows = await page
    .locator(".figures tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
    );
  assert.ok(rows.length > 1);
  for (const row of rows) assert.ok(lines.includes(squeezed(row)), row);
}

/** Each bar has its estimate's length, and its whisker the interval's. */
async function assertBars(page, estimates) {
  const bars = await page.locator(".bar").evaluateAll((all) =>
    all.map((bar) => {
      const ends = (part) => part && [part.getBBox().x, part.getBBox().x + part.getBBox().width];
      const share = (x) => (bar.querySelector(".zero") ? x / 50 - 1 : x / 100);
      return ["rect", ".whisker"].flatMap((it) => ends(bar.querySelector(it))?.map(share) ?? []);
    }),
  );
  assert.equal(bars.length, estimates.length);
  estimates.forEach(({ value, interval }, at) => {
    const expected = [Math.min(0, value), Math.max(0, value), ...(interval ?? [])];
    assert.equal(bars[at].length, expected.length);
    expected.forEach((end, which) => assertNear(bars[at][which], end, 1e-4));
  });
}

for (const scenario of ["skirmish", "free-for-all", "first-contact"]) {
  test(`a batch of ${scenario} has a bar for each estimate`, async (t) => {
    const args = ["batch", scenario, "--battles", 40];
    const [page, report] = [await open(t, args), json(args)];
    assert.equal(await page.title(), report.scenario);
    await assertTablesMatchTheTerminal(page, args);
    await assertBars(page, [
      ...Object.values(report.outcome_rates),
      ...report.teams.flatMap((team) => [team.win_rate, team.margin]),
      ...[report, ...report.teams].flatMap((it) => it.kinds).flatMap((it) => it.survival ?? []),
    ]);
  });
}

test("a sweep's curve, band and crossing lie where its axes say", async (t) => {
  const args = ["batch", "sniper", "--vary", "sniper.power=12,2,4,8", "--battles", 40];
  const [page, { rows, crossings }] = [await open(t, args), json(args)];
  await assertTablesMatchTheTerminal(page, args);
  await assertBars(
    page,
    rows.map((row) => row.teams[0].margin),
  );

  const at = async (text, axis) =>
    Number(await page.locator(".chart").getByText(text, { exact: true }).getAttribute(axis));
  const [even, fifth, two, twelve] = [
    await at("even", "y"),
    await at("+20%", "y"),
    await at("2", "x"),
    await at("12", "x"),
  ];
  const x = (power) => two + ((power - 2) / 10) * (twelve - two);
  const y = (margin) => even + (margin / 0.2) * (fifth - even);
  const assertPath = async (selector, points) => {
    const drawn = (await page.getAttribute(selector, "d")).match(/[\d.]+/g).map(Number);
    assert.equal(drawn.length, 2 * points.length);
    points.flat().forEach((expected, index) => assertNear(drawn[index], expected, 0.06));
  };
  rows.sort((a, b) => a.setting[0] - b.setting[0]);
  const line = (pick) => rows.map((row) => [x(row.setting[0]), y(pick(row.teams[0].margin))]);
  await assertPath(
    ".curve",
    line((it) => it.value),
  );
  await assertPath(".band", [
    ...line((it) => it.interval[0]),
    ...line((it) => it.interval[1]).reverse(),
  ]);

  assert.equal(crossings.length, 1);
  assertNear(Number(await page.getAttribute(".crossing circle", "cx")), x(crossings[0].at), 0.01);
  assert.ok(sim(...args).includes(`\n${await page.textContent(".finding")}\n`));
});

const brawl = scenarioFile({ units: [{ name: "all", kind: ["marine", "tank"], count: 4 }] });

for (const [scenario, varied, legend, points] of [
  ["sniper", ["sniper.hp=10,20", "raiders.count=3..5"], ["sniper.hp=10", "sniper.hp=20"], 6],
  ["sniper", ["raiders.kind=marine,tank,wraith"], [], 3],
  ["sniper", ["sniper.power=5"], [], 1],
  [brawl, ["all.count=4..6"], ["marine", "tank"], 6],
]) {
  test(`--vary ${varied.join(" ")} has its curves`, async (t) => {
    const args = ["batch", scenario, "--battles", 10, ...varied.flatMap((it) => ["--vary", it])];
    const page = await open(t, args);
    await assertTablesMatchTheTerminal(page, args);
    assert.deepEqual((await texts(page, ".legend li:has(.swatch)")).map(squeezed), legend);
    assert.equal(await page.locator(".point").count(), points);
  });
}

test("a heat map colours a cell only if it has a winner", async (t) => {
  const args = ["matchup", "--battles", 4];
  const [page, { arena, kinds, cells }] = [await open(t, args), json(args)];
  await assertTablesMatchTheTerminal(page, args);
  assert.ok((await texts(page, ".note")).includes(`Arena: ${arena.description}.`));
  assert.deepEqual(await texts(page, ".heat-map th"), [...kinds, ...kinds]);

  const drawn = await page
    .locator(".heat-map tbody td")
    .evaluateAll((all) => all.map((it) => [it.className, it.textContent]));
  assert.equal(drawn.length, cells.length);
  assert.ok(cells.some(({ winner, margin }) => winner === null && Math.abs(margin.value) > 0.05));
  cells.forEach(({ kind, winner, margin }, at) => {
    const [side, text] = drawn[at];
    assert.equal(side, winner === null ? "open" : winner === kind ? "ahead" : "behind");
    assert.equal(text.startsWith("~"), winner === null);
    assertNear(parseInt(text.replace("~", "")), margin.value * 100, 0.501);
  });
});
