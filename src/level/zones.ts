/**
 * Gives each step of a staircase or a ramp, each lift and each area tiles of its
 * own. Heights and textures belong to tiles, so that is what lets them differ from
 * the cells round them.
 */
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { CELL_TILE, MAX_RISE } from "./layout.js";
import {
  type CellsPlan,
  FLOOR_THICKNESS,
  type LevelPlan,
  NO_TILE,
  Side,
  type StairsPlan,
  type Tile,
  TileKind,
} from "./plan.js";

/** A tile, and what a zone has made of it. */
export interface ZonedTile extends Tile {
  /** It is a step, or part of a lift among storeys. */
  isZoned?: boolean;
  /** How much higher a ramp's top edge is than its floor, and the side that the edge is on. */
  rise?: Fixed;
  toward?: Side;
  /** The height that a lift goes down to. */
  sinksTo?: Fixed;
}

/** The ground, or a storey. */
export interface Layer {
  readonly height: Fixed;
  readonly thickness: Fixed;
  readonly cells: ArrayLike<number>;
}

export interface Zoned {
  readonly plan: LevelPlan;
  /** The ground, and then each storey. */
  readonly layers: readonly Layer[];
  readonly tiles: readonly ZonedTile[];
  /** On the ground, each tile from this one on belongs to a lift or an area. */
  readonly firstOwned: number;
}

export const TOO_MANY_TILES = `the level has more than ${CELL_TILE} doors, grates, movable walls and kinds of tile`;

/** The largest level, eight times over. */
const MAX_ZONED_CELLS = 1 << 21;

export function zone(plan: LevelPlan): Zoned {
  const { stairs = [], ramps = [], lifts = [], areas = [] } = plan;
  const zones = [...stairs, ...ramps, ...lifts, ...areas];
  if (zones.length === 0) {
    const { tiles } = plan;
    return { plan, layers: layersOf(plan), tiles, firstOwned: tiles.length };
  }
  checkCover(zones);
  const layers = layersOf(plan).map((layer) => {
    const cells = new Int16Array(allocate(layer.cells.length * 2));
    cells.set(layer.cells);
    return { ...layer, cells };
  });
  const tiles: ZonedTile[] = plan.tiles.slice();
  const zoned = { plan, layers, tiles, firstOwned: 0 };

  /** The cells of a rectangle that shared a tile come to share a new one. `change` is told the height of the tile's layer. */
  const retile = (
    area: CellsPlan,
    layerOf: (cell: number) => number,
    change: (tile: ZonedTile, height: Fixed, cell: number) => ZonedTile,
  ) => {
    const copies = new Map<number, number>();
    forEachCell(plan, area, (at) => {
      const layer = layerOf(at);
      const { cells, height } = layers[layer];
      const key = cells[at] * layers.length + layer;
      cells[at] =
        copies.get(key) ?? tiles.push(change(tiles[cells[at]], height, at)) - 1;
      copies.set(key, cells[at]);
      if (tiles.length > CELL_TILE) throw new RangeError(TOO_MANY_TILES);
    });
  };
  const layerUnder = (area: CellsPlan) => (at: number) =>
    layerAt(zoned, at, area.z);

  for (const flight of stairs) {
    forEachRow(flight, (row, i, last) => {
      const floor = last === 0 ? flight.to : heightAlong(flight, i, last);
      retile(row, layerUnder(flight), (tile, height) =>
        stepOf(tile, floor - height, 0, flight),
      );
    });
  }
  for (const ramp of ramps) {
    forEachRow(ramp, (row, i, last) => {
      const near = heightAlong(ramp, i, last + 1);
      const far = heightAlong(ramp, i + 1, last + 1);
      retile(row, layerUnder(ramp), (tile, height, at) => {
        checkRamp(plan, tile, abs(far - near), at);
        return stepOf(tile, min(near, far) - height, far - near, ramp);
      });
    });
  }
  for (const lift of layers.length > 1 ? lifts : []) {
    const { floorTo: sinksTo } = lift;
    retile(lift, layerUnder(lift), (tile) =>
      like(tile, { isZoned: true, sinksTo }),
    );
  }
  zoned.firstOwned = tiles.length;
  for (const area of [...lifts, ...areas]) {
    retile(
      area,
      () => 0,
      (tile) => tile,
    );
  }
  return zoned;
}

