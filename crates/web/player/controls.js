// The buttons that every puzzle has, and the picture to look at.

import { listen } from "./input.js";
import { byId, notify, showSwitch } from "./page.js";
import { showMuted, toggleMute } from "./sound.js";
/** @import { Board } from "./input.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, string>} The letter of each button's key. */
const KEYS = { look: "v", edges: "e", tidy: "t", trays: "i", hint: "h", undo: "z", fit: "f", mute: "m" };

/** @param {boolean} isShown */
export function showPicture(isShown) {
  byId("reference").hidden = !isShown;
  byId("reference").classList.remove("large");
  showSwitch("look", isShown);
}

/**
 * Makes the buttons and their keys work. `more` has what else can be done, by the id of its button. A button for which
 * there is nothing to do is hidden.
 * @type {(stage: Stage, board: Board, picture: HTMLImageElement | undefined, more: Record<string, () => void>) => void}
 */
export function connectControls(stage, board, picture, more) {
  const hint = () => {
    // The picture could cover a piece that the hint points at.
    showPicture(false);
    board.hint();
  };
  /** @type {Record<string, () => void>} */
  const commands = { hint, fit: () => board.fit(), mute: toggleMute, ...more };
  if (picture) {
    commands.look = () => {
      if (!byId("reference").firstChild) byId("reference").append(Object.assign(new Image(), { src: picture.src, alt: "" }));
      showPicture(Boolean(byId("reference").hidden));
    };
  }
  /** @type {Record<string, () => void>} */
  const byKey = {};
  for (const [id, key] of Object.entries(KEYS)) {
    byId(id).hidden = !(id in commands);
    if (!(id in commands)) continue;
    byId(id).title += ` (${key.toUpperCase()})`;
    byId(id).setAttribute("aria-keyshortcuts", key);
    byId(id).addEventListener("click", commands[id]);
    byKey[key] = commands[id];
  }
  byId("reference").addEventListener("click", () => byId("reference").classList.toggle("large"));
  byId("notice").addEventListener("click", () => notify(""));
  showMuted();
  stage.painter = board;
  listen(stage, board, byKey);
}
