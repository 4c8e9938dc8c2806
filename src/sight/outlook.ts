/**
 * What can be seen of a world from a cell, heights included. Light and the
 * automap both start from this. The shadowcaster finds what walls leave in
 * view, and over uneven ground each of those cells is then checked for height.
 * Of a cell with several gaps, it looks at the one that is level with the eye.
 */
import { walkSpans } from "../circle/circle.js";
import { type Gap, isDiagonal } from "../level/gaps.js";
import { CELL_FIXTURE, CELL_TILE, TRAIT_PARAPET } from "../level/layout.js";
import { cellAt, cellIndex } from "../level/level.js";
import { nearestAtStart } from "../level/start.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import { Records } from "../numbers/records.js";
import {
  adjoins,
  middleOf,
  roofOf,
  stopsSight,
  traitsOf,
} from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Sight, WHOLE_WEDGE, scanQuadrant } from "./beam.js";
import { EYE_HEIGHT, Shows, viewOf } from "./slopes.js";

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

/** The height of an eye in a gap. */
export function eyeIn(world: World, gap: Gap): Fixed {
  const floor = middleOf(world, gap);
  return floor + min(EYE_HEIGHT, (roofOf(world, gap) - floor) >> 1);
}

/** Whether a gap is as good as a wall, from another: it is on another storey, or is the top of a high wall. */
export function isOutOfView(world: World, gap: Gap, from: Gap): boolean {
  if (world.level.nodes.length > 0 && !adjoins(world, gap, from)) return true;
  return (
    (traitsOf(world, gap) & TRAIT_PARAPET) !== 0 &&
    world.floors[gap & CELL_TILE] > eyeIn(world, from)
  );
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
  const hasShapes = world.level.shapes.length > 0;
  if (hasShapes) walkSpans(x, y, radius, limit, surveyShapes, outlook);
  else walkSpans(x, y, radius, limit, surveyRow, outlook);

  rows.at(radius).seen = 1 << radius;
  outlook.eyeX = outlook.eyeY = radius;
  outlook.limit = limit;
  for (outlook.side = 0; outlook.side < 4; outlook.side++)
    scanQuadrant(outlook);
  if (outlook.isInWall) rows.at(radius).faces = 1 << radius;
  if (!world.hasHeights && !hasShapes) return;
  hideByHeight(outlook, radius, -1);
  hideByHeight(outlook, radius, 1);
}

/** Notes what stands in a row of the disc. The level's border is wall, so sight ends there. */
function surveyRow(y: Cell, from: Cell, to: Cell, outlook: Outlook): void {
  const { world, left } = outlook;
  const { level, hasHeights } = world;
  const { cells } = level;
  const row = outlook.rows.at(y - outlook.top);
  row.seen = row.walls = row.screens = row.faces = row.pits = 0;
  if (y < -1 || y > level.height) return;
  const start = cellIndex(level, 0, y);
  const last = min(to, level.width);
  for (let x = max(from, -1); x <= last; x++) {
    const cell = cells[start + x];
    if (cell < CELL_FIXTURE && !hasHeights) continue;
    const bit = 1 << (x - left);
    if (cell >= CELL_FIXTURE && stopsSight(world, cell)) row.walls |= bit;
    else surveyGap(outlook, row, bit, cell, world.floors[cell & CELL_TILE]);
  }
}

/** The same, in a level with storeys, diagonals or ramps. */
function surveyShapes(y: Cell, from: Cell, to: Cell, outlook: Outlook): void {
  const { world, left, z } = outlook;
  const { level } = world;
  const row = outlook.rows.at(y - outlook.top);
  row.seen = row.walls = row.screens = row.faces = row.pits = 0;
  for (let x = from; x <= to; x++) {
    const cell = cellAt(level, x, y);
    const isCut = isDiagonal(level, cell);
    if (cell === outlook.gap && cell < CELL_FIXTURE && !isCut) continue;
    const gap = nearestAtStart(level, cell, z);
    const bit = 1 << (x - left);
    if (isCut) {
      row.screens |= bit;
    } else if (stopsSight(world, gap) || isOutOfView(world, gap, outlook.gap)) {
      row.walls |= bit;
    } else {
      surveyGap(outlook, row, bit, gap, middleOf(world, gap));
    }
  }
}

function surveyGap(
  { world, z }: Outlook,
  row: Row,
  bit: number,
  gap: Gap,
  floor: Fixed,
): void {
  const roof = roofOf(world, gap);
  if (floor >= roof) row.walls |= bit;
  else if (floor > z || roof <= z) row.screens |= bit;
  if (floor + EYE_HEIGHT < z) row.pits |= bit;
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
    for (let column = 0; column <= radius * 2; column++) {
      const bit = 1 << column;
      const between = bit < eye ? eye * 2 - bit : bit * 2 - eye;
      if ((row.seen & bit) === 0) continue;
      if (((passed & between) | (row.pits & bit)) === 0) continue;
      const view = viewOf(outlook, left + column, top + y);
      if (view === Shows.Nothing) row.seen ^= bit;
      if (view === Shows.Face) row.faces |= bit;
    }
  }
}
