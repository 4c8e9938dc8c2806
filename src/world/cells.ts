/**
 * What the gaps of a world are just now: see level/gaps.ts. A height names a
 * storey: it means the lowest open gap whose roof is above it.
 */
import { type Gap, gapAbove, isGap, riseAt, stackAt } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_DIAGONAL,
  TRAIT_KEY,
  TRAIT_KEY_SHIFT,
  TRAIT_KIND,
  TRAIT_ON_WALL,
  TRAIT_RAMP,
  TRAIT_RISES,
  TRAIT_STACKED,
} from "../level/layout.js";
import { cellAt, cellIndex } from "../level/level.js";
import { type Node, nodeOf } from "../level/nodes.js";
import { LOWEST } from "../level/placings.js";
import { MAX_HEIGHT, MAX_STEP, TileKind } from "../level/plan.js";
import { liftOf } from "../level/units.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { EMPTY_BOX } from "./box.js";
import type { World } from "./world.js";

/**
 * A door goes Resting → Opening → Open → Closing → Resting. A push wall goes
 * Resting → Sliding, from cell to cell, → Spent. A broken wall is Spent.
 */
export const FixtureState = Object.freeze({
  Resting: 0,
  Opening: 1,
  Open: 2,
  Closing: 3,
  Spent: 4,
  /** Plus the side that it slides toward, plus 4 for each further cell that it may go. */
  Sliding: 8,
});

export { LOWEST } from "../level/placings.js";

/** The roof of a gap that is open to the sky: higher than anything gets. */
export const NO_ROOF: Fixed = 1024 * MAX_HEIGHT;

/**
 * The gap of a stack that a height names; or the top one, if none is so high.
 * A shut door counts as open. In a wall it is that wall. @inline
 */
export function gapIn(world: World, stack: Gap, z: Fixed): Gap {
  return traitsOf(world, stack) & TRAIT_STACKED
    ? climb(world, stack, z)
    : stack;
}

/** @brief */
function climb(world: World, stack: Gap, z: Fixed): Gap {
  let found = stack;
  for (let gap = stack; isGap(gap); gap = gapAbove(world.level, gap)) {
    const roof = openRoofOf(world, gap);
    if (world.floors[gap & CELL_TILE] >= roof) continue;
    found = gap;
    if (roof > z) break;
  }
  return found;
}

/** The gap at a height in any cell; of a diagonal one, in its main half. */
export function gapOfCell(world: World, x: Cell, y: Cell, z: Fixed): Gap {
  return gapIn(world, cellAt(world.level, x, y), z);
}

/** The gap at any point. */
export function gapAt(world: World, x: Fixed, y: Fixed, z: Fixed): Gap {
  const { level } = world;
  const cell = cellAt(level, x >> FIXED_BITS, y >> FIXED_BITS);
  if (!(traitsOf(world, cell) & (TRAIT_STACKED | TRAIT_DIAGONAL))) return cell;
  return gapIn(world, stackAt(level, cell, x, y), z);
}

/** Whether every cell is a wall, or else open from 0 to `ONE`. */
export function isFlat(world: World): boolean {
  return !world.hasHeights && world.level.shapes.length === 0;
}

/** The node at any point; −1 off the map. @kernel */
export function nodeAt(world: World, x: Fixed, y: Fixed, z: Fixed): Node {
  const { level } = world;
  if (!level.contains(x >> FIXED_BITS, y >> FIXED_BITS)) return -1;
  const cell = cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS);
  if (level.nodes.length === 0) return cell;
  return nodeOf(level, cell, gapAt(world, x, y, z));
}

/** @inline */
export function traitsOf(world: World, gap: Gap): number {
  return world.tiles[(gap & CELL_TILE) * TILE_FIELDS + TILE_TRAITS];
}

/** @inline */
export function isRamp(world: World, gap: Gap): boolean {
  return (traitsOf(world, gap) & TRAIT_RAMP) !== 0;
}

/** Whether a gap is the first over a wall of the ground: its top, or a floor upstairs. */
export function isOverWall(world: World, gap: Gap): boolean {
  const traits = traitsOf(world, gap) & (TRAIT_KIND | TRAIT_ON_WALL);
  return traits === (TileKind.Floor | TRAIT_ON_WALL);
}

/** The height of a gap's floor, at a point that is given from its cell's north-west corner. @inline */
export function floorIn(world: World, gap: Gap, x: Fixed, y: Fixed): Fixed {
  const floor = world.floors[gap & CELL_TILE];
  return isRamp(world, gap) ? floor + riseAt(world.level, gap, x, y) : floor;
}

/** The same, at a point of the map that is in its cell. */
export function floorOf(world: World, gap: Gap, x: Fixed, y: Fixed): Fixed {
  return floorIn(world, gap, x & (ONE - 1), y & (ONE - 1));
}

/** The same, in the middle of its cell. */
export function middleOf(world: World, gap: Gap): Fixed {
  return floorIn(world, gap, ONE >> 1, ONE >> 1);
}

/** What stops a body or a shot from above: the ceiling, or `NO_ROOF`. @inline */
export function roofOf(world: World, gap: Gap): Fixed {
  const { sky } = world.level;
  const tile = gap & CELL_TILE;
  return sky !== 0 && world.tiles[tile * TILE_FIELDS + TILE_CEILING] === sky
    ? NO_ROOF
    : world.ceilings[tile];
}

/** A gap's roof once its door, if it is one that rises, is open. */
export function openRoofOf(world: World, gap: Gap): Fixed {
  return traitsOf(world, gap) & TRAIT_RISES
    ? world.level.ceilings[gap & CELL_TILE]
    : roofOf(world, gap);
}

