/** A level part-way to being built: its plan, as tables that kernels can read. */
import { wrapAngle } from "../numbers/angle.js";
import { rgb } from "../numbers/colour.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import {
  Header,
  THING_FIELDS,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_KEY_SHIFT,
  TRAIT_RISES,
} from "./layout.js";
import {
  FULL_LIGHT,
  MAX_HEIGHT,
  type Pose,
  type Setting,
  type Thing,
  type Tile,
  TileKind,
} from "./plan.js";

/** Tiles as in a level. There is one for each of `floors`, and the last is the wall beyond the map's edge. */
export interface DraftTiles {
  readonly tiles: Uint16Array;
  readonly floors: Int32Array;
  readonly ceilings: Int32Array;
}

export interface Draft extends DraftTiles {
  readonly header: Int32Array;
  /** Row by row, with no border, each the number of a tile. */
  readonly cells: ArrayLike<number>;
  readonly thingCount: number;
  readonly objects: Int32Array;
  readonly placings: Int32Array;
}

/** The height of a door, grate or movable wall that is to follow the floor beside it. */
export const UNSET: Fixed = 2 * MAX_HEIGHT;

/**
 * A kind that only a draft has: a ramp, a diagonal, or a hole in a storey. A door beside it
 * does not take its floor. In place of a frame, it has a bit for each `Side` that is wall.
 */
export const UNEVEN: TileKind = 15;

/** A level's header, but for its counts and flags. */
export function headerOf(
  width: Cell,
  height: Cell,
  spawn: Pose,
  setting: Setting,
): Int32Array {
  const header = new Int32Array(Header.Words);
  header[Header.Width] = width;
  header[Header.Height] = height;
  header[Header.SpawnX] = spawn.x;
  header[Header.SpawnY] = spawn.y;
  header[Header.SpawnAngle] = wrapAngle(spawn.angle);
  header[Header.FloorColour] = setting.floorColour ?? rgb(88, 80, 72);
  header[Header.CeilingColour] = setting.ceilingColour ?? rgb(40, 44, 56);
  header[Header.Sky] = setting.sky ?? 0;
  header[Header.FogColour] = setting.fogColour ?? 0;
  header[Header.FogDistance] = setting.fogDistance ?? 0;
  header[Header.Ambient] = setting.ambient ?? FULL_LIGHT;
  return header;
}

/** Writes a tile's textures and traits as entry `index` of a table. */
export function writeTile(
  tiles: Uint16Array | Int32Array,
  index: number,
  tile: Tile,
): void {
  const at = index * TILE_FIELDS;
  const { kind, texture = 0, key = 0 } = tile;
  if (typeof texture === "number") tiles.fill(texture, at, at + 4);
  else tiles.set(texture, at);
  tiles[at + TILE_FLOOR] = tile.floor ?? 0;
  tiles[at + TILE_CEILING] = tile.ceiling ?? 0;
  tiles[at + TILE_FRAME] = tile.frame ?? 0;
  const rises = tile.rises && kind === TileKind.Door ? TRAIT_RISES : 0;
  tiles[at + TILE_TRAITS] = kind | (key << TRAIT_KEY_SHIFT) | rises;
}

/** Writes a thing, with its defaults, as entry `index` of a table. On XS, a loop over its fields costs three times as much. */
export function writeThing(
  things: Int32Array,
  index: number,
  thing: Partial<Thing>,
): void {
  const at = index * THING_FIELDS.length;
  things[at] = thing.x ?? 0;
  things[at + 1] = thing.y ?? 0;
  things[at + 2] = thing.angle ?? 0;
  things[at + 3] = thing.role ?? 0;
  things[at + 4] = thing.type ?? 0;
  things[at + 5] = thing.texture ?? 0;
  things[at + 6] = thing.size ?? ONE;
  things[at + 7] = thing.lift ?? 0;
  things[at + 8] = thing.light ?? 0;
  things[at + 9] = thing.value ?? 0;
}

/** The tables for a list of tiles. */
export function draftTiles(list: readonly Tile[]): DraftTiles {
  const tiles = new Uint16Array(list.length * TILE_FIELDS);
  const floors = new Int32Array(list.length);
  const ceilings = new Int32Array(list.length);
  list.forEach((tile, i) => {
    const follows = tile.kind > TileKind.Wall;
    writeTile(tiles, i, tile);
    floors[i] = tile.floorHeight ?? (follows ? UNSET : 0);
    ceilings[i] = tile.ceilingHeight ?? (follows ? UNSET : ONE);
  });
  return { tiles, floors, ceilings };
}
