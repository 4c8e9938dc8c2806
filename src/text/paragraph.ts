/** Text in a box: broken into lines at spaces and newlines, and aligned. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv } from "../numbers/integer.js";
import type { Surface } from "../paint/surface.js";
import { FONT } from "./built-in.js";
import { Entry, type Font, entryOf } from "./font.js";
import { MAX_SCALE } from "./glyph.js";
import { type Label, codeAt, labelOf, sizeOf } from "./label.js";
import { MAX_LINE, advanceOf, drawLine } from "./line.js";

export const Align = Object.freeze({ Left: 0, Centre: 1, Right: 2 });
export type Align = number;

/** Make it once, and not in every frame. */
export interface TextStyle {
  readonly align?: Align;
  readonly scale?: number;
  readonly font?: Font;
  /** To show one page of a long text: how many lines to leave out, and the most to draw. */
  readonly firstLine?: number;
  readonly lines?: number;
}

const PLAIN: TextStyle = Object.freeze({});
const SPACE = 32;
const NEWLINE = 10;
const RETURN = 13;

/**
 * Where the line that starts at `from` ends: at a newline, or after the last word
 * that fits. A word wider than the box is broken, after one character at least.
 * @kernel
 */
function endOfLine(
  font: Int32Array,
  bytes: Uint8Array,
  from: number,
  width: Pixel,
): number {
  let lastWordEnd = from;
  // The gap after the last character need not fit.
  let room = width + 1;
  for (let at = from; ; at += sizeOf(bytes[at])) {
    const code = at < bytes.length ? codeAt(bytes, at) : NEWLINE;
    const isEnd = code === NEWLINE || code === RETURN;
    if ((isEnd || code === SPACE) && at > from && bytes[at - 1] !== SPACE) {
      lastWordEnd = at;
    }
    if (isEnd) return lastWordEnd;
    room -= font[entryOf(font, code) + Entry.Advance];
    if (room < 0 && code !== SPACE && at > from) {
      return lastWordEnd > from ? lastWordEnd : at;
    }
    if (room < 0) room = -1;
  }
}

/** Where the next line starts, past the spaces and the one newline at `end`; −1 if there is none. @kernel */
function startOfNextLine(bytes: Uint8Array, end: number): number {
  const { length } = bytes;
  while (end < length && bytes[end] === SPACE) end++;
  if (end < length && bytes[end] === RETURN) end++;
  if (end < length && bytes[end] === NEWLINE) end++;
  return end < length ? end : -1;
}

function scaleOf({ scale = 1 }: TextStyle): number {
  return clamp(scale | 0, 1, MAX_SCALE);
}

/** How many lines a text takes in a box of this width. */
export function countLines(
  text: Label | string,
  width: Pixel,
  style = PLAIN,
): number {
  const { bytes } = labelOf(text);
  const { words } = style.font ?? FONT;
  const room = clamp(idiv(width, scaleOf(style)), 0, MAX_LINE);
  let count = 0;
  for (let from = bytes.length > 0 ? 0 : -1; from >= 0; count++) {
    from = startOfNextLine(bytes, endOfLine(words, bytes, from, room));
  }
  return count;
}

/** Draws text in a box whose top left is (x, y), and returns the y of the line after its last. */
export function drawParagraph(
  surface: Surface,
  text: Label | string,
  x: Pixel,
  y: Pixel,
  width: Pixel,
  colour: Colour,
  style = PLAIN,
): Pixel {
  const { bytes } = labelOf(text);
  const { font = FONT, align = Align.Left, firstLine = 0, lines } = style;
  const { words } = font;
  const scale = scaleOf(style);
  const step = font.lineHeight * scale;
  const room = clamp(idiv(width, scale), 0, MAX_LINE);
  const end = lines === undefined ? bytes.length : firstLine + lines;
  x |= 0;
  y |= 0;
  colour |= 0;
  for (let line = 0, from = 0; from >= 0 && line < end; line++) {
    const to = endOfLine(words, bytes, from, room);
    if (line >= firstLine) {
      const used = advanceOf(words, bytes, from, to) * scale;
      const left = x + (((width + scale - used) * align) >> 1);
      drawLine(surface, font, bytes, from, to, left, y, used, colour, scale);
      y += step;
    }
    from = startOfNextLine(bytes, to);
  }
  return y;
}
