import type { Screen } from "../../src/paint/screen.js";
import { type Colour, toRgb24 } from "../../src/numbers/colour.js";
import type { Pixel } from "../../src/numbers/fixed.js";
import { clamp, max, min } from "../../src/numbers/integer.js";
import type { Image } from "../../src/pack/images.js";
import type { Pack } from "../../src/pack/pack.js";
import { Band, type Painter } from "../../src/paint/band.js";
import { drawImage } from "../../src/paint/image.js";
import { drawView } from "../../src/paint/view.js";
import type { View } from "../../src/view/view.js";
import { openPoco } from "./poco.js";
import { settings } from "./settings.js";

/** How many fills are sent together, and the size of Poco's record of each. */
const BATCH = 1024;
const FILL_BYTES = 12;

/** A colour that no painter is likely to use: the faintest green beside full blue. */
const UNPAINTED = 0x003f;

/** A screen for any pixel format. Its views have no textures. */
export class FlatScreen implements Screen {
  private readonly poco = openPoco((BATCH + 2) * FILL_BYTES);
  readonly width: Pixel = this.poco.width;
  readonly height: Pixel = this.poco.height;
  pack?: Pack;

  private band?: Band;
  private readonly format = settings.format;
  /** How many more fills Poco can take; 0 once the area has been sent. */
  private room = 0;
  private left: Pixel = 0;
  private top: Pixel = 0;
  private right: Pixel = 0;
  private bottom: Pixel = 0;

  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    const left = (this.left = clamp(x | 0, 0, this.width));
    const top = (this.top = clamp(y | 0, 0, this.height));
    this.right = clamp((x | 0) + (width | 0), left, this.width);
    this.bottom = clamp((y | 0) + (height | 0), top, this.height);
    // A driver must not be given an empty area.
    this.room = left < this.right && top < this.bottom ? BATCH : 0;
    if (this.room === 0) return;
    this.poco.begin(left, top, this.right - left, this.bottom - top);
  }

  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    // Poco clips too, but only after it has cut these to 16 bits.
    let right = (x |= 0) + (width | 0);
    let bottom = (y |= 0) + (height | 0);
    if (right > this.right) right = this.right;
    if (bottom > this.bottom) bottom = this.bottom;
    if (x < this.left) x = this.left;
    if (y < this.top) y = this.top;
    if (x >= right || y >= bottom) return;

    // Once the area has been sent, each further fill goes over it by itself: slower, but whole.
    const { poco } = this;
    if (this.room === 0) {
      poco.begin(x, y, right - x, bottom - y);
      this.room = 1;
    }
    poco.fillRectangle(this.pixelOf(colour), x, y, right - x, bottom - y);
    if (--this.room === 0) poco.end();
  }

  drawImage(image: Image, x: Pixel, y: Pixel): void {
    drawImage(this, image, x, y);
  }

  drawView(view: View, x: Pixel, y: Pixel): void {
    drawView(this, view, x, y);
  }

  /** The painter paints aside, and each run of one colour is then a fill. */
  paint<Arguments extends unknown[]>(
    painter: Painter<Arguments>,
    x: Pixel,
    y: Pixel,
    width: Pixel,
    height: Pixel,
    ...rest: Arguments
  ): void {
    const band = (this.band ??= new Band(new Uint16Array(this.height)));
    const top = max(this.top - (y |= 0), 0);
    const bottom = min(this.bottom - y, height | 0);
    const right = top < bottom ? min(this.right - (x |= 0), width | 0) : 0;
    for (let column = max(this.left - x, 0); column < right; column++) {
      const pixels = band.pixels.fill(UNPAINTED);
      band.cover(column, top, column + 1, bottom);
      painter(band, ...rest);
      for (let from = 0, to = 1; from < band.stride; to++) {
        const colour = pixels[from];
        if (to < band.stride && pixels[to] === colour) continue;
        if (colour !== UNPAINTED) {
          this.fill(colour, x + column, y + bottom - to, 1, to - from);
        }
        from = to;
      }
    }
  }

  end(): void {
    if (this.room > 0) this.poco.end();
    this.room = this.right = 0;
  }

  private pixelOf(colour: Colour): number {
    if (this.format === "RGB565LE") return colour;
    if (this.format === "RGB565BE") return (colour >> 8) | (colour << 8);
    const rgb = toRgb24(colour);
    return this.poco.makeColor(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }
}
