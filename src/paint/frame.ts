import type { FrameTime, Screen } from "./screen.js";
import { type Colour, toRgb24 } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { HASH_SEED, mixAll } from "../numbers/hash.js";
import { clamp, min } from "../numbers/integer.js";
import type { Image } from "../pack/images.js";
import type { Pack } from "../pack/pack.js";
import type { View } from "../view/view.js";
import { Band, type Painter } from "./band.js";
import { drawImage } from "./image.js";
import { drawView } from "./view.js";

/** Several, so that a painter that depends on where its band starts goes wrong here too. */
const BAND_COLUMNS = 16;

/**
 * A screen in memory, for Node and the browser. It holds the pixels that a
 * device shows. So, as a device does, it cuts each place and size to an integer,
 * and paints an area in bands when that ends.
 */
export class Frame implements Screen {
  readonly width: Pixel;
  readonly height: Pixel;
  pack?: Pack;
  /** @internal */
  declare time?: FrameTime;
  /** @internal */
  hasPixels = true;
  /** How many pixels a device would have sent so far. */
  pixelsSent = 0;
  /** @internal The characters that have been drawn as a box, because their font has no shape for them. */
  readonly missing = new Set<string>();
  /**
   * @internal Is told the first time that each of those is drawn, that a view drops
   * sprites, and that a kind has no picture.
   */
  onWarning?: (message: string) => void;

  private readonly rows: Uint16Array;
  private readonly band: Band;
  /** What is still to be drawn in the area that has begun. There is none outside an area. */
  private layers: (() => void)[] | undefined = undefined;
  private readonly warnings = new Set<string>();
  private left: Pixel = 0;
  private top: Pixel = 0;
  private right: Pixel;
  private bottom: Pixel;

  constructor(width: Pixel, height: Pixel, pack?: Pack) {
    this.pack = pack;
    this.width = this.right = width;
    this.height = this.bottom = height;
    this.rows = new Uint16Array(width * height);
    this.band = new Band(new Uint16Array(BAND_COLUMNS * height));
  }

  /** RGB565, row by row. */
  get pixels(): Uint16Array {
    this.drawLayers();
    return this.rows;
  }

  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    this.drawLayers();
    this.layers = [];
    this.left = clamp(x | 0, 0, this.width);
    this.top = clamp(y | 0, 0, this.height);
    this.right = clamp((x | 0) + (width | 0), this.left, this.width);
    this.bottom = clamp((y | 0) + (height | 0), this.top, this.height);
  }

  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    const { rows } = this;
    const { left, top, right, bottom } = this.clip(x, y, width, height);
    this.addLayer(() => {
      for (let row = top; row < bottom; row++) {
        rows.fill(colour, row * this.width + left, row * this.width + right);
      }
    });
  }

  paint<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    ...rest: Arguments
  ): void {
    const { left, top, right, bottom } = this.clip(x, y, width, height);
    if (left === right || top === bottom) return;
    const { rows, band, width: pitch } = this;
    const { pixels } = band;
    const copies = new Map<unknown, unknown>();
    const taken = rest.map((each) => take(each, copies)) as Arguments;
    x |= 0;
    y |= 0;
    this.addLayer(() => {
      // A band runs along columns, and the frame along rows.
      for (let from = left; from < right; from += BAND_COLUMNS) {
        const to = min(from + BAND_COLUMNS, right);
        for (let column = from, at = 0; column < to; column++) {
          for (let row = bottom - 1; row >= top; row--) {
            pixels[at++] = rows[row * pitch + column];
          }
        }
        band.cover(from - x, top - y, to - x, bottom - y);
        painter(band, ...taken);
        for (let column = from, at = 0; column < to; column++) {
          for (let row = bottom - 1; row >= top; row--) {
            rows[row * pitch + column] = pixels[at++];
          }
        }
      }
    });
  }

  drawImage(image: Image, x: Pixel, y: Pixel): void {
    drawImage(this, image, x, y);
  }

  drawView(view: View, x: Pixel, y: Pixel): void {
    if (view.spritesDropped > 0 && !view.willGrow) {
      this.warn(
        `more than ${view.scene.order.length} sprites are in sight, and the farthest are not drawn`,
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

  /** @internal */
  noteNoPicture(kind: string): void {
    this.warn(
      `the kind "${kind}" is invisible, because the pack has no picture of that name. Add one, or give the kind a texture: 0 is none`,
    );
  }

  private warn(message: string): void {
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    this.onWarning?.(message);
  }

  end(): void {
    this.pixelsSent += (this.right - this.left) * (this.bottom - this.top);
    this.left = this.top = 0;
    this.right = this.width;
    this.bottom = this.height;
    try {
      this.drawLayers();
    } finally {
      this.layers = undefined;
    }
  }

  /** A hash of its pixels, for comparing frames in a test. */
  hash(): number {
    return mixAll(HASH_SEED, this.pixels);
  }

  /** Four bytes a pixel, as a canvas or a PNG has them. */
  toRgba(rgba = new Uint8ClampedArray(this.pixels.length * 4)) {
    const { pixels } = this;
    for (let i = 0; i < pixels.length; i++) {
      const colour = toRgb24(pixels[i]);
      rgba[i * 4] = colour >> 16;
      rgba[i * 4 + 1] = (colour >> 8) & 0xff;
      rgba[i * 4 + 2] = colour & 0xff;
      rgba[i * 4 + 3] = 0xff;
    }
    return rgba;
  }

  private clip(x: Pixel, y: Pixel, width: Pixel, height: Pixel) {
    const left = clamp(x | 0, this.left, this.right);
    const top = clamp(y | 0, this.top, this.bottom);
    const right = clamp((x | 0) + (width | 0), left, this.right);
    const bottom = clamp((y | 0) + (height | 0), top, this.bottom);
    return { left, top, right, bottom };
  }

  private addLayer(draw: () => void): void {
    if (this.layers) this.layers.push(draw);
    else draw();
  }

  private drawLayers(): void {
    if (this.layers?.length) this.layers.splice(0).forEach((draw) => draw());
  }
}

/** A painter's argument as a device keeps it: each record is copied, and each array and list is not. */
function take(value: unknown, copies: Map<unknown, unknown>): unknown {
  const isRecord =
    typeof value === "object" &&
    Object.prototype.toString.call(value) === "[object Object]" &&
    Object.keys(value!).length > 0;
  if (!isRecord) return value;
  let copy = copies.get(value) as Record<string, unknown> | undefined;
  if (copy) return copy;
  copy = { ...value };
  copies.set(value, copy);
  for (const name in copy) copy[name] = take(copy[name], copies);
  return Object.setPrototypeOf(copy, Object.getPrototypeOf(value));
}
