/** Text in a box: broken into lines at spaces and newlines, and aligned. */
import type { Colour } from "../numbers/colour.js";
import type { Pixel } from "../numbers/fixed.js";
import { clamp, idiv, min } from "../numbers/integer.js";
import { borrow, giveBack } from "../numbers/spare.js";
import type { Band } from "../paint/band.js";
import type { Surface } from "../paint/surface.js";
import { FONT } from "./built-in.js";
import { type Font, MAX_ADVANCE, kerningOf, stepOf } from "../pack/font.js";
import { MAX_SCALE } from "./glyph.js";
import { type Label, codeAt, labelOf, sizeOf } from "./label.js";
import { NEWLINE, RETURN, advanceOf, fillLine, noteNoShapes } from "./line.js";
import {
  MAX_LINE,
  type Paper,
  type Pen,
  borrowPen,
  penAt,
  returnPen,
} from "./pen.js";

/** Where each line of a paragraph lies in its box. @enum */
export const Align = Object.freeze({ Left: 0, Centre: 1, Right: 2 });
/** A value of `Align`. */
export type Align = number;

/** How a paragraph is set. Make it once, and not in every frame. */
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

/**
 * Where the line that starts at `from` ends: at a newline, or after the last word
 * that fits. A word wider than the box is broken, after one character at least.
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
  for (let at = from; ;) {
    const code = at < bytes.length ? codeAt(bytes, at) : NEWLINE;
    const step = stepOf(font, code);
    room -= step & MAX_ADVANCE;
    if (code === SPACE || code === NEWLINE || code === RETURN) {
      if (at > from && bytes[at - 1] !== SPACE) lastWordEnd = at;
      if (code !== SPACE || room < 0) return lastWordEnd;
    } else if (room < 0 && at > from) {
      return lastWordEnd > from ? lastWordEnd : at;
    }
    at += sizeOf(bytes[at]);
    if (step > MAX_ADVANCE && at < bytes.length) {
      room -= kerningOf(font, step, codeAt(bytes, at));
    }
  }
}

/** Where the next line starts, past the spaces and the one newline at `end`; −1 if there is none. */
function startOfNextLine(bytes: Uint8Array, end: number): number {
  const { length } = bytes;
  while (end < length && bytes[end] === SPACE) end++;
  if (end < length && bytes[end] === RETURN) end++;
  if (end < length && bytes[end] === NEWLINE) end++;
  return end < length ? end : -1;
}

/** @kernel */
function linesIn(font: Int32Array, bytes: Uint8Array, width: Pixel): number {
  let count = 0;
  for (let from = bytes.length > 0 ? 0 : -1; from >= 0; count++) {
    from = startOfNextLine(bytes, endOfLine(font, bytes, from, width));
  }
  return count;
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
  const room = idiv(clamp(width | 0, 0, MAX_LINE), scaleOf(style));
  return linesIn((style.font ?? FONT).words, labelOf(text).bytes, room);
}

/** How a paragraph is laid out. The lines from `first` up to `end` are drawn. */
interface Box {
  readonly width: Pixel;
  readonly align: Align;
  readonly lineHeight: Pixel;
  readonly first: number;
  readonly end: number;
}

const SPARE_BOX = Symbol("box");

/** The pen starts at the box's top left. */
function fillParagraph(
  paper: Paper,
  pen: Pen,
  bytes: Uint8Array,
  { width, align, lineHeight, first, end }: Box,
): void {
  const { shapes: font, scale, x } = pen;
  for (let line = 0, from = 0; line < end && from >= 0; line++) {
    const to = endOfLine(font, bytes, from, idiv(width, scale));
    if (line >= first) {
      const spare =
        align && width - (advanceOf(font, bytes, from, to) - 1) * scale;
      pen.x = x + ((spare * align) >> 1);
      fillLine(paper, pen, bytes, from, to);
      pen.y += lineHeight * scale;
    }
    from = startOfNextLine(bytes, to);
  }
}

/**
 * The box starts `margin` pixels in from the top left. It takes no record, since
 * script would have to make one in every frame. @kernel
 */
function paintParagraph(
  band: Band,
  font: Font,
  bytes: Uint8Array,
  first: number,
  end: number,
  margin: Pixel,
  width: Pixel,
  align: Align,
  colour: Colour,
  scale: number,
): void {
  const { words, lineHeight } = font;
  const pen = penAt(words, margin, margin, colour, scale);
  pen.left = band.left;
  pen.right = band.right;
  fillParagraph(band, pen, bytes, { width, align, lineHeight, first, end });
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
  const all = labelOf(text);
  const { bytes } = all;
  const { font = FONT, firstLine = 0, lines = bytes.length } = style;
  const scale = scaleOf(style);
  const step = font.lineHeight * scale;
  const align = clamp((style.align ?? 0) | 0, Align.Left, Align.Right);
  const count = countLines(all, width, style);
  const first = clamp(firstLine | 0, 0, count);
  const shown = clamp(lines, 0, min(count - first, idiv(MAX_LINE, step))) | 0;
  x |= 0;
  y |= 0;
  width = clamp(width | 0, 0, MAX_LINE);
  if (surface.noteNoShape) noteNoShapes(surface, font.words, bytes);
  // In a box that is too narrow for it, a character reaches out.
  const margin = font.overhang * scale + step;
  if (surface.hasPixels) {
    // prettier-ignore
    surface.paint!(paintParagraph, x - margin, y - margin, width + margin * 2, shown * step + margin * 2, font, bytes, first, first + shown, margin, width, align, colour, scale);
  } else {
    const pen = borrowPen(font.words, x, y, colour, scale);
    const box = borrow<Box>(SPARE_BOX);
    box.width = width;
    box.align = align;
    box.lineHeight = font.lineHeight;
    box.first = first;
    box.end = first + shown;
    fillParagraph(surface, pen, bytes, box);
    giveBack(SPARE_BOX, box);
    returnPen(pen);
  }
  return y + shown * step;
}
