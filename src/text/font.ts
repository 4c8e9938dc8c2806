/** Makes a font from the shapes of its characters. The reader is src/pack/font.ts. */
import type { Pixel } from "../numbers/fixed.js";
import { ASCII, Entry, FontHeader } from "../pack/font.js";
import { rectanglesOf } from "./glyph.js";

/** One character: rows in which `#` is set, with their top left at (left, top) from its place. */
export interface Shape {
  code: number;
  rows: readonly string[];
  left: Pixel;
  top: Pixel;
  advance: Pixel;
  /** What is added to its advance when each of these codes follows it. The sum is never negative. */
  kerning?: readonly (readonly [next: number, amount: Pixel])[];
}

function boxOf(width: Pixel, height: Pixel): string[] {
  const side = `#${".".repeat(width - 2)}#`;
  return Array.from({ length: height }, (_, y) =>
    y === 0 || y === height - 1 ? "#".repeat(width) : side,
  );
}

/** Lays out a font's block. No two shapes have one code. */
export function buildFont(
  shapes: readonly Shape[],
  height: Pixel,
  lineHeight: Pixel,
): Int32Array {
  const isEven = shapes.every(({ advance }) => advance === shapes[0].advance);
  const isKerned = shapes.some(({ kerning }) => kerning?.length);
  const advance = isEven ? shapes[0].advance : (height >> 1) + 2;
  const rows = boxOf(Math.max(advance - 1, 2), height);
  const rectangles = rectanglesOf(rows);
  const count = ASCII + shapes.filter(({ code }) => code >= ASCII).length;
  const first = FontHeader.Words + count * Entry.Words;
  const box = [-1, advance, first, first + rectangles.length];
  const entries = Array.from({ length: ASCII }, () => box);

  let overhang = 0;
  let sideOverhang = 0;
  const sorted = shapes
    .filter(({ code }) => code > 0)
    .sort((a, b) => a.code - b.code);
  for (const { code, rows, left, top, advance, kerning = [] } of sorted) {
    const start = first + rectangles.length;
    rectangles.push(...rectanglesOf(rows, left, top));
    const entry = [code, advance, start, first + rectangles.length];
    entries[code < ASCII ? code : entries.length] = entry;
    const right = left + (rows[0]?.length ?? 0);
    overhang = Math.max(overhang, -top, top + rows.length - height);
    const tightest = kerning.reduce((a, [, b]) => Math.min(a, b), 0);
    sideOverhang = Math.max(sideOverhang, -left, right - advance - tightest);
  }
  const header = [
    count,
    height,
    lineHeight,
    overhang,
    sideOverhang,
    isEven && !isKerned ? advance : 0,
  ];
  const words = header.concat(entries.flat(), rectangles);
  if (isKerned) addKerning(words, sorted);
  return new Int32Array(words);
}

/** Characters that kern alike, as a letter does with its accents, share one list. */
function addKerning(words: number[], sorted: readonly Shape[]): void {
  const starts = new Map<string, number>();
  let beyondAscii = ASCII;
  for (const { code, kerning = [] } of sorted) {
    const number = code < ASCII ? code : beyondAscii++;
    if (kerning.length === 0) continue;
    const pairs = kerning
      .map(([next, amount]) => (next << 8) | (amount & 0xff))
      .sort((a, b) => a - b);
    const key = pairs.join();
    if (!starts.has(key)) {
      starts.set(key, words.length);
      words.push(pairs.length, ...pairs);
    }
    const entry = FontHeader.Words + number * Entry.Words;
    words[entry + Entry.Step] |= starts.get(key)! << 8;
  }
}
