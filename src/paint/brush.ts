/** What the two painters share: all that lies between the walk and the pixels of a column. */
import type { Texture } from "../level/plan.js";
import type { Colour } from "../numbers/colour.js";
import type { Fixed, Pixel } from "../numbers/fixed.js";
import { type Scale, type Scene } from "../view/scene.js";
import type { Window } from "../view/window.js";
import { swapBytes } from "./band.js";

/** One column of a face, a grate or a decal. */
export class Strip {
  texture: Texture = 0;
  /** How far across the texture it is. */
  u: Fixed = 0;
  shade = 0;
  /** The pixels to one copy of the texture. */
  scale: Scale = 1;
  /** How far below the horizon a copy starts: see `project`. */
  start = 0;
  top: Pixel = 0;
  bottom: Pixel = 0;
}

/** In place of a texture: the level's plain colours. */
export const PLAIN_FLOOR: Texture = -1;
export const PLAIN_CEILING: Texture = -2;

/** The pixels of one column. Row y is at `start - y`. */
export class Canvas {
  /** Whose ray it shows. In a mirror, that is not where it is in the picture. */
  column: Pixel = 0;
  start = 0;
  /** How far its ray goes for each unit of a row's depth: see rows.ts. */
  slopeX = 0;
  slopeY = 0;
  /** Where the ray starts, in 2³²ths of a tile: so a floor's texture repeats by wrapping. */
  eyeX = 0;
  eyeY = 0;
  /** The column of the sky's texture that was painted last, or −1; and where it still shows. */
  skyColumn = -1;
  skyStart = 0;
  skyTop: Pixel = 0;
  skyBottom: Pixel = 0;

  constructor(
    readonly pixels: Uint16Array,
    readonly isSwapped: boolean,
  ) {}

  /** Notes that the rows from `top` are painted over, so that no sky is copied from them. */
  coverSky(top: Pixel): void {
    if (top < this.skyBottom) this.skyBottom = top;
  }

  /** Paints some rows with a colour that lets `clarity` 32nds of what is behind it through. */
  fill(colour: Colour, top: Pixel, bottom: Pixel, clarity: number): void {
    const { pixels, start, isSwapped } = this;
    const pixel = isSwapped ? swapBytes(colour) : colour;
    if (top >= bottom) return;
    this.coverSky(top);
    if (clarity === 0) pixels.fill(pixel, start + 1 - bottom, start + 1 - top);
    for (let y = top; y < bottom && clarity > 0; y++) {
      pixels[start - y] = mixPixels(
        pixel,
        pixels[start - y],
        clarity,
        isSwapped,
      );
    }
  }
}

/** A pixel of glass over the one behind it, both as the display takes them. */
export function mixPixels(
  front: number,
  behind: number,
  clarity: number,
  isSwapped: boolean,
): number {
  if (!isSwapped) return mix(front, behind, clarity);
  return swapBytes(mix(swapBytes(front), swapBytes(behind), clarity));
}

/** Green in the high half of a word, and red and blue in the low, each with room above it. */
const APART = 0x07e0f81f;
const HALF_OF_EACH = 0x02008010;

/** `blend` with one product, for an amount that is in range. @inline */
function mix(from: Colour, to: Colour, amount: number): Colour {
  const start = (from | (from << 16)) & APART;
  const step = Math.imul(((to | (to << 16)) & APART) - start, amount);
  const mixed = ((((start << 5) | HALF_OF_EACH) + step) >>> 5) & APART;
  return (mixed | (mixed >> 16)) & 0xffff;
}

/** Each paints some rows of a column, from `top` to just before `bottom`. */
export interface Brush {
  /** The window's floor, or its ceiling. */
  plane(
    scene: Scene,
    window: Window,
    top: Pixel,
    bottom: Pixel,
    isFloor: boolean,
  ): void;
  sky(scene: Scene, top: Pixel, bottom: Pixel): void;
  fog(scene: Scene, top: Pixel, bottom: Pixel): void;
  /** `detail` is the lesser of its scales up and along, which says what copy of the texture suits it. */
  strip(scene: Scene, strip: Strip, detail: Scale): void;
  /** One whose texture has holes, and lets `clarity` 32nds of what is behind it through. */
  clearStrip(scene: Scene, strip: Strip, clarity: number): void;
  /** The sprite whose words start at `at`. */
  sprite(scene: Scene, at: number, top: Pixel, bottom: Pixel): void;
}
