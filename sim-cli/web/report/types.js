// A report, as src/render/html/report.rs writes it. Only the type checker reads this file.

/** @import { Pair } from "../shared/chart.js" */

/** @typedef {{title: string, blocks: Block[]}} Report */

/**
 * @typedef {{type: "heading" | "finding" | "note", content: string}
 *   | {type: "table", content: Table}
 *   | {type: "curves", content: Curves}
 *   | {type: "heat-map", content: HeatMap}} Block
 */

/** @typedef {{value: number, interval: Pair | null}} Estimate */
/** @typedef {Estimate & {signed: boolean}} Bar */
/** @typedef {{text: string, bar?: Bar}} Cell */
/** @typedef {{flushRight: boolean[], rows: Cell[][]}} Table The first row has the headings. */

/** @typedef {[x: number, label: string]} Mark */
/** @typedef {{name: string, points: (Estimate & {text: string} | null)[], crossings: Mark[]}} Curve */
/**
 * @typedef {{key: string, ticks: Mark[], signed: boolean, curves: Curve[], colours: string[]}} Curves
 */

/** @typedef {{text: string, detail: string, lead: number | null}} Heat */
/** @typedef {{names: string[], rows: Heat[][]}} HeatMap */

export {};
