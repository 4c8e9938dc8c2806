/**
 * The layout of a built level: one block of 32-bit words, the same in a pack
 * and in RAM. docs/contributing/pack-format.md describes it.
 */

/** The words at the start of the block. The tables follow, in the order of `sectionStarts`. */
export const Header = Object.freeze({
  Width: 0,
  Height: 1,
  SpawnX: 2,
  SpawnY: 3,
  SpawnAngle: 4,
  FloorColour: 5,
  CeilingColour: 6,
  Sky: 7,
  FogColour: 8,
  FogDistance: 9,
  Ambient: 10,
  /** What the level has: the flags below. */
  Flags: 11,
  FixtureCount: 12,
  TileCount: 13,
  ThingCount: 14,
  /** These two are 0, but in packs of version 1 and 2: they give the size of tables that are passed over. */
  RectangleCount: 15,
  CornerCount: 16,
  Words: 17,
});

/** Some floor, or some ceiling, has a texture. */
export const FLAT_FLOOR = 1;
export const FLAT_CEILING = 2;
/** The tables of heights, or of objects, are there. A version 1 pack has neither. */
export const HAS_HEIGHTS = 4;
export const HAS_OBJECTS = 8;

/** The table of shapes is there. */
export const HAS_SHAPES = 16;
/** The table of placings, or of nodes, is there. */
export const HAS_PLACINGS = 32;
export const HAS_NODES = 64;
/** The table of squares is there: see squares.ts. */
export const HAS_SQUARES = 128;

// A cell is 16 bits: a flag, and the number of its tile. That is also its lowest
// gap: see gaps.ts. A fixture is a gap that can change, such as a doorway. Each
// has a tile of its own, and those tiles come first.
export const CELL_WALL = 0x8000;
export const CELL_FIXTURE = 0x4000;
export const CELL_TILE = 0x3fff;

// A tile is eight 16-bit fields. The first four are its sides' textures.
export const TILE_FLOOR = 4;
export const TILE_CEILING = 5;
export const TILE_FRAME = 6;
/** The `TileKind` in the low four bits, the key in the next four, then the flags below. */
export const TILE_TRAITS = 7;
export const TILE_FIELDS = 8;

export const TRAIT_KIND = 0xf;
export const TRAIT_KEY_SHIFT = 4;
export const TRAIT_KEY = 0xf << TRAIT_KEY_SHIFT;
/** The panel of a door or grate runs north to south. */
export const TRAIT_ALONG_Y = 0x100;
/** The door has no panel: its ceiling comes down to its floor. */
export const TRAIT_RISES = 0x200;
/** The door slides west or north, away from the other of its pair. Only a `World` sets this. */
export const TRAIT_REVERSED = 0x400;
/** On a floor, the same bit says that a wall of the ground is under it. */
export const TRAIT_ON_WALL = 0x400;

/** The tile has a gap or a wall of another look above it: see `Shape.Above`. */
export const TRAIT_STACKED = 0x800;
/** The tile is the lowest gap of a cell that a diagonal parts in two: see `Shape.Half`. */
export const TRAIT_DIAGONAL = 0x1000;
/** The tile's floor slopes: see `Shape.Rise`. */
export const TRAIT_RAMP = 0x2000;
/** A side of the tile has a decal. */
export const TRAIT_DECALS = 0x4000;
/** The tile is the top of a wall or a building, under the sky. The map's border does not rise behind it. */
export const TRAIT_PARAPET = 0x8000;

/** A tile's 16-bit fields in the table of shapes. They never change in play. */
export const Shape = Object.freeze({
  /** A texture, or 0, for each `Side`. */
  Decals: 0,
  /** The next `Gap` up, or the wall that ends the stack. */
  Above: 4,
  /** Which of its cell's gaps it is, from 0: up the main half, and then up the other. */
  Number: 5,
  /** The lowest gap, or the wall, of the other half of a diagonal cell. */
  Half: 6,
  /** The `Corner` that the other half holds. */
  Corner: 7,
  /** How much higher a ramp's top edge is than its floor, and the `Side` that the edge is on. */
  Rise: 8,
  Toward: 9,
  /** How much shows through a grate, from 0 to `BLEND_FULL`. */
  Clarity: 10,
  /** How many cells the light of a wall reaches. */
  Light: 11,
  Fields: 12,
});

