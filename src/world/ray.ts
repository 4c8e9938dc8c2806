/** A single line through the world in three dimensions, for shots, sight and queries. */
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import { cellAt } from "../level/level.js";
import { Side, TileKind } from "../level/plan.js";
import { ANY_RANGE, checkNumber } from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  cellOf,
  distance,
} from "../numbers/fixed.js";
import { abs, clamp, imuldiv, max, min } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { type Box, EMPTY_BOX, FULL_BOX, boxField, boxHolds } from "./box.js";
import { NO_ROOF, floorAt, isOpaque, keepIn, kindAt, roofOf } from "./cells.js";
import { type Hit, Part } from "./hit.js";
import type { World } from "./world.js";

/** A place along a line is a share of its length, from 0 to this. */
const WHOLE = 1 << 28;
const NEVER = WHOLE + 1;

/** Within a degree of straight up or down. Times any range, it fits 31 bits. */
const MAX_SLOPE: Fixed = 64 * ONE;

/** As a height: half a tile above the floor. */
const AT_EYE_LEVEL: Fixed = 1 << 31;

/**
 * Follows a ray to the first thing that stops it within `range`, and returns
 * true. If there is none, `hit` has the point at that range, or where the ray
 * was lost in the sky. By default it is
 * level, half a tile above the floor; `slope` is how far it rises in a tile.
 */
export function castRay(
  world: World,
  x: Fixed,
  y: Fixed,
  angle: Angle,
  hit: Hit,
  range: Fixed = ANY_RANGE,
  z: Fixed = AT_EYE_LEVEL,
  slope: Fixed = 0,
): boolean {
  checkNumber("a ray's place, angle and slope", x + y + angle + z + slope);
  x = bounded(x);
  y = bounded(y);
  if (z === AT_EYE_LEVEL) z = floorAt(world, cellOf(x), cellOf(y)) + (ONE >> 1);
  z = bounded(z);
  range = range > 0 ? bounded(range) : 0;
  const ends = traceRay(world, hit, x, y, z, angle, bounded(slope), range);
  return ends && hit.part !== Part.Sky;
}

function bounded(length: Fixed): Fixed {
  return clamp(length, 0 - ANY_RANGE, ANY_RANGE);
}

/** `castRay`, for whole numbers within `ANY_RANGE`. @kernel */
export function traceRay(
  world: World,
  hit: Hit,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  angle: Angle,
  slope: Fixed,
  range: Fixed,
): boolean {
  const toX = x + imuldiv(range, cos(angle), UNIT);
  const toY = y + imuldiv(range, sin(angle), UNIT);
  const toZ = z + imuldiv(range, clamp(slope, 0 - MAX_SLOPE, MAX_SLOPE), ONE);
  const isStopped = traceLine(world, hit, x, y, z, toX, toY, toZ, false);
  hit.distance = isStopped ? min(hit.distance, range) : range;
  return isStopped;
}

/**
 * Walks the cells from one point to another. Returns whether a wall, door, grate,
 * floor or roof stops the line, and puts where it ends in `hit`. A line that starts
 * inside one ends at once, and none passes where two walls meet at a point.
 * Sight passes grates, but no door until that is fully open.
 *
 * Under open sky it meets what the view shows. Over the rooftops, a roofed cell
 * is a solid block. Nothing shows beyond a wall or a door, so a line that passes
 * over one ends there, in the sky. @kernel
 */
