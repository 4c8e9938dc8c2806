import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { FONT } from "./font.js";
import { drawGlyph } from "./glyph.js";
import type { Surface } from "./surface.js";

/** From one character to the next, and from the top of one to its bottom, at scale 1. */
export const TEXT_ADVANCE: Pixel = 6;
export const TEXT_HEIGHT: Pixel = 7;

const ZERO = 48;
const UNKNOWN = 63;

export function textWidth(text: string, scale = 1): Pixel {
  return text.length > 0 ? (text.length * TEXT_ADVANCE - 1) * scale : 0;
}

/** Draws a line of capitals from its top left, and returns the x of the next character. */
export function drawText(
  surface: Surface,
  text: string,
  x: Pixel,
  y: Pixel,
  colour: Colour,
  scale = 1,
): Pixel {
  for (let i = 0, length = text.length; i < length; i++) {
    const glyph = FONT[text.charCodeAt(i)] ?? FONT[UNKNOWN];
    drawGlyph(surface, glyph, x, y, colour, scale);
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
  if (value < 0) x = drawText(surface, "-", x, y, colour, scale);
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
