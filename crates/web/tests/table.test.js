// The shared table: the real window and two browsers, one of them a phone, on the loopback address.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { plus } from "../player/geometry.js";
import { eventually, hostTable, joinTable, windowOf } from "./desktop.js";
import { PHONE, dragByFingers, dragByMouse, launch, progressOf } from "./support.js";

const browsers = [await launch(), await launch()];
after(() => Promise.all(browsers.map((browser) => browser.close())));

const NAME = "<img src=x>Ben";
/** Where the window's bar has its button "Code and guests". */
const CODE_BUTTON = [980, 19];

async function seatTwo(context, maxn) {
  const desktop = await hostTable(["--maxn", maxn]);
  context.after(desktop.close);
  const ada = await joinTable(await browsers[0].newContext({ ...PHONE, reducedMotion: "reduce" }), desktop.link, "Ada");
  const ben = await joinTable(await browsers[1].newContext({ reducedMotion: "reduce" }), desktop.link, NAME);
  context.after(() => Promise.all([ada, ben].map(({ page }) => page.context().close())));
  return { desktop, ada: await ada.look(), ben: await ben.look() };
}

test("two browsers and the window finish one puzzle, also while the window is minimised", async (context) => {
  const { desktop, ada, ben } = await seatTwo(context, "3");
  const inWindow = await windowOf(desktop, ada);
  for (const piece of [0, 1]) {
    desktop.moveMouse(inWindow(ada.table().centre(piece)));
    desktop.xdotool("mousedown", 1);
    await eventually(() => ben.host.held().has(piece));
    desktop.moveMouse(inWindow(ada.table().cut.pieces[piece].centre));
    desktop.xdotool("mouseup", 1);
    await ada.hasInFrame(piece);
  }

  // Ben holds a piece, and Ada cannot take it.
  const held = ben.dragOf(2);
  const lying = ada.table().centre(2);
  await ben.page.mouse.move(...held.from);
  await ben.page.mouse.down();
  await ben.page.mouse.move(...held.to, { steps: 3 });
  await eventually(() => ada.host.held().has(2));
  for (const from of [ada.dragOf(2).from, ada.dragOf(2).to]) await dragByFingers(ada.page, { from, to: plus(from, [0, 60]) });
  await ada.page.reload();
  await ada.look();
  assert.deepEqual([ada.host.held().has(2), ada.table().centre(2)], [true, lying]);
  await ben.page.mouse.up();
  await ada.hasInFrame(2);

  // A reloaded page is the same guest at the same table.
  const { ownId } = ada.host;
  await ada.page.reload();
  await ada.look();
  assert.deepEqual([ada.host.ownId, ada.host.guests.length, await progressOf(ada.page)], [ownId, 2, 40]);

  desktop.xdotool("windowminimize", "--sync", desktop.window);
  for (const piece of [3, 4, 5]) {
    await dragByFingers(ada.page, ada.dragOf(piece));
    await ben.hasInFrame(piece);
  }
  for (const { page, faults } of [ada, ben]) {
    await page.getByText("You solved it together!").waitFor();
    assert.deepEqual([await page.locator("#joins li").allTextContents(), await progressOf(page), faults], [["Ada: 3", `${NAME}: 1`, "Host: 1"], 100, []]);
    assert.ok((await page.locator("#solved-in").textContent()).includes(await page.locator("#clock").textContent()));
  }
});

test("the code on screen is the link, a tray can be reached, and a quit is told", async (context) => {
  const { desktop, ada, ben } = await seatTwo(context, "4");
  const inWindow = await windowOf(desktop, ben);
  desktop.moveMouse(inWindow(ben.table().centre(0)));
  desktop.xdotool("key", "1");
  await eventually(() => ben.table().placeOf(0).isInTray);

  await ben.page.getByRole("button", { name: "Look into the trays" }).click();
  await ben.page.keyboard.press("ArrowLeft");
  await ben.page.keyboard.press("Space");
  await eventually(() => ada.host.held().has(0));
  await ben.page.keyboard.press("Escape");
  const box = await ben.page.locator("#table").boundingBox();
  const [left, top, right, bottom] = ben.host.trays[0].area;
  const zoom = Math.min(box.width / (right - left + 1.4), box.height / (bottom - top + 1.4));
  const [x, y] = ben.table().centre(0);
  const from = [box.x + box.width / 2 + (x - (left + right) / 2) * zoom, box.y + box.height / 2 + (y - (top + bottom) / 2) * zoom];
  await dragByMouse(ben.page, { from, to: ben.dragOf(0).to });
  await ada.hasInFrame(0);

  desktop.moveMouse(CODE_BUTTON);
  desktop.xdotool("click", 1);
  assert.equal(await eventually(() => desktop.run("zbarimg", "--quiet", "--raw", "--nodbus", desktop.screenshot())), desktop.link);

  desktop.xdotool("key", "ctrl+q");
  for (const { page } of [ada, ben]) await page.getByText("The host has stopped sharing").waitFor();
});
