// The recording, as src/story/replay and src/render/replay.rs write it. Only the type checker reads this file.

/** @typedef {[x: number, y: number]} Tile */
/** @typedef {[tile: Tile, hp: number, status: string]} Standing */

/**
 * @typedef {object} Recording
 * @property {string} title
 * @property {string} setting
 * @property {number} width
 * @property {number} height
 * @property {{name: string, isTeam: boolean}[]} camps
 * @property {string[]} colours One for each camp.
 * @property {Record<number, Kind>} kinds
 * @property {Track[]} units By id.
 * @property {Frame[]} frames From frame 0.
 * @property {number | null} winner Its place among the camps.
 * @property {string[]} verdict
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} symbol
 * @property {number} hp
 * @property {boolean} flies
 * @property {boolean} hidden
 * @property {number} vision
 * @property {Tile[]} reach Offsets from the unit.
 */

/**
 * @typedef {object} Track
 * @property {string} name
 * @property {number} kind
 * @property {number} camp
 * @property {[frame: number, standing: Standing][]} changes
 */

/**
 * @typedef {object} Frame
 * @property {[unit: number, tile: Tile, radius: number | null][]} attacks
 * @property {[unit: number, tile: Tile, spell: string][]} casts
 * @property {number[]} shielded
 */

/** @typedef {[text: string, unit: number | null]} Line An event, and whom it is about. */

/**
 * One unit's frame.
 * @typedef {object} Account
 * @property {string | null} headline
 * @property {Explanation} explanation
 */

/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {{heading: string, lines: string[]}[]} sections
 */

export {};
