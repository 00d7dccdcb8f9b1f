// Playing Tiles: painting them, and swapping two by a drag, two taps or the keys. A tile's shorter side is one unit.

import { NOTHING, clamp, contains, grown, minus, shifted, sizeOf, union } from "./geometry.js";
import { announce, say } from "./page.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Board } from "./input.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tiles } from "./tiles.js" */

/** @implements {Board} */
export class TilesBoard {
  /** @type {{ slot: number, from: Point, to: Point } | undefined} */
  hand;
  /** @type {number | undefined} */
  selected;
  /** @type {number | undefined} */
  cursor;
  /** @type {number[]} */
  hinted = [];

  /**
   * @param {Tiles} tiles
   * @param {(one: number, other: number) => void} swap Makes a move, and then tells the board so.
   * @param {Picture} picture
   * @param {Stage} stage
   */
  constructor(tiles, swap, picture, stage) {
    this.tiles = tiles;
    this.swap = swap;
    this.picture = picture;
    this.stage = stage;
    const aspect = (picture.image.naturalWidth / tiles.columns) / (picture.image.naturalHeight / tiles.rows);
    /** @type {Point} */
    this.tileSize = [Math.max(aspect, 1), Math.max(1 / aspect, 1)];
    /** @type {Area} */
    this.frame = [0, 0, tiles.columns * this.tileSize[0], tiles.rows * this.tileSize[1]];
    stage.bounds = this.frame;
    stage.fit(this.everything(), false);
  }

  everything() {
    return grown(this.frame, 0.02 * Math.min(...sizeOf(this.frame)));
  }

  changed() {
    this.hinted = [];
    this.selected = undefined;
    this.stage.repaint();
  }

  /** @type {(slot: number) => Area} */
  areaOf(slot) {
    const [width, height] = this.tileSize;
    return shifted([0, 0, width, height], [(slot % this.tiles.columns) * width, Math.floor(slot / this.tiles.columns) * height]);
  }

  /** @param {Point} point */
  slotAt(point) {
    const { columns, rows } = this.tiles;
    if (!contains(this.frame, point)) return undefined;
    const [column, row] = point.map((length, axis) => Math.floor(length / this.tileSize[axis]));
    return Math.min(row, rows - 1) * columns + Math.min(column, columns - 1);
  }

