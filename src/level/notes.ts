/**
 * What a tile takes from the cells round it on its own storey: a door its floor and
 * the way that it runs, a low wall its ceiling, a stairwell its landing's. Each
 * cell of each layer gets a note of that, so that it can then be built alone.
 */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, max } from "../numbers/integer.js";
import { NO_WORDS } from "../numbers/memory.js";
import { assemble } from "./assemble.js";
import { UNEVEN, draftTiles, headerOf } from "./draft.js";
import { hasTrait } from "./gaps.js";
import { CELL_FIXTURE, CELL_TILE, TRAIT_ALONG_Y } from "./layout.js";
import { cellIndex } from "./level.js";
import {
  BODY_HEIGHT,
  type CellsPlan,
  MAX_STEP,
  NO_TILE,
  STEP_X,
  STEP_Y,
  type Side,
  type Tile,
  TileKind,
} from "./plan.js";
import { wordsOf } from "./rows.js";
import {
  type Layer,
  type Zoned,
  type ZonedTile,
  forEachCell,
  layerAt,
} from "./zones.js";

/** A note's flags. Above them is a fixture's floor; or else the number, from 1, of the tile to take after. */
export const Note = Object.freeze({
  IsFixture: 1,
  IsAlongY: 2,
  /** Stairs or a lift come up here, so the storey has no floor. */
  IsWell: 4,
  /** The storey leaves out a diagonal's open half, or its solid one. */
  LacksOpenHalf: 8,
  LacksSolidHalf: 16,
  /** It is part of a building, whatever is over the ground: a doorway, a room's window, or a well within a room. */
  IsIndoors: 32,
  Shift: 8,
});

/** A note for each cell of each layer. `scratch` is memory that may be overwritten. */
export function takeNotes(
  zoned: Zoned,
  scratch?: ArrayBufferLike,
): Int32Array[] {
  const { plan, layers } = zoned;
  const notes = layers.map(() => wordsOf(plan.cells.length));
  if (layers.length > 1) noteWells(zoned, notes);
  layers.forEach((layer, i) => {
    if (noteNeighbours(zoned, layer, notes[i])) {
      noteFixtures(zoned, layer, notes[i], scratch);
    }
  });
  return notes;
}

/** The number of the tile in the next cell toward a side; `NO_TILE` off the map too. */
export function tileBeside(
  { plan: { width, height } }: Zoned,
  { cells }: Layer,
  at: number,
  side: Side,
): number {
  const x = (at % width) + STEP_X[side & 3];
  const y = idiv(at, width) + STEP_Y[side & 3];
  const isOff = x < 0 || y < 0 || x >= width || y >= height;
  return isOff ? NO_TILE : cells[y * width + x];
}

export function isUnderSky({ plan }: Zoned, { ceiling }: Tile): boolean {
  return Boolean(ceiling) && ceiling === plan.sky;
}

/** Of two floors, the one to take after: that under the sky, or else with the higher ceiling. */
function loftier(zoned: Zoned, best: number, next: number): number {
  const tile: Tile | undefined = zoned.tiles[next];
  if (tile?.kind !== TileKind.Floor) return best;
  const rank = (one: Tile) =>
    (one.ceilingHeight ?? ONE) + (isUnderSky(zoned, one) ? 64 * ONE : 0);
  return best === NO_TILE || rank(tile) > rank(zoned.tiles[best]) ? next : best;
}

