/**
 * The layout of the draw list, and all else that a painter reads. The native
 * painter has these numbers in host/painter/layout.h, which a test checks.
 */

export interface Scene {
  /** The settings of the frame: see `Camera`. */
  readonly camera: Int32Array;
  /** The faces. The first span is at column 0, and each gives the column of the next. */
  readonly spans: Int32Array;
  /** Sprites and grates, in no order: see `Overlay`. */
  readonly overlays: Int32Array;

  readonly cells: Uint16Array;
  readonly tiles: Uint16Array;
  readonly corners: Int32Array;
  readonly boxes: Int32Array;
  readonly skins: Uint16Array;
  readonly light: Uint8Array;
  readonly palette: Uint16Array;
  readonly texels: Uint8Array;
}

export const Camera = Object.freeze({
  Width: 0,
  Height: 1,
  /** The distance to the projection plane, in `RAY_BITS` pixels. */
  Plane: 2,
  /** The field of view, as an angle. */
  Field: 3,
  X: 4,
  Y: 5,
  Angle: 6,
  Cos: 7,
  Sin: 8,
  /** The first row below the horizon. */
  Horizon: 9,
  /** In 256ths of a wall. */
  EyeHeight: 10,
  Glow: 11,
  GlowReach: 12,
  FlashColour: 13,
  FlashAmount: 14,
  TextureBits: 15,
  Stride: 16,
  FloorColour: 17,
  CeilingColour: 18,
  Sky: 19,
  FogColour: 20,
  FogDistance: 21,
  /** Which of `FLAT_FLOOR` and `FLAT_CEILING` are more than one colour. */
  Flats: 22,
  OverlayCount: 23,
  Words: 24,
});

/**
 * A column's ray goes from the eye to its point on the projection plane, in
 * pixels with this many bits of fraction. No ray is as long as `MAX_RAY`
 * pixels, so its parts fit 31 bits.
 */
export const RAY_BITS = 19;
export const MAX_RAY = 4096;

/** A wall's height is a ray's part over a `Fixed` length: pixels with this fraction. */
export const HEIGHT_BITS = 7;

/** A taller wall is drawn as if it were this tall, so that its products fit 31 bits. */
export const MAX_HEIGHT = 1 << 22;

/** The most pixels along a side of a view. A column must fit `SPAN_END`. */
export const MAX_VIEW_SIDE = 2000;

// A span is the column after its last, joined to a link (see level/layout.ts).
export const SPAN_END = 0x7ff;
/**
 * In a face: this is the box in a fixture's cell, and the edge names the fixture
 * and the way that the face looks. In a beam: the box has been dealt with.
 */
export const SPAN_BOX = 1 << 30;

/**
 * An overlay is a grate if its shape is 0; else a stamp if its depth is 0; else
 * a sprite.
 */
export const Overlay = Object.freeze({
  /** For a grate, that of its cell's centre: it only decides what to drop. */
  Depth: 0,
  /** The `LOOK_` fields. For a grate, a span. */
  Look: 1,
  /**
   * How far a sprite is to the right of the view's axis; a stamp's left, in
   * `SPRITE_BITS` pixels; a grate's first column.
   */
  Place: 2,
  /** The size in the low half. In the high half, half a sprite's lift, or a stamp's top. */
  Shape: 3,
});

export const OVERLAY_WORDS = 4;
export const MAX_OVERLAYS = 64;

/** A sprite's square in the view has this many bits of fraction. */
export const SPRITE_BITS = 4;

// A look is a texture, two flags, and the cell whose light it takes.
export const LOOK_TEXTURE = 0xfff;
export const LOOK_MIRROR = 0x1000;
export const LOOK_BRIGHT = 0x2000;
export const LOOK_PICTURE = LOOK_TEXTURE | LOOK_MIRROR | LOOK_BRIGHT;
export const LOOK_X_SHIFT = 14;
export const LOOK_Y_SHIFT = 23;
export const LOOK_CELL = 0x1ff;
