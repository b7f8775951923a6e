// Reports on large and small screens, in the dark, and on paper.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertLabelsAreWhole,
  matchupOf,
  roster,
  sweepOf,
  openReportFile,
} from "./report-support.js";
import { PHONE, contrasts, emulated, pageFile, texts } from "./support.js";

const thirty = pageFile(matchupOf(30));
const nine = pageFile(["matchup", "--battles", 8]);
const twoKeys = pageFile(sweepOf("sniper", ["sniper.hp=10..25", "sniper.power=4..12"], 8));

/** How many pixels of the first such table are out of view to the right. */
const hiddenWidth = (page, table) =>
  page.$eval(`.scroller:has(${table})`, (it) => it.scrollWidth - it.clientWidth);

for (const [name, file, options] of [
  ["30 kinds fit a large window", thirty, { width: 1920, height: 950 }],
  ["30 kinds fit a laptop", thirty, { width: 1366, height: 650 }],
  ["the nine built-in kinds fit a phone", nine, PHONE],
]) {
  test(`${name}, with every column`, async (t) => {
    const page = await openReportFile(t, file, options);
    assert.ok((await hiddenWidth(page, ".heat-map")) <= 1);
    assert.ok((await page.locator(".heat-map").boundingBox()).width > 0.85 * options.width);
    await assertLabelsAreWhole(page);
  });
}

for (const [file, table] of [
  [thirty, ".heat-map"],
  [thirty, ".figures"],
  [twoKeys, ".figures"],
]) {
  test(`on a phone ${table} says that it scrolls, and keeps its names in view`, async (t) => {
    const page = await openReportFile(t, file, PHONE);
    const sheet = page.locator(`.sheet:has(${table})`);
    await sheet.getByText("Scroll the table for more columns →").waitFor();
    assert.equal(await sheet.locator(".scroller").getAttribute("tabindex"), "0");

    const seen = await sheet.locator(".scroller").evaluate((scroller) => {
      scroller.scrollIntoView();
      scroller.scrollTo(1e6, 1e6);
      const [headings, ...rows] = scroller.querySelectorAll("tr");
      const row = rows.at(-1);
      const isSeen = (cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      return {
        cells: [headings, row].flatMap((it) => [it.firstChild, it.lastChild]).map(isSeen),
        share: row.firstChild.offsetWidth / scroller.clientWidth,
        cut: rows.filter(({ firstChild: it }) => it.scrollWidth > it.clientWidth).length,
      };
    });
    assert.deepEqual(seen.cells, [true, true, true, true]);
    assert.ok(seen.share < 0.55, `the names take ${seen.share} of the width`);
    assert.equal(seen.cut, 0);
    await assertLabelsAreWhole(page);
  });
}

test("a table that fits says nothing of scrolling", async (t) => {
  const page = await openReportFile(t, nine, { width: 1920, height: 950 });
  await page.getByText("Scroll the table for more rows ↓").waitFor();
  assert.equal(await page.textContent(".of-heat-map .more"), "");
});

for (const dark of [false, true]) {
  test(
    `all text is readable in the ${dark ? "dark" : "light"}`,
    dark ? emulated : {},
    async (t) => {
      const page = await openReportFile(t, nine, { dark });
      assert.ok((await texts(page, "td.ahead")).includes("100%"));
      const ratios = await contrasts(page, ".heat-map td, th, .note, .finding, .legend li, pre");
      assert.ok(Math.min(...ratios) >= 4.5, `${Math.min(...ratios)}`);
      const paper = await page.$eval("html", (it) => getComputedStyle(it).backgroundColor);
      assert.equal(paper === "rgb(255, 255, 255)", !dark);
    },
  );
}

const sixty = pageFile(sweepOf("sniper", ["sniper.power=5,9", "sniper.hp=1..60"], 1));
const fifteen = roster(15);
for (const [name, file] of Object.entries({
  "30 kinds": thirty,
  "two keys": twoKeys,
  "60 columns": sixty,
  "a batch": pageFile(["batch", "skirmish", "--battles", 5]),
  "a curve": pageFile(sweepOf("sniper", ["sniper.hp=1..40"], 2)),
  "15 teams": pageFile(sweepOf(fifteen.file, [`west.team=${fifteen.names}`], 2)),
})) {
  test(`A4 has the whole of ${name}`, emulated, async (t) => {
    // The width of A4 inside the margins, in pixels.
    const page = await openReportFile(t, file, { width: Math.floor((186 / 25.4) * 96) });
    const cells = async () => (await texts(page, "tbody td")).sort();
    const onScreen = await cells();
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.deepEqual(await cells(), onScreen);
    assert.equal(await page.locator("tr:not(:has(.names))").count(), 0);
    await assertLabelsAreWhole(page);
    const isCut = (it) => it.getBoundingClientRect().right > innerWidth + 0.5;
    for (const part of await page.locator("table, .chart").all())
      assert.ok(!(await part.evaluate(isCut)));
  });
}

for (const [name, file, isCut] of [
  ["30 kinds on one sheet", thirty, false],
  ["60 columns on several", sixty, true],
]) {
  test(`printing puts a map of ${name}, and the screen gets it back`, emulated, async (t) => {
    const page = await openReportFile(t, file);
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        document.body.dataset.sheets = document.querySelectorAll(".heat-map").length;
      }),
    );
    await page.pdf({ format: "A4", pageRanges: "1" });
    assert.equal(Number(await page.getAttribute("body", "data-sheets")) > 1, isCut);
    assert.equal(await page.locator(".heat-map").count(), 1);
  });
}
