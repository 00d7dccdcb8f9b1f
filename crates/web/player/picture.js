// The puzzle's picture, at the size at which it is wanted. A browser shrinks a picture well only by half at a time.

import { newPen } from "./stage.js";

/**
 * Waits for an image's file, and throws if that is no picture. `decode` would do work that a canvas then does again.
 * @param {HTMLImageElement} image
 */
export async function waitForImage(image) {
  if (!image.complete) await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
  if (image.naturalWidth === 0) throw new Error("the picture cannot be read");
}

export class Picture {
  /** @param {HTMLImageElement} image An image that has loaded. */
  constructor(image) {
    this.image = image;
    /** @type {HTMLCanvasElement[]} Copies at a half, a quarter and so on of the full size. */
    this.halves = [];
  }

  /**
   * The smallest copy that is at least this wide, or else the full picture.
   * @param {number} wanted
   * @returns {{ source: HTMLImageElement | HTMLCanvasElement, width: number, height: number }}
   */
  atWidth(wanted) {
    /** @type {HTMLImageElement | HTMLCanvasElement} */
    let source = this.image;
    let width = this.image.naturalWidth;
    let height = this.image.naturalHeight;
    for (let nth = 0; width / 2 >= wanted && height >= 8; nth++) {
      width = Math.round(width / 2);
      height = Math.round(height / 2);
      if (nth === this.halves.length) {
        const pen = newPen(width, height);
        pen.drawImage(source, 0, 0, width, height);
        this.halves.push(pen.canvas);
      }
      source = this.halves[nth];
    }
    return { source, width, height };
  }
}
