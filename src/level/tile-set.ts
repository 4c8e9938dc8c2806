/** Turns composed cells into tiles, each of which it keeps once. */
import { BLEND_FULL } from "../numbers/colour.js";
import { FIXED_BITS, ONE, fromFixed } from "../numbers/fixed.js";
import { idiv, max } from "../numbers/integer.js";
import {
  type Column,
  type Cladding,
  type Opening,
  hasPanel,
  hasSides,
  isOpen,
  looksSame,
  sideOf,
} from "./column.js";
import { type Composed, faultIn } from "./compose.js";
import { cornerOfCell } from "./corners.js";
import { writeTile } from "./draft.js";
import { type Gap, MAX_GAPS } from "./gaps.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  FLAT_CEILING,
  FLAT_FLOOR,
  HAS_HEIGHTS,
  Shape,
  TILE_CEILING,
  TILE_FIELDS,
  TILE_FLOOR,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_DECALS,
  TRAIT_DIAGONAL,
  TRAIT_ON_WALL,
  TRAIT_PARAPET,
  TRAIT_RAMP,
  TRAIT_RISES,
  TRAIT_STACKED,
} from "./layout.js";
import type { Level } from "./level.js";
import { Note } from "./notes.js";
import { MAX_HEIGHT, TileKind } from "./plan.js";
import { Rows } from "./rows.js";
import { TOO_MANY_TILES, type Zoned, isFullWall } from "./zones.js";

/** A row is a tile's fields, then its shape's, and then these. */
const SHAPE = TILE_FIELDS;
const FLOOR = SHAPE + Shape.Fields;
const CEILING = FLOOR + 1;
/** What keeps the tiles of an area from being shared with other cells. */
const OWNER = FLOOR + 2;
/** A fixture's corner, as `fixtureX` reads it; or else 0. */
const FIXTURE = FLOOR + 3;
const WORDS = FLOOR + 4;

/** Until `numberTiles`, a word has the number of its tile's row. */
export class TileSet {
  readonly rows = new Rows(WORDS);
  /** Those of a level's header that the tiles call for. */
  flags = 0;

  get count(): number {
    return this.rows.count;
  }

  addWall(cladding: Cladding, owner: number): Gap {
    this.start(cladding, owner);
    this.rows.row[TILE_TRAITS] |= TileKind.Wall;
    return CELL_WALL | this.add();
  }

  /** Returns the cell's word. */
  addCell(zoned: Zoned, at: number, cell: Composed, owner: number): Gap {
    const [first, second] = cell.columns;
    checkCell(zoned, at, cell);
    const { width } = zoned.plan;
    const place = cornerOfCell(at % width, idiv(at, width));
    if (!second) {
      const isOnWall = isFullWall(zoned.tiles[zoned.layers[0].cells[at]]);
      if (isOnWall && first.gaps.length > 0) first.gaps[0].isOnWall = true;
      return this.addStack(first, 0, owner, place);
    }
    const isFirstMain = lowestFloor(first) < lowestFloor(second);
    const [main, other] = isFirstMain ? [first, second] : [second, first];
    const half = this.addStack(other, main.gaps.length, owner, place);
    if (main.gaps.length === 0) return half;
    const corner = isFirstMain ? cell.corner ^ 2 : cell.corner;
    return this.addStack(main, 0, owner, place, half, corner);
  }

  private addStack(
    column: Column,
    firstNumber: number,
    owner: number,
    place: number,
    half?: Gap,
    corner = 0,
  ): Gap {
    const { row } = this.rows;
    const { gaps, over } = column;
    const last = gaps[gaps.length - 1];
    if (!last) return this.addWall(over, owner);
    // A lone door is as in any level: the painter finds the wall beside it.
    const isLone = gaps.length === 1 && over.isJamb === true;
    const isOwnWall =
      last.isSky ||
      (hasPanel(last)
        ? isLone
        : !hasSides(over) || looksSame(last.under, over));
    let above = isOwnWall ? undefined : this.addWall(over, owner);
    for (let n = gaps.length - 1; n >= 0; n--) {
      const gap = gaps[n];
      this.start(gap.under, owner);
      writeGap(row, gap, gaps.length > 1);
      row[SHAPE + Shape.Number] = firstNumber + n;
      if (above !== undefined) {
        row[TILE_TRAITS] |= TRAIT_STACKED;
        row[SHAPE + Shape.Above] = above;
      }
      if (n === 0 && half !== undefined) {
        row[TILE_TRAITS] |= TRAIT_DIAGONAL;
        row[SHAPE + Shape.Half] = half;
        row[SHAPE + Shape.Corner] = corner;
      }
      const isFixture = gap.note & Note.IsFixture;
      if (isFixture) row[FIXTURE] = place;
      above = this.add() | (isFixture && CELL_FIXTURE);
    }
    return above!;
  }

  private start(cladding: Cladding, owner: number): void {
    const { row } = this.rows;
    row.fill(0);
    for (let side = 0; side < 4; side++) {
      row[side] = sideOf(cladding, side);
      row[SHAPE + Shape.Decals + side] = cladding.decals?.[side] ?? 0;
      if (cladding.decals?.[side]) row[TILE_TRAITS] = TRAIT_DECALS;
    }
    row[SHAPE + Shape.Light] = cladding.light ?? 0;
    row[CEILING] = ONE;
    row[OWNER] = owner;
  }

