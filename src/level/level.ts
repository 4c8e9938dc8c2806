import type { Colour } from "../numbers/colour.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import {
  CELL_TILE,
  Header,
  THING_FIELDS,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KEY_SHIFT,
  TRAIT_KIND,
  sectionStarts,
} from "./layout.js";
import { type Pose, type Texture, type Thing, TileKind } from "./plan.js";

/** A built level, read in place and never written. `World` holds what changes. */
export class Level {
  readonly width: Cell;
  readonly height: Cell;
  /** Cell tables have a border of one cell all round: see `indexOf`. */
  readonly stride: number;
  readonly spawn: Readonly<Pose>;
  readonly floorColour: Colour;
  readonly ceilingColour: Colour;
  readonly sky: Texture;
  readonly fogColour: Colour;
  readonly fogDistance: Fixed;
  readonly ambient: number;
  readonly fixtureCount: number;
  readonly thingCount: number;

  /** The whole block. The tables below are views of it; see layout.ts. */
  readonly words: Int32Array;
  readonly cells: Uint16Array;
  /** The rectangle that each cell is in. */
  readonly owners: Uint16Array;
  readonly tiles: Uint16Array;
  /** The first edge of each side of each rectangle. */
  readonly sides: Int32Array;
  readonly corners: Int32Array;
  readonly links: Int32Array;
  private readonly things: Int32Array;

  /** Levels come from `Pack.level` and `buildLevel`. */
  constructor(block: Int32Array) {
    const at = sectionStarts(block);
    if (!(at.end <= block.length)) {
      throw new RangeError("a level's tables run past its end");
    }
    const halfWords = (start: number, count: number) =>
      new Uint16Array(block.buffer, block.byteOffset + start * 4, count);

    this.width = block[Header.Width];
    this.height = block[Header.Height];
    this.stride = this.width + 2;
    this.spawn = {
      x: block[Header.SpawnX],
      y: block[Header.SpawnY],
      angle: block[Header.SpawnAngle],
    };
    this.floorColour = block[Header.FloorColour];
    this.ceilingColour = block[Header.CeilingColour];
    this.sky = block[Header.Sky];
    this.fogColour = block[Header.FogColour];
    this.fogDistance = block[Header.FogDistance];
    this.ambient = block[Header.Ambient];
    this.fixtureCount = block[Header.FixtureCount];
    this.thingCount = block[Header.ThingCount];

    const area = this.stride * (this.height + 2);
    this.words = block.subarray(0, at.end);
    this.cells = halfWords(at.cells, area);
    this.owners = halfWords(at.owners, area);
    this.tiles = halfWords(at.tiles, block[Header.TileCount] * TILE_FIELDS);
    this.things = block.subarray(at.things, at.sides);
    this.sides = block.subarray(at.sides, at.corners);
    this.corners = block.subarray(at.corners, at.links);
    this.links = block.subarray(at.links, at.end);
  }

  /** A cell's place in `cells` and `World.light`. Valid from −1 to the width or height. */
  indexOf(x: Cell, y: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  contains(x: Cell, y: Cell): boolean {
    return (x | y) >= 0 && x < this.width && y < this.height;
  }

  /** What a cell is when the level starts. Outside the map is wall. */
  kindAt(x: Cell, y: Cell): TileKind {
    return this.traitsAt(x, y) & TRAIT_KIND;
  }

  /** The key that the door in a cell needs, or 0. */
  keyAt(x: Cell, y: Cell): number {
    return (this.traitsAt(x, y) >> TRAIT_KEY_SHIFT) & 0xf;
  }

  /** Reads thing number `index` into a new object: for loading, not for frames. */
  thing(index: number): Thing {
    checkRange("a thing's number", index, 0, this.thingCount - 1);
    const thing = {} as Thing;
    let at = index * THING_FIELDS.length;
    for (const field of THING_FIELDS) thing[field] = this.things[at++];
    return thing;
  }

  private traitsAt(x: Cell, y: Cell): number {
    if (!this.contains(x, y)) return TileKind.Wall;
    const tile = this.cells[this.indexOf(x, y)] & CELL_TILE;
    return this.tiles[tile * TILE_FIELDS + TILE_TRAITS];
  }
}
