// What the tests of the report pages share.

import assert from "node:assert/strict";
import { assertNear, openFile, pageFile, scenarioFile, sim, squeezed } from "./support.js";

export const json = (args) => JSON.parse(sim(...args, "--format", "json"));

/** Opens a report, and lets it fit itself to the window. */
export async function openReportFile(test, path, options) {
  const page = await openFile(test, path, options);
  await page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  return page;
}

/** The same for the report that `sim ...args` writes. */
export const openReport = (test, args, options) => openReportFile(test, pageFile(args), options);

export const LONG_NAME = "heavy-armoured-siege-walker-of-the-north-mk2";

/** A scenario that defines this many kinds, and their names. The first is 44 characters long. */
export function roster(size) {
  const names = Array.from({ length: size }, (_, at) => (at ? `trooper-${at}` : LONG_NAME));
  const kind = (at) => ({ base: "marine", hp: 20 + 3 * at, power: 12 - (at % 7), cost: 100 });
  const file = scenarioFile({
    kinds: Object.fromEntries(names.map((name, at) => [name, kind(at)])),
    units: [
      { name: "west", kind: LONG_NAME, team: "blue", count: 3, area: [0, 0, 2, 2] },
      { name: "east", kind: "marine", team: "red", count: 3, area: [3, 0, 5, 2] },
    ],
  });
  return { file, names };
}

/** The command for a quick match-up of this many kinds. */
export function matchupOf(size) {
  const { file, names } = roster(size);
  return ["matchup", ...names, "--scenario", file, "--battles", 4, "--count", 2];
}

export function sweepOf(scenario, varied, battles = 10) {
  return ["batch", scenario, "--battles", battles, ...varied.flatMap((it) => ["--vary", it])];
}

export async function assertTablesMatchTheTerminal(page, args) {
  const lines = sim(...args)
    .split("\n")
    .map(squeezed);
  const rows = await page
    .locator(".figures tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll("span")].map((it) => it.textContent).join(" ")),
    );
  assert.ok(rows.length > 1);
  for (const row of rows) assert.ok(lines.includes(squeezed(row)), row);
}

/** Where each bar starts and ends, and then its whisker, from 0 at the left to 1 at the right. */
export function barsOf(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((bar) =>
        [...bar.querySelectorAll("rect, .whisker")]
          .map((part) => part.getBBox())
          .flatMap(({ x, width }) => [x / 100, (x + width) / 100]),
      ),
    );
}

/** A bar has its estimate's length, and its whisker the interval's, on a scale from low to high. */
export function assertBar(bar, { value, interval }, [low, high] = [0, 1]) {
  const expected = [Math.min(0, value), Math.max(0, value), ...(interval ?? [])];
  assert.equal(bar.length, expected.length);
  expected.forEach((end, at) => assertNear(bar[at], (end - low) / (high - low), 1e-4));
}

/** Where a chart's label is: its `x` or its `y`. */
async function labelAt(page, text, axis) {
  const labels = axis === "x" ? ".chart .tick" : ".chart .rule + text";
  const label = page.locator(labels).filter({ hasText: new RegExp(`^${text}$`) });
  return Number(await label.getAttribute(axis));
}

/** The straight scale on which two of a chart's labels, each `[text, value]`, are where they are. */
export async function scaleOf(page, axis, [firstText, first], [lastText, last]) {
  const [start, end] = [await labelAt(page, firstText, axis), await labelAt(page, lastText, axis)];
  return (value) => start + ((value - first) / (last - first)) * (end - start);
}

export async function assertPath(page, selector, points) {
  const drawn = (await page.getAttribute(selector, "d")).match(/[\d.]+/g).map(Number);
  assert.equal(drawn.length, 2 * points.length);
  points.flat().forEach((expected, index) => assertNear(drawn[index], expected, 0.06));
}

/** The page is no wider than the window, and no label leaves its picture or meets another. */
export async function assertLabelsAreWhole(page) {
  const faults = await page.evaluate(() => {
    const faults = [];
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
    for (const picture of document.querySelectorAll(".picture svg")) {
      const frame = picture.getBoundingClientRect();
      const labels = [...picture.querySelectorAll("text")].map((it) => {
        const { left, right, top, bottom } = it.getBoundingClientRect();
        // A box is a little larger than its letters.
        const air = 2;
        return {
          text: it.textContent,
          left: left + air,
          right: right - air,
          top: top + air,
          bottom: bottom - air,
        };
      });
      labels.forEach((a, at) => {
        if (
          a.left < frame.left ||
          a.right > frame.right ||
          a.top < frame.top ||
          a.bottom > frame.bottom
        )
          faults.push(`${a.text} is cut`);
        for (const b of labels.slice(0, at)) {
          if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
            faults.push(`${a.text} meets ${b.text}`);
        }
      });
    }
    return faults;
  });
  assert.deepEqual(faults, []);
}
