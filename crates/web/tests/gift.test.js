// A gift, played in Chromium from a `file:` address by real pointer events and keys.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { minus, plus, times } from "../player/geometry.js";
import { OUTLINE_STEPS } from "../player/table.js";
import * as support from "./support.js";

const { PHONE, begin, dragByFingers, dragByMouse, makeGift, open, progressOf, solutionOf } = support;
const browser = await support.launch();
after(() => browser.close());

const WORDS = ["--title", "For Ada", "--message", "Happy birthday!", "--reveal", "See you in May"];
const isSeen = (page, words) => page.getByText(words).filter({ visible: true }).count().then((count) => count > 0);

async function play(file, options = {}) {
  const page = await open(await browser.newContext({ reducedMotion: "reduce", ...options }), file);
  await begin(page);
  return page;
}

/** A point of each piece that is well within it, as its centre need not be. */
const gripsOf = (page, cut) => page.evaluate(([{ pieces }, steps]) => {
  const pen = document.createElement("canvas").getContext("2d");
  const shifts = [0, 0.15, -0.15, 0.3, -0.3].flatMap((x, _, all) => all.map((y) => [x, y]));
  return pieces.map(({ centre, outline }) => shifts.map(([x, y]) => [centre[0] + x, centre[1] + y]).find(([x, y]) =>
    [[0.06, 0], [-0.06, 0], [0, 0.06], [0, -0.06]].every(([across, down]) =>
      pen.isPointInPath(new Path2D(outline), (x + across) * steps, (y + down) * steps))));
}, [cut, OUTLINE_STEPS]);

for (const cut of ["classic", "plain", "hex", "cairo", "irregular", "whimsy"]) {
  test(`a gift in the ${cut} cut is solved by mouse, and only then shows its closing words`, async () => {
    const file = makeGift(["--cut", cut, "--maxn", "5", ...WORDS]);
    const page = await play(file);
    const box = await page.locator('[aria-label^="Jigsaw table"]').boundingBox();
    const table = support.tableOf(support.puzzleIn(file), box);
    const onScreen = support.screenOf(table, box);
    for (const [piece, grip] of (await gripsOf(page, table.cut)).entries()) {
      assert.equal(await isSeen(page, "See you in May"), false);
      await dragByMouse(page, { from: onScreen(plus(grip, table.placeOf(piece).offset)), to: plus(onScreen(grip), [3, -2]) });
    }
    assert.deepEqual([await progressOf(page), await isSeen(page, "See you in May"), page.faults], [100, true, []]);
  });
}

test("on a phone, either way up, one finger solves it and the picture can be saved", async () => {
  const file = makeGift(["--maxn", "4", ...WORDS]);
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    const page = await play(file, { ...PHONE, viewport });
    for (const button of await page.getByRole("button").filter({ visible: true }).all()) {
      const { x, y, width, height } = await button.boundingBox();
      assert.ok(x >= 0 && y >= 0 && x + width <= viewport.width && y + height <= viewport.height && Math.min(width, height) >= 34);
    }
    for (const drag of await solutionOf(page, file)) await dragByFingers(page, drag);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save image" }).tap()]);
    assert.equal(download.suggestedFilename(), "For Ada.jpg");
    assert.equal(readFileSync(await download.path()).readUInt16BE(), 0xffd8);
  }
});

test("two fingers zoom and pan, and move no piece", async () => {
  const file = makeGift(["--maxn", "4"]);
  const page = await play(file, PHONE);
  const drags = await solutionOf(page, file);
  const middle = drags[0].from;
  // The first finger comes down on a piece. The view shrinks to two thirds, and shifts.
  const moved = (point) => plus(plus(middle, [12, 9]), times(minus(point, middle), 2 / 3));
  const other = plus(middle, [middle[0] < 180 ? 90 : -90, 0]);
  await dragByFingers(page, { from: middle, to: moved(middle) }, { from: other, to: moved(other) });
  assert.equal(await page.getByRole("button", { name: "Undo" }).isDisabled(), true);
  for (const { from, to } of drags) await dragByFingers(page, { from: moved(from), to: moved(to) });
  assert.equal(await progressOf(page), 100);
});

