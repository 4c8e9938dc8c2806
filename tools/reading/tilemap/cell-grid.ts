/** The cells of a level while its layers are laid on each other. */
import {
  STEP_X,
  STEP_Y,
  type Tile,
  TileKind,
} from "../../../src/level/plan.js";
import { ONE } from "../../../src/numbers/fixed.js";
import type { Rectangle } from "./tile-map.js";
import { type LaidCell, raise } from "./heights.js";
import type { LazyTexture } from "./textures.js";
import type { CellParts, Solid } from "./cell-parts.js";

/** What the map gives to a cell that has none of its own. */
export interface Defaults extends Omit<CellParts, "solid" | "risers"> {
  sky?: LazyTexture;
  riser?: LazyTexture;
  /** There are staircases, lifts or areas, so that any floor may come to show a riser. */
  hasZones: boolean;
  frame?: LazyTexture;
  border?: LazyTexture;
  /** For a wall that nothing else gives a picture. */
  plainWall: LazyTexture;
}

/** The last of each part that was laid on a cell. */
interface Cell extends CellParts {
  /** The last solid here that had a picture for every side. */
  under?: Solid;
}

export class CellGrid {
  /** Each part of every cell, row by row. An object for each cell would take four times as much. */
  private readonly parts: { [P in keyof Cell]: Cell[P][] } = {};
  /** 1 where something other than a ceiling was put. */
  private readonly used: Uint8Array;

  constructor(readonly area: Rectangle) {
    this.used = new Uint8Array(area.width * area.height);
  }

  /** The number of the cell at the file's coordinates, or −1 if they are outside the map. */
  indexOf(x: number, y: number): number {
    const { width, height } = this.area;
    const [column, row] = [x - this.area.x, y - this.area.y];
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    return isInside ? row * width + column : -1;
  }

  lay(index: number, laid: CellParts, isUse: boolean): void {
    for (const part in laid) {
      this.set(index, part as keyof CellParts, laid[part as keyof CellParts]);
    }
    const { solid } = laid;
    if (solid && !solid.sides.includes(undefined))
      this.set(index, "under", solid);
    if (isUse) this.used[index] = 1;
  }

  isBare(): boolean {
    return !this.parts.solid && !this.parts.floorHeight;
  }

  hasWalls(): boolean {
    return !!this.parts.solid?.some((solid) => solid?.kind === TileKind.Wall);
  }

  /** Makes a wall of every cell that nothing was put in. */
  fillEmpty(): void {
    const wall: Solid = {
      kind: TileKind.Wall,
      sides: Array(4).fill(undefined),
    };
    this.used.forEach((isUsed, i) => {
      if (!isUsed && !this.parts.solid?.[i]) this.set(i, "solid", wall);
    });
  }

  isOpen(index: number): boolean {
    return !this.parts.solid?.[index];
  }

