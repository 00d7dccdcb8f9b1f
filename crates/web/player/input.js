// Turns fingers, the mouse, the wheel and the keys into what a board and the camera understand.

import { distance, minus, plus, times } from "./geometry.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Painter, Stage } from "./stage.js" */

/**
 * What can be done to a puzzle on the stage. Points are on the table.
 * @typedef {object} Controls
 * @property {(point: Point, isFinger: boolean) => boolean} press Takes what lies there, if anything does.
 * @property {(point: Point) => void} drag
 * @property {(isTap: boolean) => void} release
 * @property {(keepsSelection?: boolean) => void} cancel Puts back what is held.
 * @property {(way: Point, isFast: boolean) => void} arrow
 * @property {() => void} confirm
 * @property {(quarters: number) => void} [turn]
 * @property {() => void} hint
 * @property {() => void} fit
 * @property {() => Area} everything
 * @property {() => void} changed
 */
/** @typedef {Controls & Painter} Board */

/** A press that strays less than this many CSS pixels is a tap. */
const TAP_PIXELS = 6;
const DOUBLE_TAP_MILLIS = 350;
const ZOOM_STEP = 1.25;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Follows the pointers on the stage. One holds a piece or moves the view, and two move and zoom it. */
class Pointers {
  /** @type {Map<number, Point>} Where each pointer that is down was last. */
  down = new Map();
  /** @type {number | undefined} The pointer that holds something. */
  holder;
  /** @type {Point | undefined} Where the first pointer came down, for as long as it may be a tap. */
  tapAt;
  lastTapTime = -Infinity;

  /**
   * @param {Stage} stage
   * @param {Board} board
   */
  constructor(stage, board) {
    this.stage = stage;
    this.board = board;
  }

  /** @type {(event: MouseEvent) => Point} */
  pointOf(event) {
    const { left, top } = this.stage.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {PointerEvent} event */
  press(event) {
    const point = this.pointOf(event);
    this.stage.element.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, point);
    if (this.down.size > 1) {
      // A finger that has not yet moved its piece was the first of a pinch.
      if (this.tapAt) this.letGo();
      this.tapAt = undefined;
      return;
    }
    this.tapAt = point;
    if (event.button !== 1 && this.board.press(this.stage.toTable(point), event.pointerType !== "mouse")) {
      this.holder = event.pointerId;
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const last = this.down.get(event.pointerId);
    const point = this.pointOf(event);
    if (!last || (this.tapAt && distance(point, this.tapAt) < TAP_PIXELS)) return;
    // The right button turns a piece with a click, and moves the view with a drag.
    if (this.tapAt && event.buttons === 2) this.letGo();
    this.tapAt = undefined;
    this.down.set(event.pointerId, point);
    const other = [...this.down].find(([id]) => id !== event.pointerId && id !== this.holder)?.[1];
    if (event.pointerId !== this.holder && other) {
      const factor = Math.max(distance(point, other), 1) / Math.max(distance(last, other), 1);
      this.stage.move(times(minus(point, last), 0.5), factor, times(plus(point, other), 0.5));
    } else if (event.pointerId !== this.holder) {
      this.stage.move(minus(point, last));
    }
    this.carry();
  }

  /** Keeps what is held under its pointer, also when the view has moved. */
  carry() {
    const point = this.holder === undefined ? undefined : this.down.get(this.holder);
    if (point) this.board.drag(this.stage.toTable(point));
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.down.delete(event.pointerId)) return;
    const { tapAt } = this;
    this.tapAt = undefined;
    if (event.pointerId === this.holder) {
      this.holder = undefined;
      this.board.release(tapAt !== undefined);
    } else if (tapAt) {
      const isDouble = event.timeStamp - this.lastTapTime < DOUBLE_TAP_MILLIS;
      this.lastTapTime = isDouble ? -Infinity : event.timeStamp;
      if (isDouble) this.stage.move([0, 0], 2, tapAt, true);
    }
  }

  letGo() {
    this.holder = undefined;
    this.board.cancel(true);
  }

  abandon() {
    this.down.clear();
    this.tapAt = undefined;
    this.holder = undefined;
    this.board.cancel();
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    // A browser gives a pinch on a trackpad as a wheel with Ctrl, and two fingers' scrolling in fine steps.
    const isScroll = isInPixels && !event.ctrlKey && (event.deltaX !== 0 || Math.abs(event.deltaY) < 40);
    const notches = isInPixels && Math.abs(event.deltaY) < 40 ? event.deltaY / 22 : Math.sign(event.deltaY);
    if (isScroll) this.stage.move([-event.deltaX, -event.deltaY]);
    else this.stage.move([0, 0], ZOOM_STEP ** -notches, this.pointOf(event));
    this.carry();
  }
}

/**
 * Has a board and its stage follow the player. `commands` are what the buttons do, by the letters of their keys.
 * @type {(stage: Stage, board: Board, commands: Record<string, () => void>) => void}
 */
export function listen(stage, board, commands) {
  const pointers = new Pointers(stage, board);
  const { element } = stage;
  element.addEventListener("pointerdown", (event) => pointers.press(event));
  element.addEventListener("pointermove", (event) => pointers.move(event));
  element.addEventListener("pointerup", (event) => pointers.release(event));
  element.addEventListener("pointercancel", () => pointers.abandon());
  element.addEventListener("wheel", (event) => pointers.wheel(event), { passive: false });
  // Otherwise a quick drag ends as a fling, which swallows the next tap on a button.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", () => pointers.abandon());
  addEventListener("keydown", (event) => {
    if (element.closest("[inert]") || event.altKey || event.defaultPrevented) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const isOnControl = event.target instanceof HTMLElement && event.target.closest("button, a, #ending");
    /** @type {Record<string, () => void>} */
    const actions = {
      ...commands,
      "Escape": () => pointers.abandon(),
      "r": () => board.turn?.(event.shiftKey ? -1 : 1),
      "+": () => stage.move([0, 0], ZOOM_STEP),
      "=": () => stage.move([0, 0], ZOOM_STEP),
      "-": () => stage.move([0, 0], 1 / ZOOM_STEP),
    };
    if (!isOnControl) actions.Enter = actions[" "] = () => board.confirm();
    if (key in ARROWS && !(isOnControl && isOnControl.id === "ending")) {
      element.focus();
      actions[key] = () => board.arrow(ARROWS[key], event.shiftKey);
    }
    // Of the browser's own shortcuts, only undo is taken.
    if (!(key in actions) || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    event.preventDefault();
    actions[key]();
  });
}
