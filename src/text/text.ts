/** One line of text, or a number. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { type Band, type Fill, fillBand } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { FONT } from "./built-in.js";
import { type Font, MAX_ADVANCE, kerningOf } from "../pack/font.js";
import { MAX_SCALE, fillSurface } from "./glyph.js";
import { type Label, labelOf } from "./label.js";
import {
  MAX_LINE,
  advanceOf,
  fillCharacter,
  fillLine,
  noteNoShapes,
} from "./line.js";

/** The built-in font's step from one character to the next, and the height of its capitals. */
export const TEXT_ADVANCE: Pixel = FONT.advance;
export const TEXT_HEIGHT: Pixel = FONT.height;

const ZERO = 48;
const MINUS = 45;

function isInteger(text: Label | string | number): text is number {
  return typeof text === "number" && text === (text | 0);
}

/** No kernel runs for the built-in font, so its text can be measured at the top of a module. */
function advanceOfLabel({ length, bytes }: Label, font: Font): Pixel {
  return font.advance > 0
    ? min(length * font.advance, MAX_LINE)
    : advanceOf(font.words, bytes, 0, bytes.length);
}

/** The width of a line, without the gap after its last character. */
export function textWidth(
  text: Label | string | number,
  scale = 1,
  font = FONT,
): Pixel {
  const advance = isInteger(text)
    ? advanceOfNumber(font.words, text | 0)
    : advanceOfLabel(labelOf(text), font);
  return advance > 0 ? (advance - 1) * scale : 0;
}

/** Draws a line from the top left of its first capital, and returns the x of the next character. */
export function drawText(
  surface: Surface,
  text: Label | string | number,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
  font = FONT,
): Pixel {
  if (isInteger(text)) {
    return drawNumber(surface, text, x, y, colour, scale, font);
  }
  const line = labelOf(text);
  const { bytes } = line;
  const { words } = font;
  x |= 0;
  y |= 0;
  scale = clamp(scale | 0, 0, MAX_SCALE);
  const width = advanceOfLabel(line, font) * scale;
  if (surface.noteNoShape) noteNoShapes(surface, words, bytes);
  if (surface.hasPixels) {
    const margin = font.overhang * scale;
    const height = font.height * scale + margin * 2;
    // prettier-ignore
    surface.paint!(paintText, x - margin, y - margin, width + margin * 2, height, words, bytes, margin, colour | 0, scale);
  } else {
    // prettier-ignore
    fillLine(fillSurface, surface, words, bytes, 0, bytes.length, x, y, x - 1, x + width, colour, scale);
  }
  return x + width;
}

/** The line starts `margin` pixels in from the top left. @kernel */
function paintText(
  band: Band,
  font: Int32Array,
  bytes: Uint8Array,
  margin: Pixel,
  colour: Colour,
  scale: number,
): void {
  // prettier-ignore
  fillLine(fillBand, band, font, bytes, 0, bytes.length, margin, margin, band.left, band.right, colour, scale);
}

/** Draws a number's characters, and returns the x of the next. */
function fillNumber<Target>(
  fill: Fill<Target>,
  target: Target,
  font: Int32Array,
  value: number,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale: number,
): Pixel {
  // The unit has the number's sign, since the least integer has no opposite.
  let unit = value < 0 ? -1 : 1;
  while (idiv(idiv(value, 10), unit) > 0) unit *= 10;
  // Each character is drawn when the next is known, for its kerning.
  let code = value < 0 ? MINUS : 0;
  for (; unit !== 0; unit = idiv(unit, 10)) {
    const digit = idiv(value, unit);
    const next = ZERO + digit;
    if (code !== 0) {
      const step = fillCharacter(fill, target, font, code, x, y, colour, scale);
      x += (step & MAX_ADVANCE) * scale;
      if (step > MAX_ADVANCE) x += kerningOf(font, step, next) * scale;
    }
    code = next;
    value -= digit * unit;
  }
  const last = fillCharacter(fill, target, font, code, x, y, colour, scale);
  return x + (last & MAX_ADVANCE) * scale;
}

function fillNothing(): void {}

/** @kernel */
function advanceOfNumber(font: Int32Array, value: number): Pixel {
  return fillNumber(fillNothing, 0, font, value, 0, 0, 0, 1);
}

/** @kernel */
function paintNumber(
  band: Band,
  font: Int32Array,
  value: number,
  margin: Pixel,
  colour: Colour,
  scale: number,
): void {
  fillNumber(fillBand, band, font, value, margin, margin, colour, scale);
}

/** As `drawText`, for a 32-bit integer. It makes no string. */
export function drawNumber(
  surface: Surface,
  value: number,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
  font = FONT,
): Pixel {
  const { words } = font;
  value |= 0;
  x |= 0;
  y |= 0;
  scale = clamp(scale | 0, 0, MAX_SCALE);
  if (!surface.hasPixels) {
    return fillNumber(fillSurface, surface, words, value, x, y, colour, scale);
  }
  const width = advanceOfNumber(words, value) * scale;
  const margin = font.overhang * scale;
  const height = font.height * scale + margin * 2;
  // prettier-ignore
  surface.paint!(paintNumber, x - margin, y - margin, width + margin * 2, height, words, value, margin, colour | 0, scale);
  return x + width;
}
