// Playing Pieces: the hand, the keyboard's cursor and the table's tools. Where a move goes is up to its `Moves`.

import { NOTHING, around, centreOf, cheapest, contains, distance, grown, minus, plus, sizeOf, times, turned, union } from "./geometry.js";
import { hintFor } from "./hint.js";
import { announce, say, showSwitch } from "./page.js";
import { outlineOf } from "./sprites.js";
import { OUTLINE_STEPS } from "./table.js";
import { HALO, TablePainter } from "./table-painter.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Board } from "./input.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Place, Table } from "./table.js" */

/**
 * Where the player's moves go. It changes the table, and then tells the board so.
 * @typedef {object} Moves
 * @property {(group: number, place: Place, grip: Point) => void} drop
 */
/** @typedef {{ piece: number, place: Place, grip: Point }} Hand `grip` is the point of the table where it holds. */

const HINT_COLOUR = "#7df0e0";
/** A finger that misses every piece still takes one that is within this many CSS pixels. */
const FINGER_REACH = 14;
/** A puzzle opens with every piece in view, unless that leaves them smaller than this many CSS pixels. */
const SMALLEST_OPENING_ZOOM = 14;
const CLOSE_ZOOM = 36;
/** An arrow key carries a piece this far, which is near enough to snap wherever it has to go. */
const KEY_STEP = 0.2;

/** @implements {Board} */
export class TableBoard {
  /** @type {Hand | undefined} */
  hand;
  /** @type {number | undefined} The piece under the keyboard's cursor. */
  cursor;
  /** @type {number[]} */
  hinted = [];
  showsOnlyEdges = false;
  wasEdgeMovedLast = true;

  /**
   * @param {Table} table
   * @param {Moves} moves
   * @param {Picture} picture
   * @param {Stage} stage
   */
  constructor(table, moves, picture, stage) {
    this.table = table;
    this.moves = moves;
    this.stage = stage;
    this.stacking = table.stacking();
    stage.bounds = table.bounds;
    stage.fit(this.everything(), false);
    if (stage.camera.zoom < SMALLEST_OPENING_ZOOM && !table.isWon()) {
      stage.lookWith({ middle: [0, 0], zoom: CLOSE_ZOOM });
    }
    this.painter = new TablePainter(table, picture, stage);
  }

  /** An area that holds every piece on the table, with the frame in its middle. */
  everything() {
    const { table } = this;
    const middle = centreOf(table.cut.frame);
    const onTable = [...table.groupOf.keys()].filter((piece) => !table.placeOf(piece).isInTray);
    const [left, top, right, bottom] = onTable.map((piece) => table.areaOf(piece)).reduce(union, table.cut.frame);
    const half = /** @type {Point} */ ([Math.max(middle[0] - left, right - middle[0]), Math.max(middle[1] - top, bottom - middle[1])]);
    return around(middle, times(half, 1.04));
  }

  /** Brings the board up to date with its table. */
  changed() {
    this.stacking = this.table.stacking();
    this.hinted = [];
    if (this.showsOnlyEdges && this.table.isBorderClosed()) {
      this.toggleEdges();
      announce(say("border-closed"));
    }
    this.stage.repaint();
  }

  /** @param {number} group */
  isShown(group) {
    return !this.showsOnlyEdges || !this.table.isLoose(group) || this.table.hasEdgePiece(group);
  }

  /** @param {number} group */
  isLifted(group) {
    return this.hand !== undefined && this.table.groupOf[this.hand.piece] === group;
  }

  /** The groups that lie on show, lowest first. */
  lying() {
    return this.stacking.filter((group) => this.isShown(group) && !this.isLifted(group));
  }

  /** The pieces that can be taken, topmost first. */
  movable() {
    const groups = this.lying().filter((group) => !this.table.places[group].isInFrame);
    return groups.reverse().flatMap((group) => this.table.members(group));
  }

