/**
 * Gives each step of a staircase, each lift and each area tiles of its own.
 * Heights and textures belong to tiles, so that is what lets them differ from
 * the cells round them.
 */
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { CELL_TILE } from "./layout.js";
import {
  type CellsPlan,
  type LevelPlan,
  Side,
  type StairsPlan,
  type Tile,
  TileKind,
} from "./plan.js";

export interface Zoned {
  readonly cells: ArrayLike<number>;
  readonly tiles: readonly Tile[];
}

export const TOO_MANY_TILES = `the level has more than ${CELL_TILE} doors, grates, movable walls and kinds of tile`;

/** The largest level, eight times over. */
const MAX_ZONED_CELLS = 1 << 21;

export function zone(plan: LevelPlan): Zoned {
  const { stairs = [], lifts = [], areas = [] } = plan;
  if (stairs.length + lifts.length + areas.length === 0) return plan;
  let covered = 0;
  for (const { width = 1, height = 1 } of [...stairs, ...lifts, ...areas]) {
    covered += width * height;
  }
  if (covered > MAX_ZONED_CELLS) {
    throw new RangeError(
      `the level's staircases, lifts and areas add up to more than ${MAX_ZONED_CELLS} cells`,
    );
  }
  const cells = new Uint16Array(allocate(plan.cells.length * 2));
  cells.set(plan.cells);
  const tiles = plan.tiles.slice();

  /** The cells of a rectangle that shared a tile come to share a new one. */
  const retile = (area: CellsPlan, change: (tile: Tile) => Tile) => {
    const { x, y, width = 1, height = 1 } = area;
    const copies = new Map<number, number>();
    for (let row = y; row < y + height; row++) {
      const start = row * plan.width + x;
      for (let at = start; at < start + width; at++) {
        const old = cells[at];
        cells[at] = copies.get(old) ?? tiles.push(change(tiles[old])) - 1;
        copies.set(old, cells[at]);
      }
    }
    if (tiles.length > CELL_TILE) throw new RangeError(TOO_MANY_TILES);
  };

  for (const flight of stairs) {
    forEachStep(flight, (step, floorHeight) =>
      retile(step, (tile) => stepOf(tile, floorHeight, flight.headroom)),
    );
  }
  for (const area of [...lifts, ...areas]) retile(area, (tile) => tile);
  return { cells, tiles };
}

function forEachStep(
  { x, y, width = 1, height = 1, toward, from, to }: StairsPlan,
  visit: (step: CellsPlan, floorHeight: Fixed) => void,
): void {
  const last: Cell = (toward & 1 ? height : width) - 1;
  for (let i = 0; i <= last; i++) {
    const along = toward < Side.West ? i : last - i;
    visit(
      toward & 1 ? { x, y: y + along, width } : { x: x + along, y, height },
      last === 0 ? to : from + idiv((to - from) * i, last),
    );
  }
}

function stepOf(tile: Tile, floorHeight: Fixed, headroom?: Fixed): Tile {
  const step: Tile = Object.setPrototypeOf({ floorHeight }, tile);
  if (headroom === undefined) return step;
  return Object.setPrototypeOf({ ceilingHeight: floorHeight + headroom }, step);
}

/** The heights of the floor and ceiling in the first floor cell of a lift. */
export function restOf(
  plan: LevelPlan,
  { cells, tiles }: Zoned,
  { x, y, width = 1, height = 1 }: CellsPlan,
): [Fixed, Fixed] {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const tile = tiles[cells[row * plan.width + column]];
      if (tile.kind !== TileKind.Floor) continue;
      return [tile.floorHeight ?? 0, tile.ceilingHeight ?? ONE];
    }
  }
  throw new RangeError(`the lift at cell (${x}, ${y}) has no floor`);
}
