/** Finds the one palette that all the textures of a pack share. */
import { type Colour, rgb } from "../../../src/numbers/colour.js";
import { PALETTE_SIZE } from "../../../src/pack/pack.js";
import { channelsOf } from "../notation.js";
import { gifenc } from "./gif.js";
import { OPAQUE_ALPHA, type Picture } from "./picture.js";

/** Entry 0 is clear. */
const MAX_COLOURS = PALETTE_SIZE - 1;
const RGB565_COLOURS = 1 << 16;
export const CLEAR = -1;

/** gifenc's time is the square of its bins, so beyond this it gets coarser ones. */
const MAX_FINE_COLOURS = 8192;

export interface IndexedPictures {
  /** Entry 0 stands for clear. */
  palette: Colour[];
  /** For each picture, its palette indexes, column by column. */
  texels: Uint8Array[];
}

/** Exact if the pictures have at most 255 RGB565 colours, and otherwise quantised. */
export function indexPictures(pictures: readonly Picture[]): IndexedPictures {
  const columns = pictures.map(coloursByColumn);
  const counts = new Uint32Array(RGB565_COLOURS);
  for (const colours of columns) {
    for (const colour of colours) if (colour !== CLEAR) counts[colour]++;
  }
  const used = [...counts.keys()].filter((colour) => counts[colour]);
  const chosen = used.length <= MAX_COLOURS ? used : quantise(used, counts);

  const indexes = new Uint8Array(RGB565_COLOURS);
  const choices = chosen.map(channelsOf);
  for (const colour of used) {
    indexes[colour] = 1 + gifenc.nearestColorIndex(choices, channelsOf(colour));
  }
  return {
    palette: [0, ...chosen],
    texels: columns.map(
      (colours) =>
        new Uint8Array(colours.map((c) => (c === CLEAR ? 0 : indexes[c]))),
    ),
  };
}

/** RGB565, or `CLEAR`. */
export function coloursByColumn({ width, height, data }: Picture): Int32Array {
  return new Int32Array(width * height).map((_, i) => {
    const at = ((i % height) * width + Math.floor(i / height)) * 4;
    return data[at + 3] < OPAQUE_ALPHA
      ? CLEAR
      : rgb(data[at], data[at + 1], data[at + 2]);
  });
}

function quantise(used: Colour[], counts: Uint32Array): Colour[] {
  const total = used.reduce((sum, colour) => sum + counts[colour], 0);
  const pixels = new Uint8Array(total * 4);
  let at = 0;
  for (const colour of used) {
    const pixel = Uint8Array.of(...channelsOf(colour), 255);
    for (let n = counts[colour]; n > 0; n--, at += 4) pixels.set(pixel, at);
  }
  const format = used.length > MAX_FINE_COLOURS ? "rgb444" : "rgb565";
  const means = gifenc.quantize(pixels, MAX_COLOURS, { format });
  return [...new Set(means.map(nearestRgb565))].sort((a, b) => a - b);
}

/** `rgb` rounds down, which would darken every mean. */
function nearestRgb565([red, green, blue]: number[]): Colour {
  const level = (channel: number, top: number) =>
    Math.round((channel * top) / 255);
  return (level(red, 31) << 11) | (level(green, 63) << 5) | level(blue, 31);
}
