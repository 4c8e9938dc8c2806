import type { Screen } from "../../src/paint/screen.js";
import { type Colour, toRgb24 } from "../../src/numbers/colour.js";
import type { Pixel } from "../../src/numbers/fixed.js";
import { paintFlat } from "../../src/paint/flat.js";
import type { View } from "../../src/view/view.js";
import { beginArea, fillLimit, openPoco, reportDroppedFills } from "./poco.js";
import { settings } from "./settings.js";

/** A screen with no C, for mods and for any pixel format. Its views have no textures. */
export class FlatScreen implements Screen {
  private readonly poco = openPoco();
  readonly width: Pixel = this.poco.width;
  readonly height: Pixel = this.poco.height;

  private readonly limit = fillLimit();
  private readonly format = settings.format;
  private open = false;
  private fills = 0;
  private reported = false;
  private left: Pixel = 0;
  private top: Pixel = 0;
  private right: Pixel = 0;
  private bottom: Pixel = 0;

  begin(x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    this.open = beginArea(this.poco, x, y, width, height);
    this.fills = 0;
    this.left = x > 0 ? x : 0;
    this.top = y > 0 ? y : 0;
    this.right = x + width < this.width ? x + width : this.width;
    this.bottom = y + height < this.height ? y + height : this.height;
  }

  fill(colour: Colour, x: Pixel, y: Pixel, width: Pixel, height: Pixel): void {
    // Poco clips too, but only after it has cut these to 16 bits.
    const right = x + width < this.right ? x + width : this.right;
    const bottom = y + height < this.bottom ? y + height : this.bottom;
    if (x < this.left) x = this.left;
    if (y < this.top) y = this.top;
    if (x >= right || y >= bottom || ++this.fills > this.limit) return;
    this.poco.fillRectangle(this.pixelOf(colour), x, y, right - x, bottom - y);
  }

  drawView(view: View, x: Pixel, y: Pixel): void {
    paintFlat(this, view, x, y);
  }

  end(): void {
    if (this.open) this.poco.end();
    this.open = false;
    this.right = 0;
    if (this.fills <= this.limit || this.reported) return;
    this.reported = true;
    reportDroppedFills();
  }

  private pixelOf(colour: Colour): number {
    if (this.format === "RGB565LE") return colour;
    if (this.format === "RGB565BE") return (colour >> 8) | (colour << 8);
    const rgb = toRgb24(colour);
    return this.poco.makeColor(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }
}
