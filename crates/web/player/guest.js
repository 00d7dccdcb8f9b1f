// The page of a guest at a shared table: giving a name, playing, and everyone's win.

import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { connectControls } from "./controls.js";
import { HostTable } from "./host-table.js";
import { announce, byId, notify, percentOf, say, showProgress, translatePage } from "./page.js";
import { Picture, waitForImage } from "./picture.js";
import { HOST_COLOUR, SharedBoard, colourOf } from "./shared-board.js";
import { playWin } from "./sound.js";
import { Stage } from "./stage.js";
import { keep, recall } from "./storage.js";
import { Table } from "./table.js";
/** @import { Update, Win } from "./connection.js" */
/** @import { Area } from "./geometry.js" */
/** @import { Cut } from "./table.js" */

/** The clock runs by itself, and is set only when it is this far from the host's. */
const CLOCK_SLACK_MILLIS = 2000;
const RELOAD_MILLIS = 2000;
/** The end of the page's address while it is loaded for the host's next puzzle. */
const DEALT_AGAIN = "#dealt";
const isDealtAgain = location.hash === DEALT_AGAIN;

/** @type {(words: string, colour: string) => HTMLElement} */
function chip(words, colour) {
  const item = Object.assign(document.createElement("li"), { textContent: words, dir: "auto" });
  item.style.background = colour;
  return item;
}

/**
 * Covers the table with the card, on which these words then stand.
 * @param {string} words
 */
function showCard(words) {
  byId("status").textContent = words;
  byId("door").hidden = true;
  byId("greeting").hidden = false;
  byId("game").hidden = true;
  byId("game").inert = true;
}

/** One guest's stay at the table, for one puzzle. The page is loaded anew for the next. */
class Stay {
  host = new HostTable();
  clock = new Clock();
  /** @type {SharedBoard | undefined} */
  board;

  /** @param {string} name */
  constructor(name) {
    showCard(say("web-joining"));
    this.connection = new Connection(name, this);
  }

  /** @param {Update} update */
  hear(update) {
    const { host, board } = this;
    const isFirst = host.deal === undefined;
    if (!isFirst && host.deal !== update.deal) {
      this.connection.isOver = true;
      this.connection.close();
      if (board) location.hash = DEALT_AGAIN;
      location.reload();
      return;
    }
    const mayHaveLostMoves = host.undecided.length > 0;
    const havePiecesMoved = host.apply(update);
    if (isFirst && update.deal === 0) showCard(say("web-waiting"));
    else if (isFirst) this.load(update.deal).catch(() => setTimeout(() => location.reload(), RELOAD_MILLIS));
    if (update.welcome) notify(mayHaveLostMoves ? say("web-moves-lost") : "");
    if (update.guests) this.showGuests();
    if (host.win) this.clock.stop();
    if (host.win || Math.abs(this.clock.millis - update.millis) > CLOCK_SLACK_MILLIS) this.clock.set(update.millis);
    if (update.millis > 0 && !host.win) this.clock.start();
    if (board && (havePiecesMoved || update.hands || update.guests)) board.follow(havePiecesMoved);
    if (board && (havePiecesMoved || update.win)) this.showTable(board);
  }

  interrupt() {
    this.board?.cancel();
    if (this.board) notify(say("web-reconnecting"));
    else showCard(say("web-reconnecting"));
  }

  /** @param {string} reason */
  end(reason) {
    this.clock.stop();
    // The finished picture stays when the host stops sharing.
    if (reason === "stopped" && this.board && this.host.win) return;
    /** @type {Record<string, string>} */
    const reasons = { full: say("web-full"), removed: say("web-removed"), replaced: say("web-replaced"), stopped: say("web-stopped") };
    showCard(reasons[reason] ?? say("web-no-entry"));
    byId("come-back").hidden = reason !== "replaced";
  }

  /** @param {number} deal */
  async load(deal) {
    const address = `${location.pathname}/${deal}`;
    const image = Object.assign(new Image(), { src: `${address}/picture` });
    /** @type {[{ cut: Cut, bounds: Area, isMystery: boolean }, void]} */
    const [{ cut, bounds, isMystery }] = await Promise.all([fetch(`${address}/puzzle`).then((answer) => answer.json()), waitForImage(image)]);
    if (this.connection.isOver) return;
    byId("greeting").hidden = true;
    byId("game").hidden = false;
    byId("game").inert = false;
    const stage = new Stage();
    const board = new SharedBoard(new Table(cut, bounds, this.host.position), this.host, this.connection, new Picture(image), stage);
    connectControls(stage, board, isMystery ? undefined : image, { edges: () => board.toggleEdges(), trays: () => board.showNextTray() });
    this.board = board;
    board.follow(true);
    if (isDealtAgain) notify(say("web-dealt-again"));
    else if (cut.hasRotation) notify(say("web-how-to-turn"));
    stage.element.addEventListener("pointerup", () => this.connection.isWelcome && notify(""));
    stage.element.focus();
    this.showTable(board);
    stage.frame();
  }

  showGuests() {
    const { guests, ownId } = this.host;
    const here = guests.filter((guest) => guest.isHere).sort((one, other) => Number(other.id === ownId) - Number(one.id === ownId));
    byId("guests").replaceChildren(...here.map((guest) => chip(guest.name, colourOf(guest))));
  }

  /** @param {SharedBoard} board */
  showTable(board) {
    const percent = `${percentOf(board.table.progress())}%`;
    const shown = byId("percent").textContent;
    if (shown && shown !== percent) announce(say("pieces-joined", { percent }));
    showProgress(board.table.progress());
    if (this.host.win && byId("ending").hidden) this.showWin(board, this.host.win);
  }

  /** @type {(board: SharedBoard, win: Win) => void} */
  showWin(board, { joins }) {
    byId("joins").replaceChildren(...joins.map(([name, count]) => {
      const guest = this.host.guests.find((other) => other.name === name);
      const colour = name === null ? HOST_COLOUR : guest && colourOf(guest);
      return chip(`${name ?? say("the-host")}: ${count}`, colour ?? "#eef2f5");
    }));
    byId("solved-in").textContent = `${say("web-solved-in", { time: this.clock.text() })}. ${say("pieces-joined-by")}:`;
    notify("");
    byId("ending").hidden = false;
    byId("tools").hidden = true;
    byId("reference").hidden = true;
    board.stage.resize();
    board.stage.fit(board.everything());
    byId("ending").focus({ preventScroll: true });
    playWin();
  }
}

function askForName() {
  const field = /** @type {HTMLInputElement} */ (byId("name"));
  const join = () => {
    if (byId("door").hidden) return;
    keep("name", field.value);
    new Stay(field.value.trim() || say("a-guest"));
  };
  field.value = `${recall("name") ?? ""}`;
  field.placeholder = say("a-guest");
  byId("status").textContent = say("web-join-words");
  byId("door").hidden = false;
  byId("begin").addEventListener("click", join);
  addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && join());
  field.focus();
}

translatePage();
document.documentElement.classList.add("scripted", "playable");
byId("come-back").addEventListener("click", () => location.reload());
if (location.hash === "#seated" || isDealtAgain) new Stay("");
else askForName();
