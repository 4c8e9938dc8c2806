/** RGB565: five bits of red at the top, six of green, five of blue. */
export type Colour = number;

/** From three channels of 0 to 255. */
export function rgb(red: number, green: number, blue: number): Colour {
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}

/** To 0xRRGGBB. White stays white, and `rgb` gives the same colour back. */
export function toRgb24(colour: Colour): number {
  const top =
    ((colour & 0xf800) << 8) | ((colour & 0x7e0) << 5) | ((colour & 0x1f) << 3);
  return top | ((top >> 5) & 0x70007) | ((top >> 6) & 0x300);
}

/** The amount at which `blend` gives its second colour alone. */
export const BLEND_FULL = 32;

/** `from`, moved `amount` 32nds of the way to `to`, to the nearest. */
export function blend(from: Colour, to: Colour, amount: number): Colour {
  amount = amount < 0 ? 0 : amount > BLEND_FULL ? BLEND_FULL : amount;
  const keep = BLEND_FULL - amount;
  const redBlue = (from & 0xf81f) * keep + (to & 0xf81f) * amount + 0x8010;
  const green = (from & 0x7e0) * keep + (to & 0x7e0) * amount + 0x200;
  return ((redBlue >> 5) & 0xf81f) | ((green >> 5) & 0x7e0);
}
