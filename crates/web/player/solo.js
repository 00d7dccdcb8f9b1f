// A puzzle that is played alone: its undo, its clock, and its place in the browser's storage.

import { Clock } from "./clock.js";
import { announce, enable, notify, percentOf, say, showProgress } from "./page.js";
import { playSnap, playWin } from "./sound.js";
import { keep, onKeptElsewhere, recall } from "./storage.js";
/** @import { Board } from "./input.js" */

const MAX_UNDO = 300;

/**
 * A game in either style, whose positions are plain data.
 * @template P
 * @typedef {{ position(): P, restore(position: P): void, progress(): number, isWon(): boolean }} Game
 */

/** @template P */
export class Solo {
  /** @type {P[]} */
  earlier = [];
  clock = new Clock();
  /** @type {Board | undefined} */
  board;
  hasWarned = false;
  /** Whether the game was taken up from the storage. */
  wasBegun = false;

  /**
   * Takes up the game where it was left.
   * @param {string} key The name under which the game is stored.
   * @param {Game<P>} game
   * @param {(stored: any) => boolean} isPosition Whether what was stored can be a position of this game.
   * @param {(isWon: boolean) => void} showEnding
   */
  constructor(key, game, isPosition, showEnding) {
    this.key = key;
    this.game = game;
    this.dealt = game.position();
    this.isPosition = isPosition;
    this.showEnding = showEnding;
    this.load();
  }

  /** @param {Board} board */
  begin(board) {
    this.board = board;
    this.show();
    // Storage is tried at once, so that the player knows before any work is at stake.
    if (!keep("works", true)) this.warn();
    onKeptElsewhere(this.key, () => {
      this.clock.stop();
      board.cancel();
      this.earlier = [];
      this.load();
      this.show();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && this.clock.timer !== undefined) this.store();
    });
  }

  load() {
    const stored = /** @type {{ position?: P, millis?: unknown } | null} */ (recall(this.key));
    if (!stored?.position || !this.isPosition(stored.position)) return;
    this.wasBegun = true;
    this.game.restore(stored.position);
    this.clock.set(Number(stored.millis) || 0);
  }

  store() {
    this.clock.tick();
    if (!keep(this.key, { position: this.game.position(), millis: this.clock.millis })) this.warn();
  }

  warn() {
    if (!this.hasWarned) notify(say("web-cannot-keep"));
    this.hasWarned = true;
  }

  show() {
    this.board?.changed();
    showProgress(this.game.progress());
    enable("undo", this.earlier.length > 0 && !this.game.isWon());
    this.showEnding(this.game.isWon());
  }

  /**
   * Makes a move that can be undone.
   * @param {() => boolean} make Changes the game, and tells whether something has come right.
   */
  play(make) {
    if (this.game.isWon()) return;
    this.earlier = [...this.earlier.slice(-MAX_UNDO), this.game.position()];
    const hasSnapped = make();
    if (this.game.isWon()) {
      this.clock.stop();
      playWin();
    } else {
      this.clock.start();
      if (hasSnapped) playSnap();
      if (hasSnapped) announce(say("pieces-joined", { percent: `${percentOf(this.game.progress())}%` }));
    }
    this.store();
    this.show();
  }

  undo() {
    const position = this.game.isWon() ? undefined : this.earlier.pop();
    if (!position) return;
    this.board?.cancel();
    this.game.restore(position);
    announce(say("undone"));
    this.store();
    this.show();
  }

  restart() {
    this.earlier = [];
    this.game.restore(this.dealt);
    this.clock.set(0);
    this.store();
    this.show();
  }
}
