// Which part of the board is on screen, and how large.

/** @import { Pair } from "../shared/chart.js" */
/** @import { Tile } from "./types.js" */

/** Pixels kept free round the board, for the numbers of its rows and columns. */
const BORDERS = {
  roomy: { left: 44, top: 28, right: 14, bottom: 10 },
  tight: { left: 30, top: 22, right: 6, bottom: 4 },
};
/** A stage that is narrower or shorter than this has a tight border. */
const ROOMY_STAGE = { width: 600, height: 400 };
const LARGEST_TILE = 180;

export class Camera {
  /** The side of a tile, in pixels. */
  tile = 1;
  /** @type {Pair} The point of the board that is in the middle of the screen, in tiles. */
  centre = [0, 0];
  /** @type {Pair} The room for the board, in pixels. */
  room = [1, 1];
  #border = BORDERS.roomy;

  /** @param {Pair} board Its width and height. */
  constructor(board) {
    this.board = board;
  }

  get #smallestTile() {
    return Math.min(LARGEST_TILE, this.room[0] / this.board[0], this.room[1] / this.board[1]);
  }

  /**
   * Keeps the same part of the board in view.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const zoom = this.tile / this.#smallestTile;
    const isRoomy = width >= ROOMY_STAGE.width && height >= ROOMY_STAGE.height;
    this.#border = isRoomy ? BORDERS.roomy : BORDERS.tight;
    this.room = [
      Math.max(1, width - this.#border.left - this.#border.right),
      Math.max(1, height - this.#border.top - this.#border.bottom),
    ];
    this.#look(this.centre, zoom * this.#smallestTile);
  }

  /**
   * Fills the screen with the tiles between two corners.
   * @param {Tile} first
   * @param {Tile} last
   */
  show([left, top], [right, bottom]) {
    const tile = Math.min(this.room[0] / (right - left + 1), this.room[1] / (bottom - top + 1));
    this.#look([(left + right + 1) / 2, (top + bottom + 1) / 2], tile);
  }

  showAll() {
    this.#look(this.centre, 0);
  }

  /** @param {Tile} tile It is brought to the middle, unless it is on screen already. */
  reveal([x, y]) {
    const [[left, top], [right, bottom]] = this.visibleTiles();
    if (x <= left || x >= right || y <= top || y >= bottom)
      this.#look([x + 0.5, y + 0.5], this.tile);
  }

  /**
   * @param {number} factor
   * @param {Pair} pixel The point that stays where it is.
   */
  zoom(factor, pixel) {
    const [x, y] = this.#toBoard(pixel);
    this.#look(this.centre, this.tile * factor);
    const [movedX, movedY] = this.toScreen([x, y]);
    this.drag([pixel[0] - movedX, pixel[1] - movedY]);
  }

  /** @param {Pair} pixels */
  drag([dx, dy]) {
    this.#look([this.centre[0] - dx / this.tile, this.centre[1] - dy / this.tile], this.tile);
  }

  /**
   * Goes as near to this view as it can without leaving the board.
   * @param {Pair} centre
   * @param {number} tile
   */
  #look(centre, tile) {
    this.tile = Math.min(LARGEST_TILE, Math.max(this.#smallestTile, tile));
    for (const axis of [0, 1]) {
      const half = this.#halfInView(axis);
      this.centre[axis] = Math.min(this.board[axis] - half, Math.max(half, centre[axis]));
    }
  }

  /**
   * @param {Pair} point In tiles, so a whole number is a tile's top left corner.
   * @returns {Pair}
   */
  toScreen([x, y]) {
    return [
      this.#border.left + this.room[0] / 2 + (x - this.centre[0]) * this.tile,
      this.#border.top + this.room[1] / 2 + (y - this.centre[1]) * this.tile,
    ];
  }

  /** @param {Tile} tile */
  middleOf([x, y]) {
    return this.toScreen([x + 0.5, y + 0.5]);
  }

  /**
   * @param {Pair} pixel
   * @returns {Pair}
   */
  #toBoard([x, y]) {
    const [left, top] = this.toScreen([0, 0]);
    return [(x - left) / this.tile, (y - top) / this.tile];
  }

  /** @param {number} axis The answer is half of the board's length on screen, in tiles. */
  #halfInView(axis) {
    return Math.min(this.room[axis] / this.tile, this.board[axis]) / 2;
  }

  /**
   * The corners of the part of the board that is on screen, in tiles.
   * @returns {[Pair, Pair]}
   */
  visibleArea() {
    const [x, y] = this.centre;
    const [dx, dy] = [this.#halfInView(0), this.#halfInView(1)];
    return [
      [x - dx, y - dy],
      [x + dx, y + dy],
    ];
  }

  /** @returns {[Tile, Tile]} The first and last tiles whose middles are on screen. */
  visibleTiles() {
    const [[left, top], [right, bottom]] = this.visibleArea();
    return [
      [Math.round(left), Math.round(top)],
      [Math.round(right) - 1, Math.round(bottom) - 1],
    ];
  }

  /** @param {number} side The answer puts on screen a drawing in which a tile has this side. */
  transform(side) {
    return `translate(${this.toScreen([0, 0])}) scale(${this.tile / side})`;
  }

  /**
   * An SVG path round the tiles within `radius` of `tile`.
   * @param {Tile} tile
   * @param {number} radius
   */
  square([x, y], radius) {
    const [left, top] = this.toScreen([x - radius, y - radius]);
    const side = (2 * radius + 1) * this.tile;
    return `M${left} ${top}h${side}v${side}h${-side}z`;
  }
}
