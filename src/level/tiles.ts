/** The kernels that turn a draft's cells and tiles into a level's. */
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { min } from "../numbers/integer.js";
import { cornerOfCell } from "./corners.js";
import { type DraftTiles, UNEVEN, UNSET } from "./draft.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  FLAT_CEILING,
  FLAT_FLOOR,
  HAS_HEIGHTS,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_FRAME,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KIND,
  TRAIT_RISES,
} from "./layout.js";
import { type Level, cellIndex } from "./level.js";
import {
  MAX_STEP,
  PUSH_REACH,
  STEP_X,
  STEP_Y,
  Side,
  TileKind,
} from "./plan.js";

/** The kind of the tile that a cell's word, or a tile's number, stands for. */
function kindOf(draft: DraftTiles, cell: number): TileKind {
  return (
    draft.tiles[(cell & CELL_TILE) * TILE_FIELDS + TILE_TRAITS] & TRAIT_KIND
  );
}

/**
 * Gives `level.cells`, which start as the draft's, their border and their flags.
 * Returns the number of fixtures; the floor that a push wall can slide over counts
 * too. @kernel
 */
export function markCells(level: Level, draft: DraftTiles): number {
  const { width, height, stride, cells } = level;
  const border = CELL_WALL | (draft.floors.length - 1);
  let fixtures = 0;
  // From the end, so that no cell is overwritten before it has been moved.
  let end = cells.length;
  for (let y = height - 1; y >= 0; y--) {
    const first = cellIndex(level, 0, y);
    cells.fill(border, first + width, end);
    end = first;
    for (let x = width - 1; x >= 0; x--) {
      let cell = cells[y * width + x];
      const kind = kindOf(draft, cell);
      if (kind === TileKind.Wall || kind === UNEVEN) cell |= CELL_WALL;
      else if (kind !== TileKind.Floor) cell |= CELL_FIXTURE;
      if (cell & CELL_FIXTURE) fixtures++;
      cells[first + x] = cell;
    }
  }
  cells.fill(border, 0, end);
  for (let at = 0; at < cells.length; at++) {
    if (kindOf(draft, cells[at]) !== TileKind.PushWall) continue;
    for (let side = 0; side < 4; side++) {
      const step = STEP_X[side] + STEP_Y[side] * stride;
      for (let n = 1, track = at + step; n <= PUSH_REACH; n++, track += step) {
        if (kindOf(draft, cells[track]) !== TileKind.Floor) break;
        if (!(cells[track] & CELL_FIXTURE)) fixtures++;
        cells[track] |= CELL_FIXTURE;
      }
    }
  }
  return fixtures;
}

/** The flags of a level's header that its tiles call for. @kernel */
export function flagsOf(draft: DraftTiles): number {
  const { tiles, floors, ceilings } = draft;
  let flags = 0;
  for (let tile = 0; tile < floors.length; tile++) {
    const at = tile * TILE_FIELDS;
    if (tiles[at + TILE_FLOOR]) flags |= FLAT_FLOOR;
    if (tiles[at + TILE_CEILING]) flags |= FLAT_CEILING;
    const isPlain =
      (floors[tile] === 0 || floors[tile] === UNSET) &&
      (ceilings[tile] === ONE || ceilings[tile] === UNSET) &&
      !(tiles[at + TILE_TRAITS] & TRAIT_RISES);
    if (!isPlain) flags |= HAS_HEIGHTS;
  }
  return flags;
}

/** Writes a tile for each fixture, and then the draft's; and numbers the cells to match. @kernel */
export function placeTiles(level: Level, draft: DraftTiles): void {
  const { width, height, cells, fixtureCount } = level;
  for (let y = 0, fixture = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cells[cellIndex(level, x, y)] & CELL_FIXTURE) {
        placeFixture(level, draft, fixture++, x, y);
      }
    }
  }
  for (let tile = 0; tile < draft.floors.length; tile++) {
    copyTile(level, fixtureCount + tile, draft, tile, 0);
  }
  for (let at = 0, fixture = 0; at < cells.length; at++) {
    const cell = cells[at];
    cells[at] =
      cell & CELL_FIXTURE ? CELL_FIXTURE | fixture++ : cell + fixtureCount;
  }
}

