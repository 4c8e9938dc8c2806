/**
 * Whether floors and ceilings leave an outlook a view of a cell. Each gap on the
 * walk from middle to middle narrows a range of slopes, until none may be left.
 */
import { type Gap, stackOnSide, stackWith } from "../level/gaps.js";
import { CELL_FIXTURE } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { STEP_X, STEP_Y, Side } from "../level/plan.js";
import { nearestAtStart } from "../level/start.js";
import { Walk, startWalk, startX, startY, stepWalk } from "../level/walk.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
} from "../numbers/fixed.js";
import { abs, idiv, max, min } from "../numbers/integer.js";
import { gapIn, middleOf, roofOf, stopsSight } from "../world/cells.js";
import type { Outlook } from "./outlook.js";

/** What can be seen of a cell: its `Face` is the outside of a gap that cannot be seen into. */
export const Shows = Object.freeze({ Nothing: 0, Face: 1, Inside: 2 });
export type Shows = number;

/** The eye is this far above its gap's floor, and looks for the same height above the others'. */
export const EYE_HEIGHT: Fixed = ONE >> 1;

/** Beyond any floor or ceiling, and small enough to multiply by a run. */
const SKY_HIGH: Fixed = ONE << 10;

/** A slope is a rise and a run. Runs are in a unit that makes every crossing of a grid line a whole number. */
class Slopes {
  lowRise: Fixed = -SKY_HIGH;
  lowRun = 1;
  highRise: Fixed = SKY_HIGH;
  highRun = 1;
}

/** A wall shows if any part of it does; and a floor, if something no more than `EYE_HEIGHT` above it does. */
export function viewOf(outlook: Outlook, toX: Cell, toY: Cell): Shows {
  const { world, x, y, z, left, top } = outlook;
  const { level } = world;
  const goal = cellIndex(level, toX, toY);
  const cell = level.cells[goal];
  const gap = nearestAtStart(level, cell, z);
  const isWall = outlook.isOpaque(toX - left, toY - top);
  const rise = isWall ? 0 : middleOf(world, gap) + EYE_HEIGHT - z;
  const length = max(abs(toX - x), 1) * max(abs(toY - y), 1) * 2;
  if (toX === x && toY === y) return Shows.Inside;

  const walk = new Walk();
  const slopes = new Slopes();
  const dx = (toX - x) * 2;
  startWalk(walk, level, centreOf(x), centreOf(y), dx, (toY - y) * 2);
  if (!outlook.isInWall) walk.stack = stackWith(level, walk.stack, outlook.gap);
  let entry = 0;
  while (walk.cell !== goal) {
    const { stack } = walk;
    const column = ((walk.x - startX(walk)) >> FIXED_BITS) - left;
    const row = ((walk.y - startY(walk)) >> FIXED_BITS) - top;
    // The shadowcaster has dealt with walls, at whose corners it knows better.
    const isSkipped =
      entry === 0 ? outlook.isInWall : outlook.isOpaque(column, row);
    stepPastCorner(outlook, walk);
    const exit = idiv((walk.away >> (FIXED_BITS - 1)) * length, walk.approach);
    if (!isSkipped) {
      const passed = gapIn(world, stack, z + idiv(rise * entry, length));
      if (!narrow(outlook, slopes, passed, entry, exit)) return Shows.Nothing;
    }
    entry = exit;
  }

  if (isWall) return Shows.Inside;
  if (slopes.lowRise * length > rise * slopes.lowRun) return Shows.Nothing;
  if (level.shapes.length === 0) return Shows.Inside;
  // It may come through the other half of a diagonal cell, which ends in the middle.
  if (walk.stack !== cell) {
    const passed = gapIn(world, walk.stack, z);
    if (!narrow(outlook, slopes, passed, entry, length)) return Shows.Face;
    entry = length;
  }
  return narrow(outlook, slopes, gap, entry, entry) ? Shows.Inside : Shows.Face;
}

/** Leaves the slopes that are in a gap from one run to another. False if there are none. */
function narrow(
  { world, z }: Outlook,
  slopes: Slopes,
  gap: Gap,
  entry: number,
  exit: number,
): boolean {
  if (gap >= CELL_FIXTURE && stopsSight(world, gap)) return false;
  // A floor above the eye hides most at its near edge, and one below at its far edge.
  const floor = middleOf(world, gap) - z;
  const floorRun = floor > 0 ? entry : exit;
  if (floor * slopes.lowRun > slopes.lowRise * floorRun) {
    slopes.lowRise = floor;
    slopes.lowRun = floorRun;
  }
  const roof = min(roofOf(world, gap) - z, SKY_HIGH);
  const roofRun = roof < 0 ? entry : exit;
  if (roof * slopes.highRun < slopes.highRise * roofRun) {
    slopes.highRise = roof;
    slopes.highRun = roofRun;
  }
  return slopes.lowRise * slopes.highRun < slopes.highRise * slopes.lowRun;
}

/** Takes a step. At a corner, it goes by the more open of the two cells that it grazes. */
function stepPastCorner(outlook: Outlook, walk: Walk): void {
  const { level } = outlook.world;
  let bias = 0;
  if (walk.lead === walk.tie) {
    const byX = openingOf(outlook, walk, walk.dx < 0 ? Side.West : Side.East);
    const byY = openingOf(outlook, walk, walk.dy < 0 ? Side.North : Side.South);
    bias = (byX >= byY ? -1 : 0) - walk.lead;
  }
  walk.lead += bias;
  stepWalk(walk, level);
  walk.lead -= bias;
}

/** How much room there is round the eye's height, beyond a side of the walk's cell. It is below zero if there is none. */
function openingOf({ world, z }: Outlook, walk: Walk, side: Side): Fixed {
  const { level } = world;
  const { cells } = level;
  const next = cells[walk.cell + STEP_X[side] + STEP_Y[side] * level.stride];
  const gap = gapIn(world, stackOnSide(level, next, side ^ 2), z);
  const isInTheWay = stackOnSide(level, cells[walk.cell], side) !== walk.stack;
  if (isInTheWay || stopsSight(world, gap)) return 0 - SKY_HIGH;
  return min(z - middleOf(world, gap), roofOf(world, gap) - z - 1);
}