  /** @type {(pen: CanvasRenderingContext2D, area: Area) => void} */
  paintStill(pen, area) {
    this.painter.paintTable(pen, area, this.lying());
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintMoving(pen) {
    const { hand, painter, table, cursor } = this;
    /** @type {(piece: number) => Place} */
    const placeOf = (piece) => (hand && table.groupOf[piece] === table.groupOf[hand.piece] ? hand.place : table.placeOf(piece));
    const areas = hand ? [painter.paintLifted(pen, table.groupOf[hand.piece], hand.place)] : [];
    for (const piece of this.hinted) areas.push(painter.paintRing(pen, piece, placeOf(piece), HINT_COLOUR));
    if (cursor !== undefined && !table.isWon()) areas.push(painter.paintRing(pen, cursor, placeOf(cursor), "#fff"));
    return areas.reduce(union, NOTHING);
  }

  /**
   * The topmost piece at a point, or else the nearest within `reach` of it.
   * @type {(point: Point, reach: number) => number | undefined}
   */
  pieceAt(point, reach) {
    const { table } = this;
    const near = this.movable().filter((piece) => contains(grown(table.areaOf(piece), reach), point));
    const covering = near.find((piece) => {
      const { offset, turn } = table.placeOf(piece);
      const inOutline = times(turned(minus(point, offset), -turn), OUTLINE_STEPS);
      return this.stage.still.isPointInPath(outlineOf(table.cut, piece), ...inOutline);
    });
    if (covering !== undefined || reach === 0) return covering;
    return cheapest(near, (piece) => distance(table.centre(piece), point));
  }

  /**
   * @param {number} piece
   * @param {Point} grip
   */
  lift(piece, grip) {
    this.hand = { piece, place: this.table.placeOf(piece), grip };
    this.repaintGroup(this.table.groupOf[piece]);
  }

  /** @param {number} group */
  repaintGroup(group) {
    for (const piece of this.table.members(group)) this.stage.repaint(grown(this.table.areaOf(piece), HALO));
  }

  /** @type {Board["press"]} */
  press(point, isFinger) {
    this.cancel();
    this.cursor = undefined;
    // While the pieces are small, a finger needs room between them to move the view.
    const piece = this.pieceAt(point, isFinger ? Math.min(FINGER_REACH / this.stage.camera.zoom, 0.15) : 0);
    if (piece !== undefined) this.lift(piece, point);
    return piece !== undefined;
  }

  /** @param {Point} point */
  drag(point) {
    const { hand } = this;
    if (!hand) return;
    hand.place = { ...hand.place, offset: plus(hand.place.offset, minus(point, hand.grip)) };
    hand.grip = point;
    this.stage.wake();
  }

  /** @param {boolean} isTap */
  release(isTap) {
    if (isTap) this.turn(1);
    const { hand, table } = this;
    if (!hand || (isTap && !table.cut.hasRotation)) {
      this.cancel();
      return;
    }
    this.hand = undefined;
    this.wasEdgeMovedLast = table.cut.pieces[hand.piece].isBorder;
    this.moves.drop(table.groupOf[hand.piece], hand.place, hand.grip);
  }

  cancel() {
    if (this.hand) this.repaintGroup(this.table.groupOf[this.hand.piece]);
    this.hand = undefined;
    this.stage.wake();
  }

  /**
   * Turns what is in the hand about the piece that it holds, or else the group under the cursor.
   * @param {number} quarters
   */
  turn(quarters) {
    const { hand, table, cursor } = this;
    if (!table.cut.hasRotation) return;
    if (hand) {
      const pivot = table.centre(hand.piece, hand.place);
      const offset = plus(pivot, turned(minus(hand.place.offset, pivot), quarters));
      hand.place = { ...hand.place, offset, turn: (hand.place.turn + quarters) & 3 };
      this.stage.wake();
    } else if (cursor !== undefined && this.movable().includes(cursor)) {
      this.lift(cursor, table.centre(cursor));
      this.turn(quarters);
      this.release(false);
    }
  }

  /** @type {Board["arrow"]} */
  arrow(way, isFast) {
    const { hand, table, stage } = this;
    if (hand) {
      this.drag(plus(hand.grip, times(way, isFast ? 5 * KEY_STEP : KEY_STEP)));
      stage.bringIntoView(grown(table.areaOf(hand.piece, hand.place), 1), false);
      this.describe(hand.piece, hand.place);
      return;
    }
    const from = this.cursor === undefined ? stage.camera.middle : table.centre(this.cursor);
    const next = cheapest(this.movable(), (piece) => {
      const [x, y] = minus(table.centre(piece), from);
      const ahead = x * way[0] + y * way[1];
      const aside = Math.abs(x * way[1] - y * way[0]);
      if (this.cursor === undefined) return Math.hypot(x, y);
      return ahead > 0.01 ? ahead + 2 * aside : Infinity;
    });
    if (next !== undefined) this.pointAt(next);
  }

  /** @param {number} piece */
  pointAt(piece) {
    this.cursor = piece;
    this.stage.bringIntoView(grown(this.table.areaOf(piece), HALO));
    this.stage.wake();
    this.describe(piece, this.table.placeOf(piece));
  }

  /**
   * @param {number} piece
   * @param {Place} place
   */
  describe(piece, place) {
    const count = this.table.members(this.table.groupOf[piece]).length;
    const [across, down] = this.table.centre(piece, place).map((length) => length.toFixed(1));
    const alone = this.table.cut.pieces[piece].isBorder ? say("spoken-edge-piece") : say("spoken-inner-piece");
    announce(`${count > 1 ? say("spoken-group", { count }) : alone}. ${say("spoken-place", { across, down })}`);
  }

  confirm() {
    if (this.hand) this.release(false);
    else if (this.cursor !== undefined && this.movable().includes(this.cursor)) this.lift(this.cursor, this.table.centre(this.cursor));
    else this.arrow([1, 0], false);
  }

  hint() {
    const { table, stage } = this;
    this.cancel();
    this.hinted = hintFor(table, stage.view(), this.showsOnlyEdges || this.wasEdgeMovedLast);
    if (this.hinted.length === 0) return;
    if (this.cursor !== undefined) this.cursor = this.hinted[0];
    stage.bringIntoView(grown(this.hinted.map((piece) => table.areaOf(piece)).reduce(union), 0.5));
    announce(say("hint-pieces"));
  }

  /** Fits every piece in view, or the frame if they already are. */
  fit() {
    const { stage, table } = this;
    const everything = this.everything();
    const showsAll = stage.fitted !== undefined && sizeOf(stage.fitted)[0] >= sizeOf(everything)[0];
    stage.fit(showsAll && !table.isWon() ? grown(table.cut.frame, 0.3) : everything);
  }

  toggleEdges() {
    this.cancel();
    this.showsOnlyEdges = !this.showsOnlyEdges;
    this.hinted = [];
    this.cursor = undefined;
    showSwitch("edges", this.showsOnlyEdges);
    this.stage.repaint();
  }
}