export function traceLine(
  world: World,
  hit: Hit,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  toX: Fixed,
  toY: Fixed,
  toZ: Fixed,
  isSight: boolean,
): boolean {
  const dx = toX - x;
  const dy = toY - y;
  const dz = toZ - z;
  const sideX = dx < 0 ? Side.East : Side.West;
  const sideY = dy < 0 ? Side.South : Side.North;
  let cellX = x >> FIXED_BITS;
  let cellY = y >> FIXED_BITS;
  let leavesX = leaves(cellX, x, toX);
  let leavesY = leaves(cellY, y, toY);
  let enters = 0;
  let enterZ = z;
  let side = abs(dx) > abs(dy) ? sideX : sideY;
  let part: Part = Part.Side;
  let stops = NEVER;
  let box = FULL_BOX;
  /** The top of whatever stands at the far side of the last cell. */
  let skyline = NO_ROOF;
  let isOverRoofs = false;
  let floor: Fixed;
  let roof: Fixed;

  for (;;) {
    const cell = cellAt(world.level, cellX, cellY);
    const tile = cell & CELL_TILE;
    floor = world.floors[tile];
    roof = roofOf(world, tile);
    let walls = roof === NO_ROOF ? world.ceilings[tile] : NO_ROOF;
    if (roof !== NO_ROOF && world.hasHeights && world.level.sky !== 0) {
      // A roof is as high as the walls before it, or its own ceiling.
      const isFirst = cellX === x >> FIXED_BITS && cellY === y >> FIXED_BITS;
      const eaves = isFirst ? roof : max(skyline, roof);
      if (enterZ > eaves) isOverRoofs = true;
      if (isOverRoofs) {
        floor = eaves;
        walls = eaves;
        roof = NO_ROOF;
      }
    }
    let inCell = cell >= CELL_WALL ? FULL_BOX : EMPTY_BOX;
    if (cell & CELL_FIXTURE) {
      if (!isSight) inCell = world.fixtures.boxes[tile];
      else if (isOpaque(world, cellX, cellY)) inCell = FULL_BOX;
    }
    const isAbove = roof !== NO_ROOF && (enterZ > roof || floor >= roof);
    if (inCell === FULL_BOX || enterZ < floor || isAbove) {
      stops = enters;
      if (inCell !== FULL_BOX) skyline = max(skyline, isAbove ? roof : floor);
      break;
    }
    skyline = walls;

    const exits = min(min(leavesX, leavesY), WHOLE);
    const exitZ = dz === 0 ? z : z + imuldiv(dz, exits, WHOLE);
    if (exitZ < floor || (exitZ > roof && roof !== NO_ROOF)) {
      part = exitZ < floor ? Part.Floor : Part.Ceiling;
      stops = imuldiv((exitZ < floor ? floor : roof) - z, WHOLE, dz);
    }
    if (inCell !== EMPTY_BOX) {
      const insideX = x - (cellX << FIXED_BITS);
      const insideY = y - (cellY << FIXED_BITS);
      const meetsX = meets(inCell, sideX, insideX, insideY, dx, dy);
      const meetsY = meets(inCell, sideY, insideY, insideX, dy, dx);
      const meeting = boxHolds(inCell, insideX, insideY)
        ? 0
        : min(meetsX, meetsY);
      const isOverGrate =
        meeting < stops &&
        z + imuldiv(dz, meeting, WHOLE) > skyline &&
        kindAt(world, cellX, cellY) === TileKind.Grate;
      if (meeting < stops && !isOverGrate) {
        if (meeting > 0) side = meetsX < meetsY ? sideX : sideY;
        stops = meeting;
        part = Part.Side;
        box = inCell;
      }
    }
    if (stops !== NEVER || min(leavesX, leavesY) === NEVER) break;

    enters = exits;
    enterZ = exitZ;
    if (leavesX < leavesY) {
      cellX += dx < 0 ? -1 : 1;
      leavesX = leaves(cellX, x, toX);
      side = sideX;
    } else {
      cellY += dy < 0 ? -1 : 1;
      leavesY = leaves(cellY, y, toY);
      side = sideY;
    }
  }

  const share = min(stops, WHOLE);
  const left = cellX << FIXED_BITS;
  const top = cellY << FIXED_BITS;
  hit.x = clamp(x + imuldiv(dx, share, WHOLE), left, left + ONE);
  hit.y = clamp(y + imuldiv(dy, share, WHOLE), top, top + ONE);
  hit.z = z + imuldiv(dz, share, WHOLE);
  // Rounding must not leave the point just short of what it hit.
  if (part !== Part.Side) {
    hit.z = part === Part.Floor ? floor : roof;
  } else if (stops > 0 && stops !== NEVER) {
    if (side & 1) hit.y = top + boxField(box, side ^ 2);
    else hit.x = left + boxField(box, side ^ 2);
    if (hit.z > skyline) part = Part.Sky;
  }
  hit.cellX = cellX;
  hit.cellY = cellY;
  hit.part = part;
  hit.side = side;
  hit.distance = distance(hit.x - x, hit.y - y);
  return stops !== NEVER;
}

/** Moves a hit off its face, back to the side from which the line came. */
export function standOff(hit: Hit): void {
  if (hit.part !== Part.Side) {
    hit.z += hit.part === Part.Floor ? 1 : -1;
    return;
  }
  const out = hit.side === Side.East || hit.side === Side.South ? 1 : -1;
  if ((hit.side & 1) !== 0) {
    hit.x = keepIn(hit.cellX, hit.x);
    hit.y += out;
  } else {
    hit.y = keepIn(hit.cellY, hit.y);
    hit.x += out;
  }
}

/** Where a line leaves a column or row of cells; `NEVER` if it ends there. */
function leaves(cell: Cell, from: Fixed, to: Fixed): number {
  if (cell === to >> FIXED_BITS) return NEVER;
  const line = (to > from ? cell + 1 : cell) << FIXED_BITS;
  return imuldiv(line - from, WHOLE, to - from);
}

/**
 * Where a line meets one side of a box, or `NEVER`. Its start is given from the
 * cell's corner, and it and the line's offset both as across that side, and along.
 */
function meets(
  box: Box,
  side: Side,
  across: Fixed,
  along: Fixed,
  spanAcross: Fixed,
  spanAlong: Fixed,
): number {
  const gap = boxField(box, side ^ 2) - across;
  const isAhead = spanAcross < 0 ? gap <= 0 : gap >= 0;
  if (spanAcross === 0 || !isAhead || abs(gap) > abs(spanAcross)) return NEVER;
  const low = boxField(box, (side & 1) ^ 1);
  const high = boxField(box, (side & 1) ^ 3);
  const place = along + imuldiv(gap, spanAlong, spanAcross);
  return low < high && place >= low && place <= high
    ? imuldiv(gap, WHOLE, spanAcross)
    : NEVER;
}
