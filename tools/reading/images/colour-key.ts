/** Colour keys: the colour that stands for clear, in a picture that has no alpha. */
import { OPAQUE_ALPHA, type Picture } from "./picture.js";

/**
 * A colour as 0xRRGGBB; "none"; "border", for the colour round a sprite if it has one;
 * or "magenta", for magenta where a picture has much of it.
 */
export type ColourKey = number | "none" | "border" | "magenta";

/** The share of the border that one colour must have. A sprite's feet may take the rest. */
const NEARLY_ALL = 0.7;

/** How far a channel may be from the key's in a JPEG, which keeps no colour exactly. */
const LOSSY_TOLERANCE = 40;

/** The colour that is to be clear, if there is one. */
export function keyOf(
  picture: Picture,
  key: ColourKey,
  isLossy: boolean,
): number | undefined {
  if (typeof key === "number") return key;
  if (key === "none" || hasClearPixel(picture)) return undefined;
  const { width, height } = picture;
  const border = edgeOf(picture, {
    left: 0,
    top: 0,
    right: width - 1,
    bottom: height - 1,
  });
  const colour = commonest(border);
  const isKey = matcher(colour, isLossy);
  const box = boxRound(picture, isKey);
  if (!box) return undefined;
  if (border.filter(isKey).length < border.length * NEARLY_ALL) {
    return key === "magenta" || isMagenta(colour)
      ? magentaIn(picture)
      : undefined;
  }
  if (isMagenta(colour)) return colour;
  if (key === "magenta") return undefined;

  // A crate or a poster has an outline of one colour too, but what it frames is a rectangle.
  const { left, top, right, bottom } = box;
  const inner = edgeOf(picture, box);
  const isRectangle = inner.filter(isKey).length <= inner.length * 0.2;
  const isMost =
    right - left + 1 >= width * 0.7 && bottom - top + 1 >= height * 0.7;
  return isRectangle && isMost ? undefined : colour;
}

/** Whether programs choose this colour as a key, so that it is no surprise. */
export function isUsualKey(colour: number): boolean {
  const usual = [0x000000, 0x00ffff, 0x00ff00];
  return isMagenta(colour) || usual.some(matcher(colour, true));
}

/** A copy in which `colour` is clear. */
export function applyKey(
  picture: Picture,
  colour: number,
  isLossy: boolean,
): Picture {
  const isKey = matcher(colour, isLossy);
  const data = new Uint8Array(picture.data);
  for (let at = 0; at < data.length; at += 4) {
    if (isKey(colourAt(data, at))) data.fill(0, at, at + 4);
  }
  return { ...picture, data };
}

export function hasClearPixel({ data }: Picture): boolean {
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] < OPAQUE_ALPHA) return true;
  }
  return false;
}

function colourAt(data: Uint8Array, at: number): number {
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

function matcher(key: number, isLossy: boolean): (colour: number) => boolean {
  if (!isLossy) return (colour) => colour === key;
  const isNear = (colour: number, shift: number) =>
    Math.abs(((colour >> shift) & 255) - ((key >> shift) & 255)) <=
    LOSSY_TOLERANCE;
  return (colour) =>
    isNear(colour, 16) && isNear(colour, 8) && isNear(colour, 0);
}

/** Pure magenta, or the purple of Wolfenstein 3D's sprites, as a JPEG may have left either. */
function isMagenta(colour: number): boolean {
  const near = (key: number) =>
    [16, 8, 0].every(
      (s) => Math.abs(((colour >> s) & 255) - ((key >> s) & 255)) <= 6,
    );
  return near(0xff00ff) || near(0x980088);
}

/** The magenta that a tenth or more of a picture has, if it also has something else. */
function magentaIn({ data }: Picture): number | undefined {
  const found: number[] = [];
  const step = 4 * (1 + 2 * (data.length >> 19));
  for (let at = 0; at < data.length; at += step) {
    if (isMagenta(colourAt(data, at))) found.push(colourAt(data, at));
  }
  return found.length * step * 10 >= data.length ? commonest(found) : undefined;
}

function commonest(colours: number[]): number {
  const counts = new Map<number, number>();
  for (const colour of colours)
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The colours along the four sides of a box. */
function edgeOf(
  { width, data }: Picture,
  { left, top, right, bottom }: Box,
): number[] {
  const at = (x: number, y: number) => colourAt(data, (y * width + x) * 4);
  const colours: number[] = [];
  for (let x = left; x <= right; x++) colours.push(at(x, top), at(x, bottom));
  for (let y = top + 1; y < bottom; y++)
    colours.push(at(left, y), at(right, y));
  return colours;
}

/** The least box that holds every pixel of another colour. */
function boxRound(
  { width, height, data }: Picture,
  isKey: (colour: number) => boolean,
): Box | undefined {
  const box = { left: width, top: height, right: -1, bottom: -1 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isKey(colourAt(data, (y * width + x) * 4))) continue;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = y;
    }
  }
  return box.right < 0 ? undefined : box;
}
