import { assemble } from "../level/assemble.js";
import { checkThing } from "../level/check-plan.js";
import { type Draft, headerOf, writeThing } from "../level/draft.js";
import { TILE_FIELDS } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { Role, STEP_X, STEP_Y, type Thing } from "../level/plan.js";
import { HALF_TURN, QUARTER_TURN } from "../numbers/angle.js";
import { type Fixed, ONE, centreOf } from "../numbers/fixed.js";
import { checkRange, min } from "../numbers/integer.js";
import { NO_WORDS, allocate, allocateArrays } from "../numbers/memory.js";
import { SIDE, columnOf, rowOf } from "./area.js";
import { type TileStore, design } from "./design.js";
import { Placed, Site, fetchPiece } from "./site.js";
import {
  LOOK_COUNT,
  List,
  type Piece,
  type Theme,
  listsOf,
  writeLooks,
} from "./theme.js";

/** Room for the tables of the most intricate level. */
const LEVEL_BYTES = 10 * 1024;
const MAX_TILES = 64;

/** From the middle of a torch's cell toward its wall. */
const WALL_OFFSET: Fixed = (ONE * 5) >> 4;

/** Makes levels of 32×32 cells, one at a time, always in the same memory. */
export class Dungeon {
  private readonly site = new Site();
  private readonly memory = allocate(LEVEL_BYTES);
  private readonly store = makeStore();

  /**
   * The same arguments give the same level. As `difficulty` goes from 0 to 10, there are more
   * locks and enemies, and fewer pickups. The last level that this made is lost, so give the
   * new one to `World.load` at once.
   */
  generate(theme: Theme, seed: number, difficulty = 0): Level {
    const { site, store } = this;
    checkRange("the difficulty", difficulty, 0, 0x7fffffff);
    writeLooks(theme, store.looks);
    prepare(site, theme, seed, difficulty);
    const tileCount = design(site, store);
    const level = assemble(draftOf(site, store, tileCount, theme), this.memory);
    const lists = listsOf(theme);
    const piece = new Placed();
    for (let i = 0; i < site.placedCount; i++) {
      fetchPiece(site, i, piece);
      writeThing(level.things, i, thingOf(piece, lists));
    }
    return level;
  }
}

function makeStore(): TileStore {
  const [looks, keys, tiles, floors, ceilings] = allocateArrays(
    [Uint16Array, LOOK_COUNT * TILE_FIELDS],
    [Uint16Array, MAX_TILES],
    [Uint16Array, MAX_TILES * TILE_FIELDS],
    [Int32Array, MAX_TILES],
    [Int32Array, MAX_TILES],
  );
  return { looks, keys, tiles, floors, ceilings };
}

/** Tells a site what the theme and the game ask for. */
function prepare(
  site: Site,
  theme: Theme,
  seed: number,
  difficulty: number,
): void {
  const lists = listsOf(theme);
  for (const list of lists) list.forEach(checkThing);
  site.random.seed(seed);
  site.difficulty = min(difficulty, 10);
  site.styleCount = theme.styles.length;
  site.lockCount = lists[List.Keys].length;
  site.enemyCount = lists[List.Enemies].length;
  site.pickupCount = lists[List.Pickups].length;
  site.treasureCount = lists[List.Treasures].length;
  site.obstacleCount = lists[List.Obstacles].length;
  site.hasTorch = lists[List.Torch].length > 0;
  site.hasGrate = Boolean(theme.grate);
  site.hasWeakWall = theme.weakWall !== undefined;
  site.isFlat = Boolean(theme.isFlat);
}

function draftOf(
  site: Site,
  store: TileStore,
  tileCount: number,
  theme: Theme,
): Draft {
  const spawn = {
    x: centreOf(columnOf(site.startCell)),
    y: centreOf(rowOf(site.startCell)),
    angle: site.startSide * QUARTER_TURN,
  };
  return {
    header: headerOf(SIDE, SIDE, spawn, theme),
    cells: site.cells,
    tiles: store.tiles,
    floors: store.floors.subarray(0, tileCount),
    ceilings: store.ceilings,
    thingCount: site.placedCount,
    objects: NO_WORDS,
    placings: NO_WORDS,
  };
}

/** A piece as it was placed: the generator gives it a place, an angle and a role. */
function thingOf(
  { list, index, cell, side }: Placed,
  lists: readonly (readonly Piece[])[],
): Partial<Thing> {
  const offset = list === List.Torch ? WALL_OFFSET : 0;
  const thing: Partial<Thing> = {
    x: centreOf(columnOf(cell)) + STEP_X[side] * offset,
    y: centreOf(rowOf(cell)) + STEP_Y[side] * offset,
    angle: side * QUARTER_TURN + (offset && HALF_TURN),
    role: Role.Prop,
  };
  if (list === List.Exit) thing.role = Role.Exit;
  if (list === List.Obstacles) thing.role = Role.Obstacle;
  if (list === List.Keys) {
    thing.role = Role.Key;
    thing.value = index + 1;
  }
  return Object.setPrototypeOf(thing, lists[list][index]);
}
