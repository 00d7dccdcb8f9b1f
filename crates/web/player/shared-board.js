// The board of a guest at a shared table: the usual one, with the others' hands and the host's trays.

import { NOTHING, grown, overlaps, sizeOf, union } from "./geometry.js";
import { HOST_ID } from "./host-table.js";
import { announce, byId, say, showSwitch } from "./page.js";
import { playSnap } from "./sound.js";
import { TableBoard } from "./table-board.js";
import { HALO } from "./table-painter.js";
/** @import { Connection, Guest } from "./connection.js" */
/** @import { Area, Point } from "./geometry.js" */
/** @import { Grip, HostTable } from "./host-table.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Camera, Stage } from "./stage.js" */
/** @import { Place, Position, Table } from "./table.js" */

export const HOST_COLOUR = "#f2a93b";
const TAG_FONT = "bold 13px system-ui, sans-serif";
/** A finger that has let go is still shown to the others for this long. */
const LINGER_MILLIS = 1500;

/** @type {(guest: Guest) => string} */
export const colourOf = ({ colour }) => `rgb(${colour.join(",")})`;

/** @type {(one: Place, other: Place) => boolean} */
const isSamePlace = (one, other) =>
  one.offset[0] === other.offset[0] && one.offset[1] === other.offset[1] && one.turn === other.turn && one.layer === other.layer;

export class SharedBoard extends TableBoard {
  /** @type {Set<number>} The groups that others hold. */
  held = new Set();
  /** @type {Camera | undefined} While the trays are looked at, the view to go back to. */
  viewOfTable;
  trayIndex = -1;
  /** @type {number | undefined} */
  lingering;

