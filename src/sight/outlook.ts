/**
 * What can be seen of a world from a cell, heights included. Light and the
 * automap both start from this. The shadowcaster finds what walls leave in
 * view, and over uneven ground each of those cells is then checked for height.
 * Of a cell with several gaps, it looks at the one that is level with the eye.
 */
import { walkSpans } from "../circle/circle.js";
import { type Gap, isDiagonal, isGap, shapeOf } from "../level/gaps.js";
import { CELL_FIXTURE, CELL_WALL, Shape } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { nearestAtStart } from "../level/start.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { abs, idiv, max, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { isFlat, middleOf, roofOf, stopsSight } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Sight, WHOLE_WEDGE, scanQuadrant } from "./beam.js";
import { EYE_HEIGHT, eyeIn, isOutOfView } from "./eye.js";
import { Shows, viewOf } from "./slopes.js";

/** A row of the disc then fits the bits of a word. */
export const MAX_OUTLOOK_RADIUS: Cell = 12;
export const OUTLOOK_ROWS = MAX_OUTLOOK_RADIUS * 2 + 1;

/** The masks have a word for each row of the disc, and a bit for each cell, from its top left corner. */
export class Outlook implements Sight {
  readonly world: World;
  /** The cells that are seen, walls among them. */
  readonly seen: Int32Array;
  /** The opaque cells, and those that are open only on another storey. */
  readonly walls: Int32Array;
  /** The other cells that are closed at the eye's height: sills, lintels, buildings and diagonals. */
  readonly screens: Int32Array;
  /** The cells that the eye must look down to; and, once it has looked, those of which it sees only the outside. */
  readonly doubts: Int32Array;
  left: Cell = 0;
  top: Cell = 0;

  /** The eye, and the gap that it is in; or, if it is in a wall, that it looks out on. */
  x: Cell = 0;
  y: Cell = 0;
  z: Fixed = 0;
  gap: Gap = 0;
  isInWall = false;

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
    this.doubts = new Int32Array(memory, bytes * 3, OUTLOOK_ROWS);
  }

  get wedge(): number {
    return WHOLE_WEDGE;
  }

  readonly isOpaque = (x: Cell, y: Cell): boolean =>
    ((this.walls[y] >> x) & 1) !== 0;

  readonly visit = (x: Cell, y: Cell): void => {
    this.seen[y] |= 1 << x;
  };
}

/** Fills the masks, from a gap of a cell of the level. Only walls hide anything, until `hideByHeight`. */
export function lookAround(
  outlook: Outlook,
  x: Cell,
  y: Cell,
  gap: Gap,
  radius: Cell,
): void {
  const { world, seen } = outlook;
  const limit = radius * radius;
  outlook.left = x - radius;
  outlook.top = y - radius;
  outlook.x = x;
  outlook.y = y;
  outlook.z = eyeIn(world, gap);
  outlook.gap = gap;
  walkSpans(x, y, radius, limit, surveyRow, outlook);

  seen[radius] = 1 << radius;
  outlook.eyeX = outlook.eyeY = radius;
  outlook.limit = limit;
  for (outlook.side = 0; outlook.side < 4; outlook.side++)
    scanQuadrant(outlook);
}

/** Takes out of `seen` what floors and ceilings hide. This is dear, so first take out any cells whose answer is known. */
export function hideByHeight(outlook: Outlook, radius: Cell): void {
  if (isFlat(outlook.world)) return;
  hideRows(outlook, radius, -1);
  hideRows(outlook, radius, 1);
  if (outlook.isInWall) outlook.doubts[radius] |= 1 << radius;
}

