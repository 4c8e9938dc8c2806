/** The kernels that turn a draft's cells and tiles into a level's. */
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { min } from "../numbers/integer.js";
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
 * Fills `level.cells` with flags and the draft's tile numbers, which it finds in
 * `level.owners`. Returns the number of fixtures; the floor that a push wall can
 * slide over counts too. @kernel
 */
export function markCells(level: Level, draft: DraftTiles): number {
  const { width, height, stride, cells, owners } = level;
  cells.fill(CELL_WALL | (draft.floors.length - 1), 0, cells.length);
  let fixtures = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = cellIndex(level, 0, y); x < width; x++, at++) {
      const tile = owners[y * width + x];
      const kind = kindOf(draft, tile);
      if (kind === TileKind.Floor) cells[at] = tile;
      else if (kind === TileKind.Wall || kind === UNEVEN)
        cells[at] = CELL_WALL | tile;
      else cells[at] = CELL_FIXTURE | tile;
      if (cells[at] & CELL_FIXTURE) fixtures++;
    }
  }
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
  const { width, height, cells, owners, fixtureCount } = level;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (cells[cellIndex(level, x, y)] & CELL_FIXTURE) {
        placeFixture(level, draft, x, y);
      }
    }
  }
  for (let tile = 0; tile < draft.floors.length; tile++) {
    copyTile(level, fixtureCount + tile, draft, tile, 0);
  }
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    cells[at] =
      cell & CELL_FIXTURE ? CELL_FIXTURE | owners[at] : cell + fixtureCount;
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

function placeFixture(level: Level, draft: DraftTiles, x: Cell, y: Cell): void {
  const { stride, cells, tiles } = level;
  const at = cellIndex(level, x, y);
  const fixture = level.owners[at];
  const ground = groundBeside(level, draft, at);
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

/** The lowest floor beside a cell. With none, that of a fixture already placed beside it, or 0. */
function groundBeside(level: Level, draft: DraftTiles, at: number): Fixed {
  if (level.floors.length === 0) return 0;
  let lowest = UNSET;
  let otherwise = 0;
  for (let side = 0; side < 4; side++) {
    const next = at + STEP_X[side] + STEP_Y[side] * level.stride;
    const cell = level.cells[next];
    if (kindOf(draft, cell) === TileKind.Floor) {
      lowest = min(lowest, draft.floors[cell & CELL_TILE]);
    } else if (next < at && cell & CELL_FIXTURE) {
      otherwise = level.floors[level.owners[next]];
    }
  }
  return lowest === UNSET ? otherwise : lowest;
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
