// Runs the `sim` that $SIM names, and opens what it writes in the Chromium on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

assert.ok(process.env.SIM, "set SIM to the path of a sim binary, or run .ci/browser");

const folder = mkdtempSync(join(tmpdir(), "sim-pages-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

let files = 0;
const newFile = (extension) => join(folder, `${files++}.${extension}`);

export function sim(...args) {
  return execFileSync(process.env.SIM, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** Saves a scenario, and gives its path. */
export function scenarioFile(scenario) {
  const path = newFile("json");
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

/**
 * Opens the page that `sim ...args` writes. The test fails if the page logs anything, throws, or
 * asks for any other file.
 */
export async function open(test, args, { hash = "", width = 1280, height = 720 } = {}) {
  const path = newFile("html");
  sim(...args, "-o", path);
  const page = await browser.newPage({ viewport: { width, height } });
  const [url, complaints] = [pathToFileURL(path).href, []];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("request", (request) => {
    if (!request.url().startsWith(url) && !request.url().startsWith("blob:"))
      complaints.push(request.url());
  });
  test.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(url + hash);
  assert.deepEqual(complaints, []);
  return page;
}

export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Text with its alignment taken out, so that a page can be compared with a terminal. */
export const squeezed = (text) => text.trim().replace(/\s+/g, " ");

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}
