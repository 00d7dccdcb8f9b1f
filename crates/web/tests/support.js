// What the browser tests and the benchmark share: making gifts, opening them, and finding their pieces on screen.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { centreOf, minus, plus, times, union } from "../player/geometry.js";
import { Table } from "../player/table.js";

const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAM = process.env.PIECEFALL ?? join(process.env.CARGO_TARGET_DIR ?? join(CHECKOUT, "target"), "debug/piecefall");
export const PHOTO = join(CHECKOUT, "assets/pictures/harbour.jpg");
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const FOLDER = mkdtempSync(join(tmpdir(), "piecefall-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

let giftCount = 0;

/** Makes a gift page with `piecefall gift`, and returns its file. */
export function makeGift(options, photo = PHOTO) {
  const file = join(FOLDER, `${giftCount++}.html`);
  execFileSync(PROGRAM, ["gift", photo, "-o", file, "--seed", "1", ...options], { stdio: "pipe" });
  return file;
}

export const puzzleIn = (file) => JSON.parse(/<script id="puzzle"[^>]*>(.*?)<\/script>/s.exec(readFileSync(file, "utf8"))[1]);

/** Opens a page. Its errors, and its requests for anything else, are gathered in `page.faults`. */
export async function open(context, address) {
  const page = await context.newPage();
  const url = address.startsWith("http") ? address : pathToFileURL(address).href;
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && page.faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && !request.url().startsWith("data:") && page.faults.push(request.url()));
  await page.goto(url);
  return page;
}

/** Dismisses the greeting, once the puzzle can be played. */
export async function begin(page) {
  await page.locator("#percent", { hasText: "%" }).waitFor();
  await page.keyboard.press("Enter");
}

export const progressOf = async (page) => Number(await page.getByRole("progressbar").getAttribute("aria-valuenow"));

/** Gives a function from the table to the screen, for a view in `box` that has every piece in it. */
export function screenOf(table, box) {
  const middle = centreOf(table.cut.frame);
  const all = [...table.groupOf.keys()].filter((piece) => !table.placeOf(piece).isInTray).map((piece) => table.areaOf(piece)).reduce(union, table.cut.frame);
  const [across, down] = [0, 1].map((axis) => 2.08 * Math.max(middle[axis] - all[axis], all[axis + 2] - middle[axis]));
  const zoom = Math.min(box.width / across, box.height / down);
  return (point) => plus([box.x + box.width / 2, box.y + box.height / 2], times(minus(point, middle), zoom));
}

/** The table of a gift that has just been opened in a stage of this size. */
export function tableOf({ cut, deals }, box) {
  const [upright, wide] = deals;
  const deal = (box.width / box.height) ** 2 < upright.aspect * wide.aspect ? upright : wide;
  return new Table(cut, deal.bounds, deal.position);
}

/** For each piece, where it lies on screen, how often it must be turned, and where it belongs. */
export function dragsFor(table, box) {
  const onScreen = screenOf(table, box);
  return table.cut.pieces.map(({ centre }, piece) => ({
    from: onScreen(table.centre(piece)),
    turns: -table.placeOf(piece).turn & 3,
    to: onScreen(centre),
  }));
}

/** The drags that solve the gift on this page. */
export async function solutionOf(page, file) {
  const box = await page.locator("#table").boundingBox();
  return dragsFor(tableOf(puzzleIn(file), box), box);
}

export async function dragByMouse(page, { from, to }) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Moves fingers over the screen together, each from its first point to its second. */
export async function dragByFingers(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) => session.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: type === "touchEnd" ? [] : strokes.map(({ from, to }, id) => {
      const [x, y] = plus(from, times(minus(to, from), share));
      return { x, y, id };
    }),
  });
  await touch("touchStart", 0);
  for (const share of [0.3, 0.6, 1]) await touch("touchMove", share);
  await touch("touchEnd", 1);
  await session.detach();
}