  /** @type {(pen: CanvasRenderingContext2D, tile: number, area: Area) => void} */
  paintTile(pen, tile, area) {
    const { columns, rows } = this.tiles;
    const { source, width, height } = this.picture.atWidth(this.frame[2] * this.stage.scale());
    const [x, y] = [((tile % columns) * width) / columns, (Math.floor(tile / columns) * height) / rows];
    // Tiles overlap by a hair, so that no table shows between them.
    const covered = grown(area, 0.4 / this.stage.scale());
    pen.drawImage(source, x, y, width / columns, height / rows, covered[0], covered[1], ...sizeOf(covered));
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintStill(pen) {
    const { order, columns } = this.tiles;
    if (this.tiles.isWon()) {
      pen.drawImage(this.picture.atWidth(this.frame[2] * this.stage.scale()).source, ...this.frame);
      return;
    }
    order.forEach((tile, slot) => this.paintTile(pen, tile, this.areaOf(slot)));
    // Tiles that are rightly side by side have no seam between them.
    pen.beginPath();
    order.forEach((tile, slot) => {
      const [left, top, right, bottom] = this.areaOf(slot);
      if ((slot + 1) % columns > 0 && (order[slot + 1] !== tile + 1 || (tile + 1) % columns === 0)) pen.rect(right, top, 0, bottom - top);
      if (slot + columns < order.length && order[slot + columns] !== tile + columns) pen.rect(left, bottom, right - left, 0);
    });
    pen.lineWidth = Math.min(2 / this.stage.camera.zoom, 0.05);
    pen.strokeStyle = "#111b25";
    pen.stroke();
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintMoving(pen) {
    const pixel = 1 / this.stage.camera.zoom;
    let drawn = NOTHING;
    /** @type {(area: Area, colour: string) => void} */
    const ring = (area, colour) => {
      for (const [width, ink] of /** @type {const} */ ([[6, "#111b25"], [3, colour]])) {
        pen.lineWidth = width * pixel;
        pen.strokeStyle = ink;
        pen.strokeRect(area[0], area[1], ...sizeOf(area));
      }
      drawn = union(drawn, grown(area, 4 * pixel));
    };
    if (this.tiles.isWon()) return drawn;
    for (const slot of this.hinted) ring(this.areaOf(slot), "#7df0e0");
    if (this.selected !== undefined) ring(this.areaOf(this.selected), "#f2a93b");
    if (this.cursor !== undefined) ring(grown(this.areaOf(this.cursor), -5 * pixel), "#fff");
    if (this.hand) {
      const { slot, from, to } = this.hand;
      const source = this.areaOf(slot);
      pen.fillStyle = "rgba(17,27,37,0.8)";
      pen.fillRect(source[0], source[1], ...this.tileSize);
      ring(this.areaOf(this.slotAt(to) ?? slot), "#fff");
      const carried = shifted(source, minus(to, from));
      this.paintTile(pen, this.tiles.order[slot], carried);
      ring(carried, "#f2a93b");
      drawn = union(drawn, source);
    }
    return drawn;
  }

  /** @param {Point} point */
  press(point) {
    const slot = this.tiles.isWon() ? undefined : this.slotAt(point);
    this.cursor = undefined;
    this.hand = slot === undefined ? undefined : { slot, from: point, to: point };
    this.stage.wake();
    return slot !== undefined;
  }

  /** @param {Point} point */
  drag(point) {
    if (this.hand) this.hand.to = point;
    this.stage.wake();
  }

  /** @param {boolean} isTap */
  release(isTap) {
    if (!this.hand) return;
    const { slot, to } = this.hand;
    const target = this.slotAt(to) ?? slot;
    this.hand = undefined;
    this.stage.wake();
    if (isTap) this.choose(slot);
    else if (target !== slot) this.swap(slot, target);
  }

  /**
   * Selects a tile, or swaps it with the one that is selected.
   * @param {number} slot
   */
  choose(slot) {
    const { selected } = this;
    this.selected = selected === undefined ? slot : undefined;
    this.stage.wake();
    if (selected === undefined) announce(say("selected"));
    else if (selected !== slot) this.swap(selected, slot);
  }

  cancel(keepsSelection = false) {
    this.hand = undefined;
    if (!keepsSelection) this.selected = undefined;
    this.stage.wake();
  }

  /** @param {Point} way */
  arrow([across, down]) {
    const { columns, rows, order } = this.tiles;
    const from = this.cursor ?? 0;
    const steps = this.cursor === undefined ? 0 : 1;
    const column = clamp((from % columns) + across * steps, 0, columns - 1);
    const row = clamp(Math.floor(from / columns) + down * steps, 0, rows - 1);
    const slot = row * columns + column;
    this.cursor = slot;
    this.stage.bringIntoView(this.areaOf(slot));
    this.stage.wake();
    const values = { place: say("place", { row: row + 1, column: column + 1 }), tile: order[slot] + 1 };
    announce(this.tiles.isHome(slot) ? say("tile-home", values) : say("tile-away", values));
  }

  confirm() {
    if (this.cursor === undefined) this.arrow([0, 0]);
    else if (!this.tiles.isWon()) this.choose(this.cursor);
  }

  hint() {
    const { columns } = this.tiles;
    this.hinted = this.tiles.hint();
    if (this.hinted.length === 0) return;
    this.stage.bringIntoView(this.hinted.map((slot) => this.areaOf(slot)).reduce(union));
    this.stage.wake();
    const [from, to] = this.hinted.map((slot) => say("place", { row: Math.floor(slot / columns) + 1, column: (slot % columns) + 1 }));
    announce(say("hint-swap", { from, to }));
  }

  fit() {
    this.stage.fit(this.everything());
  }
}
