/** The engine's `Tile` for each cell of a storey, from the parts that were laid on it. */
import {
  NO_TILE,
  type Slab,
  type Tile,
  TileKind,
} from "../../../src/level/plan.js";
import { type Fixed, ONE, fromFixed } from "../../../src/numbers/fixed.js";
import { Problem } from "../../problem.js";
import type { CellGrid } from "./cell-grid.js";
import type { SlabPart } from "./cell-parts.js";
import { type LaidCell, raise } from "./heights.js";
import type { LazyTexture } from "./textures.js";
import { DECAL_NAMES } from "./vocabulary.js";

/** What the level gives to a cell that has none of its own. */
export interface Defaults {
  floor?: LazyTexture;
  ceiling?: LazyTexture;
  wall?: LazyTexture;
  /** For a wall that nothing else gives a picture. */
  anyWall: LazyTexture;
  riser?: LazyTexture;
  frame?: LazyTexture;
  sky?: LazyTexture;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
  /** There are storeys, staircases, lifts or areas, so that any floor may come to show a riser. */
  hasHeights: boolean;
  /** It is an upper storey, which covers only the cells that something was put in. */
  isUpper?: boolean;
}

/** A cell that an upper storey does not cover. */
const UNCOVERED: Tile = { kind: TileKind.Wall };

/** A plan's list of tiles, in which those that are alike share a number. */
export class TileList {
  readonly tiles: Tile[] = [];
  private readonly numbers = new Map<string, number>();
  private last = { tile: UNCOVERED, number: NO_TILE };

  numberOf(tile: Tile): number {
    if (tile === UNCOVERED) return NO_TILE;
    if (tile === this.last.tile) return this.last.number;
    const key = JSON.stringify(tile);
    if (!this.numbers.has(key))
      this.numbers.set(key, this.tiles.push(tile) - 1);
    this.last = { tile, number: this.numbers.get(key)! };
    return this.last.number;
  }
}

/** Row by row. */
export function tilesOf(grid: CellGrid, defaults: Defaults): Tile[] {
  const { floorHeight, ceilingHeight, solid, slabs } = grid.parts;
  const hasHeights =
    defaults.hasHeights ||
    (floorHeight ??
      ceilingHeight ??
      slabs ??
      defaults.floorHeight ??
      defaults.ceilingHeight) !== undefined ||
    solid?.some((one) => one?.wallHeight !== undefined);
  if (!hasHeights) return grid.mapCells((i) => tileAt(grid, i, defaults));
  const tiles = raisedTiles(grid, defaults);
  slabs?.forEach((parts, i) => {
    if (parts && tiles[i].slabs) checkSlabs(parts, tiles[i], defaults);
  });
  return tiles;
}

function tileAt(grid: CellGrid, index: number, defaults: Defaults): Tile {
  const cell = grid.cellAt(index);
  const { solid, under } = cell;
  const isDiagonal = solid?.diagonal !== undefined;
  const kind = !solid || solid.isFloored ? TileKind.Floor : solid.kind;
  const tile: Tile = { kind };
  if (solid) {
    const plain = under?.kind === solid.kind ? undefined : solid.plain;
    tile.texture = textureOf(
      solid.sides.map(
        (texture, side) =>
          texture ??
          plain ??
          under?.sides[side] ??
          grid.parts.wall?.[grid.neighboursOf(index)[side]] ??
          defaults.anyWall,
      ),
    );
    if (solid.rises) tile.rises = true;
    if (solid.light) tile.light = solid.light;
    if (solid.opacity !== undefined) tile.opacity = solid.opacity;
    if (isDiagonal) tile.diagonal = solid.diagonal;
  }
  if (DECAL_NAMES.some((name) => cell[name])) {
    tile.decals = DECAL_NAMES.map((name) => cell[name]?.() ?? 0);
  }
  if (kind === TileKind.Wall) {
    return isDiagonal
      ? { ...tile, floor: cell.floor?.(), ceiling: cell.ceiling?.() }
      : tile;
  }
  tile.floor = (cell.floor ?? defaults.floor)?.() ?? 0;
  // A bridge has over it what the cell below had.
  const isShared = defaults.isUpper && kind === TileKind.Floor;
  tile.ceiling = isShared
    ? cell.ceiling?.()
    : ((cell.ceiling ?? defaults.ceiling)?.() ?? 0);
  if (kind === TileKind.Floor && cell.slabs?.length)
    tile.slabs = cell.slabs.map(slabOf);
  if (kind === TileKind.Door || kind === TileKind.Grate) {
    tile.frame = (solid!.frame ?? defaults.frame)?.() ?? 0;
    tile.key = solid!.key ?? 0;
  }
  return tile;
}

function raisedTiles(grid: CellGrid, defaults: Defaults): Tile[] {
  const { parts } = grid;
  const wall = parts.under?.find((one) => one?.kind === TileKind.Wall);
  const usual =
    defaults.riser ?? defaults.wall ?? wall?.sides[0] ?? defaults.anyWall;
  const laid = grid.mapCells((i): LaidCell => {
    const isCovered = !defaults.isUpper || grid.isUsed(i);
    const tile = isCovered ? tileAt(grid, i, defaults) : UNCOVERED;
    const own = parts.solid?.[i];
    // The sides of a pit are its neighbours' risers, so those take its picture.
    if (isCovered)
      tile.texture ??= textureOf(
        grid
          .neighboursOf(i)
          .map(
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

      own: own ?? {},
      ceiling: () => parts.ceiling?.[i]?.(),
      top: () => own?.top?.(),
    };
  });
  return raise(laid, (i) => grid.neighboursOf(i), {
    ...(defaults.isUpper
      ? { floorHeight: 0 }
      : {
          floorHeight: defaults.floorHeight ?? 0,
          ceilingHeight: defaults.ceilingHeight ?? ONE,
        }),
    sky: defaults.sky?.() ?? 0,
  });
}

function textureOf(sides: LazyTexture[]): Tile["texture"] {
  const textures = sides.map((texture) => texture());
  const isUniform = textures.every((texture) => texture === textures[0]);
  return isUniform ? textures[0] : textures;
}

function slabOf({ bottom, top, texture, floor, ceiling }: SlabPart): Slab {
  return {
    bottom,
    top,
    texture: texture?.(),
    floor: floor?.(),
    ceiling: ceiling?.(),
  };
}

/** `buildLevel` would refuse these too, but could not say where they are written. */
function checkSlabs(slabs: SlabPart[], tile: Tile, { sky }: Defaults): void {
  const { floorHeight = 0, ceilingHeight = Infinity } = tile;
  const tiles = (height: Fixed) => Number(fromFixed(height).toFixed(3));
  const isRoofed = !tile.ceiling || tile.ceiling !== sky?.();
  slabs.forEach(({ bottom, top, place }, i) => {
    const fault =
      top <= floorHeight
        ? `is below its cell's floor, which is at ${tiles(floorHeight)}`
        : i > 0 && bottom < slabs[i - 1].top
          ? "overlaps the one below it"
          : isRoofed &&
            bottom >= ceilingHeight &&
            `is above its cell's ceiling, which is at ${tiles(ceilingHeight)}: give the cell or the level a higher "ceilingHeight", or a sky`;
    if (!fault) return;
    throw new Problem(
      place,
      `the slab from ${tiles(bottom)} to ${tiles(top)} ${fault}`,
    );
  });
}
