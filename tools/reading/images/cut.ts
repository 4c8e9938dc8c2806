/** Cuts a tile out of a larger picture. */
import type { Picture, Size } from "./picture.js";

export interface Cut extends Size {
  x: number;
  y: number;
  /** Rows and columns change places, before either flip. */
  transpose: boolean;
  flipAcross: boolean;
  flipDown: boolean;
  /** The 0xRRGGBB that stands for clear. */
  colourKey?: number;
  /** The size of the result, and where the cut lies in it, if clear margins were trimmed off. */
  untrimmed?: Size & { x: number; y: number };
}

export function cutPicture(picture: Picture, cut: Cut): Picture {
  const [width, height] = cut.transpose
    ? [cut.height, cut.width]
    : [cut.width, cut.height];
  const whole = cut.untrimmed ?? { x: 0, y: 0, width, height };
  const data = new Uint8Array(whole.width * whole.height * 4);
  const { buffer, byteOffset } = picture.data;
  const from = new DataView(buffer, byteOffset);
  const to = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = cut.flipAcross ? width - 1 - x : x;
      const v = cut.flipDown ? height - 1 - y : y;
      const column = cut.x + (cut.transpose ? v : u);
      const row = cut.y + (cut.transpose ? u : v);
      const pixel = from.getUint32((row * picture.width + column) * 4);
      if (pixel >>> 8 !== cut.colourKey) {
        to.setUint32(((whole.y + y) * whole.width + whole.x + x) * 4, pixel);
      }
    }
  }
  return { width: whole.width, height: whole.height, data };
}