test("with rotation, a tap turns a piece, and only an upright one snaps", async () => {
  const file = makeGift(["--maxn", "3"]);
  const html = readFileSync(file, "utf8").replace('"hasRotation":false', '"hasRotation":true');
  writeFileSync(file, html);
  const page = await play(file, PHONE);
  const [first, ...others] = await solutionOf(page, file);
  await page.touchscreen.tap(...first.from);
  for (const drag of [first, ...others]) await dragByFingers(page, drag);
  assert.equal(await progressOf(page), 80);
  for (let turns = 0; turns < 3; turns++) await page.touchscreen.tap(...first.to);
  assert.equal(await progressOf(page), 100);
});

test("the keys alone solve it, by the places that are spoken", async () => {
  const file = makeGift(["--maxn", "2"]);
  const { pieces } = support.puzzleIn(file).cut;
  const page = await play(file);
  const box = await page.locator("#table").boundingBox();
  const table = support.tableOf(support.puzzleIn(file), box);
  const spoken = async () => (await page.locator("#news").textContent()).match(/-?\d+\.\d/g).map(Number);
  const left = new Set(pieces.keys());
  for (let presses = 0; left.size > 0; presses++) {
    assert.ok(presses < 60);
    await page.keyboard.press(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][presses % 4]);
    const place = await spoken().catch(() => [NaN, NaN]);
    const piece = [...left].find((other) => Math.hypot(...minus(table.centre(other), place)) < 0.1);
    if (!left.delete(piece)) continue;
    await page.keyboard.press("Space");
    for (const [axis, keys] of [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]].entries()) {
      const steps = Math.round(-table.placeOf(piece).offset[axis] / 0.2);
      for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(keys[Number(steps > 0)]);
    }
    await page.keyboard.press("Space");
  }
  assert.equal(await progressOf(page), 100);
});

test("a Tiles gift is solved by drags and by taps", async () => {
  const file = makeGift(["--style", "tiles", "--maxn", "3", ...WORDS]);
  const { order } = support.puzzleIn(file).tiles;
  const page = await play(file, PHONE);
  const box = await page.locator("#table").boundingBox();
  const side = box.width / 3.08;
  const at = (slot) => [box.x + box.width / 2 + ((slot % 3) - 1) * side, box.y + box.height / 2 + (Math.floor(slot / 3) - 0.5) * side];
  for (const slot of order.keys()) {
    const from = order.indexOf(slot);
    if (from === slot) continue;
    if (slot % 2 === 0) await dragByFingers(page, { from: at(from), to: at(slot) });
    else for (const tapped of [from, slot]) await page.touchscreen.tap(...at(tapped));
    [order[from], order[slot]] = [order[slot], slot];
  }
  assert.deepEqual([await progressOf(page), await isSeen(page, "See you in May"), page.faults], [100, true, []]);
});

test("the place outlives a reload and a move can be undone, apart from another gift's", async () => {
  const [file, other] = [makeGift(["--maxn", "3"]), makeGift(["--maxn", "3", ...WORDS])];
  const page = await play(file);
  for (const drag of (await solutionOf(page, file)).slice(0, 3)) await dragByMouse(page, drag);
  assert.equal(await progressOf(page), 40);
  await page.keyboard.press("Control+z");
  await page.reload();
  await begin(page);
  assert.equal(await progressOf(page), 20);
  const otherPage = await open(page.context(), other);
  await begin(otherPage);
  assert.equal(await progressOf(otherPage), 0);
});

test("where nothing can be stored, it says so and plays", async () => {
  const file = makeGift(["--maxn", "2"]);
  const context = await browser.newContext();
  await context.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } }));
  const page = await open(context, file);
  await begin(page);
  assert.ok(await isSeen(page, "cannot keep your place"));
  await page.getByRole("alert").click();
  for (const drag of await solutionOf(page, file)) await dragByMouse(page, drag);
  assert.deepEqual([await progressOf(page), page.faults], [100, []]);
});

test("the giver's words stay text, and the page may request nothing", async () => {
  const words = '</script></p><img src="x" onerror="alert(1)"> &amp; {{ title }} <!--';
  const file = makeGift(["--title", words, "--message", words, "--reveal", words]);
  const page = await open(await browser.newContext(), file);
  await page.locator("#percent", { hasText: "%" }).waitFor();
  for (const selector of ["h1", ".card > .words", "#closing-words"]) assert.equal(await page.locator(selector).textContent(), words);
  assert.deepEqual([await page.title(), page.faults], [words, []]);
  const violated = await page.evaluate(() => new Promise((resolve) => {
    document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    new Image().src = "other.jpg";
  }));
  assert.equal(violated, "img-src");
});

