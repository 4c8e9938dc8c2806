/** Follows a straight line through the gaps of a world, on the one walk. Shots, sight, blasts and flights all do this. */
import { type Gap, gapAbove, isGap } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  TRAIT_PARAPET,
  TRAIT_STACKED,
} from "../level/layout.js";
import { LOWEST } from "../level/placings.js";
import { Side, TileKind } from "../level/plan.js";
import {
  DIAGONAL,
  type Facing,
  Walk,
  crossingX,
  crossingY,
  startWalk,
  startX,
  startY,
  stepWalk,
} from "../level/walk.js";
import { FIXED_BITS, type Fixed, ONE, distance } from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max, min } from "../numbers/integer.js";
import {
  type Box,
  EMPTY_BOX,
  FULL_BOX,
  boxField,
  boxHolds,
  meetBox,
} from "./box.js";
import {
  NO_ROOF,
  floorIn,
  isRamp,
  kindIn,
  roofOf,
  stopsSight,
  traitsOf,
} from "./cells.js";
import { type Hit, Part } from "./hit.js";
import { eavesOf, isUnderRoof } from "./roofs.js";
import { NO_GAP } from "./steps.js";
import type { World } from "./world.js";

/** From a point, by an offset. */
export interface Line {
  readonly x: Fixed;
  readonly y: Fixed;
  readonly z: Fixed;
  readonly dx: Fixed;
  readonly dy: Fixed;
  readonly dz: Fixed;
}

/** What goes along a line. */
export const Passage = Object.freeze({
  /** It meets what the view shows. */
  Shot: 0,
  /** It passes grates, but no door until that is fully open. */
  Sight: 1,
  /** As sight; but it passes what fills a whole cell, which is left to the field of view. */
  Blast: 2,
});
export type Passage = number;

/** A place along a line is a share of its length, from 0 to this. */
const WHOLE = 1 << 28;
const NEVER = WHOLE + 1;

/** How far a line has come. */
class Trace {
  passage: Passage = Passage.Shot;
  /** Where it came into its cell, or its half of one: as a share, as a height, and by which face. */
  enters = 0;
  enterZ: Fixed = 0;
  face: Facing = 0;
  /** The north-west corner of that cell. */
  left: Fixed = 0;
  top: Fixed = 0;

  /** The gap that it is in, or the solid that it has met. */
  gap: Gap = NO_GAP;
  floor: Fixed = 0;
  roof: Fixed = 0;
  isRamp = false;
  isOnRoof = false;
  /** What a door or a movable wall has in that gap. */
  box: Box = EMPTY_BOX;
  /** Under open sky, the top of whatever wall comes next; and that of the map's border. */
  skyline: Fixed = NO_ROOF;
  borderline: Fixed = NO_ROOF;

  /** Where it ends, and on what. */
  stops = NEVER;
  part: Part = Part.Side;
}

/**
 * Returns whether a wall, door, grate, floor or roof stops a line, and puts where it
 * ends in `hit`. A line that starts inside one ends at once, and none passes where two
 * walls meet at a point. Nothing shows beyond a plain wall or door under the open sky,
 * so a line that passes over one ends there, in the sky.
 */
export function traceLine(
  world: World,
  line: Line,
  passage: Passage,
  hit: Hit,
): boolean {
  const { level } = world;
  const { x, y, dx, dy } = line;
  const trace = new Trace();
  trace.passage = passage;
  trace.enterZ = line.z;
  trace.face = sideMet(line);
  trace.left = x & -ONE;
  trace.top = y & -ONE;
  if (level.contains(x >> FIXED_BITS, y >> FIXED_BITS)) {
    const walk = new Walk();
    startWalk(walk, level, x, y, dx, dy);
    while (
      enterStack(world, walk, trace) &&
      crossGap(world, walk, trace, line)
    );
  } else {
    trace.stops = 0;
    trace.gap = level.cells[0];
  }
  fillHit(world, trace, line, hit);
  return trace.stops !== NEVER;
}

/** The side that looks most nearly back along a line. */
function sideMet({ dx, dy }: Line): Side {
  if (abs(dx) > abs(dy)) return dx < 0 ? Side.East : Side.West;
  return dy < 0 ? Side.South : Side.North;
}

