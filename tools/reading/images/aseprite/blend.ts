/** How a layer's colour meets what is under it. All but the last three modes are those of CSS. */

/** Red, green and blue, from 0 to 1. */
type Colour = number[];
type Mode = (under: Colour, over: Colour) => Colour;

const each =
  (mix: (under: number, over: number) => number): Mode =>
  (under, over) =>
    under.map((channel, i) => mix(channel, over[i]));

const screen = (a: number, b: number) => a + b - a * b;
const hardLight = (a: number, b: number) =>
  b < 0.5 ? a * 2 * b : screen(a, 2 * b - 1);

function softLight(a: number, b: number): number {
  if (b <= 0.5) return a - (1 - 2 * b) * a * (1 - a);
  const lighter = a <= 0.25 ? ((16 * a - 12) * a + 4) * a : Math.sqrt(a);
  return a + (2 * b - 1) * (lighter - a);
}

const divide = (a: number, b: number) => a && Math.min(1, a / b);

const luminosity = ([red, green, blue]: Colour) =>
  0.3 * red + 0.59 * green + 0.11 * blue;
const saturation = (colour: Colour) =>
  Math.max(...colour) - Math.min(...colour);

function withSaturationOf(model: Colour, colour: Colour): Colour {
  const scale = saturation(model) / (saturation(colour) || 1);
  return colour.map((channel) => (channel - Math.min(...colour)) * scale);
}

/** What would leave the range is made greyer. */
function withLuminosityOf(model: Colour, colour: Colour): Colour {
  const wanted = luminosity(model);
  const offsets = colour.map((channel) => channel - luminosity(colour));
  const fits = offsets.map((offset) =>
    offset === 0 ? 1 : (offset > 0 ? 1 - wanted : -wanted) / offset,
  );
  return offsets.map((offset) => wanted + offset * Math.min(1, ...fits));
}

/** By Aseprite's number. The first is normal. */
const MODES: (Mode | undefined)[] = [
  undefined,
  each((a, b) => a * b),
  each(screen),
  each((a, b) => hardLight(b, a)),
  each(Math.min),
  each(Math.max),
  each((a, b) => divide(a, 1 - b)),
  each((a, b) => 1 - divide(1 - a, b)),
  each(hardLight),
  each(softLight),
  each((a, b) => Math.abs(a - b)),
  each((a, b) => a + b - 2 * a * b),
  (under, over) => withLuminosityOf(under, withSaturationOf(under, over)),
  (under, over) => withLuminosityOf(under, withSaturationOf(over, under)),
  (under, over) => withLuminosityOf(under, over),
  (under, over) => withLuminosityOf(over, under),
  each((a, b) => Math.min(1, a + b)),
  each((a, b) => Math.max(0, a - b)),
  each(divide),
];

/** Lays a pixel, 0xRRGGBBAA, over the one that starts at a byte. `opacity` is from 0 to 1. */
export function blend(
  data: Uint8ClampedArray,
  at: number,
  pixel: number,
  opacity: number,
  mode: number,
): void {
  const alpha = ((pixel & 0xff) / 255) * opacity;
  if (alpha === 0) return;
  const below = data[at + 3] / 255;
  const both = alpha + below * (1 - alpha);
  const mixed =
    below > 0 &&
    MODES[mode]?.(
      [0, 1, 2].map((i) => data[at + i] / 255),
      [24, 16, 8].map((shift) => ((pixel >>> shift) & 0xff) / 255),
    );
  // How far the mode counts, where what is under is partly clear. In this Aseprite is not as CSS.
  const share = 1 - (1 - below) * (1 - below * alpha);
  for (let i = 0; i < 3; i++) {
    let over = (pixel >>> (24 - i * 8)) & 0xff;
    if (mixed) over += (mixed[i] * 255 - over) * share;
    data[at + i] += ((over - data[at + i]) * alpha) / both;
  }
  data[at + 3] = both * 255;
}
