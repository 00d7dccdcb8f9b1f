// The player's rules, which need no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { distance, overlaps } from "../player/geometry.js";
import { hintFor } from "../player/hint.js";
import { Table } from "../player/table.js";
import { tidied } from "../player/tidy.js";
import { Tiles } from "../player/tiles.js";

/** Games that the rules crate has played, each on a line. A test in `src/tests.rs` keeps them true to it. */
const GAMES = readFileSync(new URL("snapping.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

/** Plays a game's first drops, or all of them. */
function tableAfter({ cut, bounds, position, drops }, count = drops.length, check = () => {}) {
  const table = new Table(cut, bounds, position);
  for (const { group, place, groupOf, landed } of drops.slice(0, count)) {
    table.drop(group, place.offset, place.turn);
    check(table, group, groupOf, landed);
  }
  return table;
}

test("every drop snaps as it does in the window", () => {
  for (const game of GAMES) {
    const table = tableAfter(game, undefined, (table, group, groupOf, landed) => {
      const place = table.placeOf(group);
      assert.deepEqual([table.groupOf, place.turn, place.isInFrame], [groupOf, landed.turn, landed.isInFrame ?? false]);
      assert.ok(distance(place.offset, landed.offset) < 1e-3);
    });
    assert.ok(table.isWon());
  }
});

test("tidying moves only loose pieces, clear of each other and of the frame", () => {
  for (const game of GAMES) {
    const table = tableAfter(game, 8);
    const before = table.position();
    table.restore(tidied(table, 0.6, () => true));
    const moved = [...table.groups.keys()].filter((group) => table.places[group] !== before.places[group]);
    assert.ok(moved.length > 2 && moved.every((group) => table.isLoose(group)));
    for (const piece of moved) {
      const others = moved.filter((other) => other !== piece).map((other) => table.areaOf(other));
      assert.ok([table.cut.frame, ...others].every((area) => !overlaps(area, table.areaOf(piece))));
    }
  }
});

test("following the hints solves the puzzle", () => {
  for (const game of GAMES) {
    const table = tableAfter(game, 0);
    for (let joins = 0; !table.isWon(); joins++) {
      assert.ok(joins < 2 * table.groupOf.length);
      const [fetched, anchor] = hintFor(table, table.cut.frame, true);
      table.drop(table.groupOf[anchor], [0.5, 0.5], 0);
      table.drop(table.groupOf[fetched], table.placeOf(anchor).offset, 0);
    }
  }
});

test("a tile is home where one that looks like it belongs", () => {
  // Of four tiles, the first two look alike.
  const twins = btoa(String.fromCharCode(0b0011_0011, 0b1000_0100));
  const tiles = new Tiles({ columns: 2, rows: 2, order: [1, 0, 3, 2], twins });
  assert.deepEqual([tiles.progress(), tiles.hint()], [0.5, [3, 2]]);
  tiles.swap(3, 2);
  assert.ok(tiles.isWon());
});
