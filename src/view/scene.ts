/** The draw list, and all else that the view's kernels and painters work on. */
import type { Gap } from "../level/gaps.js";
import type { Level } from "../level/level.js";
import type { Texture } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, type Pixel } from "../numbers/fixed.js";
import { NO_WORDS, allocateArrays } from "../numbers/memory.js";
import type { Ratio } from "../numbers/trig.js";
import type { Pack } from "../pack/pack.js";
import type { World } from "../world/world.js";
import type { Lens } from "./lens.js";

/**
 * A column's ray goes from the eye to its point on the projection plane, in
 * pixels with this many bits of fraction. No ray is as long as `MAX_RAY`
 * pixels, so its parts fit 31 bits.
 */
export const RAY_BITS = 19;
export const MAX_RAY = 4096;

/**
 * How many pixels tall a tile is at some depth, with `SCALE_BITS` of fraction.
 * It is a part of a ray over a `Fixed` length. The nearer, the greater.
 */
export type Scale = number;
export const SCALE_BITS = RAY_BITS - FIXED_BITS;

/** What is nearer than this is drawn as if it were this near, so that its products fit 31 bits. */
export const MAX_SCALE: Scale = 1 << 22;

/** How far something is below the eye, in 256ths of a tile. Above the eye it is negative. */
export type Drop = number;
export const DROP_BITS = 8;
/** From `Fixed` to the unit of a `Drop`. */
export const TO_DROP = FIXED_BITS - DROP_BITS;

/** The most pixels along a side of a view. */
export const MAX_VIEW_SIDE = 2000;

/** A run of rows or columns: the first, and above these bits the one after the last. */
export type Run = number;
const RUN_BITS = 11;
const RUN_MASK = (1 << RUN_BITS) - 1;

export function runOf(first: Pixel, end: Pixel): Run {
  return first | (end << RUN_BITS);
}

export function firstOf(run: Run): Pixel {
  return run & RUN_MASK;
}

export function endOf(run: Run): Pixel {
  return run >> RUN_BITS;
}

/** A view starts with room for this many sprites and stamps, and grows to the second number if it must. */
export const FIRST_SPRITES = 256;
export const MAX_SPRITES = 1024;

/** A sprite's square in the view has this many bits of fraction. */
export const SPRITE_BITS = 4;

/** The words of a sprite or a stamp. `Top` and `Columns` are worked out when the view is drawn. */
export const SpriteField = Object.freeze({
  /** 0 for a stamp. */
  Depth: 0,
  /** A texture and its flags, and the darkness where it is: see `LOOK_TEXTURE`. */
  Look: 1,
  /** Its left and its size in the view, with `SPRITE_BITS` of fraction. */
  Left: 2,
  Size: 3,
  /** The height in the world of a sprite's top. */
  Z: 4,
  /** Its top in the view. */
  Top: 5,
  /** The `Run` of the columns of its opaque part. */
  Columns: 6,
  /** For a particle, `PARTICLE` and the colour that it has if its texture is 0. Otherwise 0. */
  Particle: 7,
  Words: 8,
});

export const PARTICLE = 1 << 16;

// A look is a texture, two flags, its clarity (see glass.ts), its darkness and its shade.
export const LOOK_TEXTURE = 0xfff;
export const LOOK_MIRROR = 0x1000;
export const LOOK_BRIGHT = 0x2000;
export const LOOK_DARK_SHIFT = 19;
export const LOOK_PICTURE = (1 << LOOK_DARK_SHIFT) - 1;
export const LOOK_SHADE_SHIFT = 24;

/** The words of a window that waits its turn: see window.ts. */
export const WINDOW_WORDS = 3;

/** How many overlays of a column are kept at once, and the words of each: see paint/column.ts. */
export const OVERLAYS = 32;
export const OVERLAY_WORDS = 4;

export class Scene {
  // The glue finds fields by walking them in order, so those that a sprite needs come first.

  sprites!: Int32Array;
  /** The numbers of the sprites, farthest first, and then the free ones. */
  order!: Uint16Array;
  spriteCount = 0;
  dropped = 0;
  /** Whether the frame is so full of sprites that show, that it is no use to look for hidden ones. */
  isCrowded = false;
  /** Whether one that is no particle has been dropped. */
  needsRoom = false;
  /** A kernel does not copy what may be undefined: see `sift`. */
  readonly itself: Scene | undefined = this;

  /**
   * Counts the changes to the draw list. A painter reads an array late and a field at
   * once, so it can tell from `editsDrawn` that the list has changed in between.
   */
  readonly edits: Int32Array;
  editsDrawn = 0;

