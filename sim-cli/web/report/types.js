// A report, as src/render/html/ writes it. Only the type checker reads this file.

/** @import { Pair } from "../shared/chart.js" */

/** @typedef {{title: string, blocks: Block[]}} Report */

/**
 * @typedef {{type: "heading" | "finding" | "note", content: string}
 *   | {type: "code", content: string[]}
 *   | {type: "table", content: Table}
 *   | {type: "chart", content: Chart}
 *   | {type: "heat-map", content: HeatMap}
 *   | {type: "graph", content: Graph}} Block
 */

/** @typedef {{value: number, interval: Pair | null}} Estimate */
/** @typedef {Estimate & {signed: boolean}} Bar */
/** @typedef {{text: string, bar?: Bar}} Cell */
/** @typedef {{flushRight: boolean[], names: number, rows: Cell[][]}} Table Headings come first. */

/** @typedef {{name: string, labels: string[], numbers: number[] | null}} Axis */
/** @typedef {{name: string, isShare: boolean, goal: [number, string] | null}} Measure */
/** @typedef {{estimate: Estimate | null, text: string, caveat: string | null}} Point */
/** @typedef {{name: string, points: Point[]}} Series */
/** @typedef {{at: number, estimate: Estimate, label: string}} Mark */
/** @typedef {{axis: Axis, measure: Measure, series: Series[], marks: Mark[], parts: Series[]}} Chart */

/** @typedef {"ahead" | "behind" | "open" | "void"} Tone */
/** @typedef {{text: string, detail: string, tone: Tone, strength: number}} Heat */
/**
 * @typedef {{rows: Axis, columns: Axis, cells: Heat[][], legend: [Tone, string][],
 *   hasFairLine: boolean}} HeatMap
 */

/** @typedef {{ends: Pair, edge: [number, string] | null, detail: string, isInCycle: boolean}} Arrow */
/** @typedef {{names: string[], arrows: Arrow[]}} Graph */

/** @typedef {{width: number, isPaper: boolean}} Room Where a block is drawn. Its width is in ems. */

export {};
