/** Brings one source's light up to date: first finds the cells that it sees, then swaps old for new. */
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import type { Cell } from "../numbers/fixed.js";
import { EMPTY_BOX } from "../world/box.js";
import type { World } from "../world/world.js";
import {
  DARK,
  DISCS,
  LIT_ROWS,
  MAX_LIGHT_RADIUS,
  MAX_WATCHED,
  ROWS,
  SCRATCH_WORDS,
  SEEN_ROWS,
  SHINE_BRIGHTNESS_SHIFT,
  SHINE_CELL,
  SHINE_RADIUS_SHIFT,
  SHINE_Y_SHIFT,
  SHOWN,
  type Shine,
  WANTED,
  WATCHED,
  WATCH_LIST,
  shineRow,
} from "./source.js";
import { Sweep } from "./sweep.js";

export interface Relighter {
  /** Starts on the source at word `at`, dropping any other. */
  start(pool: Int32Array, at: number): void;
  /** Does about `work` at most. Returns what is left of it once it has finished, and −1 before. */
  advance(work: number): number;
}

/** In the units of `Sweep`. */
const ROW_WORK = 2;
const SHINE_WORK = 4;
const FINISH_WORK = 4;

// In the scratch words.
const NEW_SEEN = ROWS;
const WALLS = ROWS * 2 + 1;

/** Past every row of a level. */
const NO_ROW = 0x7fff;

/**
 * `onRoom` is told when a cell that may have refused light has lost some. The state is in
 * variables, which XS reads faster than properties.
 */
export function createRelighter(world: World, onRoom: () => void): Relighter {
  let pool: Int32Array;
  let cells: Uint16Array;
  let source = 0;
  let next: Shine = DARK;
  let stride = 0;
  /** The index of cell (0, 0). */
  let origin = 0;
  /** The corner of the square that `ROWS` covers. */
  let left: Cell = 0;
  let top: Cell = 0;
  /** The next row to swap. */
  let row: Cell = 0;

  const isOpaque = (x: Cell, y: Cell): boolean => {
    const cell = cells[y * stride + x + origin];
    if (cell < CELL_FIXTURE) return false;
    if (cell >= CELL_WALL) return true;
    watch(pool, source, cell & CELL_TILE, world.fixtures.boxes);
    return world.isOpaque(x, y);
  };

  const mark = (x: Cell, y: Cell): void => {
    const cell = cells[y * stride + x + origin];
    if (cell >= CELL_WALL) {
      // A wall is shaded by the cell before it, and needs no light of its own.
      pool[WALLS + y - top] |= 1 << (x - left);
    } else if (cell < CELL_FIXTURE || !world.isOpaque(x, y)) {
      pool[NEW_SEEN + y - top] |= 1 << (x - left);
    }
  };
  const sweep = new Sweep(isOpaque, mark);

  function start(words: Int32Array, at: number): void {
    const level = world.level;
    pool = words;
    source = at;
    cells = level.cells;
    stride = level.stride;
    origin = stride + 1;
    pool.fill(0, 0, SCRATCH_WORDS);
    pool[at + WATCHED] = 0;
    sweep.waiting = 0;

    next = pool[at + WANTED];
    const x = next & SHINE_CELL;
    const y = (next >> SHINE_Y_SHIFT) & SHINE_CELL;
    left = x - MAX_LIGHT_RADIUS;
    top = y - MAX_LIGHT_RADIUS;
    if (
      next >> SHINE_BRIGHTNESS_SHIFT === 0 ||
      !level.contains(x, y) ||
      isOpaque(x, y)
    ) {
      next = DARK;
    } else {
      sweep.start(x, y, radiusOf(next));
      mark(x, y);
    }
    row = rowAfter(-1, next, pool[at + SHOWN]);
  }

  function advance(work: number): number {
    if (sweep.waiting > 0) {
      work = sweep.advance(work);
      if (sweep.waiting > 0) return -1;
    }
    const last = pool[source + SHOWN];
    const lastTop = ((last >> SHINE_Y_SHIFT) & SHINE_CELL) - MAX_LIGHT_RADIUS;
    for (; row !== NO_ROW; row = rowAfter(row, next, last)) {
      let gone = 0;
      let sawBefore = 0;
      if (row >= lastTop && row < lastTop + ROWS) {
        gone = pool[source + LIT_ROWS + row - lastTop];
        sawBefore = pool[source + SEEN_ROWS + row - lastTop];
      }
      let come = 0;
      let sees = 0;
      const at = row - top;
      if (at >= 0 && at < ROWS) {
        // Light spills one cell past what is seen, which softens the edges of shadows.
        sees = pool[NEW_SEEN + at];
        const above = at > 0 ? pool[NEW_SEEN + at - 1] : 0;
        come =
          sees | (sees << 1) | (sees >> 1) | above | pool[NEW_SEEN + at + 1];
        come &= DISCS[radiusOf(next) * ROWS + at] & ~pool[WALLS + at];
        pool[at] = come;
      }
      if (next === last) {
        const kept = gone & come & ~(sees ^ sawBefore);
        gone ^= kept;
        come ^= kept;
      }
      if ((work -= ROW_WORK + workOf(gone) + workOf(come)) < 0) return -1;
      // Both in one tick, so that no cell blinks.
      const light = world.light;
      if (gone && shineRow(light, stride, last, row, gone, sawBefore, -1))
        onRoom();
      const refused = come && shineRow(light, stride, next, row, come, sees, 1);
      if (refused !== 0) {
        pool[at] ^= refused;
        pool[source + WATCHED] = MAX_WATCHED + 1;
      }
    }
    if (work < FINISH_WORK) return -1;
    pool.copyWithin(source + LIT_ROWS, 0, ROWS * 2);
    pool[source + SHOWN] = next;
    return work - FINISH_WORK;
  }

  return { start, advance };
}