  // The lens.
  readonly width: Pixel;
  readonly height: Pixel;
  readonly field: Angle;
  readonly plane: number;
  readonly isFlipped: boolean;

  // The world, and what the pixel loops want of its level close at hand.
  world!: World;
  level!: Level;
  /** The world's own, but for a frame between ticks. */
  floors!: Int32Array;
  ceilings!: Int32Array;
  boxes!: Int32Array;
  sky: Texture = 0;
  fogDistance: Fixed = 0;
  /** At this scale and less, all is fog. 0 if there is none. */
  fogScale: Scale = 0;
  /** `FLAT_FLOOR` and `FLAT_CEILING`, for each that is not one exact colour all over. */
  shadedPlanes = 0;
  hasLevelDecals = false;
  /** Each tile's `Heights`, and `world.changes` when they were found: see survey.ts. */
  heights: Int32Array = NO_WORDS;
  surveyed = 0;
  /** In a level with heights, no floor, wall or sprite is higher than this, in 256ths of a tile. */
  highest = 0;

  // The eye.
  x: Fixed = 0;
  y: Fixed = 0;
  angle: Angle = 0;
  cos: Ratio = 0;
  sin: Ratio = 0;
  /** The height that it stands at, and how far above that it is. */
  feet: Fixed = 0;
  eyeHeight: Fixed = 0;
  /** Its height in the world, in 256ths of a tile. */
  eye = 0;
  /** The gap that it is in. */
  gap: Gap = 0;
  /** How far it looks up; and how much farther for this frame, which is `lag` of a tick behind the game. */
  pitch: Pixel = 0;
  lean: Pixel = 0;
  lag: Fixed = 0;
  /** The first row below the horizon. */
  horizon: Pixel = 0;
  /** Column 0's ray, and the step from each column's to the next. */
  rayX = 0;
  rayY = 0;
  rayStepX = 0;
  rayStepY = 0;
  glow = 0;
  glowReach: Fixed = 0;
  flashColour: Colour = 0;
  flashAmount = 0;

  // The pack.
  readonly textureBits: number;
  readonly palette: Uint16Array;
  readonly texels: Uint8Array;
  readonly copyStarts: Int32Array;
  readonly summaries: Int32Array;
  readonly animations: Int32Array;
  /** The picture that each texture shows now: its own, unless it is animated. */
  readonly pictures: Uint16Array;

  // Working space for whoever walks the columns.
  /** The part of `order` that is in the columns being painted. */
  shown!: Uint16Array;
  /** Each window has a row at least, so these cannot run out. */
  readonly windows: Int32Array;
  readonly overlays: Int32Array;

  /** The textured painter makes its tables when it first draws this view. */
  tables!: PaintTables;
  /** The flat painter paints a column here, and lists its runs of colour in `windows`. The textured one notes a floor's light. */
  readonly column: Uint16Array;

  constructor(pack: Pack, lens: Lens) {
    this.width = lens.width;
    this.height = lens.height;
    this.field = lens.field;
    this.plane = lens.plane;
    this.isFlipped = lens.isFlipped;
    this.textureBits = pack.textureBits;
    this.palette = pack.palette;
    this.texels = pack.texels;
    this.copyStarts = pack.copyStarts;
    this.summaries = pack.summaries;
    this.animations = pack.animations;
    [this.edits, this.pictures, this.windows, this.overlays, this.column] =
      allocateArrays(
        [Int32Array, 1],
        [Uint16Array, pack.textureCount],
        [Int32Array, lens.height * WINDOW_WORDS],
        [Int32Array, OVERLAYS * OVERLAY_WORDS],
        [Uint16Array, lens.height],
      );
    for (let i = 0; i < pack.textureCount; i++) this.pictures[i] = i;
    this.makeRoom(FIRST_SPRITES);
  }

  /** Makes an empty list for this many sprites. */
  makeRoom(count: number): void {
    [this.sprites, this.order, this.shown] = allocateArrays(
      [Int32Array, count * SpriteField.Words],
      [Uint16Array, count],
      [Uint16Array, count],
    );
    for (let i = 0; i < count; i++) this.order[i] = i;
    this.spriteCount = 0;
  }
}

/** What the textured painter keeps from column to column, and from frame to frame. */
export interface PaintTables {
  /** Every colour at every shade, as the display takes it, and what that was made from. */
  readonly shades: Uint16Array;
  readonly shadeKey: Int32Array;
  /** How each row showed a floor or ceiling last: see paint/rows.ts. */
  readonly rowKeys: Int32Array;
  readonly rowDepths: Uint16Array;
}