test("a mystery has no picture to look at, and the page speaks the browser's language", async () => {
  const page = await play(makeGift(["--mystery"]), { locale: "nl-BE" });
  const names = await page.getByRole("button").filter({ visible: true }).evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.ok(names.includes("Zet terug") && names.every(Boolean));
  await page.keyboard.press("v");
  assert.deepEqual([await page.locator("#look").isVisible(), await page.locator("img:visible").count()], [false, 0]);
});

test("without scripts, a tap uncovers the picture and the closing words", async () => {
  const page = await open(await browser.newContext({ ...PHONE, javaScriptEnabled: false }), makeGift(WORDS));
  assert.equal(await page.locator("#cut-off").boundingBox(), null);
  assert.ok(await isSeen(page, "Happy birthday!") && await isSeen(page, "open this file in a browser"));
  assert.deepEqual([await isSeen(page, "See you in May"), await page.locator("img:visible").count()], [false, 0]);
  await page.getByText("Uncover the picture").tap();
  assert.deepEqual([await isSeen(page, "See you in May"), await page.locator("img:visible").count()], [true, 1]);
});

test("a page that is cut off, or has too many pieces, says so", async () => {
  const file = makeGift([]);
  const whole = readFileSync(file);
  for (const length of [1500, 40_000, whole.length >> 1, whole.length - 200]) {
    writeFileSync(file, whole.subarray(0, length));
    const page = await open(await browser.newContext(), file);
    await page.getByText("Only a part of this gift has arrived").waitFor();
    assert.equal(await page.getByRole("button").filter({ visible: true }).count(), 0);
  }
  const page = await open(await browser.newContext(), makeGift(["--maxn", "56"]));
  assert.deepEqual([await isSeen(page, "open this file in the game Piecefall"), await isSeen(page, "Only a part")], [true, false]);
});

test("the tools show the picture, hide inner pieces, tidy, hint, mute, and play again", async () => {
  const file = makeGift(["--maxn", "5"]);
  const page = await play(file);
  const isOn = async (button) => await page.locator(button).getAttribute("aria-pressed") === "true";
  const drags = await solutionOf(page, file);
  const inner = support.puzzleIn(file).cut.pieces.findIndex((piece) => !piece.isBorder);
  for (const key of ["v", "e", "m"]) await page.keyboard.press(key);
  assert.deepEqual([await page.locator("img:visible").count(), await isOn("#edges"), await isOn("#mute")], [1, true, true]);
  await page.keyboard.press("h");
  assert.deepEqual([await page.locator("img:visible").count(), await page.locator("#news").textContent() !== ""], [0, true]);
  await dragByMouse(page, { from: drags[inner].from, to: plus(drags[inner].from, [20, 0]) });
  assert.equal(await page.getByRole("button", { name: "Undo" }).isDisabled(), true);
  await page.keyboard.press("t");
  assert.equal(await page.getByRole("button", { name: "Undo" }).isDisabled(), false);
  await page.keyboard.press("z");
  await page.reload();
  await begin(page);
  for (const drag of drags) await dragByMouse(page, drag);
  await page.getByRole("button", { name: "Play again" }).click();
  assert.deepEqual([await progressOf(page), page.faults], [0, []]);
});

test("a damaged picture is said to be so, and no key hides that", async () => {
  const file = makeGift([]);
  writeFileSync(file, readFileSync(file, "utf8").replace(/(src="data:image\/jpeg;base64,).{400}/, "$1"));
  const page = await open(await browser.newContext(), file);
  await page.getByText("It is damaged").waitFor();
  await page.keyboard.press("Enter");
  assert.ok(await isSeen(page, "It is damaged"));
});

test("at rest it asks for no frame", async () => {
  const file = makeGift([]);
  const page = await play(file);
  await dragByMouse(page, (await solutionOf(page, file))[0]);
  await page.getByRole("timer").getByText("0:01").waitFor();
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => request(draw, window.framesAsked++);
  });
  await page.getByRole("timer").getByText(/0:0[3-9]/).waitFor();
  assert.equal(await page.evaluate(() => window.framesAsked), 0);
});
