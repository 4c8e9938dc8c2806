/** Reads a font file. Its first bytes give its format, whatever its name says. */
import { readInput } from "../files.js";
import { Problem, type Warn } from "../../problem.js";
import type { Syntax } from "./bmfont-syntax.js";
import { type Face, layOutFace } from "./face.js";
import { MAX_FONT_BYTES, describeCharacter } from "./limits.js";
import type { FontSettings } from "./settings.js";

const FORMATS: [RegExp, Syntax | "BDF" | "outline"][] = [
  [/^(\0.\0\0\0|OTTO|true\0|ttcf)/, "outline"],
  [/^BMF/, "binary"],
  [/^\s*STARTFONT\s/m, "BDF"],
  [/<font[\s>]/, "XML"],
  [/^\s*(info|common)\s+\w+=/m, "text"],
];

/** What people bring in place of a font that can be read. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^$/, "an empty file"],
  [/^wOF[F2]/, "a web font: use the TTF or OTF file that it was made from"],
  [/<Font\s/, "FontBuilder's own XML: export it as BMFont"],
  [/^.fcp/, "a PCF font"],
  [/^.PNG/, "an image: name the .fnt file that goes with it"],
  [/^\ufffd\ufffd.\0/s, "UTF-16 text"],
  [/^version https:..git-lfs/, "a Git LFS pointer"],
];

/** The block of src/pack/font.ts. It adds any other file that it reads to `files`. */
export async function readFont(
  file: string,
  files: string[],
  warn: Warn,
  settings: FontSettings = {},
): Promise<Int32Array> {
  const face = await readFace(file, files, warn, settings);
  const words = layOutFace(file, face, settings.characters);
  const found = new Set(face.shapes.map(({ code }) => code));
  const missing = [...(settings.characters ?? [])].flatMap(
    ([code, isExpected]) => (isExpected && !found.has(code) ? [code] : []),
  );
  if (missing.length > 0) {
    const named = missing.slice(0, 5).map(describeCharacter).join(", ");
    const more = missing.length > 5 ? `, or ${missing.length - 5} more` : "";
    warn({ file }, `the font has no ${named}${more}`);
  }
  return words;
}

/** A format's library is loaded only when a file needs it. */
async function readFace(
  file: string,
  files: string[],
  warn: Warn,
  settings: FontSettings,
): Promise<Face> {
  const bytes = readInput(file, MAX_FONT_BYTES);
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  const format = FORMATS.find(([mark]) => mark.test(start))?.[1];
  if (!format) {
    const other = OTHER_FORMATS.find(([mark]) => mark.test(start))?.[1];
    throw new Problem(
      { file },
      `this is ${other ?? "in no known format"}; fonts must be TTF, OTF, BMFont or BDF`,
    );
  }
  if (format === "outline") {
    const { readOutlineFont } = await import("./outline/read.js");
    return readOutlineFont(file, bytes, settings, warn);
  }
  if (settings.size) {
    throw new Problem(
      { file },
      'a bitmap font has one size: leave out "size", and draw it at a scale',
    );
  }
  if (format === "BDF") {
    const { readBdf } = await import("./bdf.js");
    return readBdf(file, new TextDecoder().decode(bytes), settings, warn);
  }
  const { describeFont } = await import("./bmfont-syntax.js");
  const { readBmfont } = await import("./bmfont.js");
  return readBmfont(
    file,
    describeFont(file, bytes, format),
    settings,
    files,
    warn,
  );
}