/** The most that `Shape.Rise` holds. */
export const MAX_RISE = 0xffff;

/** The table of placings: after these, each thing has a z and an opacity, and then each object a z. */
export const Placing = Object.freeze({ Length: 0, SpawnZ: 1, Things: 2 });

/** The table of nodes has so many words for each run of 16 cells: see nodes.ts. */
export const RUN_BITS = 4;
export const RUN_WORDS = 5;

/** The words of that table that come before the upper nodes' cells. */
export function nodeIndexWords(cells: number): number {
  return 1 + ((cells >> RUN_BITS) + 1) * RUN_WORDS;
}

/** A thing is one word for each of these. */
export const THING_FIELDS = Object.freeze([
  "x",
  "y",
  "angle",
  "role",
  "type",
  "texture",
  "size",
  "lift",
  "light",
  "value",
] as const);

/** The same, as places among a thing's words. */
export const ThingField = Object.freeze({
  X: 0,
  Y: 1,
  Angle: 2,
  Role: 3,
  Type: 4,
  Texture: 5,
  Size: 6,
  Lift: 7,
  Light: 8,
  Value: 9,
  Words: 10,
});

/** The words that start the table of objects. Lifts come first, and then the other areas. */
export const ObjectsHeader = Object.freeze({
  Length: 0,
  Count: 1,
  LiftCount: 2,
  AreaCount: 3,
  Words: 4,
});

/** One object's words. `Name`, `Details` and `Properties` are places in the table. */
export const ObjectField = Object.freeze({
  Kind: 0,
  NameId: 1,
  CellX: 2,
  CellY: 3,
  Width: 4,
  Height: 5,
  Name: 6,
  /** A lift's `LiftField`s; a thing's number; a route's count of points, flags and points. */
  Details: 7,
  /** A count, and then each property's `PropertyField`s. */
  Properties: 8,
  Words: 9,
});

/** A route's flags. With `ROUTE_HAS_Z`, a z for each point follows the last point. */
export const ROUTE_LOOPS = 1;
export const ROUTE_HAS_Z = 2;

/** Each height is followed by the one at the lift's other end. */
export const LiftField = Object.freeze({
  Floor: 0,
  Ceiling: 2,
  Speed: 4,
  Repeats: 5,
});

/** The value is a flag, an object's number, or the place of text or of a double. */
export const PropertyField = Object.freeze({
  NameId: 0,
  Type: 1,
  Value: 2,
  Words: 3,
});

export const PropertyType = Object.freeze({
  Text: 0,
  Number: 1,
  Flag: 2,
  Object: 3,
});

/** The word at which each table starts, given a block's header. */
export function sectionStarts(header: ArrayLike<number>) {
  const has = header[Header.Flags];
  const tileCount = header[Header.TileCount];
  const oldCorners = header[Header.CornerCount];
  const plane =
    ((header[Header.Width] + 2) * (header[Header.Height] + 2) + 1) >> 1;
  const cells = Header.Words;
  const squares = cells + plane;
  const tiles = squares + (has & HAS_SQUARES || oldCorners ? plane : 0);
  const things = tiles + tileCount * (TILE_FIELDS >> 1);
  const thingsEnd = things + header[Header.ThingCount] * ThingField.Words;
  const corners =
    thingsEnd + (oldCorners && header[Header.RectangleCount] * 4 + 1);
  const floors = corners + (2 * oldCorners || header[Header.FixtureCount]);
  const heights = has & HAS_HEIGHTS ? tileCount : 0;
  const ceilings = floors + heights;
  const shapes = ceilings + heights;
  // This and the tables after it, placings and nodes, each start with their length.
  const objects =
    shapes + (has & HAS_SHAPES && tileCount * (Shape.Fields >> 1));
  // prettier-ignore
  return { cells, squares, tiles, things, thingsEnd, corners, floors, ceilings, shapes, objects };
}
