/** The rock that a dungeon is dug from. */
import type { Cell } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { FLOOR, WALL } from "./theme.js";

/** A row of cells is one word of bits, so a whole room is tested in a few reads. */
export const SIDE: Cell = 32;

export interface Area {
  x: Cell;
  y: Cell;
  width: Cell;
  height: Cell;
}

export interface Room extends Area {
  /** The room that it was dug from: the way back to the start. */
  parent: Room | undefined;
  /** The cell of its wall that leads there. */
  entrance: number;
  /** About how many steps it is from the start. */
  depth: Cell;
  /** How many locked doors lie between it and the start. */
  zone: number;
  style: number;
  secret: boolean;
}

export function indexOf(x: Cell, y: Cell): number {
  return y * SIDE + x;
}

/** One cell toward each `Side`, as a change of index. */
export const STEP = Object.freeze([1, SIDE, -1, -SIDE]);

export function centreCell({ x, y, width, height }: Area): number {
  return indexOf(x + (width >> 1), y + (height >> 1));
}

export function contains(area: Area, cell: number): boolean {
  const dx = (cell & 31) - area.x;
  const dy = (cell >> 5) - area.y;
  return (dx | dy) >= 0 && dx < area.width && dy < area.height;
}

/** The cells between two, both included. */
export function areaBetween(from: number, to: number): Area {
  const dx = (to & 31) - (from & 31);
  const dy = (to >> 5) - (from >> 5);
  return {
    x: (dx < 0 ? to : from) & 31,
    y: (dy < 0 ? to : from) >> 5,
    width: (dx < 0 ? 0 - dx : dx) + 1,
    height: (dy < 0 ? 0 - dy : dy) + 1,
  };
}

/** The steps between two cells, if nothing were in the way. */
export function stepsBetween(from: number, to: number): Cell {
  const { width, height } = areaBetween(from, to);
  return width + height - 2;
}

export class Site {
  /** Numbers from theme.ts. */
  readonly cells = new Uint8Array(allocate(SIDE * SIDE));
  private readonly dug = new Int32Array(allocate(SIDE * 4));

  clear(): void {
    this.cells.fill(WALL);
    this.dug.fill(0);
  }

  isFloor(cell: number): boolean {
    return (this.cells[cell] & ~7) === FLOOR;
  }

  isWall(cell: number): boolean {
    return this.cells[cell] < FLOOR;
  }

  /** Whether an area and the ring round it are on the site, and untouched. */
  isRock({ x, y, width, height }: Area): boolean {
    if (x < 1 || y < 1 || x + width >= SIDE || y + height >= SIDE) return false;
    const bits = ((4 << width) - 1) << (x - 1);
    for (let row = y - 1; row <= y + height; row++) {
      if (this.dug[row] & bits) return false;
    }
    return true;
  }

  /** Makes an area floor, and gives the walls round it the same style. */
  dig({ x, y, width, height }: Area, style: number): void {
    for (let row = y - 1; row <= y + height; row++) {
      const inside = row >= y && row < y + height;
      const start = indexOf(x, row);
      if (inside) {
        this.cells.fill(FLOOR + style, start, start + width);
        this.dug[row] |= ((1 << width) - 1) << x;
      }
      const step = inside ? width + 1 : 1;
      for (let cell = start - 1; cell <= start + width; cell += step) {
        if (this.isWall(cell)) this.cells[cell] = WALL + style;
      }
    }
  }

  /** Puts a tile in one cell of a passage. */
  put(cell: number, tile: number): void {
    this.cells[cell] = tile;
    this.dug[cell >> 5] |= 1 << (cell & 31);
  }
}
