// The real window on an X server of its own, sharing its table on the loopback address.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { HostTable } from "../player/host-table.js";
import { Table } from "../player/table.js";
import * as support from "./support.js";

const firstLine = async (child) => (await once(createInterface(child.stdout), "line", { signal: AbortSignal.timeout(60_000) }))[0];

/** Waits until `found` gives something, for a minute at most. */
export async function eventually(found) {
  for (const start = Date.now(); Date.now() - start < 60_000;) {
    const value = await Promise.resolve().then(found).catch(() => undefined);
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never so: ${found}`);
}

/** Starts the window with `--share`. The caller must `close` it. */
export async function hostTable(options, photo = support.PHOTO) {
  const home = mkdtempSync(join(support.FOLDER, "home"));
  const stdio = ["ignore", "pipe", "ignore"];
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"], { stdio });
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${await firstLine(server)}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const run = (program, ...args) => execFileSync(program, args.map(String), { env, stdio }).toString().trim();
  const manager = spawn("openbox", { env, stdio });
  await eventually(() => run("xdotool", "get_num_desktops"));
  const game = spawn(support.PROGRAM, [photo, "--seed", "1", "--data-dir", home, ...options, "--share", "127.0.0.1:0"], { env, stdio });
  const close = () => [game, manager, server].forEach((child) => child.kill("SIGKILL"));
  process.on("exit", close);
  const link = await firstLine(game);
  const window = await eventually(() => run("xdotool", "search", "--onlyvisible", "--name", "Piecefall"));
  return {
    link, window, home, game, run, close,
    xdotool: (...args) => run("xdotool", ...args),
    moveMouse: ([x, y]) => run("xdotool", "mousemove", "--window", window, Math.round(x), Math.round(y), "sleep", 0.2),
    screenshot(file = join(home, "screen.png")) {
      run("import", "-window", window, file);
      return file;
    },
  };
}

/** Joins a table in a page, and follows the host's table by what that page's socket is sent. */
export async function joinTable(context, link, name) {
  const page = await context.newPage();
  const guest = { page, host: new HostTable(), faults: [] };
  page.on("pageerror", (error) => guest.faults.push(error.message));
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => {
    const update = JSON.parse(payload);
    if (!update.end) guest.host.apply(update);
  }));
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  return Object.assign(guest, {
    /** Waits for the table, and notes where it lies on screen. */
    async look() {
      await page.locator('[aria-label^="Jigsaw table"]').waitFor();
      await page.locator("#percent", { hasText: "%" }).waitFor();
      const { cut, bounds } = await (await context.request.get(`${link}/${guest.host.deal}/puzzle`)).json();
      guest.table = () => new Table(cut, bounds, guest.host.position);
      guest.onScreen = support.screenOf(guest.table(), await page.locator("#table").boundingBox());
      return guest;
    },
    dragOf: (piece) => ({ from: guest.onScreen(guest.table().centre(piece)), to: guest.onScreen(guest.table().cut.pieces[piece].centre) }),
    hasInFrame: (piece) => eventually(() => guest.table().placeOf(piece).isInFrame),
  });
}

/** Gives a function from the table to the window, by where a guest sees the host's hand at two points. */
export async function windowOf(desktop, guest) {
  const seen = [];
  for (const point of [[600, 300], [900, 500]]) {
    guest.host.hands.delete(0);
    desktop.moveMouse(point);
    seen.push(await eventually(() => guest.host.hands.get(0)?.at));
  }
  const zoom = 300 / (seen[1][0] - seen[0][0]);
  return ([x, y]) => [600 + (x - seen[0][0]) * zoom, 300 + (y - seen[0][1]) * zoom];
}