/** Whether a gap stops every body. A door does until it is fully open. */
export function stopsBodies(world: World, gap: Gap): boolean {
  if (gap >= CELL_WALL) return true;
  if (gap >= CELL_FIXTURE && isInTheWay(world, gap & CELL_TILE)) return true;
  return world.hasHeights && isClosed(world, gap);
}

/** Whether a gap stops all sight and light: as `stopsBodies`, but for grates. */
export function stopsSight(world: World, gap: Gap): boolean {
  if (gap >= CELL_WALL) return true;
  if (gap >= CELL_FIXTURE && isInTheWay(world, gap & CELL_TILE)) {
    if ((traitsOf(world, gap) & TRAIT_KIND) !== TileKind.Grate) return true;
  }
  return world.hasHeights && isClosed(world, gap);
}

function isInTheWay(world: World, fixture: number): boolean {
  const { boxes, states } = world.fixtures;
  return (traitsOf(world, fixture) & TRAIT_KIND) === TileKind.Door
    ? states[fixture] !== FixtureState.Open
    : boxes[fixture] !== EMPTY_BOX;
}

/** Whether a gap's floor has met its ceiling. */
export function isClosed(world: World, gap: Gap): boolean {
  return world.floors[gap & CELL_TILE] >= roofOf(world, gap);
}

/** Whether two gaps share some height, as those of one storey do. */
export function adjoins(world: World, gap: Gap, other: Gap): boolean {
  const { floors } = world;
  return (
    floors[gap & CELL_TILE] < openRoofOf(world, other) &&
    floors[other & CELL_TILE] < openRoofOf(world, gap)
  );
}

/** What a fixture is now. It is floor once a wall has left it; an open door is still a door. */
export function fixtureKind(world: World, fixture: number): TileKind {
  const { boxes, skins, states } = world.fixtures;
  if (states[fixture] !== FixtureState.Spent) {
    return traitsOf(world, skins[fixture]) & TRAIT_KIND;
  }
  return boxes[fixture] === EMPTY_BOX ? TileKind.Floor : TileKind.Wall;
}

/** What is in a gap now. @kernel */
export function kindIn(world: World, gap: Gap): TileKind {
  if (gap >= CELL_WALL) return TileKind.Wall;
  if (gap < CELL_FIXTURE) return TileKind.Floor;
  return fixtureKind(world, gap & CELL_TILE);
}

/** The key that the door in a gap needs now; 0 if it is not locked. @kernel */
export function keyIn(world: World, gap: Gap): number {
  return (traitsOf(world, gap) & TRAIT_KEY) >> TRAIT_KEY_SHIFT;
}

// These ask the same of a cell, with any whole x and y.

const MAY_BE_WALL = TRAIT_STACKED | TRAIT_ON_WALL;

/** As `gapOfCell`; but where a wall stands at that height, it is a wall, whatever is over or under that. */
export function gapOrWall(world: World, x: Cell, y: Cell, z: Fixed): Gap {
  const { level } = world;
  const cell = cellAt(level, x, y);
  const traits = traitsOf(world, cell);
  if (!(traits & MAY_BE_WALL) && z < ONE) return cell;
  const gap = gapIn(world, cell, z);
  const isOnWall = gap !== cell || isOverWall(world, cell);
  const isWall =
    (isOnWall && z < world.floors[gap & CELL_TILE] - MAX_STEP) ||
    (traitsOf(world, gap) & TRAIT_KIND) === TileKind.Wall ||
    (level.nodes.length > 0 && z > openRoofOf(world, gap));
  return isWall ? CELL_WALL | (gap & CELL_TILE) : gap;
}

export function isSolid(world: World, x: Cell, y: Cell, z = LOWEST): boolean {
  return stopsBodies(world, gapOrWall(world, x, y, z));
}

export function isOpaque(world: World, x: Cell, y: Cell, z = LOWEST): boolean {
  return stopsSight(world, gapOrWall(world, x, y, z));
}

/** @kernel */
export function kindAt(world: World, x: Cell, y: Cell, z = LOWEST): TileKind {
  return kindIn(world, gapOrWall(world, x, y, z));
}

/** Of a ramp, it is the height of the cell's middle. @kernel */
export function floorAt(world: World, x: Cell, y: Cell, z = LOWEST): Fixed {
  const cell = cellAt(world.level, x, y);
  return traitsOf(world, cell) & (TRAIT_STACKED | TRAIT_RAMP)
    ? middleOf(world, gapIn(world, cell, z))
    : world.floors[cell & CELL_TILE];
}

/** Under open sky, this is only the height of the walls beside the cell. */
export function ceilingAt(world: World, x: Cell, y: Cell, z = LOWEST): Fixed {
  return world.ceilings[gapOfCell(world, x, y, z) & CELL_TILE];
}

export function roofAt(world: World, x: Cell, y: Cell, z = LOWEST): Fixed {
  return roofOf(world, gapOfCell(world, x, y, z));
}

/** The nearest coordinate that is in a column or a row of cells. */
export function keepIn(cell: Cell, coordinate: Fixed): Fixed {
  const first = cell << FIXED_BITS;
  return clamp(coordinate | 0, first, first + ONE - 1);
}

/** A height that a game has given to name a storey, made whole. With none it is the lowest. */
export function storeyOf(z: Fixed | undefined): Fixed {
  return z === undefined || z === LOWEST ? LOWEST : liftOf("a height", z);
}
