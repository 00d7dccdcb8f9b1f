// The gift page: its greeting, its puzzle in either style, and its ending.

import { connectControls, showPicture } from "./controls.js";
import { cheapest, union } from "./geometry.js";
import { byId, dataIn, say, translatePage } from "./page.js";
import { Picture, waitForImage } from "./picture.js";
import { Solo } from "./solo.js";
import { Stage } from "./stage.js";
import { Table } from "./table.js";
import { TableBoard } from "./table-board.js";
import { tidied } from "./tidy.js";
import { Tiles } from "./tiles.js";
import { TilesBoard } from "./tiles-board.js";
/** @import { Area } from "./geometry.js" */
/** @import { Board } from "./input.js" */
/** @import { Cut, Place, Position } from "./table.js" */
/** @import { TilesDeal } from "./tiles.js" */

/** @typedef {{ aspect: number, bounds: Area, position: Position }} Deal A deal for a table of about this shape. */
/** @typedef {{ id: string, isMystery: boolean, cut?: Cut, deals: Deal[], tiles?: TilesDeal }} Puzzle */
/** @typedef {{ solo: Solo<any>, board: Board, commands: Record<string, () => void> }} Play */

/** @type {(values: unknown, count: number) => boolean} */
const areIndices = (values, count) =>
  Array.isArray(values) && values.length === count && values.every((value) => Number.isInteger(value) && value >= 0 && value < count);

/** @type {(place: any) => boolean} */
const isPlace = (place) => [place?.offset?.[0], place?.offset?.[1], place?.turn, place?.layer].every(Number.isFinite);

/** @type {(puzzle: Puzzle, cut: Cut, picture: Picture, stage: Stage, showEnding: (isWon: boolean) => void) => Play} */
function playPieces({ id, deals }, cut, picture, stage, showEnding) {
  const aspect = () => stage.size[0] / stage.size[1];
  const deal = cheapest(deals, (other) => Math.abs(Math.log(other.aspect / aspect()))) ?? deals[0];
  const table = new Table(cut, deals.map(({ bounds }) => bounds).reduce(union), deal.position);
  const count = cut.pieces.length;
  /** @type {(stored: any) => boolean} */
  const isPosition = ({ groupOf, places }) =>
    areIndices(groupOf, count) && Array.isArray(places) && places.length === count && places.every(isPlace);
  const solo = new Solo(id, table, isPosition, showEnding);
  /** @type {(group: number, place: Place) => void} */
  const drop = (group, { offset, turn }) => solo.play(() => table.drop(group, offset, turn));
  const board = new TableBoard(table, { drop }, picture, stage);
  const tidy = () => {
    board.cancel();
    solo.play(() => {
      table.restore(tidied(table, aspect(), (group) => board.isShown(group)));
      return false;
    });
    stage.fit(board.everything());
  };
  return { solo, board, commands: { tidy, edges: () => board.toggleEdges() } };
}

/** @type {(puzzle: Puzzle, deal: TilesDeal, picture: Picture, stage: Stage, showEnding: (isWon: boolean) => void) => Play} */
function playTiles({ id }, deal, picture, stage, showEnding) {
  const tiles = new Tiles(deal);
  const count = deal.order.length;
  const solo = new Solo(id, tiles, (order) => areIndices(order, count) && new Set(order).size === count, showEnding);
  /** @type {(one: number, other: number) => void} */
  const swap = (one, other) => solo.play(() => {
    tiles.swap(one, other);
    return tiles.isHome(one) || tiles.isHome(other);
  });
  return { solo, board: new TilesBoard(tiles, swap, picture, stage), commands: {} };
}

/** @param {boolean} isShown */
function showGreeting(isShown) {
  byId("greeting").hidden = !isShown;
  byId("game").inert = isShown;
  byId(isShown ? "begin" : "table").focus({ preventScroll: true });
}

/** @type {(puzzle: Puzzle, image: HTMLImageElement) => void} */
function startPuzzle(puzzle, image) {
  const stage = new Stage();
  const picture = new Picture(image);
  /** @param {boolean} isWon */
  const showEnding = (isWon) => {
    if (isWon !== byId("ending").hidden) return;
    byId("ending").hidden = !isWon;
    byId("tools").hidden = isWon;
    showPicture(false);
    byId("solved-in").textContent = say("web-solved-in", { time: solo.clock.text() });
    stage.resize();
    stage.fit(board.everything());
    byId(isWon ? "ending" : "table").focus({ preventScroll: true });
  };
  const { solo, board, commands } = puzzle.cut
    ? playPieces(puzzle, puzzle.cut, picture, stage, showEnding)
    : playTiles(puzzle, /** @type {TilesDeal} */ (puzzle.tiles), picture, stage, showEnding);
  connectControls(stage, board, puzzle.isMystery ? undefined : image, { ...commands, undo: () => solo.undo() });
  byId("save").addEventListener("click", () => {
    Object.assign(document.createElement("a"), { href: image.src, download: `${document.title.replace(/[\\/:*?"<>|]/g, " ")}.jpg` }).click();
  });
  byId("again").addEventListener("click", () => solo.restart());
  solo.begin(board);
  if (solo.wasBegun) byId("begin-words").textContent = say("resume");
  stage.frame();
}

async function openGift() {
  translatePage();
  document.documentElement.classList.add("scripted");
  // The end of the file hides the warning that it was cut off, and a puzzle that is too large comes with no data.
  if (!document.getElementById("end") || !document.getElementById("puzzle")) return;
  document.documentElement.classList.add("playable");
  const image = /** @type {HTMLImageElement} */ (byId("picture"));
  byId("closing-words").textContent = byId("reveal").textContent;
  byId("game").hidden = false;
  showGreeting(true);
  byId("begin").addEventListener("click", () => showGreeting(false));
  byId("reread").addEventListener("click", () => showGreeting(true));
  addEventListener("keydown", (event) => {
    if (byId("greeting").hidden || byId("begin").hidden || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    showGreeting(false);
  });
  try {
    await waitForImage(image);
    startPuzzle(dataIn("puzzle"), image);
  } catch (error) {
    showGreeting(true);
    byId("begin").hidden = true;
    byId("damaged").hidden = false;
    throw error;
  }
}

openGift();
