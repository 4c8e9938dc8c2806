/** Reads and writes the words of a level's corner table, which layout.ts describes. */
import type { Cell } from "../numbers/fixed.js";
import {
  CORNER_MASK,
  CORNER_WRAP_SHIFT,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
} from "./layout.js";
import type { Level } from "./level.js";

export function cornerOf(x: Cell, y: Cell, wrap: number): number {
  return x | (y << CORNER_Y_SHIFT) | (wrap << CORNER_WRAP_SHIFT);
}

export function cornerX(corner: number): Cell {
  return corner & CORNER_MASK;
}

export function cornerY(corner: number): Cell {
  return (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
}

// A fixture's first corner is the north-east one of its cell.

export function fixtureX(level: Level, fixture: number): Cell {
  return cornerX(fixtureCorner(level, fixture)) - 1;
}

export function fixtureY(level: Level, fixture: number): Cell {
  return cornerY(fixtureCorner(level, fixture));
}

function fixtureCorner(level: Level, fixture: number): number {
  const { fixtureCorners: corners, fixtureCount } = level;
  return corners[
    corners.length > fixtureCount ? fixture * FIXTURE_CORNERS : fixture
  ];
}
