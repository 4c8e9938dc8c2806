import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv, max } from "../numbers/integer.js";
import type { Font } from "../pack/font.js";
import { type Image, ImageEntry, entryAt } from "../pack/images.js";
import type { Screen } from "../paint/screen.js";
import { FONT } from "../text/built-in.js";
import { type Label, labelOf } from "../text/label.js";
import { drawNumber, drawText, textWidth } from "../text/text.js";
import { ACCENT, PADDING, PAPER } from "../menu/box.js";
import { layOut } from "./layout.js";

/** One thing that a status bar shows. Its parts are drawn in this order. */
export interface Figure {
  /** One of the pack's images, or a function that gives one. Image 0 is empty. */
  readonly icon?: Image | (() => Image);
  /** Words that do not change. */
  readonly text?: Label | string;
  /** Gives a whole number. */
  value?(): number;
}

/** A status bar's colours and font. */
export interface StatusBarOptions {
  readonly font?: Font;
  readonly paper?: Colour;
  readonly ink?: Colour;
}

/** Room is kept for a number as wide as this, so that the bar holds still as it counts. */
const WIDE_VALUE = 888;

/**
 * A row of figures, in the strip that `layOut` leaves under the view. It is sent
 * only when one of them changes, which leaves the bus to the view.
 */
export class StatusBar {
  private readonly screen: Screen;
  private readonly figures: readonly Figure[];
  private readonly options: StatusBarOptions;
  private readonly top: Pixel;
  private readonly texts: Label[];
  /** What the screen shows: each figure's icon, and then its value. */
  private readonly shown: number[];

  constructor(
    machine: { readonly screen: Screen },
    figures: readonly Figure[],
    options: StatusBarOptions = {},
  ) {
    this.screen = machine.screen;
    this.figures = figures;
    this.options = options;
    this.top = layOut(this.screen).height;
    this.texts = figures.map(({ text = "" }) => labelOf(text));
    this.shown = Array(figures.length * 2).fill(-1);
  }

  /** Sends it if a figure has changed, or if `isNew` says that it was drawn over. */
  draw(isNew = false): void {
    const { figures, shown } = this;
    for (let i = 0; i < figures.length; i++) {
      const { icon = 0, value } = figures[i];
      const image = typeof icon === "function" ? icon() : icon;
      const number = value ? value() | 0 : 0;
      if (image !== shown[i * 2] || number !== shown[i * 2 + 1]) isNew = true;
      shown[i * 2] = image;
      shown[i * 2 + 1] = number;
    }
    if (isNew) this.send();
  }

  /** The letters are large if they fit, and the room that is left is shared out between the figures. */
  private send(): void {
    const { screen, figures, texts, shown, top } = this;
    const { font = FONT, paper = PAPER, ink = ACCENT } = this.options;
    const height = screen.height - top;
    const wide = textWidth(WIDE_VALUE, 1, font);
    let icons = 0;
    let letters = 0;
    for (let i = 0; i < figures.length; i++) {
      const image = shown[i * 2];
      if (image) icons += screen.pack!.imageWidth(image) + (PADDING >> 1);
      if (texts[i].length) letters += textWidth(texts[i], 1, font) + PADDING;
      if (figures[i].value)
        letters += max(textWidth(shown[i * 2 + 1], 1, font), wide);
    }
    const room = screen.width - icons;
    const isLarge = font.lineHeight * 2 <= height && letters * 2 < room;
    const scale = isLarge ? 2 : 1;
    const gap = max(idiv(room - letters * scale, figures.length + 1), 0);
    const y = top + ((height - font.height * scale) >> 1);

    screen.begin(0, top, screen.width, height);
    screen.fill(paper, 0, top, screen.width, height);
    for (let i = 0, x = gap; i < figures.length; i++) {
      const image = shown[i * 2];
      if (image) {
        const { words } = screen.pack!.images;
        const entry = entryAt(image);
        const spare = height - words[entry + ImageEntry.Height];
        screen.drawImage(image, x, top + (spare >> 1));
        x += words[entry + ImageEntry.Width] + (PADDING >> 1);
      }
      if (texts[i].length) {
        drawText(screen, texts[i], x, y, ink, scale, font);
        x += (textWidth(texts[i], 1, font) + PADDING) * scale;
      }
      if (figures[i].value) {
        const next = drawNumber(
          screen,
          shown[i * 2 + 1],
          x,
          y,
          ink,
          scale,
          font,
        );
        x = max(next - scale, x + wide * scale);
      }
      x += gap;
    }
    screen.end();
  }
}
