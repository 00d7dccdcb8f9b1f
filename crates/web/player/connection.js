// A guest's socket to the shared table. It comes back by itself after a sleep or a gap in the network.

import { keep, recall } from "./storage.js";
/** @import { Area, Point } from "./geometry.js" */
/** @import { Place } from "./table.js" */

/** @typedef {{ id: number, name: string, colour: number[], isHere: boolean }} Guest */
/** @typedef {{ id: number, at: Point | null, held: [group: number, place: Place][], more?: number[] }} OtherHand */
/** @typedef {{ name: string, area: Area }} Tray */
/** @typedef {{ joins: [name: string | null, joins: number][] }} Win */
/**
 * What has changed at the table. The sharing crate's `protocol.rs` explains each part.
 * @typedef {object} Update
 * @property {number} deal
 * @property {number} millis
 * @property {number} settled
 * @property {{ id: number, key: string }} [welcome]
 * @property {Guest[]} [guests]
 * @property {[piece: number, group: number][]} [joined]
 * @property {[group: number, place: Place][]} [placed]
 * @property {Tray[]} [trays]
 * @property {OtherHand[]} [hands]
 * @property {Win} [win]
 */
/**
 * What is told of a connection.
 * @typedef {object} Listener
 * @property {(update: Update) => void} hear
 * @property {() => void} interrupt The socket is lost, and will be opened again.
 * @property {(reason: string) => void} end The socket is closed for good.
 */

const ALIVE_MILLIS = 1500;
/** The host sends something every second, so this much silence means that the socket is dead. */
const SILENCE_MILLIS = 5000;
const RETRY_MILLIS = 1000;
/** A hand's place is sent no more often than this. */
const HAND_MILLIS = 25;

export class Connection {
  /** @type {WebSocket | undefined} */
  socket;
  isWelcome = false;
  isOver = false;
  lastHeard = 0;
  /** @type {unknown} The newest message about the hand, while it waits for its turn. */
  nextHand;
  /** @type {number | undefined} */
  handTimer;

  /**
   * @param {string} name
   * @param {Listener} listener
   */
  constructor(name, listener) {
    this.name = name;
    this.listener = listener;
    this.open();
    setInterval(() => this.keepAlive(), ALIVE_MILLIS);
    document.addEventListener("visibilitychange", () => this.keepAlive());
  }

  open() {
    if (this.socket || this.isOver) return;
    const query = new URLSearchParams({ name: this.name, earlier: `${recall("key") ?? ""}` });
    const socket = new WebSocket(`ws://${location.host}${location.pathname}/socket?${query}`);
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.lastHeard = Date.now();
  }

  /** @param {Update & { end?: string }} message */
  receive(message) {
    this.lastHeard = Date.now();
    if (message.end === "lost" || message.end === "refused") {
      this.lose();
    } else if (message.end) {
      this.end(message.end);
    } else {
      if (message.welcome) {
        // From now on the page's address is the guest's own link, so a reload comes back as the same guest.
        history.replaceState(null, "", `/${message.welcome.key}#seated`);
        keep("key", message.welcome.key);
        this.isWelcome = true;
      }
      this.listener.hear(message);
    }
  }

  close() {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.isWelcome = false;
  }

  /** @param {string} reason */
  end(reason) {
    this.close();
    this.isOver = true;
    this.listener.end(reason);
  }

  async lose() {
    const wasWelcome = this.isWelcome;
    this.close();
    this.listener.interrupt();
    if (wasWelcome) {
      setTimeout(() => this.keepAlive(), RETRY_MILLIS / 5);
      return;
    }
    // A socket does not say why it was refused, but the page does.
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => undefined);
    if (page?.status === 404) this.end("gone");
  }

  keepAlive() {
    if (this.socket && Date.now() - this.lastHeard > SILENCE_MILLIS) this.lose();
    if (this.isWelcome) this.socket?.send('"alive"');
    else if (!document.hidden) this.open();
  }

  /**
   * Sends a message at once, in place of any about the hand that is still waiting.
   * @param {unknown} message
   */
  send(message) {
    this.nextHand = undefined;
    if (this.isWelcome) this.socket?.send(JSON.stringify(message));
  }

  /**
   * Sends a message about the hand soon, unless a newer one comes first.
   * @param {unknown} message
   */
  sendHand(message) {
    this.nextHand = message;
    if (this.handTimer !== undefined) return;
    this.send(message);
    this.handTimer = window.setTimeout(() => {
      this.handTimer = undefined;
      if (this.nextHand) this.sendHand(this.nextHand);
    }, HAND_MILLIS);
  }
}
