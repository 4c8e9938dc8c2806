/** The finished cells of all a level's storeys, and what can be asked of them before it is built. */
import {
  type LevelPlan,
  MAX_STEP,
  type StoreyPlan,
  type Tile,
  TileKind,
} from "../../../src/level/plan.js";
import { type Fixed, ONE } from "../../../src/numbers/fixed.js";
import type { Context } from "./context.js";
import type { CellGrid } from "./cell-grid.js";
import { type LaidStorey, makeRoom } from "./storeys.js";
import type { LazyTexture } from "./textures.js";
import { type Defaults, TileList, tilesOf } from "./tiles.js";

export class Cells {
  readonly plan: Pick<
    LevelPlan,
    "width" | "height" | "cells" | "tiles" | "border" | "storeys"
  >;
  /** The ground first. */
  private readonly storeys: StoreyPlan[];

  /** `usualCeiling` is for a level that names no ceiling picture. */
  constructor(
    [{ grid: ground }, ...others]: LaidStorey[],
    { textures, level, sky }: Context,
    usualCeiling: LazyTexture | undefined,
    hasZones: boolean,
  ) {
    const upper = others.filter(({ grid }) => grid.parts.isUsed);
    const wall = textures.surface(level, "wallTexture", "wall1");
    const ceiling = textures.surface(level, "ceilingTexture", "ceiling");
    const defaults: Defaults = {
      hasHeights: hasZones || upper.length > 0,
      floorHeight: level.length("floorHeight"),
      ceilingHeight: level.length("ceilingHeight"),
      sky: sky.texture,
      riser: textures.surface(level, "riser", "wall1"),
      floor: textures.surface(level, "floorTexture", "floor"),
      ceiling: ceiling ?? usualCeiling,
      frame: textures.surface(level, "frame", "frame"),
      wall,
      anyWall:
        wall ?? ground.parts.wall?.find(Boolean) ?? textures.named("wall1"),
    };
    const list = new TileList();
    const numbered = (grid: CellGrid, isUpper = false) =>
      Int32Array.from(tilesOf(grid, { ...defaults, isUpper }), (tile) =>
        list.numberOf(tile),
      );

    makeRoom(ground, upper, defaults.ceilingHeight ?? ONE);
    const cells = numbered(ground);
    const firstWall = list.tiles.findIndex(
      ({ kind, texture, decals, light, height, diagonal }) =>
        kind === TileKind.Wall &&
        texture &&
        (decals ?? light ?? height ?? diagonal) === undefined,
    );
    const ownBorder = textures.surface(level, "border", "wall1");
    const border =
      firstWall >= 0 && !ownBorder
        ? firstWall
        : list.numberOf({
            kind: TileKind.Wall,
            texture: (ownBorder ?? defaults.anyWall)(),
          });
    const storeys = upper.map(({ grid, height, thickness }) => {
      // Over a wall there is no room whose ceiling a floor could share.
      for (let i = 0; ceiling && i < grid.size; i++) {
        const isOnWall = grid.isUsed(i) && grid.isOpen(i) && !ground.isOpen(i);
        if (isOnWall && !grid.parts.ceiling?.[i])
          grid.set(i, "ceiling", ceiling);
      }
      return { height, thickness, cells: numbered(grid, true) };
    });
    const { width, height } = ground.area;
    this.plan = { width, height, cells, tiles: list.tiles, border };
    if (storeys.length > 0) this.plan.storeys = storeys;
    this.storeys = [{ height: 0, cells }, ...storeys];
  }

  /** That of the highest storey that covers a cell, up to a height. Undefined off the map. */
  tileAt(x: number, y: number, z: Fixed = 0): Tile | undefined {
    return this.stackAt(x, y).findLast(({ base }) => base <= Math.max(z, 0))
      ?.tile;
  }

  /** Whether an upper storey is within a step of the top of something that climbs between two heights. */
  hasLanding(from: Fixed, to: Fixed): boolean {
    return this.storeys.some(
      ({ height }) => height > from && height <= to + MAX_STEP,
    );
  }

  /** The height of each floor in a cell. A door's is undefined, if it takes that of the floor beside it. */
  floorsAt(x: number, y: number): (Fixed | undefined)[] {
    return this.stackAt(x, y).flatMap(({ base, tile }) => {
      const { kind, floorHeight, height, diagonal, slabs = [] } = tile;
      if (kind === TileKind.Wall && diagonal === undefined)
        return height === undefined ? [] : [base + height];
      if (kind !== TileKind.Floor && floorHeight === undefined)
        return [undefined];
      return [floorHeight ?? 0, ...slabs.map(({ top }) => top)].map(
        (floor) => base + floor,
      );
    });
  }

  private stackAt(x: number, y: number) {
    const { width, height, tiles } = this.plan;
    if (!(x >= 0 && y >= 0 && x < width && y < height)) return [];
    return this.storeys
      .map(({ height, cells }) => ({
        base: height,
        tile: tiles[cells[y * width + x]],
      }))
      .filter(({ tile }) => tile);
  }
}
