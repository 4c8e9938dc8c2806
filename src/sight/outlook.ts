/**
 * What can be seen of a world from a cell, heights included. Light and the
 * automap both start from this. The shadowcaster finds what walls leave in
 * view, and over uneven ground each of those cells is then checked for height.
 * Of a cell with several gaps, it looks at the one that is level with the eye.
 */
import { walkSpans } from "../circle/circle.js";
import { type Gap, isDiagonal } from "../level/gaps.js";
import { CELL_FIXTURE, CELL_WALL } from "../level/layout.js";
import { cellIndex } from "../level/level.js";
import { nearestAtStart } from "../level/start.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { Records } from "../numbers/records.js";
import { isFlat, middleOf, roofOf, stopsSight } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Sight, WHOLE_WEDGE, scanQuadrant } from "./beam.js";
import { EYE_HEIGHT, eyeIn, isOutOfView } from "./eye.js";
import { Shows, viewOf } from "./slopes.js";

/** A row of the disc then fits the bits of a word. */
export const MAX_OUTLOOK_RADIUS: Cell = 12;
export const OUTLOOK_ROWS = MAX_OUTLOOK_RADIUS * 2 + 1;

/** One row of the disc. Each mask has a bit for each cell, from the left. */
export class Row {
  /** The cells that are seen, walls among them. */
  seen = 0;
  /** The opaque cells, and those that are open only on another storey. */
  walls = 0;
  /** The other cells that are closed at the eye's height: sills, lintels, buildings and diagonals. */
  screens = 0;
  /** The screens of which only the outside is seen. */
  faces = 0;
  /** The cells that the eye must look down to. */
  pits = 0;
}

export class Outlook implements Sight {
  readonly world: World;
  readonly rows = new Records(Row, OUTLOOK_ROWS);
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
    this.world = world;
  }

  get wedge(): number {
    return WHOLE_WEDGE;
  }

  readonly isOpaque = (x: Cell, y: Cell): boolean =>
    ((this.rows.at(y).walls >> x) & 1) !== 0;

  readonly visit = (x: Cell, y: Cell): void => {
    this.rows.at(y).seen |= 1 << x;
  };
}

/** Fills the masks, from a gap of a cell of the level. */
export function lookAround(
  outlook: Outlook,
  x: Cell,
  y: Cell,
  gap: Gap,
  radius: Cell,
): void {
  const { world, rows } = outlook;
  const limit = radius * radius;
  outlook.left = x - radius;
  outlook.top = y - radius;
  outlook.x = x;
  outlook.y = y;
  outlook.z = eyeIn(world, gap);
  outlook.gap = gap;
  walkSpans(x, y, radius, limit, surveyRow, outlook);

  rows.at(radius).seen = 1 << radius;
  outlook.eyeX = outlook.eyeY = radius;
  outlook.limit = limit;
  for (outlook.side = 0; outlook.side < 4; outlook.side++)
    scanQuadrant(outlook);
  if (outlook.isInWall) rows.at(radius).faces = 1 << radius;
  if (isFlat(world)) return;
  hideByHeight(outlook, radius, -1);
  hideByHeight(outlook, radius, 1);
}

/** Notes what stands in a row of the disc. The level's border is wall, so sight ends there. */
function surveyRow(y: Cell, from: Cell, to: Cell, outlook: Outlook): void {
  const { world, left } = outlook;
  const { level } = world;
  const hasHeights = !isFlat(world);
  const { cells } = level;
  const row = outlook.rows.at(y - outlook.top);
  row.seen = row.walls = row.screens = row.faces = row.pits = 0;
  if (y < -1 || y > level.height) return;
  const start = cellIndex(level, 0, y);
  const last = min(to, level.width);
  // A row has long runs of one tile.
  let known = -1;
  let sort = 0;
  for (let x = max(from, -1); x <= last; x++) {
    const cell = cells[start + x];
    if (cell < CELL_FIXTURE && !hasHeights) continue;
    if (cell !== known) sort = sortOf(outlook, cell);
    known = cell;
    if (sort === 0) continue;
    const bit = 1 << (x - left);
    if (sort & WALL) row.walls |= bit;
    if (sort & SCREEN) row.screens |= bit;
    if (sort & PIT) row.pits |= bit;
  }
}

const WALL = 1;
const SCREEN = 2;
const PIT = 4;

/** The masks that a cell with some word belongs in. */
function sortOf({ world, z, gap: own }: Outlook, cell: Gap): number {
  if (cell >= CELL_WALL) return WALL;
  const { level } = world;
  let gap = cell;
  if (level.shapes.length > 0) {
    if (isDiagonal(level, cell)) return SCREEN;
    gap = nearestAtStart(level, cell, z);
    if (isOutOfView(world, gap, own)) return WALL;
  }
  if (stopsSight(world, gap)) return WALL;
  const floor = middleOf(world, gap);
  const isScreen = floor > z || roofOf(world, gap) <= z;
  return (isScreen ? SCREEN : 0) | (floor + EYE_HEIGHT < z ? PIT : 0);
}

/**
 * Takes out of `seen` what floors and ceilings hide, in the rows to one side of
 * the eye. A level line reaches any cell but a pit, unless a screen is in the
 * box between the two, so only those cells are checked.
 */
function hideByHeight(outlook: Outlook, radius: Cell, step: number): void {
  const { rows, left, top } = outlook;
  const eye = 1 << radius;
  let passed = 0;
  for (let y = radius; y >= 0 && y <= radius * 2; y += step) {
    const row = rows.at(y);
    passed |= row.screens;
    if ((passed | row.pits) === 0 || (y === radius && step > 0)) continue;
    // From the nearest screen on each side outward.
    const east = passed & -eye;
    const west = passed & (eye * 2 - 1);
    const behind =
      east | (0 - east) | (west === 0 ? 0 : (2 << (31 - Math.clz32(west))) - 1);
    let doubtful = row.seen & (behind | row.pits);
    for (let column = 0; doubtful !== 0; column++, doubtful >>= 1) {
      if ((doubtful & 1) === 0) continue;
      const bit = 1 << column;
      const view = viewOf(outlook, left + column, top + y);
      if (view === Shows.Nothing) row.seen ^= bit;
      if (view === Shows.Face) row.faces |= bit;
    }
  }
}