  /**
   * @param {Table} table
   * @param {HostTable} host
   * @param {Connection} connection
   * @param {Picture} picture
   * @param {Stage} stage
   */
  constructor(table, host, connection, picture, stage) {
    super(table, { drop: (group, place, at) => this.dropAtHost(group, place, at) }, picture, stage);
    this.host = host;
    this.connection = connection;
    this.trays = host.trays;
    stage.element.addEventListener("pointermove", (event) => this.hover(event));
    stage.element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.point(null));
    this.follow(true);
  }

  /** @type {(piece: number, place: Place, at: Point) => Grip} */
  gripOn(piece, { offset, turn }, at) {
    const size = this.table.members(this.table.groupOf[piece]).length;
    return { deal: this.host.deal ?? 0, piece, size, offset, turn, at };
  }

  /** @type {(group: number, place: Place, at: Point) => void} */
  dropAtHost(group, place, at) {
    const grip = this.gripOn(group, place, at);
    this.connection.send({ drop: grip });
    this.host.undecided.push(grip);
    this.repaintGroup(group);
    this.follow(true);
    if (this.table.placeOf(group).isInFrame || this.table.members(this.table.groupOf[group]).length > grip.size) playSnap();
    clearTimeout(this.lingering);
    this.lingering = window.setTimeout(() => this.point(null), LINGER_MILLIS);
  }

  /** @param {Point | null} at */
  point(at) {
    if (!this.hand) this.connection.sendHand({ point: at });
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (event.pointerType !== "mouse") return;
    const { left, top } = this.stage.element.getBoundingClientRect();
    clearTimeout(this.lingering);
    this.point(this.stage.toTable([event.clientX - left, event.clientY - top]));
  }

  tellHand() {
    if (this.hand) this.connection.sendHand({ hold: this.gripOn(this.hand.piece, this.hand.place, this.hand.grip) });
  }

  /**
   * Brings the board up to date with the host's table. Only what has changed is painted again.
   * @param {boolean} havePiecesMoved
   */
  follow(havePiecesMoved) {
    const { table, host, hand, stage } = this;
    const heldBefore = this.held;
    const sizeInHand = () => (hand ? table.members(table.groupOf[hand.piece]).length : 0);
    const sizeBefore = sizeInHand();
    this.held = host.held();
    for (const group of [...heldBefore, ...this.held]) {
      if (heldBefore.has(group) !== this.held.has(group)) this.repaintGroup(group);
    }
    if (havePiecesMoved) this.followPieces();
    const isTaken = hand && (this.held.has(table.groupOf[hand.piece]) || table.placeOf(hand.piece).isInFrame);
    if (isTaken || sizeInHand() !== sizeBefore) {
      this.cancel();
      announce(say("web-taken"));
    } else if (havePiecesMoved) {
      this.tellHand();
    }
    stage.wake();
  }

  followPieces() {
    const { table, host, stage } = this;
    const before = table.position();
    host.foresee(table);
    this.stacking = table.stacking();
    this.repaintChangesSince(before);
    const [fetched, anchor] = this.hinted;
    if (table.groupOf[fetched] === table.groupOf[anchor]) this.hinted = [];
    if (this.showsOnlyEdges && !this.hand && table.isBorderClosed()) this.toggleEdges();
    if (this.trays !== host.trays || table.isWon()) stage.repaint();
    this.trays = host.trays;
    stage.bounds = this.trays.map(({ area }) => area).reduce(union, table.bounds);
    byId("trays").hidden = this.trays.length === 0;
  }

  /** @param {Position} before */
  repaintChangesSince({ groupOf, places }) {
    const { table, stage } = this;
    groupOf.forEach((group, piece) => {
      if (group === table.groupOf[piece] && isSamePlace(places[group], table.placeOf(piece))) return;
      for (const area of [table.areaOf(piece, places[group]), table.areaOf(piece)]) stage.repaint(grown(area, HALO));
    });
  }

  /** @param {number} group */
  isLifted(group) {
    return super.isLifted(group) || this.held.has(group);
  }

  /** @type {TableBoard["lift"]} */
  lift(piece, grip) {
    if (!this.connection.isWelcome) return;
    super.lift(piece, grip);
    this.tellHand();
  }

  /** @param {Point} point */
  drag(point) {
    super.drag(point);
    // A piece that is drawn from a tray takes the view back to the table.
    if (this.hand && this.viewOfTable) this.leaveTrays(false);
    this.tellHand();
  }

  /** @param {number} quarters */
  turn(quarters) {
    super.turn(quarters);
    this.tellHand();
  }

  cancel() {
    const wasHolding = this.hand !== undefined;
    super.cancel();
    if (wasHolding) this.point(null);
  }

  /** Looks at the next tray, and after the last one at the table again. */
  showNextTray() {
    const tray = this.trays[++this.trayIndex];
    if (!tray) {
      this.leaveTrays(true);
      return;
    }
    this.viewOfTable ??= this.stage.camera;
    this.cursor = undefined;
    this.stage.fit(grown(tray.area, 0.7));
    showSwitch("trays", true);
    announce(tray.name);
  }

  /** @param {boolean} isGliding */
  leaveTrays(isGliding) {
    const view = this.viewOfTable;
    if (view) this.stage.lookWith(view, isGliding);
    this.viewOfTable = undefined;
    this.trayIndex = -1;
    showSwitch("trays", false);
  }

  fit() {
    this.leaveTrays(false);
    super.fit();
  }

  /** @type {TableBoard["paintStill"]} */
  paintStill(pen, area) {
    for (const tray of this.table.isWon() ? [] : this.trays) {
      const [left, top] = tray.area;
      pen.fillStyle = "rgba(0,0,0,0.28)";
      pen.fillRect(left, top, ...sizeOf(tray.area));
      this.paintTag(pen, [left, top - 24 / this.stage.camera.zoom], tray.name, "#eef2f5");
    }
    super.paintStill(pen, area);
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintMoving(pen) {
    const { painter, table } = this;
    const view = this.stage.view();
    let drawn = NOTHING;
    for (const { id, at, held } of table.isWon() ? [] : this.host.hands.values()) {
      const guest = this.host.guests.find((other) => other.id === id);
      const colour = guest ? colourOf(guest) : HOST_COLOUR;
      for (const [group, place] of held) {
        drawn = union(drawn, painter.paintLifted(pen, group, place));
        if (table.members(group).length === 1 && overlaps(view, table.areaOf(group, place))) {
          drawn = union(drawn, painter.paintRing(pen, group, place, colour));
        }
      }
      if (at) drawn = union(drawn, this.paintPointer(pen, at, id === HOST_ID ? say("the-host") : guest?.name ?? "", colour));
    }
    drawn = union(drawn, super.paintMoving(pen));
    return drawn[0] === Infinity ? NOTHING : drawn;
  }

  /**
   * Paints someone's pointer with their name, and returns the area that it took.
   * @type {(pen: CanvasRenderingContext2D, at: Point, name: string, colour: string) => Area}
   */
  paintPointer(pen, [x, y], name, colour) {
    const pixel = 1 / this.stage.camera.zoom;
    pen.beginPath();
    for (const [across, down] of [[0, 0], [16, 7], [9, 9], [7, 16]]) pen.lineTo(x + across * pixel, y + down * pixel);
    pen.closePath();
    Object.assign(pen, { fillStyle: colour, strokeStyle: "#111b25", lineWidth: 2.5 * pixel, lineJoin: "round" });
    pen.stroke();
    pen.fill();
    return union([x, y, x, y], this.paintTag(pen, [x + 12 * pixel, y + 14 * pixel], name, colour));
  }

  /**
   * Paints words on a small label that keeps its size at any zoom, and returns the area that it took.
   * @type {(pen: CanvasRenderingContext2D, corner: Point, words: string, colour: string) => Area}
   */
  paintTag(pen, [x, y], words, colour) {
    const pixel = 1 / this.stage.camera.zoom;
    pen.save();
    pen.translate(x, y);
    pen.scale(pixel, pixel);
    pen.font = TAG_FONT;
    const width = pen.measureText(words).width + 12;
    pen.beginPath();
    pen.rect(0, 0, width, 20);
    pen.clip();
    pen.fillStyle = colour;
    pen.fill();
    pen.fillStyle = "#111b25";
    pen.fillText(words, 6, 15);
    pen.restore();
    return [x, y, x + width * pixel, y + 20 * pixel];
  }
}
