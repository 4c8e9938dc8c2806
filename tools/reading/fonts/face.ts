/** From the shapes in a font's file to the engine's font. */
import { type Shape, buildFont } from "../../../src/text/font.js";
import { MAX_GLYPH_SIDE } from "../../../src/text/glyph.js";
import { Problem } from "../../problem.js";
import type { Characters } from "./characters.js";
import { describeCharacter } from "./limits.js";

/** A font as its file has it. Every shape's `top` counts from one line, which may be anywhere. */
export interface Face {
  shapes: Shape[];
  lineHeight: number;
  pairs?: readonly Pair[];
}

/** Kerning: `second` stands `amount` pixels farther right when it follows `first`. */
export interface Pair {
  first: number;
  second: number;
  amount: number;
}

const SPACE = 32;

/** The first of these that a font has shows how tall its capitals are. Those with flat ends come first. */
export const MEASURES = "HEITFLNZMBDKPRAVWXY1740";

/** Whether a reader needs a character: it is asked for, or the font is measured by it. */
export function isNeeded(code: number, characters?: Characters): boolean {
  return (
    !characters ||
    characters.has(code) ||
    MEASURES.includes(String.fromCodePoint(code))
  );
}

/** Text is placed by the top of its capitals, so that is where the shapes count from in the result. */
export function layOutFace(
  file: string,
  face: Face,
  characters?: Characters,
): Int32Array {
  const byCode = new Map(face.shapes.map((one) => [one.code, trim(one)]));
  const inked = [...byCode.values()].filter(({ rows }) => rows.length > 0);
  if (inked.length === 0) {
    throw new Problem({ file }, "the font has no character with a shape");
  }
  const measure = Array.from(MEASURES, (letter) =>
    byCode.get(letter.codePointAt(0)!),
  ).find((shape) => shape?.rows.length);
  const { top, rows, advance } =
    measure ?? inked.reduce((a, b) => (b.rows.length > a.rows.length ? b : a));

  if (!byCode.has(SPACE)) {
    const isEven = inked.every((shape) => shape.advance === advance);
    const gap = isEven ? advance : (advance + 1) >> 1;
    byCode.set(SPACE, { code: SPACE, rows: [], left: 0, top, advance: gap });
  }
  for (const code of byCode.keys()) {
    if (characters && !characters.has(code)) byCode.delete(code);
  }
  if (!inked.some(({ code }) => byCode.has(code))) {
    throw new Problem(
      { file },
      'the font has none of the "characters" asked for',
    );
  }
  const kerning = kerningOf(face.pairs ?? [], byCode);
  const shapes = Array.from(byCode.values(), (shape) =>
    checkReach(file, {
      ...shape,
      top: shape.rows.length && shape.top - top,
      kerning: [...(kerning.get(shape.code) ?? [])],
    }),
  );
  const lineHeight = Math.max(face.lineHeight, rows.length);
  if (lineHeight > 2 * MAX_GLYPH_SIDE) {
    throw new Problem(
      { file },
      `the font's lines are ${lineHeight} pixels apart; the limit is ${2 * MAX_GLYPH_SIDE}`,
    );
  }
  return buildFont(shapes, rows.length, lineHeight);
}

/** By first code, and then by second. No pair makes a line run backwards. */
function kerningOf(pairs: readonly Pair[], byCode: Map<number, Shape>) {
  const kerning = new Map<number, Map<number, number>>();
  for (const { first, second, amount } of pairs) {
    const shape = byCode.get(first);
    if (!shape || !byCode.has(second) || amount === 0) continue;
    if (!kerning.has(first)) kerning.set(first, new Map());
    const kept = Math.min(Math.max(amount, -shape.advance), MAX_GLYPH_SIDE);
    kerning.get(first)!.set(second, kept);
  }
  return kerning;
}

/** Without its blank margins. */
function trim(shape: Shape): Shape {
  const isInked = shape.rows.map((row) => row.includes("#"));
  const first = isInked.indexOf(true);
  if (first < 0) return { ...shape, rows: [], left: 0 };
  const inked = shape.rows.filter((_, y) => isInked[y]);
  const from = Math.min(...inked.map((row) => row.indexOf("#")));
  const to = Math.max(...inked.map((row) => row.lastIndexOf("#"))) + 1;
  return {
    ...shape,
    rows: shape.rows
      .slice(first, isInked.lastIndexOf(true) + 1)
      .map((row) => row.slice(from, to)),
    left: shape.left + from,
    top: shape.top + first,
  };
}

function checkReach(file: string, shape: Shape): Shape {
  const { code, rows, left, top, advance } = shape;
  const right = left + (rows[0]?.length ?? 0);
  const reaches = [left, top, right, top + rows.length, advance];
  if (advance >= 0 && reaches.every((n) => Math.abs(n) <= MAX_GLYPH_SIDE)) {
    return shape;
  }
  throw new Problem(
    { file },
    `${describeCharacter(code)} ${advance < 0 ? "steps backwards" : `reaches more than ${MAX_GLYPH_SIDE} pixels from its place`}`,
  );
}
