/** Gives plain rooms pillars, cut corners and a dais or a hollow, without parting any floor. */
import type { Cell } from "../numbers/fixed.js";
import { SIDE, breadthOf, cellIn, heightOf, widthOf } from "./area.js";
import { spareOf } from "./rooms.js";
import { type Site, isFloor, isWall, packHeights } from "./site.js";
import { List, WALL } from "./theme.js";

/** The eight cells round one, in order, starting beside it. */
// prettier-ignore
const RING = Object.freeze([1, SIDE + 1, SIDE, SIDE - 1, -1, -SIDE - 1, -SIDE, 1 - SIDE]);

/** The list of the piece that is in a cell, or −1. */
export function listAt(site: Site, cell: number): number {
  for (let i = 0; i < site.placedCount; i++) {
    const piece = site.placed.at(i);
    if (piece.cell === cell) return piece.list;
  }
  return -1;
}

function isOpen(site: Site, cell: number): boolean {
  return isFloor(site, cell) && listAt(site, cell) !== List.Obstacles;
}

/**
 * Whether a floor cell can be filled: the free cells round it are one unbroken
 * run, so any way through it can go round, and it is next to no door or secret.
 */
export function canFill(site: Site, cell: number): boolean {
  if (!isOpen(site, cell)) return false;
  let runs = 0;
  let last = isOpen(site, cell + RING[7]);
  for (let i = 0; i < RING.length; i++) {
    const next = cell + RING[i];
    if (!isFloor(site, next) && !isWall(site, next)) return false;
    const free = isOpen(site, next);
    if (free && !last) runs++;
    last = free;
  }
  return runs <= 1;
}

export function shapeRoom(site: Site, room: number): void {
  const area = site.rooms.at(room).area;
  if (breadthOf(area) < 5) return;
  const width = widthOf(area);
  const height = heightOf(area);
  const middleX = (width - 1) >> 1;
  const middleY = (height - 1) >> 1;
  if (!site.isFlat && site.random.chance(60)) stepMiddle(site, room);

  const roll = site.random.below(4);
  if (breadthOf(area) >= 7) {
    if (roll > 1) fillFour(site, room, 0, 0);
    if (roll === 3) {
      fillFour(site, room, 1, 0);
      fillFour(site, room, 0, 1);
      fillFour(site, room, middleX, middleY);
    } else {
      fillFour(site, room, 2, 2);
    }
  } else if (width + height >= 12 && roll > 0) {
    if (width > height) fillFour(site, room, 2, middleY);
    else fillFour(site, room, middleX, 2);
  } else if (roll < 2) {
    fillFour(site, room, 0, 0);
  } else if (roll === 2) {
    fillFour(site, room, middleX, middleY);
  }
}

/** Raises or sinks all but a room's rim by one rise, under the same ceiling. */
function stepMiddle(site: Site, room: number): void {
  const area = site.rooms.at(room).area;
  const rise = site.random.chance(60) ? 1 : -1;
  const floor = site.rooms.at(room).floor + rise;
  const heights = packHeights(floor, spareOf(site, area) - rise);
  const rim = breadthOf(area) >= 7 ? 2 : 1;
  for (let dy = rim; dy < heightOf(area) - rim; dy++) {
    const start = cellIn(area, rim, dy);
    site.heights.fill(heights, start, start + widthOf(area) - 2 * rim);
  }
}

/** Fills a cell of a room, and its three mirror images. */
function fillFour(site: Site, room: number, dx: Cell, dy: Cell): void {
  const area = site.rooms.at(room).area;
  for (let i = 0; i < 4; i++) {
    const x = i & 1 ? widthOf(area) - 1 - dx : dx;
    const cell = cellIn(area, x, i & 2 ? heightOf(area) - 1 - dy : dy);
    if (canFill(site, cell)) {
      site.cells[cell] = WALL + site.rooms.at(room).style;
    }
  }
}
