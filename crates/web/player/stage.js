// The two canvases on which a puzzle is shown, and the camera that looks at it. What lies still is on the lower canvas
// and what moves on the upper one, so a frame of dragging costs the same however large the puzzle is.

import { NOTHING, around, centreOf, clamp, contains, grown, minus, plus, sizeOf, times, union } from "./geometry.js";
import { byId, isMotionReduced } from "./page.js";
/** @import { Area, Point } from "./geometry.js" */

/**
 * What a stage shows. Both are handed a pen that draws in the table's units.
 * @typedef {object} Painter
 * @property {(pen: CanvasRenderingContext2D, area: Area) => void} paintStill Paints what lies still in an area.
 * @property {(pen: CanvasRenderingContext2D) => Area} paintMoving Paints what moves, and returns the area it took.
 */
/** @typedef {{ middle: Point, zoom: number }} Camera `zoom` is in CSS pixels to a unit. */

const GLIDE_MILLIS = 350;
const MAX_ZOOM = 320;
/** Phones have more pixels than a jigsaw needs, and each costs memory. */
const MAX_PIXEL_RATIO = 2;
/** The size of one repeat of the cloth's grain, in CSS pixels. */
const GRAIN_SIDE = 420;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function newPen(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Stage {
  element = byId("table");
  still = newPen(1, 1);
  moving = newPen(1, 1);
  /** @type {Point} The size in CSS pixels. */
  size = [1, 1];
  pixelRatio = 1;
  /** @type {Camera} */
  camera = { middle: [0, 0], zoom: 1 };
  /** @type {{ from: Camera, to: Camera, start: number } | undefined} */
  glide;
  /** @type {Area | undefined} The area that is kept in view when the stage changes size, until the player looks away. */
  fitted;
  /** @type {Area} The area that the camera's middle stays in. */
  bounds = [0, 0, 1, 1];
  /** @type {Painter | undefined} */
  painter;
  /** The part of the lower canvas that is out of date, in the table's units. */
  stale = NOTHING;
  /** What the last frame drew on the upper canvas, in its pixels. */
  drawn = NOTHING;
  isFrameWanted = false;

  constructor() {
    this.element.append(this.still.canvas, this.moving.canvas);
    this.element.style.backgroundSize = `${GRAIN_SIDE}px`;
    this.resize();
    new ResizeObserver(() => this.resize()).observe(this.element);
    // A phone may empty the canvases of a page that it has put away.
    document.addEventListener("visibilitychange", () => this.repaint());
  }

  resize() {
    const { width, height } = this.element.getBoundingClientRect();
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const isSame = width === this.size[0] && height === this.size[1] && pixelRatio === this.pixelRatio;
    if (isSame || width * height === 0) return;
    this.size = [width, height];
    this.pixelRatio = pixelRatio;
    for (const { canvas } of [this.still, this.moving]) {
      canvas.width = Math.round(width * pixelRatio);
      canvas.height = Math.round(height * pixelRatio);
    }
    if (this.fitted && this.glide) this.glide.to = this.cameraFor(this.fitted);
    else if (this.fitted) this.camera = this.cameraFor(this.fitted);
    this.repaint();
  }

  /** The canvases' pixels to a unit. */
  scale() {
    return this.camera.zoom * this.pixelRatio;
  }

  /** The part of the table that is in view. */
  view() {
    return around(this.camera.middle, times(this.size, 0.5 / this.camera.zoom));
  }

  /** @param {Point} onStage */
  toTable(onStage) {
    return plus(this.camera.middle, times(minus(onStage, times(this.size, 0.5)), 1 / this.camera.zoom));
  }

  /** @type {(area: Area) => Camera} */
  cameraFor(area) {
    const [width, height] = sizeOf(area);
    return { middle: centreOf(area), zoom: Math.min(this.size[0] / width, this.size[1] / height) };
  }

  /** @param {Area} area */
  fit(area, isGliding = true) {
    this.lookWith(this.cameraFor(area), isGliding);
    this.fitted = area;
  }

  /** @param {Camera} camera */
  lookWith(camera, isGliding = false) {
    this.fitted = undefined;
    this.glide = isGliding && !isMotionReduced() ? { from: this.camera, to: camera, start: performance.now() } : undefined;
    if (!this.glide) this.camera = camera;
    this.repaint();
  }

  /**
   * Shifts the view by CSS pixels, and zooms about a point of the stage.
   * @param {Point} shift
   * @param {Point} [about]
   */
  move(shift, factor = 1, about = times(this.size, 0.5), isGliding = false) {
    const held = this.toTable(minus(about, shift));
    const widest = this.cameraFor(this.bounds).zoom;
    const zoom = clamp(this.camera.zoom * factor, Math.min(widest / 2, this.camera.zoom), Math.max(MAX_ZOOM, 2 * widest));
    const [x, y] = minus(held, times(minus(about, times(this.size, 0.5)), 1 / zoom));
    const [left, top, right, bottom] = this.bounds;
    this.lookWith({ middle: [clamp(x, left, right), clamp(y, top, bottom)], zoom }, isGliding);
  }

  /**
   * Moves the view as little as brings an area into it.
   * @param {Area} area
   */
  bringIntoView(area, isGliding = true) {
    const view = this.view();
    if (contains(view, [area[0], area[1]]) && contains(view, [area[2], area[3]])) return;
    const zoom = Math.min(this.camera.zoom, this.cameraFor(area).zoom);
    const [across, down] = times(this.size, 0.5 / zoom);
    const [x, y] = this.camera.middle;
    this.lookWith({ middle: [clamp(x, area[2] - across, area[0] + across), clamp(y, area[3] - down, area[1] + down)], zoom }, isGliding);
  }

  /**
   * Has an area of the lower canvas painted again, or else all of it.
   * @param {Area} [area]
   */
  repaint(area = [-1e4, -1e4, 1e4, 1e4]) {
    this.stale = union(this.stale, area);
    this.wake();
  }

  /** Asks for a frame, which paints the upper canvas. */
  wake() {
    if (!this.isFrameWanted) requestAnimationFrame(() => this.frame());
    this.isFrameWanted = true;
  }

  frame() {
    this.isFrameWanted = false;
    this.followGlide();
    const { still, moving, painter, stale } = this;
    this.stale = NOTHING;
    if (stale !== NOTHING) {
      const [left, top, right, bottom] = this.inPixels(stale);
      still.save();
      still.beginPath();
      still.rect(left, top, right - left, bottom - top);
      still.clip();
      still.clearRect(left, top, right - left, bottom - top);
      this.aim(still);
      const [from, to] = [this.toTable(times([left, top], 1 / this.pixelRatio)), this.toTable(times([right, bottom], 1 / this.pixelRatio))];
      painter?.paintStill(still, [...from, ...to]);
      still.restore();
    }
    if (this.drawn !== NOTHING) moving.clearRect(this.drawn[0], this.drawn[1], ...sizeOf(this.drawn));
    moving.save();
    this.aim(moving);
    const drawn = painter?.paintMoving(moving) ?? NOTHING;
    moving.restore();
    this.drawn = drawn === NOTHING ? NOTHING : this.inPixels(drawn);
  }

  followGlide() {
    if (!this.glide) return;
    const { from, to, start } = this.glide;
    const progress = Math.min((performance.now() - start) / GLIDE_MILLIS, 1);
    const eased = 1 - (1 - progress) ** 3;
    this.camera = {
      middle: plus(from.middle, times(minus(to.middle, from.middle), eased)),
      zoom: from.zoom * (to.zoom / from.zoom) ** eased,
    };
    if (progress === 1) this.glide = undefined;
    this.repaint();
  }

  /**
   * The whole pixels of the canvases that an area of the table touches.
   * @type {(area: Area) => Area}
   */
  inPixels(area) {
    const view = this.view();
    const { width, height } = this.still.canvas;
    const [left, top, right, bottom] = grown(area, 3 / this.scale())
      .map((length, side) => clamp(Math.round((length - view[side % 2]) * this.scale()), 0, side % 2 ? height : width));
    return [left, top, right, bottom];
  }

  /**
   * Makes a pen draw in the table's units.
   * @param {CanvasRenderingContext2D} pen
   */
  aim(pen) {
    const [left, top] = this.view();
    const scale = this.scale();
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  }
}
