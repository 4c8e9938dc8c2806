/** The rock that a dungeon is dug from, and all that the generator's kernels work on. */
import type { Side } from "../level/plan.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { allocateArrays } from "../numbers/memory.js";
import { Random } from "../numbers/random.js";
import { Records } from "../numbers/records.js";
import {
  type Area,
  SIDE,
  STEP,
  areaOf,
  columnOf,
  heightOf,
  indexOf,
  leftOf,
  rowOf,
  topOf,
  widthOf,
} from "./area.js";
import { FLOOR, WALL } from "./theme.js";

/** Floors are a whole number of these above or below 0. Any body can climb one. */
const RISE: Fixed = ONE >> 2;
export const MAX_RISES = 8;

/** The start is room 0. */
export class Room {
  area: Area = 0;
  /** The room that it was dug from, which is the way back to the start; or −1. */
  parent = 0;
  /** The cell of its wall that leads there. */
  entrance = 0;
  /** About how many steps it is from the start. */
  depth = 0;
  /** How many locked doors lie between it and the start. */
  zone = 0;
  style = 0;
  isSecret = false;
  /** In rises. */
  floor = 0;
  /** The key that is in it, or 0. */
  key = 0;
  /** The set of rooms that it has tunnelled to. */
  tunnels = 0;
}

const MAX_ROOMS = 18;

/** A piece of furniture. */
export class Placed {
  /** Which of the theme's lists it is from, and its place there. */
  list = 0;
  index = 0;
  cell = 0;
  /** The way that it faces; for a torch, its wall. */
  side: Side = 0;
}

/** An exit, 8 keys, 2 torches in each of 14 rooms, 6 treasures, 7 obstacles, 12 enemies and 12 pickups. */
const MAX_PLACED = 1 + 8 + 2 * 14 + 6 + 7 + 12 + 12;

export class Site {
  readonly random = new Random();
  /** Numbers from theme.ts. */
  readonly cells: Uint8Array;
  /** Each cell's floor and headroom: see `packHeights`. */
  readonly heights: Uint8Array;
  /** A bit for each cell that is not rock. */
  readonly dug: Int32Array;
  readonly rooms = new Records(Room, MAX_ROOMS);
  roomCount = 0;
  readonly placed = new Records(Placed, MAX_PLACED);
  placedCount = 0;
  startCell = 0;
  startSide: Side = 0;

  // What the theme and the game ask for.
  difficulty = 0;
  styleCount = 0;
  lockCount = 0;
  enemyCount = 0;
  pickupCount = 0;
  treasureCount = 0;
  obstacleCount = 0;
  hasGrate = false;
  hasWeakWall = false;
  hasTorch = false;
  isFlat = false;

  constructor() {
    [this.cells, this.heights, this.dug] = allocateArrays(
      [Uint8Array, SIDE * SIDE],
      [Uint8Array, SIDE * SIDE],
      [Int32Array, SIDE],
    );
  }
}

/** Copies a piece to an object, which script reads more cheaply. @kernel */
export function fetchPiece(site: Site, number: number, copy: Placed): void {
  const piece = site.placed.at(number);
  copy.list = piece.list;
  copy.index = piece.index;
  copy.cell = piece.cell;
  copy.side = piece.side;
}

/** Both are in rises: the floor, and what its ceiling has to spare over one tile. */
export function packHeights(floor: number, spare: number): number {
  return (floor + MAX_RISES * 2) | (spare << 5);
}

export function floorOf(heights: number): Fixed {
  return ((heights & 31) - MAX_RISES * 2) * RISE;
}

export function ceilingOf(heights: number): Fixed {
  return floorOf(heights) + ONE + (heights >> 5) * RISE;
}

export function clear(site: Site): void {
  site.cells.fill(WALL, 0, SIDE * SIDE);
  site.dug.fill(0, 0, SIDE);
  site.rooms.words.fill(0, 0, site.rooms.words.length);
  site.roomCount = 0;
  site.placedCount = 0;
}

export function isFloor(site: Site, cell: number): boolean {
  return (site.cells[cell] & ~7) === FLOOR;
}

export function isWall(site: Site, cell: number): boolean {
  return site.cells[cell] < FLOOR;
}

/** Whether an area and the ring round it are on the site, and untouched. */
export function isRock(site: Site, area: Area): boolean {
  const x = leftOf(area);
  const y = topOf(area);
  const bottom = y + heightOf(area);
  if (x < 1 || y < 1 || x + widthOf(area) >= SIDE || bottom >= SIDE) {
    return false;
  }
  const bits = ((4 << widthOf(area)) - 1) << (x - 1);
  for (let row = y - 1; row <= bottom; row++) {
    if (site.dug[row] & bits) return false;
  }
  return true;
}

/** Whether a passage may start in a cell of a wall: nothing opens there or beside it. */
export function canBreach(site: Site, cell: number, side: Side): boolean {
  const aside = STEP[(side + 1) & 3];
  return (
    isWall(site, cell) &&
    isWall(site, cell + aside) &&
    isWall(site, cell - aside)
  );
}

/** Makes an area floor, and gives the walls round it the same style. */
export function dig(
  site: Site,
  area: Area,
  style: number,
  heights: number,
): void {
  const left = leftOf(area);
  const top = topOf(area);
  const right = left + widthOf(area);
  const bottom = top + heightOf(area);
  for (let y = top - 1; y <= bottom; y++) {
    for (let x = left - 1; x <= right; x++) {
      const cell = indexOf(x, y);
      if (x >= left && x < right && y >= top && y < bottom) {
        site.cells[cell] = FLOOR + style;
        site.heights[cell] = heights;
        site.dug[y] |= 1 << x;
      } else if (isWall(site, cell)) {
        site.cells[cell] = WALL + style;
      }
    }
  }
}

/**
 * Digs a cell of a passage that leaves a room, and is `steps` along it. The
 * passage climbs or falls a rise with each cell, until it is at floor `to`.
 */
export function digStep(
  site: Site,
  cell: number,
  room: number,
  to: number,
  steps: Cell,
): void {
  const from = site.rooms.at(room).floor;
  const heights = packHeights(clamp(to, from - steps, from + steps), 0);
  const area = areaOf(columnOf(cell), rowOf(cell), 1, 1);
  dig(site, area, site.rooms.at(room).style, heights);
}
