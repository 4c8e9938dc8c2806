/** The cells of a level while its layers are laid on each other. */
import { STEP_X, STEP_Y, type Tile, TileKind } from "../../src/level/plan.js";
import type { Look } from "./looks.js";
import type { Area } from "./drawing.js";
import type { Paint, Solid } from "./meaning.js";

/** What the map gives to a cell that has none of its own. */
export interface Defaults extends Pick<Paint, "floor" | "ceiling" | "wall"> {
  frame?: Look;
  border?: Look;
  /** For a wall that nothing else gives a picture. */
  plainWall: Look;
}

interface GridCell extends Paint {
  /** Something other than a ceiling was put here. */
  isUsed?: boolean;
  /** The last solid here that had a picture for every side. */
  under?: Solid;
}

export class CellGrid {
  private readonly cells: GridCell[];

  constructor(readonly area: Area) {
    this.cells = Array.from({ length: area.width * area.height }, () => ({}));
  }

  /** The cell at the file's coordinates, unless they are outside the map. */
  at(x: number, y: number): GridCell | undefined {
    const { area } = this;
    const [column, row] = [x - area.x, y - area.y];
    const isInside = column >= 0 && column < area.width && row >= 0;
    return isInside ? this.cells[row * area.width + column] : undefined;
  }

  paint(cell: GridCell, { solid, floor, ceiling, wall }: Paint): void {
    cell.solid = solid ?? cell.solid;
    if (solid && !solid.sides.includes(undefined)) cell.under = solid;
    cell.floor = floor ?? cell.floor;
    cell.ceiling = ceiling ?? cell.ceiling;
    cell.wall = wall ?? cell.wall;
  }

  hasWalls(): boolean {
    return this.cells.some(({ solid }) => solid?.kind === TileKind.Wall);
  }

  /** Makes a wall of every cell that nothing was put in. */
  fillEmpty(): void {
    const wall: Solid = {
      kind: TileKind.Wall,
      sides: Array(4).fill(undefined),
    };
    for (const cell of this.cells) if (!cell.isUsed) cell.solid ??= wall;
  }

  /** The part of a plan that is its cells. */
  finish(defaults: Defaults) {
    const { x, y, width, height } = this.area;
    const anyWall =
      defaults.wall ??
      this.cells.find((cell) => cell.wall)?.wall ??
      defaults.plainWall;
    const tiles: Tile[] = [];
    const numbers = new Map<string, number>();
    const numberOf = (tile: Tile) => {
      const key = Object.values(tile).join();
      if (!numbers.has(key)) numbers.set(key, tiles.push(tile) - 1);
      return numbers.get(key) as number;
    };

    const cells = Uint32Array.from(this.cells, (cell, i) => {
      const [column, row] = [x + (i % width), y + Math.floor(i / width)];
      const { solid, under } = cell;
      const plain = under?.kind === solid?.kind ? undefined : solid?.plain;
      const sides = solid?.sides.map(
        (look, side) =>
          look ??
          plain ??
          under?.sides[side] ??
          this.at(column + STEP_X[side], row + STEP_Y[side])?.wall ??
          anyWall,
      );
      return numberOf(tileOf(cell, sides, defaults));
    });
    const first = tiles.findIndex(
      ({ kind, texture }) => kind === TileKind.Wall && texture,
    );
    const border =
      first >= 0 && !defaults.border
        ? first
        : numberOf({
            kind: TileKind.Wall,
            texture: (defaults.border ?? anyWall)(),
          });
    return { width, height, cells, tiles, border };
  }
}

function tileOf(cell: GridCell, sides: Look[] | undefined, defaults: Defaults) {
  const {
    kind = TileKind.Floor,
    key,
    frame = defaults.frame,
  } = cell.solid ?? {};
  const tile: Tile = { kind };
  if (sides) {
    const textures = sides.map((look) => look());
    const isUniform = textures.every((texture) => texture === textures[0]);
    tile.texture = isUniform ? textures[0] : textures;
  }
  if (kind === TileKind.Wall) return tile;
  tile.floor = (cell.floor ?? defaults.floor)?.() ?? 0;
  tile.ceiling = (cell.ceiling ?? defaults.ceiling)?.() ?? 0;
  if (kind === TileKind.Door || kind === TileKind.Grate) {
    tile.frame = frame?.() ?? 0;
    tile.key = key ?? 0;
  }
  return tile;
}
