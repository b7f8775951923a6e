// The address and the page follow each other. `#frame=8&unit=1` is frame 8, with unit 1 selected.

import { byId } from "../shared/dom.js";

/** @import { Player } from "./player.js" */

/** Browsers refuse a page that rewrites its address more than about ten times a second. */
const MILLISECONDS_BETWEEN_WRITES = 200;
const MILLISECONDS_OF_THANKS = 1500;

export class Address {
  #isResting = false;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
  }

  get #hash() {
    const { frame, selected } = this.player.moment;
    return `#frame=${frame}${selected === null ? "" : `&unit=${selected}`}`;
  }

  /** Takes the player to the moment that the address names. */
  read() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const [frame, unit] = ["frame", "unit"].map((name) => parseInt(fields.get(name) ?? "", 10));
    this.player.goTo(frame || 0, unit in this.player.battle.units ? unit : null);
  }

  /** Puts the player's moment in the address, at once or as soon as the browser allows. */
  write() {
    if (this.#isResting) return;
    const written = this.#hash;
    history.replaceState(null, "", written);
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      if (this.#hash !== written) this.write();
    }, MILLISECONDS_BETWEEN_WRITES);
  }

  async copy() {
    const { href } = new URL(this.#hash, location.href);
    try {
      await navigator.clipboard.writeText(href);
      byId("copy").textContent = "Copied";
      setTimeout(() => (byId("copy").textContent = "Copy link"), MILLISECONDS_OF_THANKS);
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      prompt("The address of this moment:", href);
    }
  }
}
