// What becomes of a table that is larger than its room. On a screen it scrolls under its names,
// and says that there is more. On paper it is cut into sheets, each of which repeats the names.

import { html } from "../shared/dom.js";

/** @import { Room } from "./types.js" */

/**
 * Shares columns out in order between the fewest sheets that hold them, as evenly as it can.
 * @template {{width: number}} Column
 * @param {Column[]} columns
 * @param {number} namesWidth
 * @param {Room} room
 */
export function intoSheets(columns, namesWidth, room) {
  if (!room.isPaper) return [columns];
  const fill = (/** @type {number} */ limit) => {
    /** @type {Column[][]} */
    const sheets = [[]];
    let used = 0;
    for (const column of columns) {
      if (used > 0 && used + column.width > limit) {
        sheets.push([]);
        used = 0;
      }
      sheets[sheets.length - 1].push(column);
      used += column.width;
    }
    return sheets;
  };
  let limit = room.width - namesWidth;
  const fewest = fill(limit).length;
  while (limit > 1 && fill(limit - 1).length === fewest) limit -= 1;
  return fill(limit);
}

/** @param {Element} table */
export function drawSheet(table) {
  const more = html("p", { class: "more note" });
  const scroller = html("div", { class: "scroller" }, [table]);
  const sayWhatIsHidden = () => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = scroller;
    const hidden = [
      ...(scrollWidth > clientWidth + 1 ? ["columns →"] : []),
      ...(scrollHeight > clientHeight + 1 ? ["rows ↓"] : []),
    ];
    more.textContent = hidden.length ? `Scroll the table for more ${hidden.join(" and ")}` : "";
    // So that the arrow keys can scroll it.
    scroller.tabIndex = hidden.length ? 0 : -1;
  };
  // Saying so moves the page about, which an observer may not do while it is being told.
  new ResizeObserver(() => requestAnimationFrame(sayWhatIsHidden)).observe(scroller);
  return html("div", { class: "sheet" }, [more, scroller]);
}
