// The host's table as a guest knows it, and the guest's own drops that the host has yet to decide.

import { contains } from "./geometry.js";
/** @import { Guest, OtherHand, Tray, Update, Win } from "./connection.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Position, Table } from "./table.js" */

/**
 * A group in the guest's hand, as the host is told of it.
 * @typedef {{ deal: number, piece: number, size: number, offset: Point, turn: number, at: Point }} Grip
 */

export const HOST_ID = 0;

export class HostTable {
  /** @type {number | undefined} */
  deal;
  ownId = -1;
  /** @type {Position} */
  position = { groupOf: [], places: [] };
  /** @type {Tray[]} */
  trays = [];
  /** @type {Guest[]} */
  guests = [];
  /** @type {Map<number, OtherHand>} The others' hands, by their owners. */
  hands = new Map();
  /** @type {Win | undefined} */
  win;
  /** @type {Grip[]} */
  undecided = [];
  settled = 0;

  /**
   * Takes in an update, and tells whether any piece may lie elsewhere now.
   * @param {Update} update
   */
  apply({ deal, settled, welcome, guests, joined = [], placed = [], trays, hands = [], win }) {
    if (welcome) {
      this.ownId = welcome.id;
      this.undecided = [];
      this.settled = 0;
      this.hands.clear();
    }
    this.deal = deal;
    this.guests = guests ?? this.guests;
    this.trays = trays ?? this.trays;
    this.win = win ?? this.win;
    for (const [piece, group] of joined) this.position.groupOf[piece] = group;
    for (const [group, place] of placed) this.position.places[group] = place;
    for (const hand of hands) this.hands.set(hand.id, hand);
    for (const id of this.hands.keys()) {
      if (id !== HOST_ID && !this.guests.some((guest) => guest.id === id)) this.hands.delete(id);
    }
    const decided = this.undecided.splice(0, settled - this.settled);
    this.settled = settled;
    return joined.length + placed.length + decided.length > 0 || trays !== undefined;
  }

  /** The groups that others hold. */
  held() {
    return new Set([...this.hands.values()].flatMap(({ held, more = [] }) => [...held.map(([group]) => group), ...more]));
  }

  /**
   * Sets a table to the host's, and then makes the undecided drops on it as the host most likely will.
   * @param {Table} table
   */
  foresee(table) {
    table.restore(this.position);
    const held = this.held();
    for (const group of held) table.places[group] = { ...table.places[group], isHeld: true };
    for (const { piece, size, offset, turn, at } of this.undecided) {
      const group = table.groupOf[piece];
      if (held.has(group) || table.members(group).length !== size) continue;
      const isInTray = this.trays.some(({ area }) => contains(area, at));
      if (isInTray) table.places[group] = { ...table.places[group], offset, turn, isInTray };
      else table.drop(group, offset, turn);
    }
  }
}