/** Finds the gap that the line comes into. False if it meets a face instead. */
function enterStack(world: World, walk: Walk, trace: Trace): boolean {
  const { level } = world;
  const { stack } = walk;
  const { enterZ: z, passage } = trace;
  const eaves = trace.isOnRoof ? trace.floor : LOWEST;
  const isBlast = passage === Passage.Blast;
  trace.isRamp = trace.isOnRoof = false;
  trace.box = EMPTY_BOX;
  if (isBlast && !isGap(level.cells[walk.cell])) {
    trace.floor = 0 - NO_ROOF;
    trace.roof = trace.skyline = NO_ROOF;
    return true;
  }

  // In a cell of one gap, a door or a movable wall stands at every height.
  const isTall = (stack & CELL_FIXTURE) !== 0 && !isGap(gapAbove(level, stack));
  if (isTall && !isBlast) trace.box = boxIn(world, stack, passage);
  let top = NO_GAP;
  let gap = stack;
  for (; isGap(gap) && trace.box !== FULL_BOX; gap = gapAbove(level, gap)) {
    trace.gap = top = gap;
    trace.isRamp = isRamp(world, gap);
    trace.floor = trace.isRamp
      ? floorNear(world, gap, crossingX(walk), crossingY(walk))
      : world.floors[gap & CELL_TILE];
    trace.roof = roofOf(world, gap);
    if (z < trace.floor) return meetFace(trace, gap, NO_ROOF);
    const isOver = z > trace.roof && trace.roof !== NO_ROOF;
    if (isOver || trace.floor >= trace.roof) continue;
    if (eaves !== LOWEST && trace.roof !== NO_ROOF) {
      const isStacked = (traitsOf(world, stack) & TRAIT_STACKED) !== 0;
      if (isUnderRoof(eaves, trace.floor, isStacked)) continue;
    }
    if (!isTall && gap & CELL_FIXTURE) {
      const isInOpen = z > world.ceilings[gap & CELL_TILE];
      if (!isInOpen) trace.box = boxIn(world, gap, passage);
      if (trace.box === FULL_BOX) return meetFace(trace, gap, NO_ROOF);
    }
    const ceiling = world.ceilings[gap & CELL_TILE];
    trace.borderline = trace.skyline =
      trace.roof === NO_ROOF ? ceiling : NO_ROOF;
    if (traitsOf(world, gap) & TRAIT_PARAPET) trace.borderline = trace.floor;
    return true;
  }
  if (top !== NO_GAP && landsOnRoof(world, trace)) return true;
  const isOnMap = level.contains(
    trace.left >> FIXED_BITS,
    trace.top >> FIXED_BITS,
  );
  if (top !== NO_GAP && world.hasHeights) return meetFace(trace, gap, NO_ROOF);
  return meetFace(trace, gap, isOnMap ? trace.skyline : trace.borderline);
}

/** For a line that is over a stack's top gap: whether it is clear of the roof. If so, that is its floor. */
function landsOnRoof(world: World, trace: Trace): boolean {
  if (!world.hasHeights || world.level.sky === 0) return false;
  const { roof } = trace;
  const eaves = trace.enters === 0 ? roof : eavesOf(trace.skyline, roof);
  if (trace.enterZ <= eaves) return false;
  trace.floor = trace.skyline = trace.borderline = eaves;
  trace.roof = NO_ROOF;
  trace.isRamp = false;
  trace.isOnRoof = true;
  return true;
}

function boxIn(world: World, fixture: Gap, passage: Passage): Box {
  if (passage === Passage.Shot) {
    return world.fixtures.boxes[fixture & CELL_TILE];
  }
  return stopsSight(world, fixture) ? FULL_BOX : EMPTY_BOX;
}

/** Ends the line as it comes into its cell: on a solid, or else in the sky over that. */
function meetFace(trace: Trace, solid: Gap, top: Fixed): boolean {
  trace.stops = trace.enters;
  trace.gap = solid;
  if (trace.enterZ > top) trace.part = Part.Sky;
  return false;
}

