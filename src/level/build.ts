/** Builds a level's tables from its plan, on Node for a pack or on the device. */
import { wrapAngle } from "../numbers/angle.js";
import { rgb } from "../numbers/colour.js";
import { ONE, cellOf } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { checkPlan } from "./check-plan.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  FLAT_CEILING,
  FLAT_FLOOR,
  Header,
  LINK_MASK,
  NO_RECTANGLE,
  THING_FIELDS,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KEY_SHIFT,
  sectionStarts,
} from "./layout.js";
import { Level } from "./level.js";
import {
  FULL_LIGHT,
  type LevelPlan,
  PUSH_REACH,
  STEP_X,
  STEP_Y,
  type Tile,
  TileKind,
} from "./plan.js";
import { countCorners, cutRectangles, linkRectangles } from "./rectangles.js";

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
  const header = describe(plan);
  const { cells, owners, tiles } = sectionStarts(header);
  const stride = plan.width + 2;
  const area = stride * (plan.height + 2);

  const draft = blockOf(tiles, reuse);
  draft.fill(0);
  const planes = {
    stride,
    cells: new Uint16Array(draft.buffer, cells * 4, area),
    owners: new Uint16Array(draft.buffer, owners * 4, area),
  };
  const fixtures = markFixtures(plan, planes.cells);
  const rectangles = cutRectangles(planes, fixtures);
  const corners =
    rectangles > NO_RECTANGLE ? Infinity : countCorners(planes, rectangles);
  if (corners > LINK_MASK) {
    throw new RangeError(
      `the level is too intricate: its floor needs more than ${NO_RECTANGLE} rectangles or ${LINK_MASK} corners`,
    );
  }
  header[Header.FixtureCount] = fixtures;
  header[Header.TileCount] = fixtures + plan.tiles.length + 1;
  header[Header.RectangleCount] = rectangles;
  header[Header.CornerCount] = corners;

  const at = sectionStarts(header);
  const block = blockOf(at.end, reuse);
  if (block.buffer !== draft.buffer) block.set(draft);
  block.set(header);
  writeThings(plan, block, at.things);
  const level = new Level(block);
  writeTiles(plan, level);
  linkRectangles(level);

  const { x, y } = plan.spawn;
  if (level.kindAt(cellOf(x), cellOf(y)) !== TileKind.Floor) {
    throw new RangeError(
      `the start, in cell (${cellOf(x)}, ${cellOf(y)}), is not on open floor`,
    );
  }
  return level;
}

function blockOf(words: number, reuse?: ArrayBufferLike): Int32Array {
  const fits = reuse && reuse.byteLength >= words * 4;
  return new Int32Array(fits ? reuse : allocate(words * 4), 0, words);
}

function describe(plan: LevelPlan): Int32Array {
  const header = new Int32Array(Header.Words);
  header[Header.Width] = plan.width;
  header[Header.Height] = plan.height;
  header[Header.SpawnX] = plan.spawn.x;
  header[Header.SpawnY] = plan.spawn.y;
  header[Header.SpawnAngle] = wrapAngle(plan.spawn.angle);
  header[Header.FloorColour] = plan.floorColour ?? rgb(88, 80, 72);
  header[Header.CeilingColour] = plan.ceilingColour ?? rgb(40, 44, 56);
  header[Header.Sky] = plan.sky ?? 0;
  header[Header.FogColour] = plan.fogColour ?? 0;
  header[Header.FogDistance] = plan.fogDistance ?? 0;
  header[Header.Ambient] = plan.ambient ?? FULL_LIGHT;
  header[Header.Flats] =
    (plan.tiles.some((tile) => tile.floor) ? FLAT_FLOOR : 0) |
    (plan.tiles.some((tile) => tile.ceiling) ? FLAT_CEILING : 0);
  header[Header.ThingCount] = plan.things?.length ?? 0;
  return header;
}

