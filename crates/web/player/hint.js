// Choosing two pieces that fit, where the player is working.

import { centreOf, cheapest, contains, distance } from "./geometry.js";
/** @import { Area } from "./geometry.js" */
/** @import { Table } from "./table.js" */

/** More than any distance on the table, so that one fault weighs more than any distance. */
const FAULT = 1000;

/**
 * Two pieces that fit: one to fetch, and the one to bring it to. They are of the border if that is wanted and still
 * open, and else as near as can be to what is in view.
 * @type {(table: Table, view: Area, wantsBorder: boolean) => number[]}
 */
export function hintFor(table, view, wantsBorder) {
  const { pieces } = table.cut;
  const needsBorder = wantsBorder && !table.isBorderClosed();
  // Of two groups it is the smaller that is fetched, and never one that is fixed in the frame.
  /** @type {(piece: number) => number} */
  const weight = (piece) => (table.placeOf(piece).isInFrame ? Infinity : table.members(table.groupOf[piece]).length);
  const pairs = pieces
    .flatMap(({ neighbours }, anchor) => neighbours.map((fetched) => [fetched, anchor]))
    .filter(([fetched, anchor]) => table.groupOf[fetched] !== table.groupOf[anchor] && weight(fetched) <= weight(anchor));
  const best = cheapest(pairs, ([fetched, anchor]) => {
    const faults = [
      needsBorder && !(pieces[fetched].isBorder && pieces[anchor].isBorder),
      !contains(view, table.centre(anchor)),
      weight(anchor) === 1,
      !contains(view, table.centre(fetched)),
    ];
    const rank = faults.reduce((sum, isFault) => 2 * sum + Number(isFault), 0);
    return FAULT * rank + distance(table.centre(anchor), centreOf(view));
  });
  return best ?? [];
}
