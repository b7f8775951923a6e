// Runs the `sim` that $SIM names, and opens what it writes in a browser from the PATH:
// the one that $SIM_BROWSER names, which is `chromium` (the default) or `firefox`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

assert.ok(process.env.SIM, "set SIM to the path of a sim binary, or run .ci/browser");

const onPath = (names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();
const launchers = {
  chromium: () => chromium.launch({ executablePath: onPath(["chromium"]) }),
  // This channel drives a stock Firefox, over WebDriver BiDi. Playwright is pinned because later
  // versions send commands that Firefox ESR does not have.
  firefox: () =>
    firefox.launch({ channel: "moz-firefox", executablePath: onPath(["firefox-esr", "firefox"]) }),
};
const browserName = process.env.SIM_BROWSER ?? "chromium";
assert.ok(browserName in launchers, "SIM_BROWSER must be chromium or firefox");

/** The options of a test that needs touch, a dark scheme, the clipboard or printing. */
export const emulated = { skip: browserName !== "chromium" && "only Chromium can emulate this" };

/** Options for `open`. Firefox takes the sizes, but keeps its mouse. */
export const PHONE = { width: 390, height: 720, touch: true };
export const PHONE_SIDEWAYS = { width: 844, height: 340, touch: true };

const folder = mkdtempSync(join(tmpdir(), "sim-pages-"));
const browser = await launchers[browserName]();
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

/** Saves the page that `sim ...args` writes, and gives its path. */
export function pageFile(args) {
  const path = newFile("html");
  sim(...args, "-o", path);
  return path;
}

/** Opens the page that `sim ...args` writes. */
export const open = (test, args, options) => openFile(test, pageFile(args), options);

/** The test fails if the page logs anything, throws, or asks for any other file. */
export async function openFile(test, path, options = {}) {
  const { hash = "", width = 1280, height = 720, touch = false, dark = false } = options;
  const page = await browser.newPage({
    viewport: { width, height },
    ...(emulated.skip
      ? {}
      : { hasTouch: touch, isMobile: touch, colorScheme: dark ? "dark" : "light" }),
  });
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

/** Moves fingers over the screen together, each in a straight line: `[[x, y], [x, y]]`. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const STEPS = 8;
  for (let step = 0; step <= STEPS; step++) {
    const between = (from, to) => from + ((to - from) * step) / STEPS;
    await send(
      step === 0 ? "touchStart" : "touchMove",
      fingers.map(([[x1, y1], [x2, y2]], id) => ({ id, x: between(x1, x2), y: between(y1, y2) })),
    );
  }
  await send("touchEnd", []);
}

/**
 * The contrast of each element's text with what is behind it, as WCAG defines it: from 1 to 21,
 * where 4.5 is enough for small text.
 */
export function contrasts(page, selector, property = "color") {
  return page.locator(selector).evaluateAll((elements, property) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminanceOf = (layers) => {
      for (const colour of layers) {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
      }
      const linear = (value) =>
        value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((it) => linear(it / 255));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    const grounds = (it) =>
      it ? [...grounds(it.parentElement), getComputedStyle(it).backgroundColor] : [];
    return elements.map((element) => {
      const behind = luminanceOf(grounds(element)) + 0.05;
      const text = luminanceOf([getComputedStyle(element)[property]]) + 0.05;
      return Math.max(text / behind, behind / text);
    });
  }, property);
}
