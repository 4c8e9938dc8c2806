/**
 * Whether floors and ceilings leave an outlook a view of a cell. Each gap on the
 * walk from middle to middle narrows a range of slopes, until none may be left.
 */
import {
  type Gap,
  isDiagonal,
  isGap,
  shapeOf,
  stackOnSide,
  stackWith,
} from "../level/gaps.js";
import { CELL_FIXTURE, Shape } from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { Side } from "../level/plan.js";
import { nearestAtStart } from "../level/start.js";
import {
  DIAGONAL,
  Walk,
  cellBefore,
  crossAlike,
  startWalk,
  stepWalk,
} from "../level/walk.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
} from "../numbers/fixed.js";
import { abs, idiv, max, min } from "../numbers/integer.js";
import { gapIn, middleOf, roofOf, stopsSight } from "../world/cells.js";
import { EYE_HEIGHT, isOutOfView } from "./eye.js";
import type { Outlook } from "./outlook.js";

/** What can be seen of a cell: its `Face` is the outside of a gap that cannot be seen into. */
export const Shows = Object.freeze({ Nothing: 0, Face: 1, Inside: 2 });
export type Shows = number;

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
  const { world, x, y, z } = outlook;
  const { level } = world;
  const hasShapes = level.shapes.length > 0;
  const cell = level.cells[cellIndex(level, toX, toY)];
  const gap = hasShapes ? nearestAtStart(level, cell, z) : cell;
  const isWall = outlook.isOpaque(toX - outlook.left, toY - outlook.top);
  const rise = isWall ? 0 : middleOf(world, gap) + EYE_HEIGHT - z;
  const across = abs(toX - x);
  const down = abs(toY - y);
  if (across + down === 0) return Shows.Inside;
  const length = max(across, 1) * max(down, 1) * 2;
  const arrival = length - max(min(across, down), 1);

  const walk = new Walk();
  const slopes = new Slopes();
  const dx = (toX - x) * 2;
  startWalk(walk, level, centreOf(x), centreOf(y), dx, (toY - y) * 2);
  if (outlook.isInWall) leaveCell(walk, level);
  else if (hasShapes) walk.stack = stackWith(level, walk.stack, outlook.gap);
  for (let entry = runOf(walk, length); ;) {
    let { stack } = walk;
    const mayPassWall = isWall && !walk.isInHalf;
    const isCorner = entry > 0 && grazesCorner(walk);
    if (entry >= arrival && !(isCorner && entry === arrival)) break;
    if (isCorner) stack = passCorner(outlook, walk);
    else if (isGap(stack)) crossAlike(walk, level);
    else stepWalk(walk, level);
    const run = max(runOf(walk, length), entry);
    const passed = hasShapes
      ? gapIn(world, stack, z + idiv(rise * entry, length))
      : stack;
    // Part of a wall shows past the corner of another: the shadowcaster has seen to that.
    const isOpen =
      (mayPassWall &&
        (stopsSight(world, passed) ||
          isOutOfView(world, passed, outlook.gap))) ||
      narrow(outlook, slopes, passed, entry, min(run, arrival));
    if (!isOpen) return Shows.Nothing;
    entry = run;
  }

  if (isWall) return Shows.Inside;
  if (slopes.lowRise * length > rise * slopes.lowRun) return Shows.Nothing;
  if (!hasShapes) return Shows.Inside;
  // It may come through the other half of a diagonal cell, which ends in the middle.
  const isOnMain =
    (across >= down && stackOnSide(level, cell, sideX(walk) ^ 2) === cell) ||
    (down >= across && stackOnSide(level, cell, sideY(walk) ^ 2) === cell);
  if (!isOnMain) {
    const passed = gapIn(world, shapeOf(level, cell, Shape.Half), z);
    if (!narrow(outlook, slopes, passed, arrival, length)) return Shows.Face;
  }
  const edge = isOnMain ? arrival : length;
  return narrow(outlook, slopes, gap, edge, edge) ? Shows.Inside : Shows.Face;
}

/** The run to the line that a walk crossed last. @inline */
function runOf(walk: Walk, length: number): number {
  return idiv((walk.away >> (FIXED_BITS - 1)) * length, walk.approach);
}

/** Leaves the slopes that are in a gap from one run to another. False if there are none. @inline */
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

/** Whether the cell that a walk has just entered is one that it touches only at a corner. @inline */
function grazesCorner(walk: Walk): boolean {
  const { facing } = walk;
  const stepped = facing & 1 ? 0 - walk.slopeX : walk.slopeY;
  return facing < DIAGONAL && walk.lead === walk.tie + stepped;
}

/** Takes a walk past a corner, and returns the more open of the two stacks that it grazes there. */
function passCorner(outlook: Outlook, walk: Walk): Gap {
  const { level } = outlook.world;
  const { cells } = level;
  const from = cellBefore(walk);
  const x = sideX(walk);
  const y = sideY(walk);
  const byX = stackByCorner(outlook, cells[from + walk.stepX], x ^ 2, y);
  const byY = stackByCorner(outlook, cells[from + walk.stepY], y ^ 2, x);
  leaveCell(walk, level);
  return openingOf(outlook, byX) >= openingOf(outlook, byY) ? byX : byY;
}

/** The less open of the stacks on two sides of a cell. They differ if a diagonal ends between them. */
function stackByCorner(
  outlook: Outlook,
  cell: Gap,
  side: Side,
  other: Side,
): Gap {
  const { level } = outlook.world;
  if (!isDiagonal(level, cell)) return cell;
  const first = stackOnSide(level, cell, side);
  const second = stackOnSide(level, cell, other);
  return openingOf(outlook, first) < openingOf(outlook, second)
    ? first
    : second;
}

function leaveCell(walk: Walk, level: Level): void {
  for (const { cell } = walk; walk.cell === cell;) stepWalk(walk, level);
}

/** The side toward which a walk goes, along each axis. */
function sideX(walk: Walk): Side {
  return walk.dx < 0 ? Side.West : Side.East;
}

function sideY(walk: Walk): Side {
  return walk.dy < 0 ? Side.North : Side.South;
}

/** How much room a stack leaves round the eye's height. It is below zero if it leaves none. */
function openingOf({ world, z }: Outlook, stack: Gap): Fixed {
  const gap = gapIn(world, stack, z);
  if (stopsSight(world, gap)) return 0 - SKY_HIGH;
  return min(z - middleOf(world, gap), roofOf(world, gap) - z - 1);
}
