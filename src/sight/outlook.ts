/**
 * What can be seen of a world from a cell, heights included. Light and the
 * automap both start from this. The shadowcaster finds what walls leave in
 * view, and over uneven ground each of those cells is then checked for height.
 */
import { walkSpans } from "../circle/circle.js";
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, max, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { floorAt, isOpaque, roofAt, roofOf } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Sight, WHOLE_WEDGE, scanQuadrant } from "./beam.js";

/** A row of the disc then fits the bits of a word. */
export const MAX_OUTLOOK_RADIUS: Cell = 12;
export const OUTLOOK_ROWS = MAX_OUTLOOK_RADIUS * 2 + 1;

/** The eye is this far above its cell's floor, and looks for the same height above the others'. */
const EYE_HEIGHT: Fixed = ONE >> 1;

/** Beyond any floor or ceiling, and small enough to multiply by a run. */
const SKY_HIGH: Fixed = ONE << 10;

/** The masks have a word for each row of the disc, and a bit for each cell, from its top left corner. */
export class Outlook implements Sight {
  readonly world: World;
  /** The cells that are seen, walls among them. */
  readonly seen: Int32Array;
  /** The opaque cells. */
  readonly walls: Int32Array;
  /** The other cells that are closed at the eye's height: sills, lintels and buildings. */
  readonly screens: Int32Array;
  /** The cells that the eye must look down to. */
  readonly pits: Int32Array;
  left: Cell = 0;
  top: Cell = 0;

  /** The eye. */
  x: Cell = 0;
  y: Cell = 0;
  z: Fixed = 0;

  /** The quadrant that is being looked over, in the masks' own cells. */
  eyeX: Cell = 0;
  eyeY: Cell = 0;
  side = 0;
  limit = 0;

  constructor(world: World) {
    const bytes = OUTLOOK_ROWS * 4;
    const memory = allocate(bytes * 4);
    this.world = world;
    this.seen = new Int32Array(memory, 0, OUTLOOK_ROWS);
    this.walls = new Int32Array(memory, bytes, OUTLOOK_ROWS);
    this.screens = new Int32Array(memory, bytes * 2, OUTLOOK_ROWS);
    this.pits = new Int32Array(memory, bytes * 3, OUTLOOK_ROWS);
  }

  get wedge(): number {
    return WHOLE_WEDGE;
  }

  readonly isOpaque = (x: Cell, y: Cell): boolean => hasBit(x, y, this.walls);

  readonly visit = (x: Cell, y: Cell): void => {
    this.seen[y] |= 1 << x;
  };
}

/** Fills the masks, from a cell of the level. */
export function lookAround(
  outlook: Outlook,
  x: Cell,
  y: Cell,
  radius: Cell,
): void {
  const { world, seen } = outlook;
  const floor = floorAt(world, x, y);
  const limit = radius * radius;
  outlook.left = x - radius;
  outlook.top = y - radius;
  outlook.x = x;
  outlook.y = y;
  outlook.z = floor + min(EYE_HEIGHT, (roofAt(world, x, y) - floor) >> 1);
  walkSpans(x, y, radius, limit, surveyRow, outlook);

  seen[radius] = 1 << radius;
  outlook.eyeX = outlook.eyeY = radius;
  outlook.limit = limit;
  for (outlook.side = 0; outlook.side < 4; outlook.side++)
    scanQuadrant(outlook);
  if (!world.hasHeights) return;
  hideByHeight(outlook, radius, -1);
  hideByHeight(outlook, radius, 1);
}

function hasBit(x: Cell, y: Cell, mask: Int32Array): boolean {
  return ((mask[y] >> x) & 1) !== 0;
}

/** Notes what stands in a row of the disc. The level's border is wall, so sight ends there. */
function surveyRow(y: Cell, from: Cell, to: Cell, outlook: Outlook): void {
  const { world, left } = outlook;
  const { level, hasHeights } = world;
  const { cells } = level;
  let walls = 0;
  let screens = 0;
  let pits = 0;
  if (y >= -1 && y <= level.height) {
    const start = cellIndex(level, 0, y);
    const last = min(to, level.width);
    for (let x = max(from, -1); x <= last; x++) {
      const cell = cells[start + x];
      if (cell < CELL_FIXTURE && !hasHeights) continue;
      const bit = 1 << (x - left);
      if (
        cell >= CELL_WALL ||
        (cell >= CELL_FIXTURE && isOpaque(world, x, y))
      ) {
        walls |= bit;
        continue;
      }
      const floor = world.floors[cell & CELL_TILE];
      const roof = roofOf(world, cell & CELL_TILE);
      if (floor >= roof) walls |= bit;
      else if (floor > outlook.z || roof <= outlook.z) screens |= bit;
      if (floor + EYE_HEIGHT < outlook.z) pits |= bit;
    }
  }
  const row = y - outlook.top;
  outlook.seen[row] = 0;
  outlook.walls[row] = walls;
  outlook.screens[row] = screens;
  outlook.pits[row] = pits;
}

