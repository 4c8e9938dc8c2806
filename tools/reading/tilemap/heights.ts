/** The heights of a level's cells, and what they make of its walls. docs/levels.md gives the rules. */
import {
  MAX_HEIGHT,
  MAX_STEP,
  type Texture,
  type Tile,
  TileKind,
} from "../../../src/level/plan.js";
import { type Fixed, ONE } from "../../../src/numbers/fixed.js";

/** A cell as its layers left it. */
export interface LaidCell {
  /** A wall's has only its kind and texture. */
  tile: Tile;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
  /** The highest that its stairs or lift go. */
  peak?: Fixed;
  /** The heights that the wall, door or grate in it gives itself. */
  own: OwnHeights;
  /** What was drawn over a wall, and the picture on its top. Asked only of a wall that has a height. */
  ceiling(): Texture | undefined;
  top(): Texture;
}

export interface OwnHeights {
  wallHeight?: Fixed;
  floorHeight?: Fixed;
  ceilingHeight?: Fixed;
}

/** What the level gives to a cell that has none of its own. */
export interface Ground {
  floorHeight: Fixed;
  ceilingHeight: Fixed;
  ceiling: Texture;
  sky: Texture;
}

/**
 * Gives each cell's tile its heights. The engine's wall hides all that is behind
 * it, so a wall with a height becomes a raised floor.
 */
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
  const openBeside = (index: number) =>
    neighboursOf(index)
      .map((next) => tiles[next])
      .filter((tile) => tile?.kind === TileKind.Floor);

  /** A wall has the ceiling of the floor beside it: the sky, or else the highest. */
  const roofOf = (index: number): Partial<Tile> => {
    const open = openBeside(index).sort(
      (a, b) => b.ceilingHeight! - a.ceilingHeight!,
    );
    const like = open.find(({ ceiling }) => isSky(ceiling)) ?? open[0];
    const cell = cells[index];
    return {
      ceiling:
        cell.ceiling() ?? like?.ceiling ?? (ground.sky || ground.ceiling),
      ceilingHeight:
        cell.ceilingHeight ?? like?.ceilingHeight ?? ground.ceilingHeight,
    };
  };

  const givenTop = (index: number): Fixed | undefined => {
    const { own, floorHeight } = cells[index];
    if (own.wallHeight !== undefined) return own.wallHeight;
    if ((floorHeight ?? own.ceilingHeight) === undefined) return undefined;
    const isOutdoors = isSky(roofOf(index).ceiling);
    if (isOutdoors && own.ceilingHeight !== undefined) return own.ceilingHeight;
    if (floorHeight === undefined) return undefined;
    // A height that is only that of the ground round a wall must not make a gap in it.
    const around = openBeside(index).map((tile) => tile.floorHeight!);
    const rise = floorHeight - Math.max(ground.floorHeight, ...around);
    const isMeant = own.floorHeight !== undefined;
    return (isMeant ? rise > 0 : isOutdoors && rise > MAX_STEP)
      ? floorHeight
      : undefined;
  };

  /** As tall as it would be drawn, and too tall to be climbed. */
  const usualTop = (index: number) => {
    let top = ground.ceilingHeight;
    for (const next of neighboursOf(index)) {
      if (tiles[next]?.kind !== TileKind.Floor) continue;
      const { floorHeight = 0, ceilingHeight = ONE, ceiling } = tiles[next];
      const floor = Math.max(floorHeight, cells[next].peak ?? floorHeight);
      top = Math.max(top, ceilingHeight, isSky(ceiling) ? floor + ONE : top);
    }
    return Math.min(top, MAX_HEIGHT);
  };

  const isWall = ({ kind, texture }: Tile) => kind === TileKind.Wall && texture;
  const tops = tiles.map((tile, i) => (isWall(tile) ? givenTop(i) : undefined));
  // Buildings must show over the plain walls that stand before them.
  const hasSkyline = tops.some(
    (top, i) => top !== undefined && top > ONE && isSky(roofOf(i).ceiling),
  );
  return tiles.map((tile, i) => {
    if (tile.diagonal !== undefined) {
      const isInSkyline = hasSkyline && isSky(tile.ceiling);
      const height =
        cells[i].own.wallHeight ?? (isInSkyline ? usualTop(i) : undefined);
      return { ...tile, height };
    }
    if (!isWall(tile) || (tops[i] === undefined && !hasSkyline)) return tile;
    const roof = roofOf(i);
    if (tops[i] === undefined && !isSky(roof.ceiling)) return tile;
    return {
      ...tile,
      ...roof,
      kind: TileKind.Floor,
      floor: cells[i].top(),
      floorHeight: tops[i] ?? usualTop(i),
    };
  });
}

/** The engine stands a door or grate on the floor beside it, unless it is told otherwise. */
function withHeights(cell: LaidCell, ground: Ground): Tile {
  const { tile, floorHeight, ceilingHeight, own } = cell;
  if (tile.kind === TileKind.Wall) return tile;
  if (tile.kind !== TileKind.Floor) {
    return { ...tile, floorHeight, ceilingHeight: own.ceilingHeight };
  }
  return {
    ...tile,
    floorHeight: floorHeight ?? ground.floorHeight,
    ceilingHeight: ceilingHeight ?? ground.ceilingHeight,
  };
}
