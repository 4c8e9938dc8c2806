/** Measures and draws a stretch of text as one line. text.ts and paragraph.ts are made from this. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { type Band, fillBand } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { Entry, type Font, NO_SHAPE, entryOf } from "./font.js";
import { type Fill, fillRectangles, fillSurface } from "./glyph.js";
import { codeAt, sizeOf } from "./label.js";

/** No screen is as wide, so a line is measured and drawn no farther. It keeps widths within 31 bits. */
export const MAX_LINE: Pixel = 1 << 19;

/** The sum of the advances of the bytes from `from` up to `to`, at scale 1. @kernel */
export function advanceOf(
  font: Int32Array,
  bytes: Uint8Array,
  from: number,
  to: number,
): Pixel {
  let sum = 0;
  for (let at = from; at < to && sum < MAX_LINE; at += sizeOf(bytes[at])) {
    sum += font[entryOf(font, codeAt(bytes, at)) + Entry.Advance];
  }
  return sum;
}

/** Draws a character, and returns the x of the next. One whose place is left of `left` is only counted. */
export function fillCharacter<Target>(
  fill: Fill<Target>,
  target: Target,
  font: Int32Array,
  code: number,
  x: Pixel,
  y: Pixel,
  left: Pixel,
  colour: Colour,
  scale: number,
): Pixel {
  const entry = entryOf(font, code);
  const next = x + font[entry + Entry.Advance] * scale;
  if (next > left) {
    const first = font[entry + Entry.First];
    const end = font[entry + Entry.Words + Entry.First];
    fillRectangles(fill, target, font, first, end, x, y, colour, scale);
  }
  return next;
}

/** The line starts `margin` pixels in from the top left. @kernel */
function paintLine(
  band: Band,
  font: Int32Array,
  bytes: Uint8Array,
  from: number,
  to: number,
  margin: Pixel,
  colour: Colour,
  scale: number,
): void {
  const left = band.left - margin;
  const right = band.right + margin;
  for (
    let at = from, x = margin;
    at < to && x < right;
    at += sizeOf(bytes[at])
  ) {
    // prettier-ignore
    x = fillCharacter(fillBand, band, font, codeAt(bytes, at), x, margin, left, colour, scale);
  }
}

/** `width` is that of the line, as it is drawn. Every number is whole. */
export function drawLine(
  surface: Surface,
  font: Font,
  bytes: Uint8Array,
  from: number,
  to: number,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  colour: Colour,
  scale: number,
): void {
  const { words } = font;
  if (surface.noteNoShape) noteNoShapes(surface, words, bytes, from, to);
  if (surface.paint) {
    const margin = font.overhang * scale;
    const height = font.height * scale + margin * 2;
    // prettier-ignore
    surface.paint(paintLine, x - margin, y - margin, width + margin * 2, height, words, bytes, from, to, margin, colour, scale);
    return;
  }
  for (let at = from; at < to; at += sizeOf(bytes[at])) {
    // prettier-ignore
    x = fillCharacter(fillSurface, surface, words, codeAt(bytes, at), x, y, x - 1, colour, scale);
  }
}

function noteNoShapes(
  surface: Surface,
  font: Int32Array,
  bytes: Uint8Array,
  from: number,
  to: number,
): void {
  for (let at = from; at < to; at += sizeOf(bytes[at])) {
    const code = codeAt(bytes, at);
    if (entryOf(font, code) === NO_SHAPE) surface.noteNoShape!(code);
  }
}
