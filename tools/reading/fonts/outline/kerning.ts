/** An outline font's kerning, from its GPOS table or else from the older kern table. */
import * as hb from "harfbuzzjs";
import { Problem } from "../../../problem.js";
import type { Pair } from "../face.js";
import { MAX_KERNED } from "../limits.js";

/** These stand on a grid, or on another character, or are not seen. */
const NEVER_KERNED =
  /[\p{sc=Han}\p{sc=Hangul}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** The engine draws one shape for each character, so nothing may be put in its place. */
const FEATURES = ["liga", "clig", "calt", "rlig", "rclt", "ccmp", "locl"].map(
  (tag) => new hb.Feature(tag, 0),
);

/** A character that no font has a shape for. */
const BETWEEN = 0x10ffff;

/** The most characters that are kerned as one glyph, as Latin, Greek and Cyrillic A may be. */
const MOST_TWINS = 8;

/** In whole pixels, of which there are `scale` to one of the font's units. */
export function pairsOf(
  file: string,
  font: hb.Font,
  codes: readonly number[],
  scale: number,
): Pair[] {
  const pairs = font.face.getTableFeatureTags("GPOS").includes("kern")
    ? shapedPairs(file, font, codes)
    : listedPairs(font, codes);
  return pairs
    .map((pair) => ({ ...pair, amount: Math.round(pair.amount * scale) }))
    .filter(({ amount }) => amount !== 0);
}

/** HarfBuzz sets each pair, and the second has moved by its kerning. */
function shapedPairs(file: string, font: hb.Font, codes: readonly number[]) {
  const kerned = codes.filter(
    (code) => !NEVER_KERNED.test(String.fromCodePoint(code)),
  );
  if (kerned.length > MAX_KERNED) {
    throw new Problem(
      { file },
      `${kerned.length} characters of this font may be kerned; the limit is ${MAX_KERNED}. Give only the "characters" that the game needs`,
    );
  }
  const buffer = new hb.Buffer();
  return kerned.flatMap((first) => {
    buffer.reset();
    buffer.addCodePoints(kerned.flatMap((second) => [first, second, BETWEEN]));
    buffer.setDirection(hb.Direction.LTR);
    buffer.guessSegmentProperties();
    hb.shape(font, buffer, FEATURES);
    const infos = buffer.getGlyphInfos();
    const places = buffer.getGlyphPositions();
    const glyph = font.nominalGlyph(first)!;
    const advance = font.glyphHAdvance(glyph);
    return infos.flatMap(({ cluster, codepoint }, i) => {
      if (cluster % 3 !== 0 || codepoint !== glyph) return [];
      if (infos[i + 1]?.cluster !== cluster + 1) return [];
      const [a, b] = [places[i], places[i + 1]];
      const amount = a.xAdvance - a.xOffset + b.xOffset - advance;
      return amount ? [{ first, second: kerned[cluster / 3], amount }] : [];
    });
  });
}

/**
 * This build of HarfBuzz does not apply the kern table. As Windows has it, that is
 * a header of nine 16-bit numbers, and then two glyphs and an amount for each pair.
 */
function listedPairs(font: hb.Font, codes: readonly number[]): Pair[] {
  const table = Buffer.from(font.face.referenceTable("kern") ?? []);
  const isPlainList =
    table.length >= 18 &&
    table.readUInt16BE(0) === 0 &&
    table.readUInt16BE(8) === 1;
  if (!isPlainList) return [];
  const codesOf = new Map<number | undefined, number[]>();
  for (const code of codes) {
    const glyph = font.nominalGlyph(code);
    codesOf.set(
      glyph,
      [...(codesOf.get(glyph) ?? []), code].slice(0, MOST_TWINS),
    );
  }
  const pairs: Pair[] = [];
  const end = Math.min(table.length, 18 + table.readUInt16BE(10) * 6);
  for (let at = 18; at + 6 <= end; at += 6) {
    const amount = table.readInt16BE(at + 4);
    for (const first of codesOf.get(table.readUInt16BE(at)) ?? []) {
      for (const second of codesOf.get(table.readUInt16BE(at + 2)) ?? []) {
        pairs.push({ first, second, amount });
      }
    }
  }
  return pairs;
}