/** Takes the line on to the next cell, or half of one. False if it ends first. */
function crossGap(world: World, walk: Walk, trace: Trace, line: Line): boolean {
  const { z, dz } = line;
  let meetsBox = NEVER;
  let boxFace = trace.face;
  if (trace.box !== EMPTY_BOX) {
    if (boxHolds(trace.box, line.x - trace.left, line.y - trace.top)) {
      meetsBox = 0;
    } else if (meetBox(walk, trace.box)) {
      meetsBox = shareCrossed(walk);
      boxFace = walk.facing;
    }
  }
  stepWalk(walk, world.level);
  const leaves = shareCrossed(walk);
  const exits = min(leaves, WHOLE);
  const exitZ = dz === 0 ? z : z + imuldiv(dz, exits, WHOLE);

  if (exitZ > trace.roof && trace.roof !== NO_ROOF) {
    trace.part = Part.Ceiling;
    trace.stops = imuldiv(trace.roof - z, WHOLE, dz);
  }
  if (trace.isRamp) {
    meetRamp(world, walk, trace, line, exitZ);
  } else if (exitZ < trace.floor) {
    trace.part = Part.Floor;
    trace.stops = imuldiv(trace.floor - z, WHOLE, dz);
  }
  // Rounding must not end it before it has come into the cell.
  trace.stops = max(trace.stops, trace.enters);
  if (meetsBox < trace.stops) {
    const isOver = z + imuldiv(dz, meetsBox, WHOLE) > trace.skyline;
    if (!isOver || kindIn(world, trace.gap) !== TileKind.Grate) {
      trace.part = isOver ? Part.Sky : Part.Side;
      trace.stops = meetsBox;
      trace.face = boxFace;
    }
  }
  if (trace.stops !== NEVER || leaves === NEVER) return false;

  trace.enters = max(exits, 1);
  trace.enterZ = exitZ;
  trace.face = walk.facing;
  trace.left = line.x - startX(walk);
  trace.top = line.y - startY(walk);
  return true;
}

/** Where the walk's last line is along the line, or `NEVER`. A point on a grid line is east or south of it. @inline */
function shareCrossed({ away, approach, facing }: Walk): number {
  const isShort = facing === Side.East || facing === Side.South;
  if (away > approach || (away === approach && isShort)) return NEVER;
  return imuldiv(away, WHOLE, approach);
}

/** The walk has just left a ramp's cell, unless the line ends in it. Ends the line if it has gone under the floor. */
function meetRamp(
  world: World,
  walk: Walk,
  trace: Trace,
  line: Line,
  exitZ: Fixed,
): void {
  const { enters } = trace;
  const { away, approach } = walk;
  const leaves = shareCrossed(walk);
  const isEnd = leaves === NEVER;
  const x = line.x + (isEnd ? line.dx : imuldiv(line.dx, away, approach));
  const y = line.y + (isEnd ? line.dy : imuldiv(line.dy, away, approach));
  const under =
    floorNear(world, trace.gap, x - trace.left, y - trace.top) - exitZ;
  if (under <= 0) return;
  const over = trace.enterZ - trace.floor;
  const meets =
    enters + imuldiv(min(leaves, WHOLE) - enters, over, over + under);
  if (meets >= trace.stops) return;
  trace.part = Part.Floor;
  trace.stops = meets;
}

/** A gap's floor at a point that rounding may have put just outside its cell. */
function floorNear(world: World, gap: Gap, x: Fixed, y: Fixed): Fixed {
  return floorIn(world, gap, clamp(x, 0, ONE), clamp(y, 0, ONE));
}

function fillHit(world: World, trace: Trace, line: Line, hit: Hit): void {
  const { left, top, stops, part, face } = trace;
  const share = min(stops, WHOLE);
  let x = clamp(line.x + imuldiv(line.dx, share, WHOLE) - left, 0, ONE);
  let y = clamp(line.y + imuldiv(line.dy, share, WHOLE) - top, 0, ONE);
  let z = line.z + imuldiv(line.dz, share, WHOLE);
  // Rounding must not leave the point just short of what it hit.
  if (part === Part.Ceiling) {
    z = trace.roof;
  } else if (part === Part.Floor) {
    z = trace.isRamp ? floorIn(world, trace.gap, x, y) : trace.floor;
  } else if (stops > 0 && stops !== NEVER) {
    const box = stops === trace.enters ? FULL_BOX : trace.box;
    if (face >= DIAGONAL) y = face & 1 ? x : ONE - x;
    else if (face & 1) y = boxField(box, face ^ 2);
    else x = boxField(box, face ^ 2);
  }
  hit.x = left + x;
  hit.y = top + y;
  hit.z = z;
  hit.cellX = left >> FIXED_BITS;
  hit.cellY = top >> FIXED_BITS;
  hit.part = part;
  hit.side = face & 3;
  hit.facing = face;
  hit.solid = part === Part.Side && stops !== NEVER ? trace.gap : NO_GAP;
  hit.distance = distance(left + x - line.x, top + y - line.y);
}
