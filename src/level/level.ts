import type { Colour } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { lookUpId } from "../numbers/hash.js";
import { checkRange, idiv } from "../numbers/integer.js";
import { NO_HALF_WORDS, NO_WORDS } from "../numbers/memory.js";
import { areShapesSound } from "./damage.js";
import {
  CELL_TILE,
  HAS_NODES,
  HAS_OBJECTS,
  HAS_PLACINGS,
  HAS_SQUARES,
  Header,
  ObjectsHeader,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KEY,
  TRAIT_KEY_SHIFT,
  TRAIT_KIND,
  ThingField,
  nodeIndexWords,
  sectionStarts,
} from "./layout.js";
import {
  LevelObject,
  areObjectsSound,
  findObject,
  findThingObject,
} from "./objects.js";
import { LOWEST, spawnZ, thingOpacity, thingZ } from "./placings.js";
import {
  type OnStorey,
  TINY_EXTENT,
  type Pose,
  type Texture,
  type Thing,
  TileKind,
} from "./plan.js";
import type { Properties } from "./properties.js";

/** A built level, read in place and never written. `World` holds what changes. */
export class Level {
  readonly width: Cell;
  readonly height: Cell;
  /** @internal Cell tables have a border of one cell all round: see `indexOf`. */
  readonly stride: number;
  /** @internal */
  readonly cells: Uint16Array;
  /** @internal See squares.ts. */
  readonly squares: Uint16Array;
  readonly sky: Texture;

  /** Where the player starts. */
  readonly spawn: Readonly<Pose & OnStorey>;
  readonly floorColour: Colour;
  readonly ceilingColour: Colour;
  readonly fogColour: Colour;
  readonly fogDistance: Fixed;
  readonly ambient: number;
  /** @internal */
  readonly fixtureCount: number;
  readonly thingCount: number;
  readonly objectCount: number;

  /** @internal The whole block. The tables below are views of it; see layout.ts. */
  readonly words: Int32Array;

  /** @internal */
  readonly tiles: Uint16Array;
  /** @internal Each tile's height at the start. Both are empty in a level with no heights. */
  readonly floors: Int32Array;
  /** @internal */
  readonly ceilings: Int32Array;
  /** @internal Empty in a level with no storeys, diagonals, ramps, glass or decals. */
  readonly shapes: Uint16Array;
  /** @internal See nodes.ts. */
  readonly nodes: Int32Array;
  /** @internal See placings.ts. */
  readonly placings: Int32Array;
  /** @internal Read with `fixtureX` and `fixtureY`. */
  readonly corners: Int32Array;
  /** @internal */
  readonly things: Int32Array;
  /** @internal */
  readonly objects: Int32Array;
  /** The objects that have been read, so that each is always the same one. */
  private readonly known: LevelObject[] = [];
  /** @internal It is made with the first object. */
  declare properties?: Properties;
  /** @internal The prototype of its objects, which is made with the first. */
  declare family?: object;

  /** @internal Levels come from `Pack.level` and `buildLevel`. */
  constructor(block: Int32Array) {
    // No closure or object is held here: XS's slots are fewest now, while the last level is still in play.
    // prettier-ignore
    const { cells, squares, tiles, things, thingsEnd, corners, floors, ceilings, shapes, objects } = sectionStarts(block);
    const has = block[Header.Flags];
    const placings = has & HAS_OBJECTS ? objects + block[objects] : objects;
    const nodes = has & HAS_PLACINGS ? placings + block[placings] : placings;
    const end = has & HAS_NODES ? nodes + block[nodes] : nodes;
    if (!(end <= block.length)) {
      throw new RangeError("a level's tables run past its end");
    }
    this.objects = wordsOf(block, objects, placings);
    this.placings = wordsOf(block, placings, nodes);
    this.nodes = wordsOf(block, nodes, end);

    this.width = block[Header.Width];
    this.height = block[Header.Height];
    this.stride = this.width + 2;
    const spawn: Pose & OnStorey = {
      x: block[Header.SpawnX],
      y: block[Header.SpawnY],
      angle: block[Header.SpawnAngle],
    };
    if (spawnZ(this) !== LOWEST) spawn.z = spawnZ(this);
    this.spawn = spawn;
    this.floorColour = block[Header.FloorColour];
    this.ceilingColour = block[Header.CeilingColour];
    this.sky = block[Header.Sky];
    this.fogColour = block[Header.FogColour];
    this.fogDistance = block[Header.FogDistance];
    this.ambient = block[Header.Ambient];
    this.fixtureCount = block[Header.FixtureCount];
    this.thingCount = block[Header.ThingCount];

    const area = this.stride * (this.height + 2);
    this.words = block.subarray(0, end);
    this.cells = halfWordsOf(block, cells, area);
    this.squares = halfWordsOf(block, squares, has & HAS_SQUARES && area);
    this.tiles = halfWordsOf(
      block,
      tiles,
      block[Header.TileCount] * TILE_FIELDS,
    );
    this.things = wordsOf(block, things, thingsEnd);
    this.corners = wordsOf(block, corners, floors);
    this.floors = wordsOf(block, floors, ceilings);
    this.ceilings = wordsOf(block, ceilings, shapes);
    this.shapes = halfWordsOf(block, shapes, 2 * (objects - shapes));
    this.objectCount = has & HAS_OBJECTS && this.objects[ObjectsHeader.Count];
    if (
      !(this.fixtureCount <= block[Header.TileCount]) ||
      !areObjectsSound(this.objects, this.width, this.height) ||
      this.nodeCount < area ||
      (this.shapes.length > 0 && !areShapesSound(this))
    ) {
      throw new RangeError("a level's tables are damaged");
    }
  }