/** Notes what stands in a row of the disc. The level's border is wall, so sight ends there. */
function surveyRow(y: Cell, from: Cell, to: Cell, outlook: Outlook): void {
  const { world, left } = outlook;
  const { level } = world;
  const hasHeights = !isFlat(world);
  const { cells } = level;
  let walls = 0;
  let screens = 0;
  let pits = 0;
  const start = cellIndex(level, 0, y);
  const last = y < -1 || y > level.height ? from - 1 : min(to, level.width);
  // A row has long runs of one tile.
  let known = -1;
  let sort = 0;
  for (let x = max(from, -1); x <= last; x++) {
    const cell = cells[start + x];
    if (cell < CELL_FIXTURE && !hasHeights) continue;
    if (cell >= CELL_WALL) {
      walls |= 1 << (x - left);
      continue;
    }
    if (cell !== known) sort = sortOf(outlook, cell);
    known = cell;
    if (sort === 0) continue;
    const bit = 1 << (x - left);
    if (sort & WALL) walls |= bit;
    if (sort & SCREEN) screens |= bit;
    if (sort & PIT) pits |= bit;
  }
  const row = y - outlook.top;
  outlook.seen[row] = 0;
  outlook.walls[row] = walls;
  outlook.screens[row] = screens;
  outlook.doubts[row] = pits;
}

const WALL = 1;
const SCREEN = 2;
const PIT = 4;

/** The masks that a cell which is no plain wall belongs in. */
function sortOf({ world, z, gap: own }: Outlook, cell: Gap): number {
  const { level } = world;
  let gap = cell;
  if (level.shapes.length > 0) {
    gap = nearestAtStart(level, cell, z);
    if (isDiagonal(level, cell)) {
      const half = nearestAtStart(level, shapeOf(level, cell, Shape.Half), z);
      const isOpen = isGap(half) && !isOutOfView(world, half, own);
      if (isOpen || !isOutOfView(world, gap, own)) return SCREEN;
    }
    if (isOutOfView(world, gap, own)) return WALL;
  }
  if (stopsSight(world, gap)) return WALL;
  const floor = middleOf(world, gap);
  const isScreen = floor > z || roofOf(world, gap) <= z;
  return (isScreen ? SCREEN : 0) | (floor + EYE_HEIGHT < z ? PIT : 0);
}

/**
 * `hideByHeight`, in the rows to one side of the eye. A level line reaches any cell
 * but a pit, unless it touches a screen, so only those cells are checked.
 */
function hideRows(outlook: Outlook, radius: Cell, step: number): void {
  const { seen, screens, doubts, left, top } = outlook;
  const eye = 1 << radius;
  let passed = 0;
  for (let row = radius; row >= 0 && row <= radius * 2; row += step) {
    passed |= screens[row];
    if ((passed | doubts[row]) === 0 || (row === radius && step > 0)) continue;
    // All from the nearest screen on each side outward.
    const east = passed & (0 - eye);
    const west = passed & (eye * 2 - 1);
    const westward = west === 0 ? 0 : (2 << (31 - Math.clz32(west))) - 1;
    let rest = seen[row] & (east | (0 - east) | westward | doubts[row]);
    const pits = doubts[row];
    doubts[row] = 0;
    for (let column = 0; rest !== 0; column++, rest >>= 1) {
      if ((rest & 1) === 0) continue;
      const isPit = ((pits >> column) & 1) !== 0;
      if (!isPit && !isScreened(screens, radius, column, row)) continue;
      const view = viewOf(outlook, left + column, top + row);
      if (view === Shows.Nothing) seen[row] ^= 1 << column;
      if (view === Shows.Face) doubts[row] |= 1 << column;
    }
  }
}

/** Whether the line from the eye to a cell of the masks touches a screen, even at a corner. */
function isScreened(
  screens: Int32Array,
  radius: Cell,
  column: Cell,
  row: Cell,
): boolean {
  const across = abs(column - radius);
  const down = abs(row - radius);
  for (let i = 0; i <= down; i++) {
    const mask = screens[row < radius ? radius - i : radius + i];
    if (mask === 0) continue;
    const first = i === 0 ? 0 : idiv((2 * i - 1) * across + down - 1, 2 * down);
    const last =
      i === down ? across : idiv((2 * i + 1) * across + down, 2 * down);
    const from = column < radius ? radius - last : radius + first;
    if (((mask >> from) & ((2 << (last - first)) - 1)) !== 0) return true;
  }
  return false;
}