  private add(): number {
    const { row } = this.rows;
    const isPlain =
      row[FLOOR] === 0 &&
      row[CEILING] === ONE &&
      !(row[TILE_TRAITS] & (TRAIT_RISES | TRAIT_RAMP | TRAIT_STACKED));
    this.flags |=
      (row[TILE_FLOOR] && FLAT_FLOOR) |
      (row[TILE_CEILING] && FLAT_CEILING) |
      (isPlain ? 0 : HAS_HEIGHTS);
    const number = this.rows.add();
    if (number > CELL_TILE) throw new RangeError(TOO_MANY_TILES);
    return number;
  }
}

function writeGap(row: Int32Array, gap: Opening, isInStack: boolean): void {
  const { tile, floor, ceiling, isSky } = gap;
  const decals = row[TILE_TRAITS];
  if (tile && hasPanel(gap)) {
    writeTile(row, 0, tile);
    const shows =
      ((tile.opacity ?? ONE) * BLEND_FULL + (ONE >> 1)) >> FIXED_BITS;
    row[SHAPE + Shape.Clarity] = BLEND_FULL - shows;
  } else if (tile?.rise) {
    row[TILE_TRAITS] = TRAIT_RAMP;
    row[SHAPE + Shape.Rise] = tile.rise;
    row[SHAPE + Shape.Toward] = tile.toward!;
  } else if (!tile && !isOpen(gap)) row[TILE_TRAITS] = TileKind.Wall;
  row[TILE_TRAITS] |=
    decals |
    (gap.note & Note.IsAlongY && TRAIT_ALONG_Y) |
    (gap.isOnWall && !hasPanel(gap) ? TRAIT_ON_WALL : 0) |
    (gap.isTop && isSky ? TRAIT_PARAPET : 0);
  row[TILE_FLOOR] = gap.floorTexture;
  row[TILE_CEILING] = gap.ceilingTexture;
  row[FLOOR] = floor;
  row[CEILING] = isInStack && !isSky ? max(floor, ceiling) : ceiling;
}

/** The main half of a diagonal cell is the one whose lowest open floor is lower. */
function lowestFloor({ gaps }: Column): number {
  return gaps.find(isOpen)?.floor ?? (gaps.length > 0 ? 2 : 3) * MAX_HEIGHT;
}

function checkCell(zoned: Zoned, at: number, { columns }: Composed): void {
  const gaps = columns.flatMap((column) => column.gaps);
  if (gaps.length > MAX_GAPS) {
    throw faultIn(
      zoned,
      at,
      `has more than ${MAX_GAPS} gaps and changes of texture, one above another`,
    );
  }
  for (const { floor, ceiling, isSky, tile } of gaps) {
    const top = floor + (tile?.rise ?? 0);
    if (
      max(top, isSky ? top : ceiling) >
        MAX_HEIGHT + (tile && tile.kind > TileKind.Wall ? ONE : 0) ||
      floor < 0 - MAX_HEIGHT
    ) {
      throw faultIn(
        zoned,
        at,
        `has a floor or a ceiling more than ${fromFixed(MAX_HEIGHT)} tiles from 0`,
      );
    }
    if (tile?.rise && !isSky && top > ceiling) {
      throw faultIn(
        zoned,
        at,
        "has a ramp that runs into what is over it: give the ramp headroom, or a higher ceiling",
      );
    }
  }
}

/** Numbers the tiles, with the fixtures first. Returns how many of those there are. @kernel */
export function numberTiles(set: TileSet): number {
  const { words, values, count } = set.rows;
  let fixtures = 0;
  for (let n = 0; n < count; n++) {
    if (words[n * WORDS + FIXTURE] !== 0) values[n] = fixtures++;
  }
  for (let n = 0, next = fixtures; n < count; n++) {
    if (words[n * WORDS + FIXTURE] === 0) values[n] = next++;
  }
  return fixtures;
}

function renumbered(set: TileSet, word: Gap): Gap {
  return (word & ~CELL_TILE) | set.rows.values[word & CELL_TILE];
}

/** @kernel */
export function renumberCells(set: TileSet, cells: Uint16Array): void {
  for (let at = 0; at < cells.length; at++) {
    cells[at] = renumbered(set, cells[at]);
  }
}

/** @kernel */
export function copyTiles(set: TileSet, level: Level): void {
  const { words, values, count } = set.rows;
  const { tiles, shapes } = level;
  for (let n = 0, from = 0; n < count; n++, from += WORDS) {
    const tile = values[n];
    const at = tile * Shape.Fields;
    for (let i = 0; i < TILE_FIELDS; i++)
      tiles[tile * TILE_FIELDS + i] = words[from + i];
    for (let i = 0; i < Shape.Fields; i++)
      shapes[at + i] = words[from + SHAPE + i];
    if (words[from + TILE_TRAITS] & TRAIT_STACKED) {
      shapes[at + Shape.Above] = renumbered(set, shapes[at + Shape.Above]);
    }
    if (words[from + TILE_TRAITS] & TRAIT_DIAGONAL) {
      shapes[at + Shape.Half] = renumbered(set, shapes[at + Shape.Half]);
    }
    if (tile < level.fixtureCount) level.corners[tile] = words[from + FIXTURE];
    if (level.floors.length === 0) continue;
    level.floors[tile] = words[from + FLOOR];
    level.ceilings[tile] = words[from + CEILING];
  }
}
