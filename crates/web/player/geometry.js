// Points, areas and quarter turns. Lengths are in units of a piece's shorter side, and y grows downwards.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/** @type {Area} What `union` starts from. */
export const NOTHING = [Infinity, Infinity, -Infinity, -Infinity];

/** @type {(one: Point, other: Point) => Point} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** @type {(one: Point, other: Point) => Point} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** @type {(point: Point, factor: number) => Point} */
export const times = ([x, y], factor) => [x * factor, y * factor];

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * A point after clockwise quarter turns about the origin.
 * @type {(point: Point, turn: number) => Point}
 */
export function turned([x, y], turn) {
  switch (turn & 3) {
    case 0: return [x, y];
    case 1: return [-y, x];
    case 2: return [-x, -y];
    default: return [y, -x];
  }
}

/** @type {(centre: Point, halfSize: Point) => Area} */
export function around([x, y], halfSize) {
  const across = Math.abs(halfSize[0]);
  const down = Math.abs(halfSize[1]);
  return [x - across, y - down, x + across, y + down];
}

/** @type {(area: Area) => Point} */
export const centreOf = ([left, top, right, bottom]) => [(left + right) / 2, (top + bottom) / 2];

/** @type {(area: Area) => Point} */
export const sizeOf = ([left, top, right, bottom]) => [right - left, bottom - top];

/** @type {(area: Area, by: number) => Area} */
export const grown = ([left, top, right, bottom], by) => [left - by, top - by, right + by, bottom + by];

/** @type {(area: Area, by: Point) => Area} */
export const shifted = ([left, top, right, bottom], [x, y]) => [left + x, top + y, right + x, bottom + y];

/** @type {(area: Area, turn: number) => Area} */
export const turnedArea = (area, turn) => around(turned(centreOf(area), turn), turned(times(sizeOf(area), 0.5), turn));

/** @type {(one: Area, other: Area) => Area} */
export function union(one, other) {
  return [
    Math.min(one[0], other[0]), Math.min(one[1], other[1]),
    Math.max(one[2], other[2]), Math.max(one[3], other[3]),
  ];
}

/** @type {(area: Area, point: Point) => boolean} */
export const contains = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;

/** @type {(one: Area, other: Area) => boolean} */
export const overlaps = (one, other) => one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];

/**
 * The shortest shift that brings an area inside another.
 * @type {(area: Area, outer: Area) => Point}
 */
export function shiftInto(area, outer) {
  /** @type {(axis: number) => number} */
  const along = (axis) => Math.max(outer[axis] - area[axis], 0) + Math.min(outer[axis + 2] - area[axis + 2], 0);
  return [along(0), along(1)];
}

/**
 * The first item with the lowest cost, or nothing if no cost is finite.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} cost
 * @returns {T | undefined}
 */
export function cheapest(items, cost) {
  let best;
  let lowest = Infinity;
  for (const item of items) {
    const its = cost(item);
    if (its < lowest) {
      best = item;
      lowest = its;
    }
  }
  return best;
}
