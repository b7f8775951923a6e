// The pictures of `sim balance`, `sim price` and `sim army`, against their JSON.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LONG_NAME,
  assertBar,
  assertLabelsAreWhole,
  assertTablesMatchTheTerminal,
  barsOf,
  json,
  openReport,
  roster,
  scaleOf,
} from "./report-support.js";
import { PHONE, assertNear, contrasts, texts } from "./support.js";

/** Opens a search's page, and checks what they all have in common. */
async function openSearch(t, args, options) {
  const [page, report] = [await openReport(t, args, options), json(args)];
  assert.equal(await page.textContent(".finding"), report.headline);
  assert.equal((await texts(page, "pre")).at(-1), report.command);
  await assertTablesMatchTheTerminal(page, args);
  await assertLabelsAreWhole(page);
  return [page, report];
}

/** The middle of each shape, in its picture's units. */
const middles = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((it) => it.getBBox()).map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
    );

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`balance shows what it tried, its target and its answer on a ${screen}`, async (t) => {
    const args = [
      "balance",
      "sniper",
      "--tune",
      "sniper.power=1..1000",
      "--target",
      30,
      "--battles",
      400,
    ];
    const [page, { tried, value, score, neighbour }] = await openSearch(t, args, options);
    assert.deepEqual(
      await texts(page, ".tick"),
      tried.map((it) => `${it.value}`),
    );
    const y = await scaleOf(page, "y", ["0%", 0], ["100%", 1]);
    assertNear((await middles(page, ".chart .goal"))[0][1], y(0.3), 0.01);

    const points = await middles(page, ".point");
    tried.forEach((it, at) => assertNear(points[at][1], y(it.score.value), 0.01));
    const diamonds = await middles(page, ".diamond");
    assert.equal(diamonds.length, 2);
    [{ value, score }, neighbour].forEach((answer, at) => {
      assertNear(
        diamonds[at][0],
        points[tried.findIndex((it) => it.value === answer.value)][0],
        0.01,
      );
      assertNear(diamonds[at][1], y(answer.score.value), 0.01);
    });
  });

  test(`balance --vary draws the trade, and owns up to misses, on a ${screen}`, async (t) => {
    const varied = ["--vary", "sniper.hp=1,13,20,25,40", "--battles", 200];
    const args = ["balance", "sniper", "--tune", "sniper.power=1..15", ...varied];
    const [page, { rows }] = await openSearch(t, args, options);
    const found = rows.filter((row) => row.value !== null);
    assert.equal(await page.locator(".gap").count(), 1);
    const y = await scaleOf(page, "y", ["0", 0], ["10", 10]);
    const x = await scaleOf(page, "x", ["1", 1], ["40", 40]);
    const points = await middles(page, ".point");
    assert.equal(points.length, 4);
    found.forEach((row, at) => {
      assertNear(points[at][0], x(row.setting[0]), 0.01);
      assertNear(points[at][1], y(row.value), 0.01);
    });
    const hollow = await page
      .locator(".point")
      .evaluateAll((all) => all.map((it) => it.matches(".hollow")));
    assert.deepEqual(
      hollow,
      found.map((row) => row.verdict !== "meets"),
    );
    assert.ok(hollow.includes(true) && hollow.includes(false));
  });

  test(`price shows each price beside its cost, and each counter, on a ${screen}`, async (t) => {
    const args = ["price", "--scenario", "smac", "--battles", 10, "--count", 3];
    const [page, { prices, counters, cycles, paste }] = await openSearch(t, args, options);
    assert.equal(await page.textContent("pre"), paste.trimEnd());
    assert.deepEqual(
      await texts(page, ".bars .label"),
      prices.map((it) => it.kind),
    );
    const bars = await barsOf(page, ".bars .bar");
    const range = [0, prices[0].cost / bars[1][1]];
    prices.forEach(({ price, cost }, at) => {
      assertBar(bars[2 * at], price, range);
      assertBar(bars[2 * at + 1], { value: cost }, range);
    });
    assert.ok(bars.flat().every((end) => end <= 1));

    const [names, dots] = [await texts(page, ".node"), await middles(page, ".node circle")];
    const nearest = ([x, y]) => {
      const distances = dots.map((dot) => Math.hypot(dot[0] - x, dot[1] - y));
      return names[distances.indexOf(Math.min(...distances))];
    };
    const starts = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.map((it) => it.getPointAtLength(0)).map(({ x, y }) => [x, y]));
    assert.ok(counters.length > 0);
    assert.deepEqual(
      (await starts(".shaft")).map(nearest),
      counters.map((it) => it.kind),
    );
    assert.deepEqual(
      (await starts(".head")).map(nearest),
      counters.map((it) => it.against),
    );
    assert.deepEqual(
      await texts(page, ".edge"),
      counters.map((it) => `${it.edge.value.toFixed(2)}x`),
    );
    assert.deepEqual(new Set((await starts(".cycle .shaft")).map(nearest)), new Set(cycles.flat()));
  });

  test(`a crowded graph keeps every name whole on a ${screen}`, async (t) => {
    const { file, names } = roster(10);
    const args = ["price", ...names, "destroyer", "--scenario", file, "--battles", 4, "--count", 1];
    const [page, { counters }] = await openSearch(t, args, options);
    assert.deepEqual((await texts(page, ".node")).sort(), [...names, "destroyer"].sort());
    assert.equal(await page.locator(".outright").count(), counters.filter((it) => !it.edge).length);

    await page.locator(".node", { hasText: LONG_NAME }).focus();
    const own = counters.filter((it) => [it.kind, it.against].includes(LONG_NAME));
    assert.equal(await page.locator(".arrow:not(.faint)").count(), own.length);
  });

  test(`army shows what each army is made of, and its score, on a ${screen}`, async (t) => {
    const args = ["army", "smac", "--team", "blue", "--budget", 300, "--battles", 20];
    const [page, { armies }] = await openSearch(t, args, options);
    const bars = await barsOf(page, ".bars .bar");
    assert.equal(bars.length, armies.length);
    armies.forEach((army, at) => assertBar(bars[at], army.score));
    const stacks = await page
      .locator(".stack")
      .evaluateAll((all) => all.map((stack) => [...stack.children].map((it) => it.title)));
    const inWords = ({ units }) => Object.entries(units).map(([kind, count]) => `${count} ${kind}`);
    assert.deepEqual(stacks, armies.map(inWords));
    assert.ok(Math.min(...(await contrasts(page, ".stack span"))) >= 4.5);
  });
}