  /** The part of a plan that is its cells. */
  finish(defaults: Defaults) {
    const { width, height } = this.area;
    const { parts } = this;
    const anyWall =
      defaults.wall ?? parts.wall?.find(Boolean) ?? defaults.plainWall;
    const tiles: Tile[] = [];
    const numbers = new Map<string, number>();
    let last: { tile?: Tile; number: number } = { number: 0 };
    const numberOf = (tile: Tile) => {
      if (tile === last.tile) return last.number;
      const key = JSON.stringify(tile);
      if (!numbers.has(key)) numbers.set(key, tiles.push(tile) - 1);
      last = { tile, number: numbers.get(key)! };
      return last.number;
    };

    const cells = Uint32Array.from(
      this.hasHeights(defaults)
        ? this.raisedTiles(defaults, anyWall)
        : this.mapCells((i) => this.tileAt(i, defaults, anyWall)),
      numberOf,
    );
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

  /** Most cells are as the one before, and share what was made for it. */
  private mapCells<T>(make: (index: number) => T): T[] {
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
    return Array.from(this.used, (_, i) =>
      isRepeat(i) ? made : (made = make(i)),
    );
  }

  private hasHeights(defaults: Defaults): boolean {
    const { floorHeight, ceilingHeight, solid } = this.parts;
    return (
      defaults.hasZones ||
      (floorHeight ??
        ceilingHeight ??
        defaults.floorHeight ??
        defaults.ceilingHeight) !== undefined ||
      !!solid?.some((one) => one?.wallHeight !== undefined)
    );
  }

  /** In the order of `Side`; −1 beyond the edge. */
  private neighboursOf(index: number): number[] {
    const { x, y, width } = this.area;
    const [column, row] = [x + (index % width), y + Math.floor(index / width)];
    return STEP_X.map((dx, side) =>
      this.indexOf(column + dx, row + STEP_Y[side]),
    );
  }

  private tileAt(
    index: number,
    defaults: Defaults,
    anyWall: LazyTexture,
  ): Tile {
    const cell: Cell = {};
    for (const [part, all] of Object.entries(this.parts)) {
      Reflect.set(cell, part, all[index]);
    }
    const { solid, under } = cell;
    const plain = under?.kind === solid?.kind ? undefined : solid?.plain;
    const sides = solid?.sides.map(
      (texture, side) =>
        texture ??
        plain ??
        under?.sides[side] ??
        this.parts.wall?.[this.neighboursOf(index)[side]] ??
        anyWall,
    );
    return tileOf(cell, sides, defaults);
  }

  private raisedTiles(defaults: Defaults, anyWall: LazyTexture): Tile[] {
    const { parts } = this;
    const wall = parts.under?.find((one) => one?.kind === TileKind.Wall);
    const usual = defaults.riser ?? defaults.wall ?? wall?.sides[0] ?? anyWall;
    const laid = this.mapCells((i): LaidCell => {
      const tile = this.tileAt(i, defaults, anyWall);
      const own = parts.solid?.[i];
      // The sides of a pit are its neighbours' risers, so those take its picture.
      tile.texture ??= textureOf(
        this.neighboursOf(i).map(
          (next, side) =>
            parts.risers?.[i]?.[side] ??
            parts.risers?.[next]?.[side] ??
            parts.wall?.[i] ??
            usual,
        ),
      );
      return {
        tile,
        floorHeight: parts.floorHeight?.[i],
        ceilingHeight: parts.ceilingHeight?.[i],
        peak: parts.peak?.[i],
        own: own ?? {},
        ceiling: () => parts.ceiling?.[i]?.(),
        top: () => own?.top?.() ?? [tile.texture!].flat()[0],
      };
    });
    return raise(laid, (i) => this.neighboursOf(i), {
      floorHeight: defaults.floorHeight ?? 0,
      ceilingHeight: defaults.ceilingHeight ?? ONE,
      ceiling: defaults.ceiling?.() ?? 0,
      sky: defaults.sky?.() ?? 0,
    });
  }

  private set<P extends keyof Cell>(index: number, part: P, value: Cell[P]) {
    if (value === undefined) return;
    const parts = this.parts as Record<P, Cell[P][]>;
    (parts[part] ??= Array(this.used.length).fill(undefined))[index] = value;
  }
}

function textureOf(sides: LazyTexture[]): Tile["texture"] {
  const textures = sides.map((texture) => texture());
  const isUniform = textures.every((texture) => texture === textures[0]);
  return isUniform ? textures[0] : textures;
}

function tileOf(
  cell: Cell,
  sides: LazyTexture[] | undefined,
  defaults: Defaults,
) {
  const {
    kind = TileKind.Floor,
    key,
    frame = defaults.frame,
  } = cell.solid ?? {};
  const tile: Tile = { kind };
  if (sides) tile.texture = textureOf(sides);
  if (cell.solid?.rises) tile.rises = true;
  if (kind === TileKind.Wall) return tile;
  tile.floor = (cell.floor ?? defaults.floor)?.() ?? 0;
  tile.ceiling = (cell.ceiling ?? defaults.ceiling)?.() ?? 0;
  if (kind === TileKind.Door || kind === TileKind.Grate) {
    tile.frame = frame?.() ?? 0;
    tile.key = key ?? 0;
  }
  return tile;
}
