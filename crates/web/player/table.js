// The rules of Pieces: where every piece lies, and the snapping that follows a drop. They know nothing of the screen,
// or of who moves. They follow `Table` in the rules crate, and `tests/snapping.jsonl` holds the two together.

import { NOTHING, around, cheapest, distance, plus, shiftInto, shifted, turned, turnedArea, union } from "./geometry.js";
/** @import { Area, Point } from "./geometry.js" */

/**
 * A piece as it lies in the whole picture. Its outline is an SVG path, in steps of `1 / OUTLINE_STEPS`.
 * @typedef {{ centre: Point, box: Area, neighbours: number[], isBorder: boolean, outline: string }} Piece
 */
/**
 * A picture cut into pieces, as Rust has cut it. No piece reaches further than `halfExtent` from its centre.
 * @typedef {{ frame: Area, halfExtent: Point, hasFrame: boolean, hasRotation: boolean, pieces: Piece[] }} Cut
 */
/**
 * Where a group lies. `offset` is where the whole picture's origin would lie. Of two groups of one size, the higher
 * layer is on top. Nothing snaps to a group that is in a tray, or in another hand at a shared table.
 * @typedef {{ offset: Point, turn: number, layer: number, isInFrame: boolean, isInTray?: boolean, isHeld?: boolean }} Place
 */
/**
 * All that moves change. A group is named by the piece that it grew from. No move changes a position in place.
 * @typedef {{ groupOf: number[], places: Place[] }} Position
 */

export const OUTLINE_STEPS = 400;
/** Two offsets this close count as the same. */
const SNAP_DISTANCE = 0.25;
/** @type {Place} */
const IN_FRAME = { offset: [0, 0], turn: 0, layer: 0, isInFrame: true };

/**
 * How far apart two places are, or infinity if they are too far apart to snap.
 * @type {(one: Place, other: Place) => number}
 */
function misfit(one, other) {
  if (other.isInTray || other.isHeld) return Infinity;
  const apart = distance(one.offset, other.offset);
  return one.turn === other.turn && apart <= SNAP_DISTANCE ? apart : Infinity;
}

/** One deal of a Pieces puzzle. */
export class Table {
  /** @type {number[]} */
  groupOf = [];
  /** @type {Place[]} */
  places = [];
  /** @type {Map<number, number[]>} The pieces of each group. */
  groups = new Map();

  /**
   * @param {Cut} cut
   * @param {Area} bounds The area that no piece leaves.
   * @param {Position} position
   */
  constructor(cut, bounds, position) {
    this.cut = cut;
    this.bounds = bounds;
    this.restore(position);
  }

  /** @returns {Position} */
  position() {
    return { groupOf: [...this.groupOf], places: [...this.places] };
  }

  /** @param {Position} position */
  restore({ groupOf, places }) {
    this.groupOf = [...groupOf];
    this.places = [...places];
    this.groups = new Map(groupOf.map((group) => [group, []]));
    groupOf.forEach((group, piece) => this.members(group).push(piece));
  }

  /** @param {number} group */
  members(group) {
    return this.groups.get(group) ?? [];
  }

  /** @param {number} piece */
  placeOf(piece) {
    return this.places[this.groupOf[piece]];
  }

  /** @param {number} piece */
  centre(piece, place = this.placeOf(piece)) {
    return plus(place.offset, turned(this.cut.pieces[piece].centre, place.turn));
  }

  /**
   * The box around a piece as it lies.
   * @param {number} piece
   */
  areaOf(piece, place = this.placeOf(piece)) {
    return shifted(turnedArea(this.cut.pieces[piece].box, place.turn), place.offset);
  }

  /** @param {number} group */
  isLoose(group) {
    return this.members(group).length === 1 && !this.places[group].isInFrame;
  }

  /** @param {number} group */
  hasEdgePiece(group) {
    return this.members(group).some((piece) => this.cut.pieces[piece].isBorder);
  }

  isBorderClosed() {
    return new Set(this.groupOf.filter((_, piece) => this.cut.pieces[piece].isBorder)).size === 1;
  }

  isWon() {
    return this.groups.size === 1;
  }

  /** The share of all joins that are made. */
  progress() {
    return (this.groupOf.length - this.groups.size) / (this.groupOf.length - 1);
  }

  /** The groups, lowest first. Smaller ones lie above larger ones, so no piece can hide under a finished patch. */
  stacking() {
    return [...this.groups.keys()].sort((one, other) =>
      Number(this.places[other].isInFrame) - Number(this.places[one].isInFrame)
      || this.members(other).length - this.members(one).length
      || this.places[one].layer - this.places[other].layer);
  }

  /**
   * Lets go of a group. Tells whether it has joined another, or gone into the frame.
   * @param {number} group
   * @param {Point} offset
   * @param {number} turn
   */
  drop(group, offset, turn) {
    if (!this.groups.has(group) || this.places[group].isInFrame) return false;
    const layer = 1 + this.places.reduce((top, place) => Math.max(top, place.layer), 0);
    const place = { offset, turn, layer, isInFrame: false };
    const half = turned(this.cut.halfExtent, turn);
    const extent = this.members(group).map((piece) => around(this.centre(piece, place), half)).reduce(union, NOTHING);
    this.places[group] = { ...place, offset: plus(offset, shiftInto(extent, this.bounds)) };
    const hasSnapped = this.snap(group);
    if (this.isWon()) this.places[this.groupOf[0]] = IN_FRAME;
    return hasSnapped;
  }

  /**
   * Moves a group onto its best fit, and then pulls in everything else that fits it there.
   * @param {number} group
   */
  snap(group) {
    const place = this.places[group];
    const unchecked = [...this.members(group)];
    const others = unchecked.flatMap((piece) => this.cut.pieces[piece].neighbours).map((piece) => this.groupOf[piece]);
    const anchor = cheapest(others, (other) => (other === group ? Infinity : misfit(place, this.places[other])));
    if (this.cut.hasFrame && misfit(place, IN_FRAME) < Infinity) {
      this.places[group] = IN_FRAME;
    } else if (anchor !== undefined) {
      this.places[group] = { ...place, offset: this.places[anchor].offset };
    } else {
      return false;
    }
    for (let piece = unchecked.pop(); piece !== undefined; piece = unchecked.pop()) {
      for (const neighbour of this.cut.pieces[piece].neighbours) {
        const other = this.groupOf[neighbour];
        const apart = misfit(this.places[group], this.places[other]);
        if (other === group || apart === Infinity) continue;
        // A group that did not have to move has no new neighbours of its own.
        if (apart > 0) unchecked.push(...this.members(other));
        group = this.join(group, other);
      }
    }
    return true;
  }

  /**
   * Joins two groups where the first lies, or else in the frame. Returns the larger, which takes in the other.
   * @param {number} group
   * @param {number} other
   */
  join(group, other) {
    const place = this.places[other].isInFrame ? this.places[other] : this.places[group];
    const [absorbed, into] = this.members(other).length > this.members(group).length ? [group, other] : [other, group];
    for (const piece of this.members(absorbed)) {
      this.groupOf[piece] = into;
      this.members(into).push(piece);
    }
    this.groups.delete(absorbed);
    this.places[into] = place;
    return into;
  }
}
