import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { FONT } from "./font.js";
import { type Glyph, drawGlyph } from "./glyph.js";
import type { Surface } from "./surface.js";

/** From one character to the next, and from the top of one to its bottom, at scale 1. */
export const TEXT_ADVANCE: Pixel = 6;
export const TEXT_HEIGHT: Pixel = 7;

const ZERO = 48;
const UNKNOWN = 63;

/** A line of text, ready to draw. */
export type Label = readonly Glyph[];

/**
 * Looks up a line's glyphs. XS allocates whenever it reads a string, so text
 * that is drawn in every frame should be a label, made at the top of a module.
 */
export function label(text: string): Label {
  const glyphs: Glyph[] = [];
  for (const letter of text) {
    glyphs.push(FONT[letter.charCodeAt(0)] ?? FONT[UNKNOWN]);
  }
  return Object.freeze(glyphs);
}

const MINUS = label("-");

export function textWidth(text: Label | string, scale = 1): Pixel {
  const { length } = typeof text === "string" ? label(text) : text;
  return length > 0 ? (length * TEXT_ADVANCE - 1) * scale : 0;
}

/** Draws a line of capitals from its top left, and returns the x of the next character. */
export function drawText(
  surface: Surface,
  text: Label | string,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
): Pixel {
  const glyphs = typeof text === "string" ? label(text) : text;
  for (let i = 0, length = glyphs.length; i < length; i++) {
    drawGlyph(surface, glyphs[i], x, y, colour, scale);
    x += TEXT_ADVANCE * scale;
  }
  return x;
}

/** As `drawText`, for a 32-bit integer. It makes no string. */
export function drawNumber(
  surface: Surface,
  value: number,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
): Pixel {
  value |= 0;
  if (value < 0) x = drawText(surface, MINUS, x, y, colour, scale);
  let unit = value < 0 ? -1 : 1;
  while (idiv(idiv(value, 10), unit) > 0) unit *= 10;
  for (; unit !== 0; unit = idiv(unit, 10)) {
    const digit = idiv(value, unit);
    drawGlyph(surface, FONT[ZERO + digit], x, y, colour, scale);
    value -= digit * unit;
    x += TEXT_ADVANCE * scale;
  }
  return x;
}
