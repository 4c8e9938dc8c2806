/** The draw list, and all else that the view's kernels and painters work on. */
import type { Level } from "../level/level.js";
import type { Texture } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  type Pixel,
} from "../numbers/fixed.js";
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

/** The most pixels along a side of a view. A column must fit `SPAN_END`. */
export const MAX_VIEW_SIDE = 2000;

// A span is a run of columns: the column after its last, joined to a link (see level/layout.ts).
export const SPAN_END = 0x7ff;
/**
 * In a face: this is the box in a fixture's cell, and the edge names the fixture
 * and the way that the face looks. In a beam: the box has been dealt with.
 */
export const SPAN_BOX = 1 << 30;

/** The most sprites and stamps in a frame. Each is known by a byte. */
export const MAX_SPRITES = 256;

/** A sprite's square in the view has this many bits of fraction. */
export const SPRITE_BITS = 4;

/** The words of a sprite or a stamp. `Top` and `Columns` are worked out when the view is drawn. */
export const SpriteField = Object.freeze({
  /** 0 for a stamp. */
  Depth: 0,
  /** A texture, two flags and a cell: see `LOOK_TEXTURE`. */
  Look: 1,
  /** Its left and its size in the view, with `SPRITE_BITS` of fraction. */
  Left: 2,
  Size: 3,
  /** The height in the world of a sprite's top. */
  Z: 4,
  /** Its top in the view. */
  Top: 5,
  /** The first column and the end of its opaque part, and its shade: see `COLUMNS_END_SHIFT`. */
  Columns: 6,
  /** For a particle, `PARTICLE` and the colour that it has if its texture is 0. Otherwise 0. */
  Particle: 7,
  Words: 8,
});

export const PARTICLE = 1 << 16;

// A look is a texture, two flags, and the cell whose light it takes.
export const LOOK_TEXTURE = 0xfff;
export const LOOK_MIRROR = 0x1000;
export const LOOK_BRIGHT = 0x2000;
export const LOOK_PICTURE = LOOK_TEXTURE | LOOK_MIRROR | LOOK_BRIGHT;
export const LOOK_X_SHIFT = 14;
export const LOOK_Y_SHIFT = 23;
export const LOOK_CELL = 0x1ff;

export const COLUMNS_END_SHIFT = 11;
export const COLUMNS_SHADE_SHIFT = 22;

/** The words of a grate that shows. */
export const GrateField = Object.freeze({
  /** Its edge, below its distance from the eye in steps from cell to cell. */
  Order: 0,
  /** Its first column and its end: see `COLUMNS_END_SHIFT`. */
  Columns: 1,
  Words: 2,
});

/** The words of a window: the rows of a column that are still open beyond a change of height. */
export const WindowField = Object.freeze({
  /** Where the change is. */
  Depth: 0,
  /** The floor and the ceiling before it. Open sky is 0. */
  Floor: 1,
  Ceiling: 2,
  /** The first open row, and in the high half the end. */
  Rows: 3,
  Words: 4,
});

/** One flat, upright surface. It lies on a grid line or beside one. */
export class Face {
  /** The way that it looks. */
  side = 0;
  /** Its x if it looks east or west, and otherwise its y. */
  line: Fixed = 0;
  /** From the eye to that line; at least 1. */
  gap: Fixed = 1;
  /** The eye's place along the line, and the face's first and last. */
  eye: Fixed = 0;
  low: Fixed = 0;
  high: Fixed = 0;
  /** Where along the line its texture starts, and −1 if it runs toward `low`, or else 0. */
  origin: Fixed = 0;
  flip = 0;
  /** The index of the cell behind place 0, the step to the next along, and the step to the cell in front. */
  back = 0;
  pitch = 0;
  toFront = 0;
  /** The number of the fixture whose box it is, or −1. */
  fixture = -1;
  /** Column 0's ray toward the face and along it, and the step to each next column's. */
  across = 0;
  acrossStep = 0;
  along = 0;
  alongStep = 0;
}

/** One column of a wall, riser, lintel or grate. */
export class Strip {
  texture: Texture = 0;
  /** How far across the texture it is. */
  u: Fixed = 0;
  shade = 0;
  scale: Scale = 1;
  /** The lesser of its scales up and along, which says what copy of the texture suits it. */
  detail: Scale = 1;
  /** How far below the horizon the texture starts: see `project`. */
  start = 0;
}

/** A column's ray, on its way from cell to cell. */
export class Ray {
  dx = 0;
  dy = 0;
  cellX: Cell = 0;
  cellY: Cell = 0;
  /** The side by which it entered that cell. */
  side = 0;
  /** From the eye to the next grid line of each kind. */
  gapX: Fixed = 0;
  gapY: Fixed = 0;
}

