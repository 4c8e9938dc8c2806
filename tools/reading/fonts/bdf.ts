/** Adobe's Glyph Bitmap Distribution Format, through bdfparser. */
import { z } from "zod";
import { createRequire } from "node:module";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../../problem.js";
import { type Face, isNeeded } from "./face.js";
import { MAX_CODE, checkShapes } from "./limits.js";
import type { FontSettings } from "./settings.js";

/** As much of the library's font as is used. Its package does not lead to its own types. */
interface Parsed {
  headers?: { fbby?: number; dwx0?: number };
  props: Record<string, string | undefined>;
  /** A name, a code, four numbers of a box, and so on: see `glyphSchema`. */
  glyphs: Map<number, unknown[]>;
  load_filelines(lines: AsyncIterable<string>): Promise<Parsed>;
}

const { Font }: { Font: new () => Parsed } = createRequire(import.meta.url)(
  "bdfparser",
);

const glyphSchema = z.object({
  ENCODING: z.int().max(MAX_CODE),
  BBX: z.tuple([z.int().min(0), z.int().min(0), z.int(), z.int()]),
  DWIDTH: z.int(),
  BITMAP: z.array(z.string().regex(/^[0-9a-f]+$/i)),
});

const UNICODE = /^(iso10646|unicode|iso8859-1$|$)|fontspecific/i;

/** What `TextDecoder` calls some character sets. Those of two bytes a character need the top bit of each set. */
const CHARSETS: [RegExp, string, topBits?: number][] = [
  [/^jisx0208/i, "euc-jp", 0x8080],
  [/^gb2312/i, "gbk", 0x8080],
  [/^ksc5601/i, "euc-kr", 0x8080],
  [/^tis620/i, "tis-620"],
  [/^rawin-r/i, "windows-1251"],
];

export async function readBdf(
  file: string,
  text: string,
  { characters }: FontSettings,
  warn: Warn,
): Promise<Face> {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  checkEnd(file, lines);
  const { headers = {}, props, glyphs } = await parse(file, completed(lines));
  const toUnicode = decoderOf(file, props, warn);

  const boxes = [...glyphs.values()].flatMap((glyph) => {
    const name = quote(String(glyph[0]));
    const { data, error } = glyphSchema.safeParse({
      ENCODING: glyph[1],
      BBX: glyph.slice(2, 6),
      DWIDTH: glyph[8] ?? headers.dwx0,
      BITMAP: glyph[16],
    });
    if (error) {
      throw new Problem(
        { file },
        `the character ${name} has no valid ${String(error.issues[0].path[0])}`,
      );
    }
    const { ENCODING, DWIDTH: advance, BITMAP: bitmap } = data;
    const [width, height, left, bottom] = data.BBX;
    if (
      width > 0 &&
      (bitmap.length !== height || bitmap.some((row) => row.length * 4 < width))
    ) {
      throw new Problem(
        { file },
        `the BITMAP of ${name} is not the ${width}×${height} pixels that its BBX gives`,
      );
    }
    const code = toUnicode(ENCODING);
    const top = -bottom - height;
    return code > 0 && isNeeded(code, characters)
      ? [{ code, width, height, left, top, advance, bitmap }]
      : [];
  });
  checkShapes(file, boxes);

  return {
    shapes: boxes.map(({ code, width, left, top, advance, bitmap }) => {
      const rows = bitmap.map((hex) => rowOf(hex, width));
      return { code, rows, left, top, advance };
    }),
    lineHeight:
      Number(props.font_ascent) + Number(props.font_descent) ||
      headers.fbby ||
      0,
  };
}

/** Many fonts end with their last character. That is whole, unless the font said that it had more. */
function checkEnd(file: string, lines: string[]): void {
  if (lines.includes("ENDFONT")) return;
  const promised = lines.find((line) => line.startsWith("CHARS "))?.slice(6);
  const found = lines.filter((line) => line === "ENDCHAR").length;
  if (lines.at(-1) === "ENDCHAR" && found >= Number(promised ?? 0)) return;
  throw new Problem(
    { file },
    `the font is cut short: it ends after ${found}${promised ? ` of its ${promised}` : ""} characters, with no ENDFONT`,
  );
}

/** The library needs a CHARS before the first character, and an ENDFONT, but not that the count is right. */
function completed(lines: string[]): string[] {
  const rest = lines.filter((line) => !/^CHARS\b/.test(line));
  const first = rest.findIndex((line) => line.startsWith("STARTCHAR"));
  return [...rest.toSpliced(first, 0, "CHARS 0"), "ENDFONT"];
}

async function parse(file: string, lines: string[]): Promise<Parsed> {
  // The library remarks on the console about what is harmless, such as a wrong count of characters.
  const { warn } = console;
  console.warn = () => {};
  try {
    return await new Font().load_filelines(
      (async function* () {
        yield* lines;
      })(),
    );
  } catch {
    throw new Problem({ file }, "the BDF font is damaged");
  } finally {
    console.warn = warn;
  }
}

/** It gives 0 for a character that is to be left out. */
function decoderOf(
  file: string,
  props: Parsed["props"],
  warn: Warn,
): (code: number) => number {
  const { charset_registry: registry, charset_encoding: encoding } = props;
  const charset = registry ? `${registry}-${encoding}` : "";
  if (UNICODE.test(charset)) return (code) => code;
  try {
    const [, label = charset.replace(/^microsoft-/i, ""), topBits = 0] =
      CHARSETS.find(([name]) => name.test(charset)) ?? [];
    const decoder = new TextDecoder(label);
    return (code) => {
      if (code <= 0 || code > (topBits ? 0xffff : 0xff)) return 0;
      const both = code | topBits;
      const bytes = code > 0xff ? [both >> 8, both & 0xff] : [code];
      const found = decoder.decode(Uint8Array.from(bytes)).codePointAt(0) ?? 0;
      return found === 0xfffd ? 0 : found;
    };
  } catch {
    warn(
      { file },
      `the character set ${quote(charset)} is not known, so only ASCII is packed: save the font as ISO10646-1`,
    );
    return (code) => (code < 128 ? code : 0);
  }
}

function rowOf(hex: string, width: number): string {
  return Array.from({ length: width }, (_, x) =>
    parseInt(hex[x >> 2], 16) & (8 >> (x & 3)) ? "#" : ".",
  ).join("");
}
