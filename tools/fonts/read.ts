/** Reads a font file. Its first bytes give its format, whatever its name says. */
import { readInput } from "../files.js";
import { Problem, type Warn } from "../problem.js";
import { readBdf } from "./bdf.js";
import { type Syntax, describeFont } from "./bmfont-syntax.js";
import { readBmfont } from "./bmfont.js";
import { layOutFace } from "./face.js";
import { MAX_FONT_BYTES } from "./limits.js";

const FORMATS: [RegExp, Syntax | "BDF"][] = [
  [/^BMF/, "binary"],
  [/^\s*STARTFONT\s/m, "BDF"],
  [/<font[\s>]/, "XML"],
  [/^\s*(info|common)\s+\w+=/m, "text"],
];

/** What people bring in place of a font that can be read. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^$/, "an empty file"],
  [
    /^(\0.\0\0\0|OTTO|true|ttcf|wOF[F2])/,
    "an outline font, which must first be drawn at one size",
  ],
  [/^.fcp/, "a PCF font"],
  [/^.PNG/, "an image: name the .fnt file that goes with it"],
  [/^\ufffd\ufffd.\0/s, "UTF-16 text"],
];

/** The block of src/pack/font.ts. It adds any other file that it reads to `files`. */
export async function readFont(
  file: string,
  files: string[],
  warn: Warn,
): Promise<Int32Array> {
  const bytes = readInput(file, MAX_FONT_BYTES);
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  const format = FORMATS.find(([mark]) => mark.test(start))?.[1];
  if (!format) {
    const other = OTHER_FORMATS.find(([mark]) => mark.test(start))?.[1];
    throw new Problem(
      { file },
      `this is ${other ?? "in no known format"}; fonts must be BMFont or BDF`,
    );
  }
  const face =
    format === "BDF"
      ? await readBdf(file, new TextDecoder().decode(bytes), warn)
      : readBmfont(file, describeFont(file, bytes, format), files, warn);
  return layOutFace(file, face);
}
