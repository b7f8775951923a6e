// The recording, as src/story/replay and src/render/replay.rs write it. Only the type checker reads this file.

/** @typedef {[x: number, y: number]} Tile */
/** @typedef {[x: number, y: number, length: number]} Run Tiles in a row, from the left. */
/** @typedef {[tile: Tile, hp: number, status: string, effects: string[]]} Standing */

/**
 * @typedef {object} Recording
 * @property {string} title
 * @property {string} setting
 * @property {number} width
 * @property {number} height
 * @property {number} framesPerSecond
 * @property {Terrain[]} terrain Those on the map, but for plain ground.
 * @property {Objective[]} objectives
 * @property {{frame: number, words: string}[]} waves In order.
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
 * @property {Run[]} reach Offsets from the unit.
 * @property {string | null} spell
 * @property {number} reload The most frames that it sits out after an attack.
 * @property {string[]} behaviour
 */

/**
 * @typedef {object} Terrain
 * @property {string} caption Its name and its rules.
 * @property {string} symbol
 * @property {string} scenery
 * @property {boolean} blocksSight
 * @property {Run[]} runs
 */

/**
 * @typedef {object} Objective
 * @property {number} camp
 * @property {string} words
 * @property {[Tile, Tile] | null} area The corners of a place to reach.
 * @property {number[]} targets The units to destroy.
 * @property {[frame: number, [share: number, figure: string]][]} progress As it changes.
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
 * @property {Outlook} outlook
 */

/**
 * @typedef {object} Outlook
 * @property {Run[] | null} sight The tiles that it saw, if anything hid any.
 * @property {Tile[]} way
 * @property {number | null} rule The place in its behaviour of the rule that fired.
 * @property {number} reload The frames that it must still sit out as this one ends.
 */

/**
 * @typedef {object} Explanation
 * @property {string} title
 * @property {{heading: string, lines: string[]}[]} sections
 */

export {};
