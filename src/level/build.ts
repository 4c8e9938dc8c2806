/** Builds a level's tables from its plan, on Node for a pack or on the device. */
import { ONE, cellOf, fromFixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { checkPlan } from "./check-plan.js";
import { type Draft, UNSET, headerOf, writeThing, writeTile } from "./draft.js";
import {
  CELL_TILE,
  HAS_OBJECTS,
  Header,
  LINK_MASK,
  NO_RECTANGLE,
  TILE_CEILING,
  TILE_FIELDS,
  sectionStarts,
} from "./layout.js";
import { Level, tileAt } from "./level.js";
import { BODY_HEIGHT, type LevelPlan, type Tile, TileKind } from "./plan.js";
import { countEdges, cutRectangles, linkRectangles } from "./rectangles.js";
import { flagsOf, markCells, placeTiles } from "./tiles.js";
import { writeObjects } from "./write-objects.js";
import { TOO_MANY_TILES, restOf, zone } from "./zones.js";

/** Beyond the edge of a plan that has no wall tile. */
const PLAIN_WALL: Tile = Object.freeze({ kind: TileKind.Wall, texture: 1 });

/**
 * Builds a level, or throws a RangeError that says what is wrong with the plan.
 *
 * A game that builds many levels passes `reuse`, memory from `allocate`. The
 * level is built there if it fits, and any earlier level there is lost.
 */
export function buildLevel(plan: LevelPlan, reuse?: ArrayBufferLike): Level {
  checkPlan(plan);
  const level = assemble(draftOf(plan), reuse);
  plan.things?.forEach((thing, i) => writeThing(level.things, i, thing));
  checkStart(level);
  return level;
}

function draftOf(plan: LevelPlan): Draft {
  const zoned = zone(plan);
  const border =
    plan.border ?? plan.tiles.findIndex((t) => t?.kind === TileKind.Wall);
  const list = [...zoned.tiles, plan.tiles[border] ?? PLAIN_WALL];
  if (list.length > CELL_TILE) throw new RangeError(TOO_MANY_TILES);
  const draft = {
    header: headerOf(plan.width, plan.height, plan.spawn, plan),
    cells: zoned.cells,
    tiles: new Uint16Array(list.length * TILE_FIELDS),
    floors: new Int32Array(list.length),
    ceilings: new Int32Array(list.length),
    thingCount: plan.things?.length ?? 0,
    objects: writeObjects(plan, (lift) => restOf(plan, zoned, lift)),
  };
  list.forEach((tile, i) => {
    const follows = tile.kind > TileKind.Wall;
    writeTile(draft.tiles, i, tile);
    draft.floors[i] = tile.floorHeight ?? (follows ? UNSET : 0);
    draft.ceilings[i] = tile.ceilingHeight ?? (follows ? UNSET : ONE);
  });
  return draft;
}

/** Builds a level from a draft that is known to be sound. The caller then writes its things. */
export function assemble(draft: Draft, reuse?: ArrayBufferLike): Level {
  const { header, objects } = draft;
  const cells = sketchCells(draft, reuse);
  const block = blockOf(header, objects.length, reuse, cells);
  block.set(objects, sectionStarts(header).objects);
  const level = new Level(block);
  placeTiles(level, draft);
  linkRectangles(level);
  return level;
}

/** Builds the two tables of cells, which tell how large the others will be, and puts those sizes in the draft's header. */
function sketchCells(draft: Draft, reuse?: ArrayBufferLike): Int32Array {
  const { header, objects } = draft;
  const sketch = new Level(blockOf(header, 0, reuse));
  sketch.owners.set(draft.cells);
  const fixtures = markCells(sketch, draft);
  const tileCount = fixtures + draft.floors.length;
  if (tileCount > CELL_TILE + 1) throw new RangeError(TOO_MANY_TILES);
  const rectangles = cutRectangles(sketch);
  const corners =
    rectangles > NO_RECTANGLE ? Infinity : rectangles + countEdges(sketch);
  if (corners > LINK_MASK) {
    throw new RangeError(
      `the level is too intricate: its floor needs more than ${NO_RECTANGLE} rectangles or ${LINK_MASK} corners`,
    );
  }

  header[Header.Flags] = flagsOf(draft) | (objects.length && HAS_OBJECTS);
  header[Header.FixtureCount] = fixtures;
  header[Header.TileCount] = tileCount;
  header[Header.ThingCount] = draft.thingCount;
  header[Header.RectangleCount] = rectangles;
  header[Header.CornerCount] = corners;
  return sketch.words;
}

/** Memory for a level, with its header written. It begins as `earlier` does, or else is clear. */
function blockOf(
  header: Int32Array,
  objectWords: number,
  reuse?: ArrayBufferLike,
  earlier?: Int32Array,
): Int32Array {
  const words = sectionStarts(header).objects + objectWords;
  const fits = reuse && reuse.byteLength >= words * 4;
  const block = new Int32Array(fits ? reuse : allocate(words * 4), 0, words);
  if (!earlier) block.fill(0);
  else if (earlier.buffer !== block.buffer) block.set(earlier);
  block.set(header);
  return block;
}

function checkStart(level: Level): void {
  const x = cellOf(level.spawn.x);
  const y = cellOf(level.spawn.y);
  const start = `the start, in cell (${x}, ${y}),`;
  if (level.kindAt(x, y) !== TileKind.Floor) {
    throw new RangeError(`${start} is not on open floor`);
  }
  const tile = tileAt(level, x, y);
  const ceiling = level.tiles[tile * TILE_FIELDS + TILE_CEILING];
  if (level.floors.length === 0 || (ceiling && ceiling === level.sky)) return;
  if (level.ceilings[tile] - level.floors[tile] < BODY_HEIGHT) {
    throw new RangeError(
      `${start} has no room to stand: its ceilingHeight must be at least ${fromFixed(BODY_HEIGHT)} of a tile above its floorHeight`,
    );
  }
}
