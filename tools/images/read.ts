/** Reads an image file. Its first bytes give its format, whatever its name says. */
import { readInput } from "../files.js";
import { Problem } from "../problem.js";
import { MAX_IMAGE_BYTES } from "./limits.js";
import type { Picture, Size } from "./picture.js";
import { decodePng, measurePng } from "./png.js";
import { decodeXpm, measureXpm } from "./xpm.js";

const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";

/** What people bring in place of an image that can be read. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^$/, "an empty file"],
  [/^\x89PNG/, "a PNG image that was damaged by being copied as text"],
  [/^\xff\xd8\xff/, "a JPEG image"],
  [/^GIF8/, "a GIF image"],
  [/^BM/, "a BMP image"],
  [/^RIFF....WEBP/s, "a WebP image"],
  [/^! XPM2/, "an XPM2 image"],
  [/^(\xff\xfe|\xfe\xff)/, "UTF-16 text"],
  [/^version https:..git-lfs/, "a Git LFS pointer"],
];

/** Reads a PNG or XPM file, or throws a Problem. */
export function readPicture(file: string): Picture {
  const contents = open(file);
  return typeof contents === "string"
    ? decodeXpm(file, contents)
    : decodePng(file, contents);
}

/** The size that `readPicture` would give, without decoding any pixel. */
export function measurePicture(file: string): Size {
  const contents = open(file);
  return typeof contents === "string"
    ? measureXpm(file, contents)
    : measurePng(file, contents);
}

/** The bytes of a PNG, or the text of an XPM, whose keys are counted in bytes. */
function open(file: string): Buffer | string {
  const bytes = readInput(file, MAX_IMAGE_BYTES);
  const start = bytes.toString("latin1", 0, 4096);
  if (start.startsWith(PNG_SIGNATURE)) return bytes;
  const other = OTHER_FORMATS.find(([signature]) => signature.test(start));
  if (!other && /XPM|\bchar\b/i.test(start)) return bytes.toString("latin1");
  throw new Problem(
    { file },
    other
      ? `this is ${other[1]}; images must be PNG or XPM`
      : "this is neither a PNG nor an XPM image",
  );
}
