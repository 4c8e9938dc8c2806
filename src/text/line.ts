/** Measures and draws a stretch of text as one line. text.ts and paragraph.ts are made from this. */
import type { Pixel } from "../numbers/fixed.js";
import type { Surface } from "../paint/surface.js";
import {
  Entry,
  MAX_ADVANCE,
  entryOf,
  kerningOf,
  sideOverhangOf,
  stepOf,
} from "../pack/font.js";
import { codeAt, sizeOf } from "./label.js";
import { MAX_LINE, type Paper, type Pen, fillRectangles } from "./pen.js";

export const NEWLINE = 10;
export const RETURN = 13;

/** How far a step goes, given the byte at which the next character starts, in a line that ends at `to`. */
function kerned(
  font: Int32Array,
  step: number,
  bytes: Uint8Array,
  next: number,
  to: number,
): Pixel {
  const kerning = next < to ? kerningOf(font, step, codeAt(bytes, next)) : 0;
  return (step & MAX_ADVANCE) + kerning;
}

/** The sum of the steps of the bytes from `from` up to `to`, at scale 1. @kernel */
export function advanceOf(
  font: Int32Array,
  bytes: Uint8Array,
  from: number,
  to: number,
): Pixel {
  let sum = 0;
  for (let at = from; at < to && sum < MAX_LINE;) {
    const step = stepOf(font, codeAt(bytes, at));
    at += sizeOf(bytes[at]);
    sum += step > MAX_ADVANCE ? kerned(font, step, bytes, at, to) : step;
  }
  return sum;
}

/** Draws a character at the pen, and returns its step. */
export function fillCharacter(paper: Paper, pen: Pen, code: number): number {
  const font = pen.shapes;
  const entry = entryOf(font, code);
  fillRectangles(
    paper,
    pen,
    font[entry + Entry.First],
    font[entry + Entry.End],
  );
  return font[entry + Entry.Step];
}

/** Draws the bytes from `from` up to `to`, and moves the pen along. */
export function fillLine(
  paper: Paper,
  pen: Pen,
  bytes: Uint8Array,
  from: number,
  to: number,
): void {
  const { shapes: font, scale, left, right } = pen;
  const slack = sideOverhangOf(font) * scale;
  let at = from;
  let { x } = pen;
  // Most of a line is left of a band, so this loop only counts.
  while (at < to) {
    let step = stepOf(font, codeAt(bytes, at));
    const next = at + sizeOf(bytes[at]);
    if (step > MAX_ADVANCE) step = kerned(font, step, bytes, next, to);
    if (x + step * scale + slack > left) break;
    x += step * scale;
    at = next;
  }
  for (pen.x = x; at < to && pen.x - slack < right;) {
    const step = fillCharacter(paper, pen, codeAt(bytes, at));
    at += sizeOf(bytes[at]);
    pen.x +=
      (step > MAX_ADVANCE ? kerned(font, step, bytes, at, to) : step) * scale;
  }
}

/** Tells a surface that wants to know of each character that has no shape. */
export function noteNoShapes(
  surface: Surface,
  font: Int32Array,
  bytes: Uint8Array,
): void {
  for (let at = 0; at < bytes.length; at += sizeOf(bytes[at])) {
    const code = codeAt(bytes, at);
    const isBreak = code === NEWLINE || code === RETURN;
    if (font[entryOf(font, code) + Entry.Code] !== code && !isBreak) {
      surface.noteNoShape!(code);
    }
  }
}