/** Returns whether the layer has a door, a grate or a movable wall. */
function noteNeighbours(
  zoned: Zoned,
  layer: Layer,
  notes: Int32Array,
): boolean {
  const { plan, tiles, layers } = zoned;
  const isGround = layer === layers[0];
  let hasFixtures = false;
  for (let at = 0; at < notes.length; at++) {
    const tile: Tile | undefined = tiles[layer.cells[at]];
    if (!tile || notes[at]) continue;
    const { kind, diagonal } = tile;
    if (kind > TileKind.Wall) {
      hasFixtures = true;
      if (!isGround && isByRoom(zoned, layer, at)) notes[at] = Note.IsIndoors;
    } else if (diagonal !== undefined)
      notes[at] = diagonalNote(zoned, layer, at);
    else if (kind === TileKind.Floor) {
      if (!isGround && isFlanked(zoned, layer, at)) notes[at] = Note.IsIndoors;
    } else if (tile.height !== undefined || (isGround && plan.sky)) {
      let floor = NO_TILE;
      for (let side = 0; side < 4; side++) {
        floor = loftier(zoned, floor, tileBeside(zoned, layer, at, side));
      }
      notes[at] = (floor + 1) << Note.Shift;
      // The corners and the inside of a thick wall go on as it began.
      for (const last of floor === NO_TILE ? [at - 1, at - plan.width] : []) {
        const isSame = layer.cells[last] === layer.cells[at];
        if (isSame && !(notes[last] & Note.IsWell)) notes[at] ||= notes[last];
      }
    }
  }
  return hasFixtures;
}

function isByRoom(zoned: Zoned, layer: Layer, at: number): boolean {
  return [0, 1, 2, 3].some((side) => {
    const tile: Tile | undefined =
      zoned.tiles[tileBeside(zoned, layer, at, side)];
    if (tile?.kind !== TileKind.Floor || isUnderSky(zoned, tile)) return false;
    return (tile.ceiling ?? tile.ceilingHeight) !== undefined;
  });
}

/** Whether a cell is between two walls. */
function isFlanked(zoned: Zoned, layer: Layer, at: number): boolean {
  const isWall = (side: Side) => {
    const tile: Tile | undefined =
      zoned.tiles[tileBeside(zoned, layer, at, side)];
    return tile?.kind === TileKind.Wall && tile.height === undefined;
  };
  return (isWall(0) && isWall(2)) || (isWall(1) && isWall(3));
}

function diagonalNote(zoned: Zoned, layer: Layer, at: number): number {
  const { kind, height, diagonal = 0 } = zoned.tiles[layer.cells[at]];
  // The first two are by its solid half, and the others by its open half.
  const [a, b, c, d] = [0, 1, 2, 3].map((turn) =>
    tileBeside(zoned, layer, at, diagonal + turn),
  );
  const isGround = layer === zoned.layers[0];
  if (kind === TileKind.Floor) {
    const isEdge = !isGround && max(a, b) === NO_TILE && max(c, d) !== NO_TILE;
    return isEdge && height === undefined ? Note.LacksSolidHalf : 0;
  }
  const floor = loftier(zoned, loftier(zoned, NO_TILE, c), d);
  const isOutside = !isGround && floor === NO_TILE;
  return ((floor + 1) << Note.Shift) | (isOutside ? Note.LacksOpenHalf : 0);
}

/** Builds the layer as a level of its own, to learn what that makes of its fixtures. */
function noteFixtures(
  zoned: Zoned,
  layer: Layer,
  notes: Int32Array,
  scratch?: ArrayBufferLike,
): void {
  const { width, height, spawn } = zoned.plan;
  const uneven = zoned.tiles.length;
  const list = [
    ...zoned.tiles.map(asNeighbour),
    { kind: UNEVEN },
    { kind: TileKind.Wall },
  ];
  const cells = wordsOf(notes.length);
  for (let at = 0; at < cells.length; at++) {
    const isHole = layer.cells[at] === NO_TILE || notes[at] & Note.IsWell;
    cells[at] = isHole ? uneven : layer.cells[at];
  }
  const header = headerOf(width, height, spawn, {});
  const empty = { thingCount: 0, objects: NO_WORDS, placings: NO_WORDS };
  const level = assemble(
    { ...draftTiles(list), ...empty, header, cells },
    scratch,
  );
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, from = cellIndex(level, 0, y); x < width; x++, at++) {
      const cell = level.cells[from + x];
      if (!(cell & CELL_FIXTURE)) continue;
      notes[at] |=
        Note.IsFixture |
        (hasTrait(level, cell, TRAIT_ALONG_Y) ? Note.IsAlongY : 0) |
        ((level.floors[cell & CELL_TILE] ?? 0) << Note.Shift);
    }
  }
}

