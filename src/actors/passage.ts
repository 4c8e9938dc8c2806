/** The rule for where an actor can walk, cell by cell. */
import { CELL_FIXTURE } from "../level/layout.js";
import { cellAt, cellIndex, tileAt } from "../level/level.js";
import { MAX_STEP, TileKind } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { firstIn } from "../things/buckets.js";
import { hasObstacle } from "../things/table.js";
import type { Things } from "../things/things.js";
import { isSolid, keyAt, kindAt, openRoofOf } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type PackedCell, columnOf, rowOf } from "./packed.js";

/** Whether a cell is a door that is not locked. */
export function opensFreely(world: World, x: Cell, y: Cell): boolean {
  return kindAt(world, x, y) === TileKind.Door && keyAt(world, x, y) === 0;
}

/** Whether a cell is free, or is a door that anybody can open. */
export function canPass(things: Things, cell: PackedCell): boolean {
  const x = columnOf(cell);
  const y = rowOf(cell);
  return (
    (!isSolid(things.world, x, y) || opensFreely(things.world, x, y)) &&
    !hasObstacle(things, x, y, cellAt(things.world.level, x, y))
  );
}

/** The tallest body that can go from one cell to the next; 0 if the step up is too high. A drop may be of any depth. */
export function headroom(
  world: World,
  fromCell: PackedCell,
  toCell: PackedCell,
): Fixed {
  const { level, floors } = world;
  const from = tileAt(level, columnOf(fromCell), rowOf(fromCell));
  const to = tileAt(level, columnOf(toCell), rowOf(toCell));
  if (floors[to] - floors[from] > MAX_STEP) return 0;
  const roof = Math.min(openRoofOf(world, from), openRoofOf(world, to));
  return roof - Math.max(floors[from], floors[to]);
}

/** Whether a body of some height can walk from a cell of the map to the next. */
export function canStep(
  things: Things,
  from: PackedCell,
  to: PackedCell,
  height: Fixed,
): boolean {
  const { level } = things.world;
  // Most steps stay on one tile, with nothing in the way.
  const x = columnOf(to);
  const y = rowOf(to);
  const tile = level.cells[cellIndex(level, x, y)];
  const isPlain =
    tile < CELL_FIXTURE &&
    tile === level.cells[cellIndex(level, columnOf(from), rowOf(from))] &&
    firstIn(things.buckets, x, y) === 0;
  return isPlain || followsRule(things, from, to, height);
}

function followsRule(
  things: Things,
  from: PackedCell,
  to: PackedCell,
  height: Fixed,
): boolean {
  const { world } = things;
  return (
    canPass(things, to) &&
    (!world.hasHeights || headroom(world, from, to) >= height)
  );
}
