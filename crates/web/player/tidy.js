// Tidying the table: the loose pieces are laid in rows round the frame.

import { NOTHING, around, centreOf, contains, distance, grown, minus, plus, sizeOf, union } from "./geometry.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Position, Table } from "./table.js" */

const FRAME_GAP = 0.3;
const SLOT_GAP = 0.12;
/** The side of the squares by which the room that is taken is remembered. */
const SQUARE = 0.1;
/** A piece that is this much longer than nine in ten others gets a larger slot, or it would spread them all too far. */
const LARGE = 1.15;

/**
 * Calls `visit` with the key of each square whose middle is in the area, until it returns true.
 * @type {(area: Area, visit: (key: number) => boolean) => boolean}
 */
function someSquare(area, visit) {
  const [left, top, right, bottom] = area.map((length) => Math.round(length / SQUARE));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (visit(y * 10000 + x)) return true;
    }
  }
  return false;
}

/**
 * The middles of the slots of this size on the table, nearest to the frame first.
 * @type {(table: Table, pitch: Point, aspect: number) => Point[]}
 */
function slotsOf({ bounds, cut }, pitch, aspect) {
  const middle = centreOf(cut.frame);
  const [columns, rows] = sizeOf(bounds).map((length, axis) => Math.floor(length / pitch[axis] / 2));
  /** @type {Point[]} */
  const offsets = [];
  for (let row = -rows; row < rows; row++) {
    for (let column = -columns; column < columns; column++) offsets.push([(column + 0.5) * pitch[0], (row + 0.5) * pitch[1]]);
  }
  /** @type {(offset: Point) => number} */
  const reach = ([x, y]) => Math.max(Math.abs(x) / aspect, Math.abs(y));
  return offsets.sort((one, other) => reach(one) - reach(other)).map((offset) => plus(middle, offset));
}

/**
 * The position after tidying, for a view that is `aspect` times as wide as it is high. The pieces that are not
 * `isShown` go furthest out, and those that are parked in the frame stay.
 * @type {(table: Table, aspect: number, isShown: (group: number) => boolean) => Position}
 */
export function tidied(table, aspect, isShown) {
  const { frame, hasFrame } = table.cut;
  const position = table.position();
  /** @type {Set<number>} */
  const taken = new Set();
  /** @type {(area: Area) => void} */
  const take = (area) => {
    someSquare(area, (key) => {
      taken.add(key);
      return false;
    });
  };
  /** @type {number[]} */
  const loose = [];
  table.groupOf.forEach((group, piece) => {
    const isParked = hasFrame && contains(frame, table.centre(piece));
    if (table.isLoose(group) && !isParked) loose.push(piece);
    else if (!table.places[group].isInFrame) take(table.areaOf(piece));
  });
  /** @type {(piece: number) => Point} */
  const size = (piece) => sizeOf(table.areaOf(piece));
  const lengths = loose.map((piece) => Math.max(...size(piece))).sort((one, other) => one - other);
  /** @type {(piece: number) => boolean} */
  const isLarge = (piece) => Math.max(...size(piece)) > LARGE * lengths[Math.floor(0.9 * (lengths.length - 1))];
  /** @type {(point: Point) => number} */
  const bearing = (point) => Math.atan2(...minus(point, centreOf(frame)));

  /** @type {(pieces: number[]) => void} */
  const lay = (pieces) => {
    if (pieces.length === 0) return;
    const largest = pieces.map((piece) => around([0, 0], size(piece))).reduce(union, NOTHING);
    /** @type {Point} */
    const half = [largest[2] / 2, largest[3] / 2];
    const clear = grown(frame, FRAME_GAP);
    const nearFrame = around(centreOf(clear), [sizeOf(clear)[0] / 2 + half[0], sizeOf(clear)[1] / 2 + half[1]]);
    const slots = [];
    for (const slot of slotsOf(table, [2 * half[0] + SLOT_GAP, 2 * half[1] + SLOT_GAP], aspect)) {
      if (slots.length === pieces.length) break;
      if (contains(nearFrame, slot) || someSquare(around(slot, half), (key) => taken.has(key))) continue;
      slots.push(slot);
    }
    // Pieces and slots both go round the frame, so each piece stays on its side.
    pieces.sort((one, other) => bearing(table.centre(one)) - bearing(table.centre(other)));
    slots.sort((one, other) => bearing(one) - bearing(other) || distance(one, [0, 0]) - distance(other, [0, 0]));
    slots.forEach((slot, nth) => {
      const place = table.placeOf(pieces[nth]);
      const offset = plus(place.offset, minus(slot, centreOf(table.areaOf(pieces[nth]))));
      position.places[pieces[nth]] = { ...place, offset };
      take(around(slot, half));
    });
  };
  for (const batch of [loose.filter(isShown), loose.filter((piece) => !isShown(piece))]) {
    lay(batch.filter(isLarge));
    lay(batch.filter((piece) => !isLarge(piece)));
  }
  return position;
}
