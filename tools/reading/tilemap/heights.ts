/** The heights of a level's cells, and what they make of its walls. docs/levels.md gives the rules. */
import {
  MAX_STEP,
  type Texture,
  type Tile,
  TileKind,
} from "../../../src/level/plan.js";
import type { Fixed } from "../../../src/numbers/fixed.js";

/** A cell as its layers left it. */
export interface LaidCell {
  /** It has no heights yet. */
  tile: Tile;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
  /** The heights that the wall, door or grate in it gives itself. */
  own: OwnHeights;
  /** What was drawn over a wall, and the picture on its top. Asked only of a wall that has a height. */
  ceiling(): Texture | undefined;
  top(): Texture | undefined;
}

export interface OwnHeights {
  wallHeight?: Fixed;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
}

/** What the level gives to a cell that has none of its own. */
export interface Ground {
  floorHeight: Fixed;
  /** An upper storey has none: the engine gives it the ceiling of the room that it is in. */
  ceilingHeight?: Fixed;
  sky: Texture;
}

/** Gives each cell's tile its heights. Maps for other games tell a wall's height in several ways. */
export function raise(
  cells: LaidCell[],
  neighboursOf: (index: number) => number[],
  ground: Ground,
): Tile[] {
  const tiles: Tile[] = [];
  cells.forEach((cell, i) => {
    tiles[i] = cell === cells[i - 1] ? tiles[i - 1] : withHeights(cell, ground);
  });
  const isSky = (ceiling?: Texture) => !!ceiling && ceiling === ground.sky;

  const heightOf = (index: number): Fixed | undefined => {
    const { own, floorHeight, ceiling } = cells[index];
    if (own.wallHeight !== undefined) return own.wallHeight;
    if ((floorHeight ?? own.ceilingHeight) === undefined) return undefined;
    const open = neighboursOf(index)
      .map((next) => tiles[next])
      .filter((tile) => tile?.kind === TileKind.Floor);
    const drawn = ceiling();
    const isOutdoors =
      drawn === undefined
        ? open.some((tile) => isSky(tile.ceiling)) ||
          (open.length === 0 && !!ground.sky)
        : isSky(drawn);
    if (isOutdoors && own.ceilingHeight !== undefined) return own.ceilingHeight;
    if (floorHeight === undefined) return undefined;
    // A height that is only that of the ground round a wall must not make a gap in it.
    const around = open.map((tile) => tile.floorHeight!);
    const rise = floorHeight - Math.max(ground.floorHeight, ...around);
    const isMeant = own.floorHeight !== undefined;
    return (isMeant ? rise > 0 : isOutdoors && rise > MAX_STEP)
      ? floorHeight
      : undefined;
  };

  return tiles.map((tile, i) => {
    const isWall =
      tile.kind === TileKind.Wall &&
      tile.texture &&
      tile.diagonal === undefined;
    const height = isWall ? heightOf(i) : undefined;
    if (height === undefined) return tile;
    const { top, ceiling, ceilingHeight } = cells[i];
    return { ...tile, height, floor: top(), ceiling: ceiling(), ceilingHeight };
  });
}

/** The engine stands a door, a grate or a diagonal wall on the floor beside it, unless it is told otherwise. */
function withHeights(cell: LaidCell, ground: Ground): Tile {
  const { tile, floorHeight, ceilingHeight, own } = cell;
  const height = tile.diagonal === undefined ? undefined : own.wallHeight;
  if (tile.kind === TileKind.Floor) {
    return {
      ...tile,
      height,
      floorHeight: floorHeight ?? ground.floorHeight,
      ceilingHeight: ceilingHeight ?? ground.ceilingHeight,
    };
  }
  if (tile.diagonal !== undefined)
    return { ...tile, height, floorHeight, ceilingHeight };
  if (tile.kind === TileKind.Wall) return tile;
  return { ...tile, floorHeight, ceilingHeight: own.ceilingHeight };
}