function asNeighbour(tile: ZonedTile): Tile {
  const { kind, diagonal, rise } = tile;
  if (diagonal === undefined) {
    return rise && kind === TileKind.Floor ? { kind: UNEVEN } : tile;
  }
  return { kind: UNEVEN, frame: (1 << diagonal) | (1 << ((diagonal + 1) & 3)) };
}

function noteWells(zoned: Zoned, notes: Int32Array[]): void {
  const { stairs = [], ramps = [], lifts = [] } = zoned.plan;
  for (const flight of [...stairs, ...ramps]) {
    const top = max(flight.from, flight.to);
    noteWell(zoned, notes, flight, top, false, flight.headroom === undefined);
  }
  for (const lift of lifts) {
    if (lift.floorTo === undefined) continue;
    noteWell(zoned, notes, lift, lift.floorTo, true, true);
  }
}

/**
 * Opens each storey that a flight or a lift comes up to, wherever a body on it
 * would meet that storey's floor. `wantsCeiling` is false if it has its own.
 */
function noteWell(
  zoned: Zoned,
  notes: Int32Array[],
  area: CellsPlan,
  top: Fixed,
  isLift: boolean,
  wantsCeiling: boolean,
): void {
  const { plan, layers, tiles } = zoned;
  for (let i = 1; i < layers.length; i++) {
    const layer = layers[i];
    const reaches = top >= layer.height - MAX_STEP;
    const landing = landingOf(zoned, layer, area);
    const isEnclosed = isRinged(zoned, layer, area);
    const opens =
      wantsCeiling &&
      landing !== NO_TILE &&
      (reaches || !isUnderSky(zoned, tiles[landing]));
    forEachCell(plan, area, (at) => {
      const own = layerAt(zoned, at, area.z);
      const step = tiles[layers[own].cells[at]];
      if (own >= i || step.kind !== TileKind.Floor) return;
      const floor = isLift
        ? top
        : layers[own].height + (step.floorHeight ?? 0) + (step.rise ?? 0);
      if (floor + ONE <= layer.height - layer.thickness) return;
      const over = layer.cells[at];
      // A flight that stops short, as half of a winding stair does, has a well only if it needs one.
      const ceiling = layers[own].height + (step.ceilingHeight ?? ONE);
      const isNeeded = reaches || top + BODY_HEIGHT > ceiling;
      if (
        over === NO_TILE
          ? opens && isNeeded
          : reaches && isBareFloor(tiles[over])
      ) {
        const after = over === NO_TILE ? landing : over;
        const indoors = isEnclosed || over !== NO_TILE ? Note.IsIndoors : 0;
        notes[i][at] = Note.IsWell | indoors | ((after + 1) << Note.Shift);
      }
    });
  }
}

/** Whether a storey has a tile all round a rectangle. */
function isRinged({ plan }: Zoned, { cells }: Layer, area: CellsPlan): boolean {
  const { x, y, width = 1, height = 1 } = area;
  const isHole = (u: number, v: number) =>
    u >= 0 && u < plan.width && cells[v * plan.width + u] === NO_TILE;
  for (let u = x; u < x + width; u++) {
    if (isHole(u, y - 1) || isHole(u, y + height)) return false;
  }
  for (let v = y; v < y + height; v++) {
    if (isHole(x - 1, v) || isHole(x + width, v)) return false;
  }
  return true;
}

/** Whether a tile is a floor that is no step, lift or diagonal. */
function isBareFloor(tile: ZonedTile): boolean {
  return (
    tile.kind === TileKind.Floor && tile.diagonal === undefined && !tile.isZoned
  );
}

/** The tile of a storey that is beside a rectangle, and can be walked on to; or `NO_TILE`. */
function landingOf(zoned: Zoned, layer: Layer, area: CellsPlan): number {
  let floor = NO_TILE;
  let door = NO_TILE;
  forEachCell(zoned.plan, area, (at) => {
    for (let side = 0; side < 4; side++) {
      const next = tileBeside(zoned, layer, at, side);
      floor = loftier(zoned, floor, next);
      if (zoned.tiles[next]?.kind === TileKind.Door) door = next;
    }
  });
  return floor === NO_TILE ? door : floor;
}
