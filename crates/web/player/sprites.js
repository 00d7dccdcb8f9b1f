// Pieces drawn into pixels, each with its part of the picture and a bevel, so that a frame only copies them.

import { grown, sizeOf, turned, turnedArea } from "./geometry.js";
import { newPen } from "./stage.js";
import { OUTLINE_STEPS } from "./table.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Cut } from "./table.js" */

/**
 * One piece in one turn: its pixels on a sheet, and the area that they cover about the turned picture's origin.
 * @typedef {{ sheet: HTMLCanvasElement, x: number, y: number, width: number, height: number, area: Area }} Sprite
 */
/** @typedef {(pen: CanvasRenderingContext2D, outline: Path2D, turn: number, scale: number) => void} Baker */

const SHEET_SIDE = 1024;
/** A blank border keeps a sprite's neighbours on a sheet from bleeding into it. */
const BORDER_PIXELS = 2;
/** @type {Point} The direction towards the lamp, as in the window. */
const LIGHT = [-0.55, -0.83];
const BEVEL = 0.042;
const CUT_LINE = 0.009;
/** @type {WeakMap<object, Path2D>} */
const OUTLINES = new WeakMap();

/** @type {(cut: Cut, piece: number) => Path2D} */
export function outlineOf({ pieces }, piece) {
  const outline = OUTLINES.get(pieces[piece]) ?? new Path2D(pieces[piece].outline);
  OUTLINES.set(pieces[piece], outline);
  return outline;
}

/**
 * Makes a pen that is at the turned picture's origin draw outlines.
 * @type {(pen: CanvasRenderingContext2D, turn: number) => void}
 */
export function aimAtOutlines(pen, turn) {
  pen.rotate((turn * Math.PI) / 2);
  pen.scale(1 / OUTLINE_STEPS, 1 / OUTLINE_STEPS);
}

/**
 * Bakes a piece with its part of the picture, a bevel and a fine cut line.
 * @type {(cut: Cut, picture: Picture) => Baker}
 */
export const bevelled = (cut, picture) => (pen, outline, turn, scale) => {
  const [across, down] = sizeOf(cut.frame);
  const pixel = OUTLINE_STEPS / scale;
  pen.save();
  pen.clip(outline);
  pen.drawImage(picture.atWidth(across * scale).source, 0, 0, across * OUTLINE_STEPS, down * OUTLINE_STEPS);
  // An outline that is shifted one way shows inside the piece only along the edges that face the other way.
  const bevel = Math.max(BEVEL * OUTLINE_STEPS, 1.1 * pixel);
  const [x, y] = turned(LIGHT, -turn);
  for (const width of scale > 60 ? [bevel, bevel / 2] : [bevel]) {
    const opacity = scale > 60 ? 0.6 : 1;
    pen.lineWidth = width;
    pen.translate((x * width) / 2, (y * width) / 2);
    pen.strokeStyle = `rgba(0,0,0,${0.4 * opacity})`;
    pen.stroke(outline);
    pen.translate(-x * width, -y * width);
    pen.strokeStyle = `rgba(255,255,255,${0.38 * opacity})`;
    pen.stroke(outline);
    pen.translate((x * width) / 2, (y * width) / 2);
  }
  pen.restore();
  // The line also covers the table between two joined pieces.
  pen.lineWidth = Math.max(CUT_LINE * OUTLINE_STEPS, 0.8 * pixel);
  pen.strokeStyle = "rgba(0,0,0,0.45)";
  pen.stroke(outline);
};

/** @type {Baker} Bakes a piece's shadow. It is baked small, and so is soft when it is shown large. */
export function silhouette(pen, outline) {
  pen.fillStyle = "rgba(0,0,0,0.42)";
  pen.fill(outline);
}

/** The sprites of one cut at one scale. Each is baked when it is first asked for. */
export class Sprites {
  /** @type {Map<number, Sprite>} */
  baked = new Map();
  /** @type {CanvasRenderingContext2D | undefined} The sheet that is being filled, row by row. */
  pen;
  x = 0;
  y = 0;
  rowHeight = 0;
  sheetCount = 0;

  /**
   * @param {Cut} cut
   * @param {number} scale Pixels to a unit.
   * @param {Baker} baker
   */
  constructor(cut, scale, baker) {
    this.cut = cut;
    this.scale = scale;
    this.baker = baker;
  }

  /** @type {(piece: number, turn: number) => Sprite | undefined} */
  find(piece, turn) {
    return this.baked.get(4 * piece + turn);
  }

  /** @type {(piece: number, turn: number) => Sprite} */
  get(piece, turn) {
    return this.find(piece, turn) ?? this.bake(piece, turn);
  }

  /** @type {(piece: number, turn: number) => Sprite} */
  bake(piece, turn) {
    const { scale } = this;
    const covered = grown(turnedArea(this.cut.pieces[piece].box, turn), BORDER_PIXELS / scale);
    const [left, top] = covered;
    const [width, height] = sizeOf(covered).map((length) => Math.ceil(length * scale));
    const pen = this.roomFor(width, height);
    pen.save();
    pen.lineJoin = "bevel";
    pen.setTransform(scale, 0, 0, scale, this.x - left * scale, this.y - top * scale);
    aimAtOutlines(pen, turn);
    this.baker(pen, outlineOf(this.cut, piece), turn, scale);
    pen.restore();
    /** @type {Sprite} */
    const sprite = { sheet: pen.canvas, x: this.x, y: this.y, width, height, area: [left, top, left + width / scale, top + height / scale] };
    this.baked.set(4 * piece + turn, sprite);
    this.x += width;
    this.rowHeight = Math.max(this.rowHeight, height);
    return sprite;
  }

  /**
   * Moves on to a free place of this size, and returns the pen of its sheet.
   * @type {(width: number, height: number) => CanvasRenderingContext2D}
   */
  roomFor(width, height) {
    if (this.x + width > SHEET_SIDE) {
      this.x = 0;
      this.y += this.rowHeight;
      this.rowHeight = 0;
    }
    if (!this.pen || this.y + height > SHEET_SIDE || width > SHEET_SIDE) {
      this.pen = newPen(Math.max(SHEET_SIDE, width), Math.max(SHEET_SIDE, height));
      this.y = 0;
      this.x = 0;
      this.rowHeight = 0;
      this.sheetCount++;
    }
    return this.pen;
  }
}

/** @type {(pen: CanvasRenderingContext2D, sprite: Sprite, offset: Point) => void} */
export function paintSprite(pen, { sheet, x, y, width, height, area }, offset) {
  pen.drawImage(sheet, x, y, width, height, area[0] + offset[0], area[1] + offset[1], area[2] - area[0], area[3] - area[1]);
}
