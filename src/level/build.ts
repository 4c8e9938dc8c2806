/** Builds a level's tables from its plan, on Node for a pack or on the device. */
import { ONE, cellOf, fromFixed } from "../numbers/fixed.js";
import { assemble } from "./assemble.js";
import { checkPlan, hasShape } from "./check-plan.js";
import { draftTiles, headerOf, writeThing } from "./draft.js";
import { hasTrait, isGap, riseAt, stackAt } from "./gaps.js";
import { CELL_TILE, TRAIT_KIND, TRAIT_PARAPET } from "./layout.js";
import { type Level, cellAt } from "./level.js";
import { LOWEST } from "./placings.js";
import { BODY_HEIGHT, type LevelPlan, type Tile, TileKind } from "./plan.js";
import { assembleStacks } from "./stacks.js";
import { floorAtStart, gapAtStart, roofAtStart } from "./start.js";
import { writeObjects, writePlacings } from "./write-objects.js";
import {
  TOO_MANY_TILES,
  type Zoned,
  isFullWall,
  restOf,
  zone,
} from "./zones.js";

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
  if (plan.tiles.length >= CELL_TILE) throw new RangeError(TOO_MANY_TILES);
  const isPlain =
    !plan.storeys?.length && !plan.ramps?.length && !plan.tiles.some(hasShape);
  const build = isPlain ? assemblePlain : assembleStacks;
  const level = build(zone(plan), borderOf(plan), reuse);
  plan.things?.forEach((thing, i) => writeThing(level.things, i, thing));
  checkStart(level);
  return level;
}

function borderOf({ tiles, border }: LevelPlan): Tile {
  if (border !== undefined) return tiles[border];
  const isWall = ({ kind }: Tile) => kind === TileKind.Wall;
  return tiles.find(isFullWall) ?? tiles.find(isWall) ?? PLAIN_WALL;
}

/** With one gap at most in each cell, the plan's tiles are the level's. */
function assemblePlain(
  zoned: Zoned,
  border: Tile,
  reuse?: ArrayBufferLike,
): Level {
  const { plan } = zoned;
  if (zoned.tiles.length >= CELL_TILE) throw new RangeError(TOO_MANY_TILES);
  const draft = {
    ...draftTiles([...zoned.tiles, border]),
    header: headerOf(plan.width, plan.height, plan.spawn, plan),
    cells: zoned.layers[0].cells,
    thingCount: plan.things?.length ?? 0,
    objects: writeObjects(plan, (lift) => restOf(zoned, lift)),
    placings: writePlacings(plan),
  };
  return assemble(draft, reuse);
}

function checkStart(level: Level): void {
  const { x, y, z = LOWEST } = level.spawn;
  const start = `the start, in cell (${cellOf(x)}, ${cellOf(y)}),`;
  const stack = stackAt(level, cellAt(level, cellOf(x), cellOf(y)), x, y);
  const gap = gapAtStart(level, stack, z);
  if (!isGap(gap) && isGap(gapAtStart(level, stack, LOWEST))) {
    throw new RangeError(`${start} has a z that is above the ceiling`);
  }
  const isOnWall = z === LOWEST && hasTrait(level, gap, TRAIT_PARAPET);
  if (!isGap(gap) || hasTrait(level, gap, TRAIT_KIND) || isOnWall) {
    throw new RangeError(`${start} is not on open floor`);
  }
  const rise = riseAt(level, gap, x & (ONE - 1), y & (ONE - 1));
  if (roofAtStart(level, gap) - floorAtStart(level, gap) - rise < BODY_HEIGHT) {
    throw new RangeError(
      `${start} has no room to stand: its ceilingHeight must be at least ${fromFixed(BODY_HEIGHT)} of a tile above its floorHeight`,
    );
  }
}
