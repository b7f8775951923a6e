// Reads a replay as a viewer would: by where things are on the screen.

import { sim, squeezed, texts } from "./support.js";

export function jsonl(...args) {
  return sim("run", ...args, "--format", "jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const scrubTo = (page, frame) => page.locator("#scrubber").fill(`${frame}`);

export const frameShown = async (page) => Number((await page.textContent("#frame")).split(" ")[1]);

/** Waits until the words for the frame on screen have been unpacked. */
export const settled = (page) => page.waitForSelector("#story[aria-busy=false]");

export async function explanationShown(page) {
  await settled(page);
  const heading = await page.locator("#story h2").evaluate((it) => it.lastChild.textContent);
  return squeezed([heading, ...(await texts(page, "#story dl > *"))].join(" "));
}

export function explanation(scenario, frame, unit) {
  return squeezed(sim("explain", scenario, "--frame", frame, "--unit", unit));
}

/** Clicks the middle of a tile. The whole board must be on screen. */
export async function clickTile(page, [x, y], width) {
  const box = await page.locator(".tiles").boundingBox();
  const side = box.width / width;
  await page.mouse.click(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
}

/** The living units' tokens, with the tile that each is drawn on and the HP in its tooltip. */
export function tokensShown(page, width) {
  return page.evaluate((width) => {
    const board = document.querySelector(".tiles").getBBox();
    const side = board.width / width;
    const read = (token) => {
      const { e, f } = token.getCTM();
      const hp = Number(token.querySelector("title").textContent.match(/(\d+) of \d+ HP/)[1]);
      const [x, y] = [(e - board.x) / side, (f - board.y) / side].map(Math.floor);
      return { id: Number(token.dataset.id), x, y, hp };
    };
    const tokens = [...document.querySelectorAll("#board .token:not(.dead)")];
    return tokens.map(read).sort((a, b) => a.id - b.id);
  }, width);
}

/** The tiles whose middles lie inside any of these paths, as "x,y", row by row. */
export function tilesUnder(page, selector, width) {
  return page.evaluate(
    ([selector, width]) => {
      const board = document.querySelector(".tiles").getBBox();
      const [side, tiles] = [board.width / width, []];
      const paths = [...document.querySelectorAll(`#board ${selector}`)];
      const holds = (path, point) =>
        path.isPointInFill(point.matrixTransform(path.getCTM().inverse()));
      for (let y = 0; y < Math.round(board.height / side); y++) {
        for (let x = 0; x < width; x++) {
          const middle = new DOMPoint(board.x + (x + 0.5) * side, board.y + (y + 0.5) * side);
          if (paths.some((path) => holds(path, middle))) tiles.push(`${x},${y}`);
        }
      }
      return tiles;
    },
    [selector, width],
  );
}

/** The living units and their HP, added up over the score table. */
export async function scoreShown(page) {
  const sum = async (column) =>
    (await texts(page, `#score td:nth-child(${column})`))
      .map((text) => parseInt(text.replaceAll(",", "")))
      .reduce((a, b) => a + b);
  return { alive: await sum(2), hp: await sum(3) };
}

/** Whether all of an element is on screen, and not scrolled out of a panel. */
export function isInView(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate(
      (element) =>
        new Promise((resolve) => {
          const report = ([seen]) => resolve(seen.intersectionRatio > 0.99);
          new IntersectionObserver(report).observe(element);
        }),
    );
}
