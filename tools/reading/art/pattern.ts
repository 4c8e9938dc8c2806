/**
 * Art as a function of place. It uses + − × ÷ and square roots alone, which
 * every machine rounds alike, so the same code always gives the same pack.
 */
import type { Picture } from "../images/picture.js";
import type { Ramp } from "./ramps.js";

/** The side of every picture that the kit draws, in texels. */
export const ART_SIDE = 64;

/** A ramp, and a tone on it from 0 (darkest) to 1. */
export type Ink = readonly [ramp: Ramp, tone: number];

/** The ink of each texel, counted from the top left; undefined is clear. */
export type Pattern = (x: number, y: number) => Ink | undefined;

/** A pattern with no clear texel. */
export type Solid = (x: number, y: number) => Ink;

/** Draws a pattern as a picture, which a module of art can export. */
export function drawPattern(pattern: Pattern): Picture {
  const data = new Uint8Array(ART_SIDE * ART_SIDE * 4);
  for (let at = 0; at < ART_SIDE * ART_SIDE; at++) {
    const ink = pattern(at % ART_SIDE, Math.floor(at / ART_SIDE));
    if (!ink) continue;
    const [ramp, tone] = ink;
    const colour = ramp[Math.round(limit(tone) * (ramp.length - 1))];
    data.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], at * 4);
  }
  return { width: ART_SIDE, height: ART_SIDE, data };
}

/** Patterns laid one on another, the first on top. */
export function layers(...patterns: Pattern[]): Pattern {
  return (x, y) => {
    for (const pattern of patterns) {
      const ink = pattern(x, y);
      if (ink) return ink;
    }
  };
}

/** `top` on a wall, with its shadow falling down and to the right. */
export function mounted(top: Pattern, wall: Solid): Solid {
  return (x, y) =>
    top(x, y) ??
    lighten(wall(x, y), top(x - 1, y - 1) || top(x - 2, y - 2) ? -0.2 : 0);
}

/** The same ink with `amount` added to its tone. A negative amount darkens it. */
export function lighten([ramp, tone]: Ink, amount: number): Ink {
  return [ramp, tone + amount];
}

/** `value`, kept from 0 to 1. */
export function limit(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** The length of an offset. Unlike `Math.hypot`, it is the same on every machine. */
export function lengthOf(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** A number from −0.5 to 0.5 that is fixed by three integers. */
export function speckle(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + seed * 977, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >>> 8) / (1 << 24) - 0.5;
}

/** Smooth, tiling noise from −0.5 to 0.5. Its blobs' sides must divide 64. */
export function noise(
  x: number,
  y: number,
  seed: number,
  wide: number,
  tall = wide,
): number {
  const column = Math.floor(x / wide);
  const row = Math.floor(y / tall);
  const ease = (t: number) => t * t * (3 - 2 * t);
  const across = ease(x / wide - column);
  const down = ease(y / tall - row);
  const along = (v: number) => {
    const wrapped = v & (ART_SIDE / tall - 1);
    const last = ART_SIDE / wide - 1;
    const left = speckle(column & last, wrapped, seed);
    return left + (speckle((column + 1) & last, wrapped, seed) - left) * across;
  };
  return along(row) * (1 - down) + along(row + 1) * down;
}

/** Noise with detail at three sizes, as stone has. */
export function grain(x: number, y: number, seed: number): number {
  return (
    noise(x, y, seed, 8) * 0.55 +
    noise(x, y, seed + 1, 4) * 0.35 +
    noise(x, y, seed + 2, 2) * 0.3
  );
}
