// The page around the table: its elements, its words and its voice.

/**
 * An element that the page is known to have.
 * @type {(id: string) => HTMLElement}
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => any} */
export const dataIn = (id) => JSON.parse(byId(id).textContent ?? "");

/** @type {Record<string, Record<string, string>>} The texts in each language, by their keys in the Fluent files. */
const TEXTS = dataIn("texts");
const LANGUAGE = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in TEXTS) ?? "en";

/**
 * A text in the browser's language, with its `{names}` filled in.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export const say = (key, values = {}) => TEXTS[LANGUAGE][key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** Puts the page's own words into the browser's language. */
export function translatePage() {
  document.documentElement.lang = LANGUAGE;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const element of document.querySelectorAll("[data-name]")) nameControl(element, element.getAttribute("data-name") ?? "");
}

/** @type {(element: Element, key: string) => void} */
function nameControl(element, key) {
  element.setAttribute("aria-label", say(key));
  if (element instanceof HTMLButtonElement) element.title = say(key);
}

/** @type {(id: string, isOn: boolean) => void} */
export const showSwitch = (id, isOn) => byId(id).setAttribute("aria-pressed", `${isOn}`);

/** @type {(id: string, isEnabled: boolean) => void} */
export const enable = (id, isEnabled) => byId(id).setAttribute("aria-disabled", `${!isEnabled}`);

/**
 * Has a screen reader speak.
 * @param {string} words
 */
export function announce(words) {
  byId("news").textContent = words;
}

/**
 * Shows a line over the table, until it is tapped. An empty text hides it.
 * @param {string} words
 */
export function notify(words) {
  byId("notice").textContent = words;
  byId("notice").hidden = words === "";
}

export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A share as a whole percentage. It is rounded down, so that 100 means finished.
 * @type {(share: number) => number}
 */
export const percentOf = (share) => Math.floor(share * 100 + 1e-3);

/** @param {number} share */
export function showProgress(share) {
  const percent = percentOf(share);
  byId("progress").setAttribute("aria-valuenow", `${percent}`);
  byId("progress").style.setProperty("--done", `${100 * share}%`);
  byId("percent").textContent = `${percent}%`;
}