function layersOf({ cells, storeys = [] }: LevelPlan): Layer[] {
  return [
    { height: 0, thickness: 0, cells },
    ...storeys.map(({ height, thickness = FLOOR_THICKNESS, cells }) => ({
      height,
      thickness,
      cells,
    })),
  ];
}

function checkCover(zones: readonly CellsPlan[]): void {
  let covered = 0;
  for (const { width = 1, height = 1 } of zones) covered += width * height;
  if (covered > MAX_ZONED_CELLS) {
    throw new RangeError(
      `the level's staircases, lifts and areas add up to more than ${MAX_ZONED_CELLS} cells`,
    );
  }
}

/** A cell's place in the plan's `cells`, in words. */
export function nameCell({ width }: LevelPlan, at: number): string {
  return `cell (${at % width}, ${idiv(at, width)})`;
}

export function forEachCell(
  plan: LevelPlan,
  { x, y, width = 1, height = 1 }: CellsPlan,
  visit: (at: number) => void,
): void {
  for (let row = y; row < y + height; row++) {
    const start = row * plan.width + x;
    for (let at = start; at < start + width; at++) visit(at);
  }
}

/** The layer whose tile a height means in a cell: the highest that is not above it, or the lowest that is no wall. */
export function layerAt(zoned: Zoned, at: number, z?: Fixed): number {
  const { layers, tiles } = zoned;
  let found = 0;
  for (let i = 1; i < layers.length; i++) {
    const { cells, height, thickness } = layers[i];
    if (cells[at] === NO_TILE) continue;
    const underside =
      height + min(tiles[cells[at]].floorHeight ?? 0, 0) - thickness;
    const isInWall = isFullWall(tiles[layers[found].cells[at]]);
    if (isInWall || (z !== undefined && z >= underside)) found = i;
  }
  return found;
}

/** Whether a tile is a wall that fills its cell, and has no top. */
export function isFullWall({ kind, height, diagonal }: Tile): boolean {
  return kind === TileKind.Wall && (height ?? diagonal) === undefined;
}

/** Visits the rows of cells from the first step, which is number 0, to the last. */
function forEachRow(
  { x, y, width = 1, height = 1, toward }: StairsPlan,
  visit: (row: CellsPlan, number: number, last: number) => void,
): void {
  const last: Cell = (toward & 1 ? height : width) - 1;
  for (let i = 0; i <= last; i++) {
    const along = toward < Side.West ? i : last - i;
    const row =
      toward & 1 ? { x, y: y + along, width } : { x: x + along, y, height };
    visit(row, i, last);
  }
}

function heightAlong({ from, to }: StairsPlan, i: number, of: number): Fixed {
  return from + idiv((to - from) * i, of);
}

/** A tile that differs from another in a few ways. On XS a copy would take a slot for every field. */
export function like(tile: ZonedTile, change: Partial<ZonedTile>): ZonedTile {
  return Object.setPrototypeOf(change, tile);
}

/** `climb` is how far the floor goes up toward the flight's end, within the step. */
function stepOf(
  tile: Tile,
  floorHeight: Fixed,
  climb: Fixed,
  { toward, headroom }: StairsPlan,
): ZonedTile {
  const step: Partial<ZonedTile> = { isZoned: true, floorHeight };
  const rise = abs(climb);
  if (rise > 0) {
    step.rise = rise;
    step.toward = climb > 0 ? toward : toward ^ 2;
  }
  if (headroom !== undefined)
    step.ceilingHeight = floorHeight + rise + headroom;
  return like(tile, step);
}

function checkRamp(plan: LevelPlan, tile: Tile, rise: Fixed, at: number): void {
  const ramp = `the ramp in ${nameCell(plan, at)}`;
  if (tile.kind > TileKind.Wall) {
    throw new RangeError(`${ramp} is in a door, a grate or a movable wall`);
  }
  if (rise > MAX_RISE) {
    throw new RangeError(`${ramp} rises by 16 tiles or more in one cell`);
  }
}

/** The heights of the floor and ceiling in the first floor cell of a lift, in a level with no shapes. */
export function restOf(
  { plan, layers: [{ cells }], tiles }: Zoned,
  lift: CellsPlan,
): [Fixed, Fixed] | undefined {
  let rest: [Fixed, Fixed] | undefined;
  forEachCell(plan, lift, (at) => {
    const tile = tiles[cells[at]];
    if (tile.kind !== TileKind.Floor) return;
    rest ??= [tile.floorHeight ?? 0, tile.ceilingHeight ?? ONE];
  });
  return rest;
}