function radiusOf(shine: Shine): Cell {
  return (shine >> SHINE_RADIUS_SHIFT) & 0xf;
}

/** The first row after `row` that either shine reaches. */
function rowAfter(row: Cell, a: Shine, b: Shine): Cell {
  const inA = nextRowOf(a, row + 1);
  const inB = a === b ? inA : nextRowOf(b, row + 1);
  return inA < inB ? inA : inB;
}

function nextRowOf(shine: Shine, row: Cell): Cell {
  const y = (shine >> SHINE_Y_SHIFT) & SHINE_CELL;
  const radius = (shine >> SHINE_RADIUS_SHIFT) & 0xf;
  if (shine === DARK || row > y + radius) return NO_ROW;
  return row < y - radius ? y - radius : row;
}

/** What `shineRow` costs: it goes from the lowest bit to the highest. */
function workOf(bits: number): number {
  if (bits === 0) return 0;
  const width = Math.clz32(bits & (0 - bits)) - Math.clz32(bits) + 1;
  return SHINE_WORK + width + (width >> 1);
}

/** Notes that a source's light depends on a fixture as it is now. */
function watch(
  pool: Int32Array,
  source: number,
  fixture: number,
  boxes: Int32Array,
): void {
  const count = pool[source + WATCHED];
  if (count < MAX_WATCHED) {
    pool[source + WATCH_LIST + count] =
      (fixture << 1) | (boxes[fixture] === EMPTY_BOX ? 1 : 0);
  }
  pool[source + WATCHED] = count + 1;
}

/** Whether a fixture that a source's light met has opened or shut since. */
export function isStale(
  pool: Int32Array,
  source: number,
  boxes: Int32Array,
): boolean {
  const count = pool[source + WATCHED];
  if (count > MAX_WATCHED) return true;
  for (let i = 0; i < count; i++) {
    const entry = pool[source + WATCH_LIST + i];
    if ((boxes[entry >> 1] === EMPTY_BOX) !== ((entry & 1) === 1)) return true;
  }
  return false;
}