/**
 * Takes out of `seen` what floors and ceilings hide, in the rows to one side of
 * the eye. A level line reaches any cell but a pit, unless a screen is in the
 * box between the two, so only those cells are checked.
 */
function hideByHeight(outlook: Outlook, radius: Cell, step: number): void {
  const { seen, screens, pits, left, top } = outlook;
  const eye = 1 << radius;
  let passed = 0;
  for (let row = radius; row >= 0 && row <= radius * 2; row += step) {
    passed |= screens[row];
    if ((passed | pits[row]) === 0 || (row === radius && step > 0)) continue;
    for (let column = 0; column <= radius * 2; column++) {
      const bit = 1 << column;
      const between = bit < eye ? eye * 2 - bit : bit * 2 - eye;
      if (
        (seen[row] & bit) !== 0 &&
        ((passed & between) | (pits[row] & bit)) !== 0 &&
        !clearsHeights(outlook, left + column, top + row)
      ) {
        seen[row] ^= bit;
      }
    }
  }
}

/**
 * Whether floors and ceilings leave a view of a cell: of any part of a wall, or
 * of something no more than `EYE_HEIGHT` above a floor. Each cell on the line
 * to it narrows a range of slopes. A slope is a rise and a run, and runs are
 * in a unit that makes every crossing of a grid line a whole number.
 */
function clearsHeights(outlook: Outlook, toX: Cell, toY: Cell): boolean {
  const { world, z, walls, left, top } = outlook;
  const { level } = world;
  const { cells } = level;
  let x = outlook.x;
  let y = outlook.y;
  const stepX = toX < x ? -1 : 1;
  const stepY = toY < y ? -1 : 1;
  // Half the run from one line of x to the next, and the same for y.
  const halfX = max(abs(toY - y), 1);
  const halfY = max(abs(toX - x), 1);
  const length = halfX * halfY * 2;
  let nextX = toX === x ? length : halfX;
  let nextY = toY === y ? length : halfY;

  let lowRise = 0 - SKY_HIGH;
  let lowRun = 1;
  let highRise = SKY_HIGH;
  let highRun = 1;
  let entry = 0;
  while (x !== toX || y !== toY) {
    const exit = min(nextX, nextY);
    if (!hasBit(x - left, y - top, walls)) {
      // A floor above the eye hides most at its near edge, and one below at its far edge.
      const tile = cells[cellIndex(level, x, y)] & CELL_TILE;
      const floor = world.floors[tile] - z;
      const floorRun = floor > 0 ? entry : exit;
      if (floor * lowRun > lowRise * floorRun) {
        lowRise = floor;
        lowRun = floorRun;
      }
      const roof = min(roofOf(world, tile) - z, SKY_HIGH);
      const roofRun = roof < 0 ? entry : exit;
      if (roof * highRun < highRise * roofRun) {
        highRise = roof;
        highRun = roofRun;
      }
      if (lowRise * highRun >= highRise * lowRun) return false;
    }
    entry = exit;
    // At a corner, the line takes the more open of the two cells that it grazes.
    if (
      nextX < nextY ||
      (nextX === nextY &&
        openingOf(outlook, x + stepX, y) >= openingOf(outlook, x, y + stepY))
    ) {
      x += stepX;
      nextX += halfX * 2;
    } else {
      y += stepY;
      nextY += halfY * 2;
    }
  }
  if (hasBit(x - left, y - top, walls)) return true;
  const rise = floorAt(world, x, y) + EYE_HEIGHT - z;
  return lowRise * length <= rise * lowRun;
}

/** How much room a cell leaves round the eye's height. It is below zero if it leaves none. */
function openingOf(outlook: Outlook, x: Cell, y: Cell): Fixed {
  const { world, z } = outlook;
  if (isOpaque(world, x, y)) return 0 - SKY_HIGH;
  return min(z - floorAt(world, x, y), roofAt(world, x, y) - z - 1);
}