export class Scene {
  // The glue finds fields by walking them in order, so those that a sprite needs come first.

  /** The faces. The first span is at column 0, and each gives the column of the next. */
  readonly spans: Int32Array;
  /** The grates that show, farthest first. There is room for every fixture of the level. */
  grates: Int32Array = NO_WORDS;
  grateCount = 0;
  readonly sprites: Int32Array;
  /** The numbers of the sprites, farthest first, and then the free ones. */
  readonly order: Uint8Array;
  spriteCount = 0;
  dropped = 0;
  /** Whether the frame has filled up, and sprites that heights hide have been taken out. */
  isSifted = false;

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
  readonly halfSin: Ratio;
  readonly halfCos: Ratio;

  // The world, and what the pixel loops want of its level close at hand.
  world!: World;
  level!: Level;
  sky: Texture = 0;
  fogDistance: Fixed = 0;
  /** `FLAT_FLOOR` and `FLAT_CEILING`, for each that is not one exact colour all over. */
  shadedPlanes = 0;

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

  // The caster's projection: see caster.ts.
  depthX = 0;
  depthY = 0;
  depthEye = 0;
  acrossX = 0;
  acrossY = 0;
  acrossEye = 0;

  // The pack.
  readonly textureBits: number;
  readonly palette: Uint16Array;
  readonly texels: Uint8Array;
  readonly copyStarts: Int32Array;
  readonly summaries: Int32Array;
  readonly animations: Int32Array;
  /** The picture that each texture shows now: its own, unless it is animated. */
  readonly pictures: Uint16Array;

  // Working space for whoever reads the draw list.
  readonly wall = new Face();
  readonly grate = new Face();
  readonly strip = new Strip();
  /** The windows of the column that was walked last, nearest first. Each has fewer rows than the last. */
  readonly windows: Int32Array;
  windowCount = 0;
  /** The rows over the last roof that it met from outside, and that roof's scale. */
  eavesTop: Pixel = 0;
  eavesRow: Pixel = 0;
  eavesScale: Scale = 0;
  /** Whether nothing before that roof reached the rows above it. */
  isEavesClear = false;
  /** The part of `order` that is in the columns being painted. */
  readonly shown: Uint8Array;
  shownCount = 0;
  /** Where on its surface the flat painter is filling a strip. */
  readonly fillBox = { x: 0, y: 0, width: 0 };

  /** The textured painter makes its tables when it first draws this view. */
  tables!: PaintTables;

  constructor(pack: Pack, lens: Lens) {
    this.width = lens.width;
    this.height = lens.height;
    this.field = lens.field;
    this.plane = lens.plane;
    this.halfSin = lens.halfSin;
    this.halfCos = lens.halfCos;
    this.textureBits = pack.textureBits;
    this.palette = pack.palette;
    this.texels = pack.texels;
    this.copyStarts = pack.copyStarts;
    this.summaries = pack.summaries;
    this.animations = pack.animations;
    [
      this.spans,
      this.sprites,
      this.order,
      this.edits,
      this.pictures,
      this.windows,
      this.shown,
    ] = allocateArrays(
      [Int32Array, lens.width],
      [Int32Array, MAX_SPRITES * SpriteField.Words],
      [Uint8Array, MAX_SPRITES],
      [Int32Array, 1],
      [Uint16Array, pack.textureCount],
      [Int32Array, (lens.height + 2) * WindowField.Words],
      [Uint8Array, MAX_SPRITES],
    );
    for (let i = 0; i < pack.textureCount; i++) this.pictures[i] = i;
    for (let i = 0; i < MAX_SPRITES; i++) this.order[i] = i;
  }
}

/** What the textured painter keeps from column to column, and from frame to frame. */
export interface PaintTables {
  /** Every colour at every shade, as the display takes it, and what that was made from. */
  readonly shades: Uint16Array;
  readonly shadeKey: Int32Array;
  /** For each row, the `Drop` of the floor or ceiling that it showed last, or 0. */
  readonly rowDrops: Int16Array;
  /** And how it shows that: see planes.ts. */
  readonly rows: Int32Array;
  /** The row at which the last run of each kind ended. */
  readonly kindEnds: Int16Array;
  /** The column being painted, and where its row 0 is in the band. */
  column: Pixel;
  start: number;
  /** How far that column's ray goes for each unit of a row's depth, in 2³²ths of a tile. */
  slopeX: number;
  slopeY: number;
}
