/** Where each fixture is. A level keeps the north-east corner of its cell, as one word. */
import type { Cell } from "../numbers/fixed.js";
import type { Level } from "./level.js";

const CORNER_BITS = 10;
const CORNER_MASK = (1 << CORNER_BITS) - 1;

/** A pack of version 1 or 2 has so many words for each fixture, of which that is the first. */
const OLD_WORDS = 5;

export function cornerOfCell(x: Cell, y: Cell): number {
  return (x + 1) | (y << CORNER_BITS);
}

export function fixtureX(level: Level, fixture: number): Cell {
  return (cornerOfFixture(level, fixture) & CORNER_MASK) - 1;
}

export function fixtureY(level: Level, fixture: number): Cell {
  return (cornerOfFixture(level, fixture) >> CORNER_BITS) & CORNER_MASK;
}

function cornerOfFixture(level: Level, fixture: number): number {
  const { corners, fixtureCount } = level;
  return corners[corners.length > fixtureCount ? fixture * OLD_WORDS : fixture];
}
