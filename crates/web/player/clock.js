// The game's clock. It starts with the first move, and stops while the page is hidden.

import { byId } from "./page.js";

/** A longer wait between two ticks means that the device has slept. */
const LONGEST_TICK_MILLIS = 3000;

export class Clock {
  millis = 0;
  lastTick = 0;
  /** @type {number | undefined} */
  timer;

  start() {
    if (this.timer !== undefined) return;
    this.lastTick = performance.now();
    this.timer = window.setInterval(() => this.tick(), 1000);
  }

  stop() {
    this.tick();
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** @param {number} millis */
  set(millis) {
    this.millis = millis;
    byId("clock").textContent = this.text();
  }

  tick() {
    const passed = performance.now() - this.lastTick;
    this.lastTick += passed;
    if (this.timer !== undefined && !document.hidden && passed < LONGEST_TICK_MILLIS) this.set(this.millis + passed);
  }

  text() {
    const secs = Math.floor(this.millis / 1000);
    const [hours, minutes] = [Math.floor(secs / 3600), Math.floor(secs / 60) % 60];
    /** @type {(part: number) => string} */
    const padded = (part) => `${part}`.padStart(2, "0");
    return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(secs % 60)}`;
  }
}
