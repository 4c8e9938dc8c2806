import type { Screen } from "./screen.js";
import { type Colour, toRgb24 } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { HASH_SEED, mixAll } from "../numbers/hash.js";
import { clamp } from "../numbers/integer.js";
import type { Image } from "../pack/images.js";
import type { Pack } from "../pack/pack.js";
import { MAX_SPRITES } from "../view/scene.js";
import type { View } from "../view/view.js";
import type { Painter } from "./band.js";
import { drawImage } from "./image.js";
import { drawView } from "./view.js";

/**
 * A screen in memory, for Node and the browser. It holds the pixels that a
 * device shows, so it cuts each place and size to an integer, as a device does.
 */
export class Frame implements Screen {
  readonly width: Pixel;
  readonly height: Pixel;
  pack?: Pack;
  /** RGB565, row by row. */
  readonly pixels: Uint16Array;
  /** How many pixels a device would have sent so far. */
  pixelsSent = 0;
  /** The characters that have been drawn as a box, because their font has no shape for them. */
  readonly missing = new Set<string>();
  /** Is told the first time that each of those is drawn, and that a view drops sprites. */
  onWarning?: (message: string) => void;

  private readonly columns: Uint16Array;
  private hasDropped = false;
  private left: Pixel = 0;
  private top: Pixel = 0;
  private right: Pixel;
  private bottom: Pixel;

  constructor(width: Pixel, height: Pixel, pack?: Pack) {
    this.pack = pack;
    this.width = this.right = width;
    this.height = this.bottom = height;
    this.pixels = new Uint16Array(width * height);
    this.columns = new Uint16Array(width * height);
  }

  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    this.left = clamp(x | 0, 0, this.width);
    this.top = clamp(y | 0, 0, this.height);
    this.right = clamp((x | 0) + (width | 0), this.left, this.width);
    this.bottom = clamp((y | 0) + (height | 0), this.top, this.height);
  }

  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    this.forEachRow(x | 0, y | 0, width | 0, height | 0, (row, from, to) =>
      this.pixels.fill(colour, row * this.width + from, row * this.width + to),
    );
  }

  /** @internal */
  paint<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    ...rest: Arguments
  ): void {
    x |= 0;
    y |= 0;
    const left = clamp(x, this.left, this.right);
    const top = clamp(y, this.top, this.bottom);
    const right = clamp(x + (width | 0), left, this.right);
    const bottom = clamp(y + (height | 0), top, this.bottom);
    if (left === right || top === bottom) return;

    // A band runs along columns, and `pixels` along rows.
    const { pixels, columns } = this;
    const stride = bottom - top;
    for (let column = left, at = 0; column < right; column++) {
      for (let row = bottom - 1; row >= top; row--) {
        columns[at++] = pixels[row * this.width + column];
      }
    }
    const band = {
      pixels: columns,
      left: left - x,
      top: top - y,
      right: right - x,
      bottom: bottom - y,
      origin: (x - left) * stride + bottom - y - 1,
      stride,
      isSwapped: false,
    };
    painter(band, ...rest);
    for (let column = left, at = 0; column < right; column++) {
      for (let row = bottom - 1; row >= top; row--) {
        pixels[row * this.width + column] = columns[at++];
      }
    }
  }

  drawImage(image: Image, x: Pixel, y: Pixel): void {
    drawImage(this, image, x, y);
  }

  drawView(view: View, x: Pixel, y: Pixel): void {
    if (view.spritesDropped > 0 && !this.hasDropped) {
      this.hasDropped = true;
      this.onWarning?.(
        `more than ${MAX_SPRITES} sprites are in sight, and the farthest are not drawn`,
      );
    }
    drawView(this, view, x, y);
  }

  /** @internal */
  noteNoShape(code: number): void {
    const character = String.fromCodePoint(code);
    if (this.missing.has(character)) return;
    this.missing.add(character);
    const number = code.toString(16).toUpperCase().padStart(4, "0");
    this.onWarning?.(
      `the font has no shape for ${JSON.stringify(character)} (U+${number}), so it is drawn as a box`,
    );
  }

  end(): void {
    this.pixelsSent += (this.right - this.left) * (this.bottom - this.top);
    this.begin(0, 0, this.width, this.height);
  }

  hash(): number {
    return mixAll(HASH_SEED, this.pixels);
  }

  /** Four bytes a pixel, as a canvas or a PNG has them. */
  toRgba(rgba = new Uint8ClampedArray(this.pixels.length * 4)) {
    for (let i = 0; i < this.pixels.length; i++) {
      const colour = toRgb24(this.pixels[i]);
      rgba[i * 4] = colour >> 16;
      rgba[i * 4 + 1] = (colour >> 8) & 0xff;
      rgba[i * 4 + 2] = colour & 0xff;
      rgba[i * 4 + 3] = 0xff;
    }
    return rgba;
  }

  private forEachRow(
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    visit: (row: Pixel, from: Pixel, to: Pixel) => void,
  ): void {
    const from = clamp(x, this.left, this.right);
    const to = clamp(x + width, from, this.right);
    const end = clamp(y + height, this.top, this.bottom);
    if (from === to) return;
    for (let row = clamp(y, this.top, end); row < end; row++) {
      visit(row, from, to);
    }
  }
}
