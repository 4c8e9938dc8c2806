/** Where an actor can walk, cell by cell. */
import { tileAt } from "../level/level.js";
import { MAX_STEP, TileKind } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { hasObstacle } from "../things/table.js";
import type { Things } from "../things/things.js";
import { isSolid, keyAt, kindAt, openRoofOf } from "../world/cells.js";
import type { World } from "../world/world.js";

/** A number that changes whenever a way may have opened or shut. */
export function countChanges(world: World, things: Things): number {
  return (world.changes + things.changes) | 0;
}

/** Whether a cell is a door that is not locked. */
export function opensFreely(world: World, x: Cell, y: Cell): boolean {
  return kindAt(world, x, y) === TileKind.Door && keyAt(world, x, y) === 0;
}

/** Whether a cell is free, or is a door that anybody can open. */
export function canPass(
  world: World,
  things: Things,
  x: Cell,
  y: Cell,
): boolean {
  return (
    (!isSolid(world, x, y) || opensFreely(world, x, y)) &&
    !hasObstacle(things, x, y)
  );
}

/** The tallest body that can go from one cell to the next; 0 if the step up is too high. A drop may be of any depth. */
export function headroom(
  world: World,
  fromX: Cell,
  fromY: Cell,
  toX: Cell,
  toY: Cell,
): Fixed {
  const { level, floors } = world;
  const from = tileAt(level, fromX, fromY);
  const to = tileAt(level, toX, toY);
  if (floors[to] - floors[from] > MAX_STEP) return 0;
  const roof = min(openRoofOf(world, from), openRoofOf(world, to));
  return roof - max(floors[from], floors[to]);
}
