/** Reads an image file. Its first bytes give its format, whatever its name says. */
import { imageSize } from "image-size";
import { readInput } from "../files.js";
import { Problem, type Warn } from "../../problem.js";
import {
  ASEPRITE_EXTENSIONS,
  ASEPRITE_MARK,
  measureSprite,
  parseSprite,
} from "./aseprite/file.js";
import { flattener } from "./aseprite/flatten.js";
import { MAX_IMAGE_BYTES, checkSize } from "./limits.js";
import type { Picture, Size } from "./picture.js";
import { decodeRaster } from "./raster.js";
import { decodeXpm, measureXpm } from "./xpm.js";

export const IMAGE_EXTENSIONS = [
  ".png",
  ".xpm",
  ".bmp",
  ".gif",
  ".jpg",
  ".jpeg",
  ".ppm",
  ...ASEPRITE_EXTENSIONS,
];

const RASTER_FORMATS: [RegExp, string][] = [
  [/^\x89PNG\r\n.\n/, "PNG"],
  [ASEPRITE_MARK, "Aseprite"],
  [/^\xff\xd8\xff/, "JPEG"],
  [/^GIF8/, "GIF"],
  [/^BM/, "BMP"],
  [/^P[36]\s/, "PPM"],
];

/** What people bring in place of an image that can be read. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^$/, "an empty file"],
  [/^\x89PNG/, "a PNG image that was damaged by being copied as text"],
  [/^RIFF....WEBP/s, "a WebP image"],
  [/^(II\*|MM.\*)/s, "a TIFF image"],
  [/^8BPS/, "a Photoshop file"],
  [/^ASEF/, "a file of Adobe swatches"],
  [/^! XPM2/, "an XPM2 image"],
  [/^!XPM42/, "an XPM42 image"],
  [/^(\xff\xfe|\xfe\xff)/, "UTF-16 text"],
  [/^version https:..git-lfs/, "a Git LFS pointer"],
];

export interface Measure extends Size {
  /** Its format keeps no colour exactly. */
  isLossy: boolean;
}

/** Reads an image file, or throws a Problem. Of an animation, it is the first frame. */
export function readPicture(file: string, warn: Warn = () => {}): Picture {
  const { format, bytes } = open(file);
  if (format === "XPM") return decodeXpm(file, bytes.toString("latin1"), warn);
  if (format === "Aseprite")
    return flattener(file, parseSprite(file, bytes))(0);
  const { width, height } = measureRaster(file, format, bytes);
  const picture = decodeRaster(bytes);
  if (picture?.width === width && picture.height === height) return picture;
  throw damaged(file, format);
}

/** The size that `readPicture` would give, without decoding any pixel. */
export function measurePicture(file: string): Measure {
  const { format, bytes } = open(file);
  const size =
    format === "XPM"
      ? measureXpm(file, bytes.toString("latin1"))
      : measureRaster(file, format, bytes);
  return { ...size, isLossy: format === "JPEG" };
}

function open(file: string): { format: string; bytes: Buffer } {
  const bytes = readInput(file, MAX_IMAGE_BYTES);
  const start = bytes.toString("latin1", 0, 4096);
  const [format, other] = [RASTER_FORMATS, OTHER_FORMATS].map(
    (formats) => formats.find(([signature]) => signature.test(start))?.[1],
  );
  if (format) return { format, bytes };
  if (!other && /XPM|\bchar\b/i.test(start)) return { format: "XPM", bytes };
  throw new Problem(
    { file },
    `this is ${other ?? "in no known format"}; images must be PNG, Aseprite, XPM, BMP, GIF, JPEG or PPM`,
  );
}

function measureRaster(file: string, format: string, bytes: Buffer): Size {
  if (format === "Aseprite") return measureSprite(file, bytes);
  let size: Size;
  try {
    size = imageSize(bytes);
  } catch {
    throw damaged(file, format);
  }
  const { width, height } = size;
  checkSize({ file }, { width, height });
  return { width, height };
}

function damaged(file: string, format: string): Problem {
  return new Problem({ file }, `the ${format} image is damaged or cut short`);
}
