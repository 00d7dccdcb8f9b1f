// The rules of Tiles: swap any two rectangles until the picture is whole. A tile is named by the slot where it belongs.

/**
 * A deal of Tiles. `twins` is base 64, with one bit for each pair of tiles that tells whether they look alike.
 * @typedef {{ columns: number, rows: number, order: number[], twins: string }} TilesDeal
 */

export class Tiles {
  /** @param {TilesDeal} deal */
  constructor({ columns, rows, order, twins }) {
    this.columns = columns;
    this.rows = rows;
    /** The tile in each slot. */
    this.order = [...order];
    this.twins = atob(twins);
  }

  /**
   * Whether a tile belongs in this slot, or looks just like the one that does.
   * @param {number} slot
   */
  isHome(slot, tile = this.order[slot]) {
    const bit = tile * this.order.length + slot;
    return ((this.twins.charCodeAt(bit >> 3) >> (bit & 7)) & 1) === 1;
  }

  /** The share of the tiles that are home. */
  progress() {
    return this.order.filter((_, slot) => this.isHome(slot)).length / this.order.length;
  }

  isWon() {
    return this.progress() === 1;
  }

  position() {
    return [...this.order];
  }

  /** @param {number[]} order */
  restore(order) {
    this.order = [...order];
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  swap(one, other) {
    [this.order[one], this.order[other]] = [this.order[other], this.order[one]];
  }

  /** A swap that mends the first wrong slot: the slot of a tile that belongs there, and then the wrong slot. */
  hint() {
    const wrong = this.order.findIndex((_, slot) => !this.isHome(slot));
    const stray = this.order.findIndex((tile, slot) => !this.isHome(slot) && this.isHome(wrong, tile));
    return wrong < 0 ? [] : [stray < 0 ? this.order.indexOf(wrong) : stray, wrong];
  }
}
