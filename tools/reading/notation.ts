/** Numbers and colours as people write them, in any file or option. */
import { type Colour, rgb, toRgb24 } from "../../src/numbers/colour.js";

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const MAX_NUMBER_LENGTH = 256;

/** The number in a text, or NaN. Unlike `Number`, it takes no hex and no blank. */
export function numberIn(text: string): number {
  const isNumber =
    text.length <= MAX_NUMBER_LENGTH && DECIMAL.test(text.trim());
  return isNumber ? Number(text) : NaN;
}

/** From six hex digits. */
export function hexColour(digits: string): Colour {
  const [red, green, blue] = Buffer.from(digits, "hex");
  return rgb(red, green, blue);
}

/** Red, green and blue, from 0 to 255. */
export function channelsOf(colour: Colour): number[] {
  const full = toRgb24(colour);
  return [full >> 16, (full >> 8) & 255, full & 255];
}
