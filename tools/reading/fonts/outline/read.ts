/** TrueType and OpenType fonts, through HarfBuzz, drawn at one size. */
import * as hb from "harfbuzzjs";
import type { Shape } from "../../../../src/text/font.js";
import { Problem, type Warn } from "../../../problem.js";
import { USUAL_CHARACTERS } from "../characters.js";
import { type Face, MEASURES } from "../face.js";
import { MAX_POINTS, checkShapes, describeCharacter } from "../limits.js";
import type { FontSettings } from "../settings.js";
import {
  AXES,
  type Contours,
  contoursOf,
  extentOf,
  moved,
} from "./contours.js";
import { hint, hintsOf } from "./hint.js";
import { pairsOf } from "./kerning.js";
import { pixelOf } from "./pixel-font.js";
import { scan } from "./scan.js";

interface Outline {
  code: number;
  contours: Contours;
  advance: number;
}

/** What a font is judged by, whichever characters are asked for. */
const SAMPLE = Array.from(`${MEASURES}abcdeghknoprsuvxz2358`, (letter) =>
  letter.charCodeAt(0),
);

export function readOutlineFont(
  file: string,
  bytes: Buffer,
  { size, characters }: FontSettings,
  warn: Warn,
): Face {
  checkTables(file, bytes);
  const font = new hb.Font(new hb.Face(new hb.Blob(bytes)));
  const codes = [...(characters ?? USUAL_CHARACTERS).keys()].filter((code) =>
    font.nominalGlyph(code),
  );
  const all = outlinesOf(file, font, new Set([...codes, ...SAMPLE]));
  const inked = all.filter(({ contours }) => contours.length > 0);
  if (inked.length === 0) {
    throw new Problem(
      { file },
      `the font has no outline for ${characters ? 'the "characters" asked for' : 'any Latin character: give its "characters"'}`,
    );
  }
  const letters = inked.filter(({ code }) => SAMPLE.includes(code));
  const sample = letters.length > 0 ? letters : inked.slice(0, SAMPLE.length);

  const { upem } = font.face;
  const pixel = pixelOf(sample.map(({ contours }) => contours));
  const { scale, isExact } = scaleOf(file, size, upem, pixel, warn);
  const scaled = all.map(({ code, contours, advance }) => ({
    code,
    contours: moved(contours, ([x, y]) => [x * scale, y * scale]),
    advance: advance * scale,
  }));
  checkShapes(file, scaled.map(boxOf));

  const { ascender, descender, lineGap } = font.hExtents();
  return {
    shapes: isExact ? drawExactly(scaled) : drawHinted(scaled, upem * scale),
    lineHeight: Math.round((ascender + Math.abs(descender) + lineGap) * scale),
    pairs: pairsOf(file, font, codes, scale),
  };
}

/** HarfBuzz takes what is missing as blank, and says nothing. */
function checkTables(file: string, bytes: Buffer): void {
  const word = (at: number) =>
    at + 4 <= bytes.length ? bytes.readUInt32BE(at) : Infinity;
  const start = bytes.toString("latin1", 0, 4) === "ttcf" ? word(12) : 0;
  const tables = word(start + 4) / 0x10000;
  for (let i = 1, at = start + 12; i <= tables; i++, at += 16) {
    if (word(at + 8) + word(at + 12) <= bytes.length) continue;
    throw new Problem({ file }, "the outline font is damaged or cut short");
  }
}

function outlinesOf(file: string, font: hb.Font, codes: Set<number>) {
  let points = 0;
  return [...codes].flatMap((code): Outline[] => {
    const glyph = font.nominalGlyph(code);
    if (!glyph) return [];
    const contours = contoursOf(font.glyphToJson(glyph));
    points += contours.reduce((sum, contour) => sum + contour.length, 0);
    if (points > MAX_POINTS) {
      throw new Problem(
        { file },
        `with ${describeCharacter(code)}, the outlines have more than ${MAX_POINTS} points. Give only the "characters" that the game needs`,
      );
    }
    return [{ code, contours, advance: font.glyphHAdvance(glyph) }];
  });
}

/** Pixels to a unit. A pixel font's own size need not be whole, so the nearest whole size stands for it. */
function scaleOf(
  file: string,
  size: number | undefined,
  unitsInSize: number,
  pixel: number | undefined,
  warn: Warn,
): { scale: number; isExact: boolean } {
  if (pixel) {
    const own = unitsInSize / pixel;
    const times = Math.max(1, Math.round((size ?? own) / own));
    if (Math.abs((size ?? own) - own * times) <= 0.51) {
      return { scale: times / pixel, isExact: true };
    }
    warn(
      { file },
      `this pixel font is uneven at a "size" of ${size}: it is exact at ${Math.round(own)}, ${Math.round(own * 2)} and so on`,
    );
  }
  if (size) return { scale: size / unitsInSize, isExact: false };
  throw new Problem(
    { file },
    'an outline font needs a size in pixels: list it as { "file": …, "size": 16 }',
  );
}

function boxOf({ code, contours }: Outline) {
  const [width, height] = AXES.map((axis) => {
    const [low, high] = extentOf(contours, axis);
    return Math.max(0, Math.round(high - low));
  });
  return { code, width, height };
}

/** Some pixel fonts stand half a pixel off the grid, so each shape's corner is put on it. */
function drawExactly(outlines: Outline[]): Shape[] {
  return outlines.map(({ code, contours, advance }) => {
    const [across, down] = AXES.map((axis) => {
      const [low] = extentOf(contours, axis);
      return Math.round(low - 0.1) - low;
    });
    const placed = moved(contours, ([x, y]) => [x + across, y + down]);
    return { code, ...scan(placed), advance: Math.round(advance) };
  });
}

function drawHinted(outlines: Outline[], size: number): Shape[] {
  const sample = outlines.filter(({ code }) => SAMPLE.includes(code));
  const hints = hintsOf(
    new Map(
      sample.map((one) => [String.fromCodePoint(one.code), one.contours]),
    ),
    size,
  );
  const advances = new Set(sample.map(({ advance }) => advance));
  return outlines.map(({ code, contours, advance: exact }) => {
    const shape = scan(hint(contours, hints));
    let advance = Math.round(exact);
    // A letter that had a gap after it keeps one.
    const right =
      shape.left + Math.max(...shape.rows.map((row) => row.lastIndexOf("#")));
    if (right + 1 >= advance && extentOf(contours, 0)[1] < exact) {
      const left =
        shape.left +
        Math.min(...shape.rows.map((row) => `${row}#`.indexOf("#")));
      if (left > 0) shape.left--;
      else if (advances.size > 1) advance++;
    }
    return { code, ...shape, advance };
  });
}
