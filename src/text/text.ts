/** One line of text, or a number. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { Band } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { FONT } from "./built-in.js";
import { type Font, MAX_ADVANCE, kerningOf } from "../pack/font.js";
import { MAX_SCALE } from "./glyph.js";
import { type Label, labelOf } from "./label.js";
import { advanceOf, fillCharacter, fillLine, noteNoShapes } from "./line.js";
import {
  MAX_LINE,
  type Paper,
  type Pen,
  borrowPen,
  penAt,
  returnPen,
} from "./pen.js";

/** The built-in font's step from one character to the next: 6 pixels. */
export const TEXT_ADVANCE: Pixel = FONT.advance;
/** The height of the built-in font's capitals: 7 pixels. */
export const TEXT_HEIGHT: Pixel = FONT.height;

const ZERO = 48;
const MINUS = 45;

function isInteger(text: Label | string | number): text is number {
  return typeof text === "number" && text === (text | 0);
}

/** @internal No kernel runs for the built-in font, so its text can be measured at the top of a module. */
export function advanceOfLabel({ length, bytes }: Label, font: Font): Pixel {
  const advance = length * font.advance;
  if (font.advance === 0) return advanceOf(font.words, bytes, 0, bytes.length);
  return advance < MAX_LINE ? advance : MAX_LINE;
}

/** The width of a line, without the gap after its last character. */
export function textWidth(
  text: Label | string | number,
  scale = 1,
  font = FONT,
): Pixel {
  const advance =
    typeof text === "object"
      ? advanceOfLabel(text, font)
      : isInteger(text)
        ? advanceOfNumber(font.words, text)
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
  if (typeof text !== "object") {
    if (isInteger(text))
      return drawNumber(surface, text, x, y, colour, scale, font);
    text = labelOf(text);
  }
  x |= 0;
  scale = clamp(scale | 0, 0, MAX_SCALE);
  const width = advanceOfLabel(text, font) * scale;
  drawMeasured(surface, text.bytes, x, y | 0, width, colour, scale, font);
  return x + width;
}

/** @internal As `drawText`, for whoever has whole numbers, and knows the `width` up to the next character. */
export function drawMeasured(
  surface: Surface,
  bytes: Uint8Array,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  colour: Colour,
  scale: number,
  font: Font,
): void {
  const { words } = font;
  if (surface.noteNoShape) noteNoShapes(surface, words, bytes);
  if (surface.hasPixels) {
    const margin = font.overhang * scale;
    const height = font.height * scale + margin * 2;
    // prettier-ignore
    surface.paint!(paintText, x - margin, y - margin, width + margin * 2, height, words, bytes, margin, colour, scale);
  } else {
    const pen = borrowPen(words, x, y, colour, scale);
    fillLine(surface, pen, bytes, 0, bytes.length);
    returnPen(pen);
  }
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
  const pen = penAt(font, margin, margin, colour, scale);
  pen.left = band.left;
  pen.right = band.right;
  fillLine(band, pen, bytes, 0, bytes.length);
}

/** Draws a number's characters, and moves the pen past them. */
function fillNumber(paper: Paper, pen: Pen, value: number): void {
  const { shapes: font, scale } = pen;
  // The unit has the number's sign, since the least integer has no opposite.
  let unit = value < 0 ? -1 : 1;
  while (idiv(idiv(value, 10), unit) > 0) unit *= 10;
  // Each character is drawn when the next is known, for its kerning.
  let code = value < 0 ? MINUS : 0;
  for (; unit !== 0; unit = idiv(unit, 10)) {
    const digit = idiv(value, unit);
    const next = ZERO + digit;
    if (code !== 0) {
      const step = fillCharacter(paper, pen, code);
      pen.x += (step & MAX_ADVANCE) * scale;
      if (step > MAX_ADVANCE) pen.x += kerningOf(font, step, next) * scale;
    }
    code = next;
    value -= digit * unit;
  }
  const last = fillCharacter(paper, pen, code);
  pen.x += (last & MAX_ADVANCE) * scale;
}

/** It keeps nothing, so drawing on it only moves the pen. */
class NoPaper {
  fill(): void {}
}

/** @kernel */
function advanceOfNumber(font: Int32Array, value: number): Pixel {
  const pen = penAt(font, 0, 0, 0, 1);
  fillNumber(new NoPaper(), pen, value);
  return pen.x;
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
  fillNumber(band, penAt(font, margin, margin, colour, scale), value);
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
  x |= 0;
  y |= 0;
  scale = clamp(scale | 0, 0, MAX_SCALE);
  const width = advanceOfNumber(words, value) * scale;
  if (!surface.hasPixels) {
    const pen = borrowPen(words, x, y, colour, scale);
    fillNumber(surface, pen, value | 0);
    returnPen(pen);
    return x + width;
  }
  const margin = font.overhang * scale;
  const height = font.height * scale + margin * 2;
  // prettier-ignore
  surface.paint!(paintNumber, x - margin, y - margin, width + margin * 2, height, words, value, margin, colour, scale);
  return x + width;
}
