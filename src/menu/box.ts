/** The look that menus and dialogues share. */
import { type Colour, rgb } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import type { Surface } from "../paint/surface.js";
import { FONT } from "../text/built-in.js";
import type { Font } from "../pack/font.js";

export interface BoxOptions {
  /** The part of the screen that it must stay in, from the top left: all of it by default. */
  readonly width?: Pixel;
  readonly height?: Pixel;
  readonly font?: Font;
  readonly paper?: Colour;
  readonly ink?: Colour;
  /** For the border, a title and the item that is picked. */
  readonly accent?: Colour;
}

/** Between a border and what is inside it. */
export const PADDING: Pixel = 6;

export class Box {
  x: Pixel = 0;
  y: Pixel = 0;
  width: Pixel = 0;
  height: Pixel = 0;
  protected readonly font: Font;
  protected readonly paper: Colour;
  protected readonly ink: Colour;
  protected readonly accent: Colour;

  constructor(options: BoxOptions) {
    this.font = options.font ?? FONT;
    this.paper = options.paper ?? rgb(16, 20, 40);
    this.ink = options.ink ?? rgb(240, 240, 232);
    this.accent = options.accent ?? rgb(255, 200, 64);
  }

  protected drawBox(surface: Surface): void {
    const { x, y, width, height } = this;
    surface.fill(this.accent, x, y, width, height);
    surface.fill(this.paper, x + 1, y + 1, width - 2, height - 2);
  }
}
