/** What a cell of a world is just now. Kernels call these, with any whole x and y. */
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KEY,
  TRAIT_KEY_SHIFT,
  TRAIT_KIND,
  TRAIT_RISES,
} from "../level/layout.js";
import { cellAt, tileAt } from "../level/level.js";
import { MAX_HEIGHT, MAX_STEP, TileKind } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, max } from "../numbers/integer.js";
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

/** The roof of a cell that is open to the sky: higher than anything gets. */
export const NO_ROOF: Fixed = 1024 * MAX_HEIGHT;

/** Whether a cell stops every body. A door does until it is fully open. @kernel */
export function isSolid(world: World, x: Cell, y: Cell): boolean {
  const cell = cellAt(world.level, x, y);
  if (cell >= CELL_WALL) return true;
  const tile = cell & CELL_TILE;
  if (cell >= CELL_FIXTURE && isInTheWay(world, tile)) return true;
  return world.hasHeights && isClosed(world, tile);
}

/** Whether a cell stops all sight and light: as `isSolid`, but for grates. @kernel */
export function isOpaque(world: World, x: Cell, y: Cell): boolean {
  const cell = cellAt(world.level, x, y);
  if (cell >= CELL_WALL) return true;
  const tile = cell & CELL_TILE;
  if (cell >= CELL_FIXTURE && isInTheWay(world, tile)) {
    if ((traitsOf(world, tile) & TRAIT_KIND) !== TileKind.Grate) return true;
  }
  return world.hasHeights && isClosed(world, tile);
}

function isInTheWay(world: World, fixture: number): boolean {
  const { boxes, states } = world.fixtures;
  return (traitsOf(world, fixture) & TRAIT_KIND) === TileKind.Door
    ? states[fixture] !== FixtureState.Open
    : boxes[fixture] !== EMPTY_BOX;
}

/** Whether a tile's floor has met its ceiling. */
function isClosed(world: World, tile: number): boolean {
  return world.floors[tile] >= roofOf(world, tile);
}

export function traitsOf(world: World, tile: number): number {
  return world.tiles[tile * TILE_FIELDS + TILE_TRAITS];
}

/** What a fixture is now. It is floor once a wall has left it; an open door is still a door. */
export function fixtureKind(world: World, fixture: number): TileKind {
  const { boxes, skins, states } = world.fixtures;
  if (states[fixture] !== FixtureState.Spent) {
    return traitsOf(world, skins[fixture]) & TRAIT_KIND;
  }
  return boxes[fixture] === EMPTY_BOX ? TileKind.Floor : TileKind.Wall;
}

/** @kernel */
export function kindAt(world: World, x: Cell, y: Cell): TileKind {
  const cell = cellAt(world.level, x, y);
  if (cell >= CELL_WALL) return TileKind.Wall;
  if (cell < CELL_FIXTURE) return TileKind.Floor;
  return fixtureKind(world, cell & CELL_TILE);
}

/** The key that the door in a cell needs now; 0 if it is not locked. @kernel */
export function keyAt(world: World, x: Cell, y: Cell): number {
  const traits = traitsOf(world, tileAt(world.level, x, y));
  return (traits & TRAIT_KEY) >> TRAIT_KEY_SHIFT;
}

/** @kernel */
export function floorAt(world: World, x: Cell, y: Cell): Fixed {
  return world.floors[tileAt(world.level, x, y)];
}

/** Under open sky, this is only the height of the walls beside the cell. */
export function ceilingAt(world: World, x: Cell, y: Cell): Fixed {
  return world.ceilings[tileAt(world.level, x, y)];
}

/** What stops a body or a shot from above: the ceiling, or `NO_ROOF`. */
export function roofAt(world: World, x: Cell, y: Cell): Fixed {
  return roofOf(world, tileAt(world.level, x, y));
}

export function roofOf(world: World, tile: number): Fixed {
  const { sky } = world.level;
  return sky !== 0 && world.tiles[tile * TILE_FIELDS + TILE_CEILING] === sky
    ? NO_ROOF
    : world.ceilings[tile];
}

/** A tile's roof once its door, if it is one that rises, is open. */
export function openRoofOf(world: World, tile: number): Fixed {
  return traitsOf(world, tile) & TRAIT_RISES
    ? world.level.ceilings[tile]
    : roofOf(world, tile);
}

/** The rule for walking from one floor to the next: any drop, a low step, and room under both roofs. */
export function isStep(
  fromFloor: Fixed,
  toFloor: Fixed,
  lowerRoof: Fixed,
  height: Fixed,
): boolean {
  return (
    toFloor - fromFloor <= MAX_STEP &&
    max(fromFloor, toFloor) + height <= lowerRoof
  );
}

/** The nearest coordinate that is in a column or a row of cells. */
export function keepIn(cell: Cell, coordinate: Fixed): Fixed {
  const first = cell << FIXED_BITS;
  return clamp(coordinate | 0, first, first + ONE - 1);
}