  /** @internal How many numbers `nodeOf` may give. With no storeys, it is the length of `cells`. */
  get nodeCount(): number {
    const area = this.cells.length;
    const words = this.nodes.length;
    return words === 0 ? area : area + words - nodeIndexWords(area);
  }

  /** @internal A cell's place in `cells` and `World.light`. Valid from −1 to the width or height. */
  indexOf(x: Cell, y: Cell): number {
    return cellIndex(this, x, y);
  }

  /** Whether a cell is on the map. */
  contains(x: Cell, y: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** What a cell is when the level starts. Outside the map is wall. */
  kindAt(x: Cell, y: Cell): TileKind {
    return this.traitsAt(x, y) & TRAIT_KIND;
  }

  /** The key that the door in a cell needs, or 0. */
  keyAt(x: Cell, y: Cell): number {
    return (this.traitsAt(x, y) & TRAIT_KEY) >> TRAIT_KEY_SHIFT;
  }

  /** Reads thing number `index` into a new object: for loading, not for frames. */
  thing(index: number): Thing {
    checkRange("a thing's number", index, 0, this.thingCount - 1);
    const { things } = this;
    const at = index * ThingField.Words;
    const thing: Thing = {
      x: things[at + ThingField.X],
      y: things[at + ThingField.Y],
      angle: things[at + ThingField.Angle],
      role: things[at + ThingField.Role],
      type: things[at + ThingField.Type],
      texture: things[at + ThingField.Texture],
      size: sizeOfThing(things[at + ThingField.Size]),
      lift: things[at + ThingField.Lift],
      light: things[at + ThingField.Light],
      value: things[at + ThingField.Value],
    };
    if (this.placings.length === 0) return thing;
    if (thingZ(this, index) !== LOWEST) thing.z = thingZ(this, index);
    if (thingOpacity(this, index) !== ONE)
      thing.opacity = thingOpacity(this, index);
    return thing;
  }

  /** An area, lift, route or named thing, by its name or its number from 0. Throws if there is none. */
  object(which: number | string): LevelObject {
    if (typeof which === "number") {
      checkRange("an object's number", which, 0, this.objectCount - 1);
      return (this.known[which] ??= new LevelObject(this, which));
    }
    const object = this.find(which);
    if (!object) throw new RangeError(`the level has no object "${which}"`);
    return object;
  }

  /** The first object with a name, if there is one. */
  find(name: string): LevelObject | undefined {
    const index = findObject(this.objects, lookUpId(name), 0);
    return index < 0 ? undefined : this.object(index);
  }

  /** Every object with a name. */
  findAll(name: string): LevelObject[] {
    const id = lookUpId(name);
    const found: LevelObject[] = [];
    for (let index = -1; ; found.push(this.object(index))) {
      index = findObject(this.objects, id, index + 1);
      if (index < 0) return found;
    }
  }

  /** The object of thing number `index`, if it has a name or properties. */
  objectOfThing(index: number): LevelObject | undefined {
    const found = findThingObject(this.objects, index | 0);
    return found < 0 ? undefined : this.object(found);
  }

  private traitsAt(x: Cell, y: Cell): number {
    if (!this.contains(x, y)) return TileKind.Wall;
    return this.tiles[tileAt(this, x | 0, y | 0) * TILE_FIELDS + TILE_TRAITS];
  }
}

/** A pack of version 1 may hold a size so small that the pools would take it for tiles. */
export function sizeOfThing(stored: Fixed): Fixed {
  return stored > 0 && stored < TINY_EXTENT ? TINY_EXTENT : stored;
}

/** A cell's place in a level's tables, which have a border of one cell all round. */
export function cellIndex(level: Level, x: Cell, y: Cell): number {
  return (y + 1) * level.stride + x + 1;
}

/** Whether the cell with an index is in the border round the map. */
export function isBorder(level: Level, cell: number): boolean {
  const x = (cell % level.stride) - 1;
  const y = idiv(cell, level.stride) - 1;
  return (x | y) < 0 || x >= level.width || y >= level.height;
}

/** A cell's word in `level.cells`. All that is off the map is the border's wall. */
export function cellAt(level: Level, x: Cell, y: Cell): number {
  const isOff = (x | y) < 0 || x >= level.width || y >= level.height;
  return level.cells[isOff ? 0 : cellIndex(level, x, y)];
}

/** The number of a cell's tile. */
export function tileAt(level: Level, x: Cell, y: Cell): number {
  return cellAt(level, x, y) & CELL_TILE;
}

/** An empty table is shared, since each typed array takes several of XS's slots. */
function wordsOf(block: Int32Array, start: number, stop: number): Int32Array {
  return stop > start ? block.subarray(start, stop) : NO_WORDS;
}

function halfWordsOf(
  block: Int32Array,
  start: number,
  count: number,
): Uint16Array {
  if (count === 0) return NO_HALF_WORDS;
  return new Uint16Array(block.buffer, block.byteOffset + start * 4, count);
}
