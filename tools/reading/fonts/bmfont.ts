/** Cuts a BMFont's shapes out of its pages, and makes each pixel ink or not. */
import { stemOf } from "../files.js";
import { findFile } from "../find-file.js";
import { hasClearPixel } from "../images/colour-key.js";
import { OPAQUE_ALPHA, type Picture } from "../images/picture.js";
import { readPicture } from "../images/read.js";
import { quote } from "../lines.js";
import { Problem, type Warn } from "../../problem.js";
import type { Description } from "./bmfont-syntax.js";
import { type Face, isNeeded } from "./face.js";
import { checkShapes, describeCharacter } from "./limits.js";
import type { FontSettings } from "./settings.js";

/** For a font with a glyph in each channel: the byte of a pixel that each value of `chnl` means. */
const CHANNELS: Record<number, number | undefined> = { 4: 0, 2: 1, 1: 2, 8: 3 };

const HALF = 128;

/** It adds the pages to `files`. */
export function readBmfont(
  file: string,
  { common, pages, chars: all, kernings }: Description,
  { characters }: FontSettings,
  files: string[],
  warn: Warn,
): Face {
  const chars = all.filter(({ id }) => isNeeded(id, characters));
  checkShapes(
    file,
    chars.map((char) => ({ ...char, code: char.id })),
  );
  // The Moddable SDK's fonts have one page, named as the font is, and call it page 1.
  const isSingle = pages.length === 1;
  const opened = pages.map((written) => {
    const page =
      findFile(written, file) ??
      (isSingle && findFile(`${stemOf(file)}.png`, file));
    if (!page) {
      throw new Problem(
        { file },
        `the font's page ${quote(written)} was not found`,
      );
    }
    files.push(page);
    const picture = readPicture(page, warn);
    return { ...picture, inkAt: inkOf(picture) };
  });

  let [solid, faint] = [0, 0];
  const shapes = chars.map((char) => {
    const { id: code, x, y, width, height } = char;
    const page = opened[isSingle ? 0 : char.page];
    if (
      !page ||
      (width * height > 0 &&
        (x + width > page.width || y + height > page.height))
    ) {
      throw new Problem(
        { file },
        `${describeCharacter(code)} is not inside page ${char.page}: export the font and its pages again`,
      );
    }
    const channel = CHANNELS[char.chnl];
    const rows = Array.from({ length: height }, (_, v) =>
      Array.from({ length: width }, (_, u) => {
        const at = ((y + v) * page.width + x + u) * 4;
        const ink =
          channel === undefined ? page.inkAt(at) : page.data[at + channel];
        if (ink >= HALF * 1.5) solid++;
        else if (ink >= HALF / 2) faint++;
        return ink >= HALF ? "#" : ".";
      }).join(""),
    );
    const { xoffset: left, yoffset: top, xadvance: advance } = char;
    return { code, rows, left, top, advance };
  });
  if (faint > solid) {
    warn(
      { file },
      "most of this font's ink is faint, and a pixel is either drawn or not: export it without smoothing, or larger",
    );
  }
  return { shapes, lineHeight: common.lineHeight, pairs: kernings };
}

/** How much ink, from 0 to 255, the pixel that starts at a byte has. */
function inkOf(page: Picture): (at: number) => number {
  const { data } = page;
  const brightness = (at: number) =>
    Math.max(data[at], data[at + 1], data[at + 2]);
  let [brightest, lightPixels] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < OPAQUE_ALPHA) continue;
    brightest = Math.max(brightest, brightness(at));
    if (brightness(at) >= HALF) lightPixels++;
  }
  if (!hasClearPixel(page)) {
    // Most of a page is its background.
    const isOnWhite = lightPixels * 2 > page.width * page.height;
    return (at) => (isOnWhite ? 255 - brightness(at) : brightness(at));
  }
  // What is dark, in a light font, is its outline or its shadow.
  const darkest = brightest >= HALF ? brightest / 3 : 0;
  return (at) => (brightness(at) >= darkest ? data[at + 3] : 0);
}
