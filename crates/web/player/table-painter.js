// Paints a table of pieces: the frame, the pieces with their shadows, those in a hand, and rings around some.

import { NOTHING, grown, overlaps, plus, shifted, sizeOf, union } from "./geometry.js";
import { Sprites, aimAtOutlines, bevelled, outlineOf, paintSprite, silhouette } from "./sprites.js";
import { newPen } from "./stage.js";
import { OUTLINE_STEPS } from "./table.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Place, Table } from "./table.js" */

/** @type {Point} */
const RESTING_SHADOW = [0.03, 0.05];
/** @type {Point} */
const LIFTED_SHADOW = [0.08, 0.14];
/** How far a piece's shadow or ring may reach beyond its box. */
export const HALO = 0.35;
const SHADOW_SCALE = 14;
/** The sprites that cover every piece take about this many pixels at most. */
const OVERVIEW_PIXELS = 5e6;
const MAX_SCALE = 420;
/** Sharp sprites are dropped, and baked anew, once they fill this many sheets. */
const MAX_SHARP_SHEETS = 16;
/** Sharp sprites are baked in batches of about this many pixels, so that no frame waits long. */
const BATCH_PIXELS = 2.5e5;
/** They are baked only once the zoom has rested this long. */
const REST_MILLIS = 90;
/** A lifted group of more pieces is painted once and then copied, unless that would take more pixels than this. */
const MANY_PIECES = 24;
const MAX_COPY_PIXELS = 6e6;

export class TablePainter {
  /** @type {Sprites | undefined} Sprites for the pieces in view, where the overview's are not sharp. */
  sharp;
  /** @type {number | undefined} */
  sharpening;
  paintedScale = 0;
  /** @type {WeakMap<number[], { look: string, canvas: HTMLCanvasElement, area: Area }>} By a group's list of pieces. */
  copies = new WeakMap();

  /**
   * @param {Table} table
   * @param {Picture} picture
   * @param {Stage} stage It must already look at the table, as the sprites are baked for its zoom.
   */
  constructor(table, picture, stage) {
    this.table = table;
    this.picture = picture;
    this.stage = stage;
    const largest = Math.sqrt(OVERVIEW_PIXELS / table.groupOf.length / 2.5);
    this.overview = new Sprites(table.cut, Math.min(stage.scale(), largest, MAX_SCALE), bevelled(table.cut, picture));
    this.shadows = new Sprites(table.cut, SHADOW_SCALE, silhouette);
  }

  /**
   * Paints the frame, and those of the groups that reach into an area. They are given lowest first.
   * @type {(pen: CanvasRenderingContext2D, area: Area, groups: number[]) => void}
   */
  paintTable(pen, area, groups) {
    const { table } = this;
    const [width, height] = sizeOf(table.cut.frame);
    if (table.isWon()) {
      pen.drawImage(this.picture.atWidth(width * this.stage.scale()).source, 0, 0, width, height);
      return;
    }
    if (table.cut.hasFrame) {
      pen.fillStyle = "rgba(0,0,0,0.2)";
      pen.fillRect(0, 0, width, height);
      pen.lineWidth = 1.5 / this.stage.camera.zoom;
      pen.strokeStyle = "rgba(255,255,255,0.35)";
      pen.strokeRect(0, 0, width, height);
    }
    const reach = grown(area, HALO);
    const parts = groups.map((group) => ({
      pieces: table.members(group).filter((piece) => overlaps(reach, table.areaOf(piece))),
      place: table.places[group],
    }));
    // All are baked before any is copied, as a browser copies a whole sheet that changes between two uses.
    for (const { pieces, place } of parts) {
      for (const piece of pieces) {
        this.spriteOf(piece, place.turn);
        this.shadows.get(piece, place.turn);
      }
    }
    for (const { pieces, place } of parts) this.paintPieces(pen, pieces, place, place.isInFrame ? undefined : RESTING_SHADOW);
    this.sharpenSoon(groups);
  }

  /**
   * Paints a group that is in a hand, and returns the area that it took.
   * @type {(pen: CanvasRenderingContext2D, group: number, place: Place) => Area}
   */
  paintLifted(pen, group, place) {
    const { table } = this;
    const copy = table.members(group).length > MANY_PIECES ? this.copyOf(table.members(group), place.turn) : undefined;
    if (copy) {
      const area = shifted(copy.area, place.offset);
      // On whole pixels a copy needs no filtering.
      const { e, f } = pen.getTransform().translate(area[0], area[1]);
      pen.save();
      pen.resetTransform();
      pen.drawImage(copy.canvas, Math.round(e), Math.round(f));
      pen.restore();
      return area;
    }
    const view = grown(this.stage.view(), HALO);
    const pieces = table.members(group).filter((piece) => overlaps(view, table.areaOf(piece, place)));
    this.paintPieces(pen, pieces, place, LIFTED_SHADOW);
    return pieces.map((piece) => grown(table.areaOf(piece, place), HALO)).reduce(union, NOTHING);
  }

