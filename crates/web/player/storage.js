// What the browser keeps across a reload. On some pages it keeps nothing, and any use of its storage throws.

/** @type {(key: string) => unknown} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`piecefall/${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, and tells whether it is stored.
 * @type {(key: string, value: unknown) => boolean}
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`piecefall/${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `follow` when another tab has stored this key.
 * @type {(key: string, follow: () => void) => void}
 */
export function onKeptElsewhere(key, follow) {
  addEventListener("storage", (event) => {
    if (event.key === `piecefall/${key}`) follow();
  });
}