/** `ground` is the floor's height if the tile does not give one. Returns the floor's height. */
function copyTile(
  level: Level,
  to: number,
  draft: DraftTiles,
  from: number,
  ground: Fixed,
): Fixed {
  for (let i = 0; i < TILE_FIELDS; i++) {
    level.tiles[to * TILE_FIELDS + i] = draft.tiles[from * TILE_FIELDS + i];
  }
  const floor = draft.floors[from] === UNSET ? ground : draft.floors[from];
  if (level.floors.length > 0) {
    const ceiling = draft.ceilings[from];
    level.floors[to] = floor;
    level.ceilings[to] = ceiling === UNSET ? floor + ONE : ceiling;
  }
  return floor;
}

function placeFixture(
  level: Level,
  draft: DraftTiles,
  fixture: number,
  x: Cell,
  y: Cell,
): void {
  const { stride, cells, tiles } = level;
  const at = cellIndex(level, x, y);
  level.corners[fixture] = cornerOfCell(x, y);
  const ground = groundBeside(level, draft, fixture, at);
  const floor = copyTile(level, fixture, draft, cells[at] & CELL_TILE, ground);

  // A panel runs between the two neighbours that are most like walls.
  const northSouth =
    jamb(draft, cells[at - stride], Side.South, floor) +
    jamb(draft, cells[at + stride], Side.North, floor);
  const eastWest =
    jamb(draft, cells[at - 1], Side.East, floor) +
    jamb(draft, cells[at + 1], Side.West, floor);
  const first = fixture * TILE_FIELDS;
  if (northSouth > eastWest) tiles[first + TILE_TRAITS] |= TRAIT_ALONG_Y;

  // A rising door is a ceiling that has come down, which open sky cannot do.
  const isUnderSky = level.sky > 0 && tiles[first + TILE_CEILING] === level.sky;
  if (isUnderSky && tiles[first + TILE_TRAITS] & TRAIT_RISES) {
    tiles[first + TILE_CEILING] = tiles[first];
  }
}

/** The lowest floor beside a fixture's cell. With none, that of a fixture to its north or west, or 0. */
function groundBeside(
  level: Level,
  draft: DraftTiles,
  fixture: number,
  at: number,
): Fixed {
  const { cells, stride, floors } = level;
  if (floors.length === 0) return 0;
  let lowest = UNSET;
  for (let side = 0; side < 4; side++) {
    const cell = cells[at + STEP_X[side] + STEP_Y[side] * stride];
    if (kindOf(draft, cell) === TileKind.Floor) {
      lowest = min(lowest, draft.floors[cell & CELL_TILE]);
    }
  }
  if (lowest !== UNSET) return lowest;
  const before = cells[at - stride] & CELL_FIXTURE ? at - stride : at - 1;
  if (!(cells[before] & CELL_FIXTURE)) return 0;
  for (let i = before; i < at; i++) if (cells[i] & CELL_FIXTURE) fixture--;
  return floors[fixture];
}

/** How like a wall one side of a cell is, from a floor beside it: 0 to 4. */
function jamb(
  draft: DraftTiles,
  cell: number,
  side: Side,
  floor: Fixed,
): number {
  const kind = kindOf(draft, cell);
  if (kind === TileKind.Floor) {
    return draft.floors[cell & CELL_TILE] - floor > MAX_STEP ? 4 : 0;
  }
  if (kind === UNEVEN) {
    const solidSides =
      draft.tiles[(cell & CELL_TILE) * TILE_FIELDS + TILE_FRAME];
    return solidSides & (1 << side) ? 4 : 1;
  }
  return kind === TileKind.Door || kind === TileKind.Grate ? 2 : 4;
}
