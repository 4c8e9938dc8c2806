/** The sprites, stamps and grates of one frame. When it is full, the farthest is dropped. */
import type { Texture } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import type { Ratio } from "../numbers/trig.js";
import type { Lens } from "./lens.js";
import {
  Camera,
  LOOK_CELL,
  LOOK_PICTURE,
  LOOK_X_SHIFT,
  LOOK_Y_SHIFT,
  MAX_OVERLAYS,
  OVERLAY_WORDS,
  Overlay,
} from "./scene.js";

export type AddSprite = (
  texture: Texture,
  x: Fixed,
  y: Fixed,
  size?: Fixed,
  lift?: Fixed,
) => void;

export interface OverlayList {
  readonly words: Int32Array;
  /** Empties the list, for a frame seen from here. */
  start(x: Fixed, y: Fixed, cos: Ratio, sin: Ratio): void;
  /** Takes the fields of `Overlay`. */
  add(depth: Fixed, look: number, place: number, shape: number): void;
  addSprite: AddSprite;
}

/** A sprite is not drawn beyond this on either axis, so that its products fit 31 bits. */
export const SPRITE_RANGE: Fixed = 64 * ONE;
const OUT_OF_RANGE = ~(SPRITE_RANGE * 2 - 1);
/** Nor is one drawn that is nearer than this. */
const SPRITE_NEAR: Fixed = ONE >> 4;
export const MAX_SPRITE_SIZE: Fixed = 8 * ONE;

const END = MAX_OVERLAYS * OVERLAY_WORDS;
const { Look, Place, Shape } = Overlay;
const { OverlayCount } = Camera;

/** Closures, because XS reads a captured variable faster than a property. */
export function createOverlayList(lens: Lens, camera: Int32Array): OverlayList {
  const words = new Int32Array(allocate(END * 4));
  /** How far the view reaches to each side, in 256ths of the depth, rounded up. */
  const spread = idiv(lens.halfSin << 8, lens.halfCos) + 1;
  let count = 0;
  /** Where the farthest record starts, or −1 if that is not known. */
  let farthest = -1;
  let eyeX: Fixed = 0;
  let eyeY: Fixed = 0;
  let aheadX: Fixed = 0;
  let aheadY: Fixed = 0;

  function start(x: Fixed, y: Fixed, cos: Ratio, sin: Ratio): void {
    eyeX = x;
    eyeY = y;
    aheadX = cos >> 8;
    aheadY = sin >> 8;
    if (count > 0) camera[OverlayCount] = count = 0;
    farthest = -1;
  }

  function add(depth: Fixed, look: number, place: number, shape: number) {
    let at = count * OVERLAY_WORDS;
    if (at < END) camera[OverlayCount] = ++count;
    else if ((at = makeRoom(depth)) < 0) return;
    words[at] = depth;
    words[at + Look] = look;
    words[at + Place] = place;
    words[at + Shape] = shape;
  }

  /** Gives up the farthest record, or −1 if none is beyond `depth`. */
  function makeRoom(depth: Fixed): number {
    if (farthest < 0) {
      for (let at = 0, most = -1; at < END; at += OVERLAY_WORDS) {
        if (words[at] <= most) continue;
        most = words[at];
        farthest = at;
      }
    }
    const at = farthest;
    if (words[at] <= depth) return -1;
    farthest = -1;
    return at;
  }

  const addSprite: AddSprite = (texture, x, y, size = ONE, lift = 0) => {
    const dx = x - eyeX;
    const dy = y - eyeY;
    if (((dx + SPRITE_RANGE) | (dy + SPRITE_RANGE)) & OUT_OF_RANGE) return;
    const depth = (dx * aheadX + dy * aheadY) >> FIXED_BITS;
    // A shape of 0 would be read as a grate.
    if (depth < SPRITE_NEAR || !(size >= 1)) return;
    if (size > MAX_SPRITE_SIZE) size = MAX_SPRITE_SIZE;
    const aside = (dy * aheadX - dx * aheadY) >> FIXED_BITS;
    const reach = ((depth * spread) >> 8) + (size >> 1);
    if (aside > reach || aside + reach < 0) return;
    add(
      depth,
      (texture & LOOK_PICTURE) |
        (((x >> FIXED_BITS) & LOOK_CELL) << LOOK_X_SHIFT) |
        ((y >> FIXED_BITS) << LOOK_Y_SHIFT),
      aside,
      size | ((lift >> 1) << 16),
    );
  };

  return { words, start, add, addSprite };
}
