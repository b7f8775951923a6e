// What the narrator said of each frame. It is packed, and is unpacked only for the frame on show.

import { attachment } from "../shared/data.js";
import { byId } from "../shared/dom.js";

/** @import { Moment } from "./player.js" */
/** @import { Account, Line } from "./types.js" */

/** @typedef {{events: Line[], accounts: Map<number, Account>}} Words */

/**
 * @param {number} frame
 * @returns {Promise<Words>}
 */
async function unpack(frame) {
  const packed = await attachment(frame);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const lines = (await new Response(stream).text()).split("\n");
  const [events, ...accounts] = lines.map((line) => JSON.parse(line));
  return { events, accounts: new Map(accounts) };
}

export class Reader {
  /** @type {Moment | undefined} */
  #wanted;
  #isBusy = false;

  /** @param {(moment: Moment, words: Words | null) => void} onWords `null` if the file lacks them. */
  constructor(onWords) {
    this.onWords = onWords;
  }

  /** @param {Moment} moment Unpacking takes a while. Moments that pass meanwhile are skipped. */
  async read(moment) {
    this.#wanted = moment;
    if (this.#isBusy) return;
    this.#isBusy = true;
    byId("story").ariaBusy = "true";
    for (let shown; shown !== this.#wanted;) {
      shown = this.#wanted;
      const words = await unpack(shown.frame).catch(() => null);
      // A button that is replaced while it is held down is never clicked.
      while (document.querySelector("#story button:active")) {
        await new Promise(requestAnimationFrame);
      }
      this.onWords(shown, words);
    }
    byId("story").ariaBusy = "false";
    this.#isBusy = false;
  }
}
