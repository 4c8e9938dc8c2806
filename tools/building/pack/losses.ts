/** Warns of art that a pack's one size and one palette do much harm to. */
import type { Colour } from "../../../src/numbers/colour.js";
import { OPAQUE_ALPHA, type Picture } from "../../reading/images/picture.js";
import { quote } from "../../reading/lines.js";
import { channelsOf } from "../../reading/notation.js";
import type { Place, Warn } from "../../problem.js";
import { TEXTURE_SIZES } from "./sizes.js";
import type { Stored } from "./store.js";

/** Detail is lost if shrinking moves a channel of more than 3% of the pixels by more than 20, of 255. */
const BLUR = 20;
const MOST_BLURRED = 0.03;

/** Colour is lost if the palette moves more than a quarter of the texels further than 18. */
const SHIFT = 18;
const MOST_RECOLOURED = 0.25;

/** There is one warning of each kind for a file, so a sheet or a level gives no flood. */
export function warnOfLosses(
  textures: readonly Stored[],
  texels: readonly Uint8Array[],
  palette: ArrayLike<Colour>,
  warn: Warn,
): void {
  const colours = Array.from(palette, channelsOf);
  const told = new Set<string>();
  const tell = (
    kind: string,
    place: Place,
    isLost: () => boolean,
    message: string,
  ) => {
    const key = `${kind} ${place.file}`;
    if (told.has(key) || !isLost()) return;
    told.add(key);
    warn(place, message);
  };
  textures.forEach(({ name, original, picture, place }, i) => {
    const side = picture.width;
    const larger =
      side < TEXTURE_SIZES.at(-1)! ? ', or raise "textureSize"' : "";
    tell(
      "detail",
      place,
      () => blurredShare(original, side) > MOST_BLURRED,
      `${quote(name)} is ${original.width}×${original.height} pixels, and loses much detail as a texture of ${side}×${side}: list it under "images" if it is for the screen, give its "frame" if it is a sheet${larger}`,
    );
    tell(
      "colour",
      place,
      () => recolouredShare(picture, texels[i], colours) > MOST_RECOLOURED,
      `${quote(name)} loses much of its colour in the 255 that all textures share: use fewer, or list it under "images" if it is for the screen`,
    );
  });
}

/** Of the opaque pixels, those that plainly differ from the mean of all that become one texel. */
function blurredShare({ width, height, data }: Picture, side: number): number {
  if (Math.max(width, height) <= side) return 0;
  const forEachPixel = (visit: (at: number, texel: number) => void) => {
    for (let y = 0, at = 0; y < height; y++) {
      const row = Math.floor((y * side) / height) * side;
      for (let x = 0; x < width; x++, at += 4) {
        visit(at, row + Math.floor((x * side) / width));
      }
    }
  };
  // Red, green, blue and the count of each texel's opaque pixels; and the count of all of them.
  const sums = new Float64Array(side * side * 4);
  const areas = new Uint32Array(side * side);
  forEachPixel((at, texel) => {
    areas[texel]++;
    if (data[at + 3] < OPAQUE_ALPHA) return;
    for (let c = 0; c < 3; c++) sums[texel * 4 + c] += data[at + c];
    sums[texel * 4 + 3]++;
  });
  let [opaque, changed] = [0, 0];
  forEachPixel((at, texel) => {
    if (data[at + 3] < OPAQUE_ALPHA) return;
    opaque++;
    const count = sums[texel * 4 + 3];
    let change = count * 2 < areas[texel] ? Infinity : 0;
    for (let c = 0; c < 3; c++) {
      change = Math.max(
        change,
        Math.abs(sums[texel * 4 + c] / count - data[at + c]),
      );
    }
    if (change > BLUR) changed++;
  });
  return changed / (opaque || 1);
}

/** Of the opaque texels, those that the palette plainly changes. */
function recolouredShare(
  { width, data }: Picture,
  texels: Uint8Array,
  colours: number[][],
): number {
  let [opaque, changed] = [0, 0];
  texels.forEach((texel, i) => {
    if (!texel) return;
    opaque++;
    const at = ((i % width) * width + Math.floor(i / width)) * 4;
    const change = colours[texel].reduce(
      (sum, value, c) => sum + (value - data[at + c]) ** 2,
      0,
    );
    if (change > SHIFT ** 2) changed++;
  });
  return changed / (opaque || 1);
}