function kindIn(plan: LevelPlan, x: number, y: number): TileKind {
  return (x | y) < 0 || x >= plan.width || y >= plan.height
    ? TileKind.Wall
    : plan.tiles[plan.cells[y * plan.width + x]].kind;
}

/**
 * Writes each cell's flag, numbers the fixtures and returns their count. The
 * floor that a push wall can slide over is a fixture too.
 */
function markFixtures(plan: LevelPlan, cells: Uint16Array): number {
  const stride = plan.width + 2;
  let count = 0;
  const mark = (x: number, y: number) => {
    const index = (y + 1) * stride + x + 1;
    if (!(cells[index] & CELL_FIXTURE)) cells[index] = CELL_FIXTURE | count++;
  };

  cells.fill(CELL_WALL);
  for (let y = 0; y < plan.height; y++) {
    for (let x = 0; x < plan.width; x++) {
      const kind = kindIn(plan, x, y);
      const index = (y + 1) * stride + x + 1;
      if (kind === TileKind.Floor) cells[index] &= ~CELL_WALL;
      else if (kind !== TileKind.Wall) mark(x, y);
      if (kind !== TileKind.PushWall) continue;
      for (let side = 0; side < 4; side++) {
        for (let step = 1; step <= PUSH_REACH; step++) {
          const trackX = x + STEP_X[side] * step;
          const trackY = y + STEP_Y[side] * step;
          if (kindIn(plan, trackX, trackY) !== TileKind.Floor) break;
          mark(trackX, trackY);
        }
      }
    }
  }
  if (count + plan.tiles.length > CELL_TILE) {
    throw new RangeError(
      `the level has more than ${CELL_TILE} doors, grates, movable walls and kinds of tile`,
    );
  }
  return count;
}

/** Writes the tile table, and each plain cell's place in it. */
function writeTiles(plan: LevelPlan, level: Level): void {
  const { cells, tiles, fixtureCount } = level;
  const write = (index: number, tile: Tile, traits: number) => {
    const at = index * TILE_FIELDS;
    const { texture = 0, key = 0 } = tile;
    if (typeof texture === "number") tiles.fill(texture, at, at + 4);
    else tiles.set(texture, at);
    tiles[at + TILE_FLOOR] = tile.floor ?? 0;
    tiles[at + TILE_CEILING] = tile.ceiling ?? 0;
    tiles[at + TILE_FRAME] = tile.frame ?? 0;
    tiles[at + TILE_TRAITS] = tile.kind | (key << TRAIT_KEY_SHIFT) | traits;
  };
  const jamb = (x: number, y: number) => {
    const kind = kindIn(plan, x, y);
    if (kind === TileKind.Floor) return 0;
    return kind === TileKind.Door || kind === TileKind.Grate ? 1 : 2;
  };

  plan.tiles.forEach((tile, index) => write(fixtureCount + index, tile, 0));
  const borderTile = fixtureCount + plan.tiles.length;
  const border =
    plan.border ?? plan.tiles.findIndex((t) => t.kind === TileKind.Wall);
  write(borderTile, plan.tiles[border] ?? PLAIN_WALL, 0);

  for (let y = -1, index = 0; y <= plan.height; y++) {
    for (let x = -1; x <= plan.width; x++, index++) {
      if (!level.contains(x, y)) {
        cells[index] |= borderTile;
        continue;
      }
      const tile = plan.cells[y * plan.width + x];
      if (cells[index] & CELL_FIXTURE) {
        const alongY =
          jamb(x, y - 1) + jamb(x, y + 1) > jamb(x - 1, y) + jamb(x + 1, y);
        const traits = alongY ? TRAIT_ALONG_Y : 0;
        write(cells[index] & CELL_TILE, plan.tiles[tile], traits);
      } else {
        cells[index] |= fixtureCount + tile;
      }
    }
  }
}

function writeThings(plan: LevelPlan, block: Int32Array, at: number): void {
  for (const thing of plan.things ?? []) {
    for (const field of THING_FIELDS) {
      block[at++] = thing[field] ?? (field === "size" ? ONE : 0);
    }
  }
}
