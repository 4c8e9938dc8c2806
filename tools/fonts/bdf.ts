/** Adobe's Glyph Bitmap Distribution Format, through bdfparser. */
import { z } from "zod";
import { createRequire } from "node:module";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../problem.js";
import type { Face } from "./face.js";
import { MAX_CODE, checkShapes } from "./limits.js";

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

const UNICODE = /^(iso10646|unicode|iso8859-1$|fontspecific|$)/i;

export async function readBdf(
  file: string,
  text: string,
  warn: Warn,
): Promise<Face> {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);
  if (!lines.includes("ENDFONT")) {
    throw new Problem({ file }, "the font is cut short: it has no ENDFONT");
  }
  const { headers = {}, props, glyphs } = await parse(file, lines);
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
    return code > 0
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
    const decoder = new TextDecoder(charset.replace(/^microsoft-/i, ""));
    return (code) =>
      code > 0 && code < 256
        ? (decoder.decode(Uint8Array.of(code)).codePointAt(0) ?? 0)
        : 0;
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
