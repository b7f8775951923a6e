// Markup in a user's name stays text on every page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explanation, explanationShown } from "./replay-support.js";
import { open, scenarioFile } from "./support.js";

const name = '</script><img src=x onerror="throw 1">';
const team = "<!--<script>";
const kind = '</style><img>&lt;"';
const group = "</title><img>";

const scenario = scenarioFile({
  name,
  kinds: { [kind]: { base: "marine", symbol: "<", cost: 10, power: 30 } },
  units: [
    { name: group, kind, team, area: [0, 0, 1, 1] },
    { kind: "marine", team: "__proto__", at: [1, 0] },
  ],
});

async function assertShownAsText(page, names) {
  const shown = await page.locator("body").innerText();
  for (const text of names) assert.ok(shown.includes(text), text);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator("script:not([id^=attachment])").count(), 2);
}

test("in a replay", async (t) => {
  const page = await open(t, ["run", scenario], { hash: "#frame=1&unit=0" });
  assert.equal(await explanationShown(page), explanation(scenario, 1, 0));
  assert.equal(await page.title(), name);
  assert.equal(await page.textContent("#board .symbol"), "<");
  await assertShownAsText(page, [name, team, kind, "__proto__"]);
});

test("in a batch", async (t) => {
  await assertShownAsText(await open(t, ["batch", scenario, "--battles", 5]), [name, team, kind]);
});

test("in a sweep", async (t) => {
  const varied = ["--vary", `${kind}.power=1,9`, "--vary", `${group}.count=1..3`];
  const page = await open(t, ["batch", scenario, "--battles", 5, ...varied]);
  await assertShownAsText(page, [name, team, kind, group]);
});

test("in a match-up", async (t) => {
  await assertShownAsText(await open(t, ["matchup", "--scenario", scenario, "--battles", 2]), [
    kind,
  ]);
});

for (const [command, ...options] of [
  ["balance", scenario, "--tune", `${kind}.power=1..9`],
  ["balance", scenario, "--tune", `${kind}.power=1..9`, "--vary", `${group}.count=1,2`],
  ["price", kind, "marine", "wraith", "mine", "--scenario", scenario, "--count", 2],
  ["army", scenario, "--team", team, "--budget", 20],
]) {
  test(`in ${command}${options.includes("--vary") ? " --vary" : ""}`, async (t) => {
    await assertShownAsText(await open(t, [command, ...options, "--battles", 8]), [kind]);
  });
}
