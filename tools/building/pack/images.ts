/** Lays out a pack's images, each in its own colours. The reader is src/pack/images.ts. */
import { nameId } from "../../../src/numbers/hash.js";
import { ImageEntry, Run, entryAt } from "../../../src/pack/images.js";
import { CLEAR, coloursByColumn } from "../../reading/images/palette.js";
import type { Art } from "../../reading/images/picture.js";
import { quote } from "../../reading/lines.js";
import { Problem } from "../../problem.js";

/** As many as 200 screens of 320×240, which is more than any board's flash holds. */
const MAX_PIXELS = 1 << 24;

const MAX_PALETTE = 256;

/** A shorter stretch of one colour is painted more quickly as part of a mixed run. */
const SHORTEST_PLAIN = 6;

export function writeImages(images: readonly Art[]): Int32Array {
  if (images.length === 0) return new Int32Array();
  checkPixels(images);
  const encoded = images.map(({ picture }) =>
    encode(coloursByColumn(picture), picture.height),
  );
  const sum = (of: (one: Encoded) => number) =>
    encoded.reduce((total, one) => total + of(one), 0);

  // Palettes come first, so that a painter can check once that any byte indexes the section.
  let palettes = entryAt(images.length + 1);
  let starts = palettes + sum(({ palette }) => palette.length);
  let runs = (starts + sum(({ columns }) => columns.length)) * 4;
  const end = runs + sum(({ columns }) => lengthOf(columns));
  const words = new Int32Array(Math.ceil(end / 4));
  const colours = new Uint16Array(words.buffer);
  const bytes = new Uint8Array(words.buffer);

  words[0] = images.length;
  images.forEach(({ name, picture }, i) => {
    const { palette, columns } = encoded[i];
    const entry = words.subarray(entryAt(i + 1));
    entry[ImageEntry.Name] = nameId(name);
    entry[ImageEntry.Width] = picture.width;
    entry[ImageEntry.Height] = picture.height;
    entry[ImageEntry.Palette] = palettes * 2;
    entry[ImageEntry.Colours] = palette.length;
    entry[ImageEntry.Columns] = starts;
    const swapped = palette.map((colour) => (colour << 8) | (colour >> 8));
    colours.set([...palette, ...swapped], palettes * 2);
    palettes += palette.length;
    for (const column of columns) {
      words[starts++] = runs;
      bytes.set(column, runs);
      runs += column.length;
    }
  });
  return words;
}

function checkPixels(images: readonly Art[]): void {
  let pixels = 0;
  for (const { name, picture, place = { file: name } } of images) {
    pixels += picture.width * picture.height;
    if (pixels <= MAX_PIXELS) continue;
    throw new Problem(
      place,
      `with ${quote(name)}, the images have more than ${MAX_PIXELS} pixels: make them smaller`,
    );
  }
}

function lengthOf(columns: Uint8Array[]): number {
  return columns.reduce((total, column) => total + column.length, 0);
}

interface Encoded {
  /** Empty if the image has too many colours for one. */
  palette: number[];
  columns: Uint8Array[];
}

function encode(pixels: Int32Array, height: number): Encoded {
  const used = [...new Set(pixels)].filter((colour) => colour !== CLEAR);
  const palette = used.length <= MAX_PALETTE ? used : [];
  const indexes = new Map(palette.map((colour, i) => [colour, i]));

  const columns = Array.from({ length: pixels.length / height }, (_, x) => {
    const column = pixels.subarray(x * height, (x + 1) * height);
    const bytes: number[] = [];
    for (let y = 0; y < height;) {
      const { kind, length } = runAt(column, y);
      const count = kind === Run.Mixed ? length : kind === Run.Plain ? 1 : 0;
      const colours = column.subarray(y, y + count);
      bytes.push(kind + length - 1);
      if (palette.length) bytes.push(...colours.map((c) => indexes.get(c)!));
      else bytes.push(...colours, ...colours.map((c) => c >> 8));
      y += length;
    }
    return Uint8Array.from(bytes);
  });
  return { palette, columns };
}

function runAt(column: Int32Array, y: number) {
  const alike = (from: number) => {
    let n = 1;
    while (n < Run.Longest && column[from + n] === column[from]) n++;
    return n;
  };
  if (column[y] === CLEAR) return { kind: Run.Clear, length: alike(y) };
  if (alike(y) >= SHORTEST_PLAIN) return { kind: Run.Plain, length: alike(y) };
  const last = Math.min(column.length, y + Run.Longest);
  let end = y + 1;
  while (end < last && column[end] !== CLEAR && alike(end) < SHORTEST_PLAIN) {
    end++;
  }
  return { kind: Run.Mixed, length: end - y };
}
