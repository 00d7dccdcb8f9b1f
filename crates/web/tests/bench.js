// Measures the gift page, and joining a shared table, in Chromium: `npm run bench -- [PHOTO]`. `docs/performance.md` has the figures.

import { readFileSync, statSync } from "node:fs";
import { hostTable, joinTable } from "./desktop.js";
import * as support from "./support.js";

const RUNS = 5;
const FRAMES = 150;
const photo = process.argv[2] ?? support.PHOTO;
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const browser = await support.launch();

/** The milliseconds from the start of loading until the first frame with the pieces is on screen. */
async function opening(file) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(() => {
    window.playable = new Promise((resolve) => new MutationObserver((_, observer) => {
      if (!document.getElementById("percent")?.textContent) return;
      observer.disconnect();
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true }));
  });
  const page = await support.open(context, file);
  return { page, millis: await page.evaluate(() => window.playable) };
}

/** The milliseconds of work, in all of the browser's processes, for one frame in which a piece or a group is dragged. */
async function dragging(page, file, isGroup) {
  const puzzle = support.puzzleIn(file);
  const box = await page.locator("#table").boundingBox();
  const table = support.tableOf(puzzle, box);
  if (isGroup) {
    // Half of the puzzle is put together beside its place, as a stored game.
    for (let piece = 0; piece < puzzle.cut.pieces.length / 2; piece++) table.drop(piece, [0.5, 0.5], 0);
    await page.addInitScript(([key, position]) => localStorage.setItem(key, JSON.stringify({ position })), [`piecefall/${puzzle.id}`, table.position()]);
    await page.reload();
  }
  await support.begin(page);
  // A large puzzle opens close up, and is then fitted into the view.
  if (puzzle.cut.pieces.length > 600) await page.keyboard.press("f");
  await page.waitForTimeout(1500);
  const [{ from }] = support.dragsFor(table, box);
  const session = await browser.newBrowserCDPSession();
  const busy = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(640, 400);
  const before = await busy();
  for (let frame = 0; frame < FRAMES; frame++) await page.mouse.move(640 + 200 * Math.sin(frame / 9), 400 + 150 * Math.cos(frame / 7));
  const millis = (1000 * ((await busy()) - before)) / FRAMES;
  await page.mouse.up();
  if (await page.getByRole("button", { name: "Undo" }).isDisabled()) throw new Error("no piece was dragged");
  return millis;
}

for (const count of [100, 500, 2000]) {
  const { columns, rows } = support.puzzleIn(support.makeGift(["--style", "tiles", "--maxn", "40"], photo)).tiles;
  const maxn = Math.floor(Math.sqrt((count * Math.max(columns, rows)) / Math.min(columns, rows)));
  const file = support.makeGift(["--maxn", `${maxn}`], photo);
  const [openings, drags, groupDrags] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const { page, millis } = await opening(file);
    openings.push(millis);
    drags.push(await dragging(page, file, false));
    groupDrags.push(await dragging(page, file, true));
    await page.context().close();
  }
  const [, script] = /<script type="module">(.*?)<\/script>/s.exec(readFileSync(file, "utf8"));
  const code = Buffer.byteLength(script) + statSync(new URL("../player/player.css", import.meta.url)).size;
  console.log(
    `${support.puzzleIn(file).cut.pieces.length} pieces: ${(statSync(file).size / 1e6).toFixed(2)} MB,`,
    `code ${(code / 1000).toFixed(0)} kB, playable in ${median(openings).toFixed(0)} ms,`,
    `a frame of dragging ${median(drags).toFixed(2)} ms, with half of the puzzle in hand ${median(groupDrags).toFixed(2)} ms`,
  );
}

const joins = [];
for (let run = 0; run < RUNS; run++) {
  // Each run has a new table, whose picture is yet to be encoded.
  const desktop = await hostTable(["--maxn", "37"], photo);
  const context = await browser.newContext(support.PHONE);
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const start = performance.now();
  const { page } = await joinTable(context, desktop.link, "Ada");
  await page.waitForFunction(() => document.getElementById("percent").textContent);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  joins.push(performance.now() - start);
  await context.close();
  desktop.close();
}
console.log(`from a table's link to 1,000 pieces on a phone's screen: ${median(joins).toFixed(0)} ms`);
await browser.close();
