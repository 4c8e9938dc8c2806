/** The cells of one storey while its layers are laid on each other. */
import { STEP_X, STEP_Y, TileKind } from "../../../src/level/plan.js";
import type { CellParts, Solid } from "./cell-parts.js";
import type { Rectangle } from "./tile-map.js";

/** The last of each part that was laid on a cell. */
export interface Cell extends CellParts {
  /** The last solid here that had a picture for every side. */
  under?: Solid;
  /** Something other than a ceiling or a decal was put here. */
  isUsed?: boolean;
}

export class CellGrid {
  /** Each part of every cell, row by row. An object for each cell would take four times as much. */
  readonly parts: { [P in keyof Cell]: Cell[P][] } = {};
  readonly size: number;

  constructor(readonly area: Rectangle) {
    this.size = area.width * area.height;
  }

  /** The number of the cell at the file's coordinates, or −1 if they are outside the map. */
  indexOf(x: number, y: number): number {
    const { width, height } = this.area;
    const [column, row] = [x - this.area.x, y - this.area.y];
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    return isInside ? row * width + column : -1;
  }

  /** In the order of `Side`; −1 beyond the edge. */
  neighboursOf(index: number): number[] {
    const { x, y, width } = this.area;
    const [column, row] = [x + (index % width), y + Math.floor(index / width)];
    return STEP_X.map((dx, side) =>
      this.indexOf(column + dx, row + STEP_Y[side]),
    );
  }

  lay(index: number, laid: CellParts, isUse: boolean): void {
    for (const part in laid) {
      this.set(index, part as keyof CellParts, laid[part as keyof CellParts]);
    }
    const { solid } = laid;
    if (solid && !solid.sides.includes(undefined))
      this.set(index, "under", solid);
    if (isUse || solid) this.set(index, "isUsed", true);
  }

  set<P extends keyof Cell>(index: number, part: P, value: Cell[P]): void {
    if (value === undefined) return;
    const parts = this.parts as Record<P, Cell[P][]>;
    (parts[part] ??= Array(this.size).fill(undefined))[index] = value;
  }

  cellAt(index: number): Cell {
    const cell: Cell = {};
    for (const [part, all] of Object.entries(this.parts)) {
      Reflect.set(cell, part, all[index]);
    }
    return cell;
  }

  isUsed(index: number): boolean {
    return !!this.parts.isUsed?.[index];
  }

  isOpen(index: number): boolean {
    return !this.parts.solid?.[index];
  }

  isBare(): boolean {
    return !this.parts.solid && !this.parts.floorHeight;
  }

  hasWalls(): boolean {
    return !!this.parts.solid?.some(
      (solid) => solid?.kind === TileKind.Wall && !solid.isFloored,
    );
  }

  /** Makes a wall of every cell that nothing was put in. */
  fillEmpty(): void {
    const wall: Solid = {
      kind: TileKind.Wall,
      sides: Array(4).fill(undefined),
    };
    for (let i = 0; i < this.size; i++) {
      if (!this.isUsed(i)) this.set(i, "solid", wall);
    }
  }

  /** Most cells are as the one before, and share what was made for it. */
  mapCells<T>(make: (index: number) => T): T[] {
    const { width } = this.area;
    const own: unknown[][] = Object.values(this.parts);
    // These give pictures to the cells beside them.
    const lent = [this.parts.wall, this.parts.risers].filter((all) => !!all);
    const isRepeat = (i: number) =>
      i % width > 1 &&
      i % width < width - 1 &&
      own.every((all) => all[i] === all[i - 1]) &&
      lent.every((all) =>
        [i - 1, i + 1, i - width, i + width].every(
          (next) => all[next] === all[next - 1],
        ),
      );
    let made: T;
    return Array.from({ length: this.size }, (_, i) =>
      isRepeat(i) ? made : (made = make(i)),
    );
  }
}
