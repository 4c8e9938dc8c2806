/** Gives plain rooms pillars and cut corners, without parting any floor. */
import type { Job } from "./rooms.js";
import { type Room, SIDE, type Site, indexOf } from "./site.js";
import { WALL } from "./theme.js";

/** The eight cells round one, in order, starting beside it. */
// prettier-ignore
const RING = Object.freeze([1, SIDE + 1, SIDE, SIDE - 1, -1, -SIDE - 1, -SIDE, 1 - SIDE]);

/**
 * Whether a floor cell can be filled: the free cells round it are one unbroken
 * run, so any way through it can go round, and it is next to no door or secret.
 */
export function canFill(
  site: Site,
  cell: number,
  filled: readonly number[] = [],
): boolean {
  const isFree = (at: number) => site.isFloor(at) && !filled.includes(at);
  if (!isFree(cell)) return false;
  let runs = 0;
  let last = isFree(cell + RING[7]);
  for (const step of RING) {
    if (!site.isFloor(cell + step) && !site.isWall(cell + step)) return false;
    const free = isFree(cell + step);
    if (free && !last) runs++;
    last = free;
  }
  return runs <= 1;
}

export function shapeRoom({ site, random }: Job, room: Room): void {
  const { x, y, width, height } = room;
  const least = width < height ? width : height;
  if (least < 5) return;
  const fill = (dx: number, dy: number) => {
    const cell = indexOf(x + dx, y + dy);
    if (canFill(site, cell)) site.cells[cell] = WALL + room.style;
  };
  const fillFour = (dx: number, dy: number) => {
    fill(dx, dy);
    fill(width - 1 - dx, dy);
    fill(dx, height - 1 - dy);
    fill(width - 1 - dx, height - 1 - dy);
  };

  const roll = random.below(4);
  if (least >= 7) {
    if (roll > 1) fillFour(0, 0);
    if (roll === 3) {
      fillFour(1, 0);
      fillFour(0, 1);
      fillFour((width - 1) >> 1, (height - 1) >> 1);
    } else {
      fillFour(2, 2);
    }
  } else if (width + height >= 12 && roll > 0) {
    if (width > height) fillFour(2, (height - 1) >> 1);
    else fillFour((width - 1) >> 1, 2);
  } else if (roll < 2) {
    fillFour(0, 0);
  } else if (roll === 2) {
    fillFour((width - 1) >> 1, (height - 1) >> 1);
  }
}
