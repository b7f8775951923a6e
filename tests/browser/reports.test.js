// The pages of `sim batch` and `sim matchup`, against their JSON and their terminal reports.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertBar,
  assertTablesMatchTheTerminal,
  barsOf,
  json,
  sweepOf,
  openReport,
} from "./report-support.js";
import { assertNear, texts } from "./support.js";

for (const scenario of ["skirmish", "free-for-all", "first-contact"]) {
  test(`a batch of ${scenario} has a bar for each estimate`, async (t) => {
    const args = ["batch", scenario, "--battles", 40];
    const [page, report] = [await openReport(t, args), json(args)];
    assert.equal(await page.title(), report.scenario);
    assert.equal(await page.textContent(".finding"), report.headline);
    await assertTablesMatchTheTerminal(page, args);

    const expected = [
      ...Object.values(report.outcome_rates).map((rate) => [rate]),
      ...report.teams.flatMap((team) => [[team.win_rate], [team.score], [team.margin, [-1, 1]]]),
      ...(report.loners.some((it) => it.wins) ? report.loners : []).map((it) => [it.win_rate]),
      ...[report, ...report.teams]
        .flatMap((it) => it.kinds)
        .flatMap((it) => (it.survival ? [[it.survival]] : [])),
    ];
    const bars = await barsOf(page, ".bar");
    assert.equal(bars.length, expected.length);
    expected.forEach((estimate, at) => assertBar(bars[at], ...estimate));
  });
}

test("a match-up colours a cell only if it has a winner", async (t) => {
  const args = ["matchup", "--battles", 8];
  const [page, { arena, kinds, cells, command }] = [await openReport(t, args), json(args)];
  await assertTablesMatchTheTerminal(page, args);
  assert.ok((await texts(page, ".note")).includes(`Arena: ${arena.description}.`));
  assert.deepEqual(await texts(page, ".heat-map th"), [...kinds, ...kinds]);
  assert.equal(await page.textContent("pre"), command);

  const drawn = await page
    .locator(".heat-map tbody td")
    .evaluateAll((all) => all.map((it) => [it.className, it.textContent]));
  assert.equal(drawn.length, cells.length);
  const tones = { ahead: "ahead", behind: "behind", even: "open", "too-close": "open" };
  assert.deepEqual(
    new Set(drawn.map(([tone]) => tone)),
    new Set([...Object.values(tones), "void"]),
  );
  cells.forEach(({ verdict, score }, at) => {
    const [tone, text] = drawn[at];
    assert.equal(tone, tones[verdict] ?? "void");
    assert.equal(text.startsWith("~"), verdict === "too-close");
    if (text !== "-") assertNear(parseFloat(text.replace(/[~*]/, "")), score.value * 100, 0.501);
  });
});

for (const [name, args] of Object.entries({
  batch: ["batch", "sniper", "--battles", 5],
  sweep: sweepOf("sniper", ["sniper.hp=10,20", "sniper.power=4,5"]),
  "match-up": ["matchup", "marine", "tank", "--battles", 4],
})) {
  test(`a ${name} states the frame limit if it ended battles`, async (t) => {
    const said = async (...more) => (await openReport(t, [...args, ...more])).innerText("main");
    assert.match(await said("--max-frames", 3), /The limit of 3 frames ended \d+ battles/);
    assert.doesNotMatch(await said(), /The limit of/);
  });
}
