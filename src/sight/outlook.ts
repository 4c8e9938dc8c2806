/**
 * What can be seen of a world from a cell, heights included. Light and the
 * automap both start from this. The shadowcaster finds what walls leave in
 * view, and over uneven ground each of those cells is then checked for height.
 */
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, max, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { floorAt, isOpaque, roofAt, roofOf, tileAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { FAR_ROW, LAST_DIRECTION, WHOLE_WEDGE, scanBeam } from "./beam.js";

/** A row of the disc then fits the bits of a word. */
export const MAX_OUTLOOK_RADIUS: Cell = 12;
export const OUTLOOK_ROWS = MAX_OUTLOOK_RADIUS * 2 + 1;

/** The eye is this far above its cell's floor, and looks for the same height above the others'. */
const EYE_HEIGHT: Fixed = ONE >> 1;

/** Beyond any floor or ceiling, and small enough to multiply by a run. */
const SKY_HIGH: Fixed = ONE << 10;

/** The masks have a word for each row of the disc, and a bit for each cell, from its top left corner. */
export class Outlook {
  readonly world: World;
  /** The cells that are seen, walls among them. */
  readonly seen: Int32Array;
  /** The opaque cells that were met. */
  readonly walls: Int32Array;
  /** The other cells that are closed at the eye's height: sills, lintels and buildings. */
  readonly screens: Int32Array;
  left: Cell = 0;
  top: Cell = 0;

  x: Cell = 0;
  y: Cell = 0;
  z: Fixed = 0;
  floor: Fixed = 0;
  /** Whether the quadrant being scanned has had a step or a screen in it so far. */
  isUneven = false;

  constructor(world: World) {
    const bytes = OUTLOOK_ROWS * 4;
    const memory = allocate(bytes * 3);
    this.world = world;
    this.seen = new Int32Array(memory, 0, OUTLOOK_ROWS);
    this.walls = new Int32Array(memory, bytes, OUTLOOK_ROWS);
    this.screens = new Int32Array(memory, bytes * 2, OUTLOOK_ROWS);
  }
}

/** Fills the masks, from a cell of the level. */
export function lookAround(
  outlook: Outlook,
  x: Cell,
  y: Cell,
  radius: Cell,
): void {
  const { world, seen, walls, screens } = outlook;
  const rows = radius * 2 + 1;
  seen.fill(0, 0, rows);
  walls.fill(0, 0, rows);
  screens.fill(0, 0, rows);
  seen[radius] = 1 << radius;
  outlook.left = x - radius;
  outlook.top = y - radius;
  outlook.x = x;
  outlook.y = y;
  if (world.hasHeights) {
    const floor = floorAt(world, x, y);
    outlook.floor = floor;
    outlook.z = floor + min(EYE_HEIGHT, (roofAt(world, x, y) - floor) >> 1);
  }
  for (let side = 0; side < 4; side++) {
    outlook.isUneven = false;
    // prettier-ignore
    scanBeam(x, y, side, radius * radius, WHOLE_WEDGE, meetCell, outlook, seeCell, outlook, 1, 0, FAR_ROW, LAST_DIRECTION, FAR_ROW);
  }
}

/** Whether the world may have changed within `radius` of a cell, since `world.changes` was `since`. */
export function hasChangedNear(
  world: World,
  since: number,
  x: Cell,
  y: Cell,
  radius: Cell,
): boolean {
  return since !== world.changes && (x | y | radius) >= 0;
}

/** Notes what stands in a cell, and says whether it is opaque. */
function meetCell(x: Cell, y: Cell, outlook: Outlook): boolean {
  const { world } = outlook;
  if (isOpaque(world, x, y)) {
    outlook.walls[y - outlook.top] |= 1 << (x - outlook.left);
    return true;
  }
  if (!world.hasHeights) return false;
  const tile = tileAt(world.level, x, y);
  const floor = world.floors[tile];
  if (floor > outlook.z || roofOf(world, tile) <= outlook.z) {
    outlook.screens[y - outlook.top] |= 1 << (x - outlook.left);
    outlook.isUneven = true;
  } else if (floor !== outlook.floor) {
    outlook.isUneven = true;
  }
  return false;
}

function seeCell(x: Cell, y: Cell, outlook: Outlook): void {
  if (outlook.isUneven && !clearsHeights(outlook, x, y)) return;
  outlook.seen[y - outlook.top] |= 1 << (x - outlook.left);
}

/**
 * Whether floors and ceilings leave a view of a cell: of any part of a wall, or
 * of something no more than `EYE_HEIGHT` above a floor. Each cell on the line
 * to it narrows a range of slopes. A slope is a rise and a run, and runs are
 * in a unit that makes every crossing of a grid line a whole number.
 */
function clearsHeights(outlook: Outlook, toX: Cell, toY: Cell): boolean {
  const { world, z, walls, left, top } = outlook;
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
    if (((walls[y - top] >> (x - left)) & 1) === 0) {
      // A floor above the eye hides most at its near edge, and one below at its far edge.
      const tile = tileAt(world.level, x, y);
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
  if (((walls[y - top] >> (x - left)) & 1) !== 0) return true;
  const rise = floorAt(world, x, y) + EYE_HEIGHT - z;
  return lowRise * length <= rise * lowRun;
}

/** How much room a cell leaves round the eye's height. It is below zero if it leaves none. */
function openingOf(outlook: Outlook, x: Cell, y: Cell): Fixed {
  const { world, z } = outlook;
  if (isOpaque(world, x, y)) return 0 - SKY_HIGH;
  return min(z - floorAt(world, x, y), roofAt(world, x, y) - z - 1);
}