  /**
   * A lifted group as one picture, with the area that it covers about the group's origin.
   * @param {number[]} pieces
   * @param {number} turn
   */
  copyOf(pieces, turn) {
    const scale = this.stage.scale();
    const look = `${pieces.length} ${turn} ${scale}`;
    if (this.copies.get(pieces)?.look === look) return this.copies.get(pieces);
    /** @type {Place} */
    const place = { offset: [0, 0], turn, layer: 0, isInFrame: false };
    const area = grown(pieces.map((piece) => this.table.areaOf(piece, place)).reduce(union), HALO);
    const [width, height] = sizeOf(area).map((length) => Math.ceil(length * scale));
    if (width * height > MAX_COPY_PIXELS) return undefined;
    const pen = newPen(width, height);
    pen.setTransform(scale, 0, 0, scale, -area[0] * scale, -area[1] * scale);
    this.paintPieces(pen, pieces, place, LIFTED_SHADOW);
    this.copies.set(pieces, { look, canvas: pen.canvas, area });
    return this.copies.get(pieces);
  }

  /**
   * Paints a ring along a piece's outline, and returns the area that it took.
   * @type {(pen: CanvasRenderingContext2D, piece: number, place: Place, colour: string) => Area}
   */
  paintRing(pen, piece, place, colour) {
    const pixel = 1 / this.stage.camera.zoom;
    pen.save();
    pen.translate(...place.offset);
    aimAtOutlines(pen, place.turn);
    pen.lineJoin = "round";
    for (const [width, ink] of /** @type {const} */ ([[6, "#111b25"], [3, colour]])) {
      pen.lineWidth = width * pixel * OUTLINE_STEPS;
      pen.strokeStyle = ink;
      pen.stroke(outlineOf(this.table.cut, piece));
    }
    pen.restore();
    return grown(this.table.areaOf(piece, place), 4 * pixel);
  }

  /** @type {(pen: CanvasRenderingContext2D, pieces: number[], place: Place, shadow?: Point) => void} */
  paintPieces(pen, pieces, { offset, turn }, shadow) {
    if (shadow) {
      for (const piece of pieces) paintSprite(pen, this.shadows.get(piece, turn), plus(offset, shadow));
    }
    for (const piece of pieces) paintSprite(pen, this.spriteOf(piece, turn), offset);
  }

  /**
   * @param {number} piece
   * @param {number} turn
   */
  spriteOf(piece, turn) {
    const isSharper = this.sharp && this.stage.scale() > Math.max(this.overview.scale, this.sharp.scale / 2);
    return (isSharper ? this.sharp?.find(piece, turn) : undefined) ?? this.overview.get(piece, turn);
  }

  /** @param {number[]} groups */
  sharpenSoon(groups) {
    const scale = this.stage.scale();
    clearTimeout(this.sharpening);
    if (scale > 1.15 * this.overview.scale) {
      this.sharpening = window.setTimeout(() => this.sharpen(groups), scale === this.paintedScale ? 0 : REST_MILLIS);
    }
    this.paintedScale = scale;
  }

  /**
   * Bakes a batch of sharp sprites for the groups' pieces in view. Showing them leads to the next batch.
   * @param {number[]} groups
   */
  sharpen(groups) {
    const { table, stage } = this;
    const scale = Math.min(stage.scale(), MAX_SCALE);
    const view = stage.view();
    // However large the screen is, the pieces in view must fit, or they would be baked again and again.
    const maxSheets = MAX_SHARP_SHEETS + (8 * stage.still.canvas.width * stage.still.canvas.height) / 1e6;
    if (!this.sharp || Math.abs(Math.log(scale / this.sharp.scale)) > 0.15) {
      this.sharp = new Sprites(table.cut, scale, this.overview.baker);
    }
    const { sharp } = this;
    const missing = groups
      .flatMap((group) => table.members(group))
      .filter((piece) => !sharp.find(piece, table.placeOf(piece).turn) && overlaps(view, table.areaOf(piece)));
    if (sharp.sheetCount > maxSheets) {
      // Only a heap can hold more pieces than fit, and those stay as they are.
      if (missing.length > 0 && !this.areMostlyIn(sharp, view)) this.sharp = undefined;
      if (!this.sharp) stage.repaint();
      return;
    }
    for (const piece of missing.slice(0, Math.ceil(BATCH_PIXELS / 2.5 / scale ** 2))) {
      sharp.bake(piece, table.placeOf(piece).turn);
      stage.repaint(table.areaOf(piece));
    }
  }

  /**
   * Whether most of these sprites are of pieces in an area.
   * @type {(sprites: Sprites, area: Area) => boolean}
   */
  areMostlyIn({ baked }, area) {
    const inside = [...baked.keys()].filter((key) => overlaps(area, this.table.areaOf(key >> 2)));
    return 2 * inside.length > baked.size;
  }
}
