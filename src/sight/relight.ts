/** Brings one source's light up to date: first finds the cells that it sees, then swaps old for new. */
import { CELL_FIXTURE, CELL_TILE, CELL_WALL } from "../level/layout.js";
import type { Cell } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { EMPTY_BOX } from "../world/box.js";
import type { World } from "../world/world.js";
import {
  DARK,
  LIT_ROWS,
  MAX_LIGHT_RADIUS,
  MAX_WATCHED,
  ROWS,
  SHINE_BRIGHTNESS_SHIFT,
  SHINE_CELL,
  SHINE_PLACE,
  SHINE_RADIUS,
  SHINE_RADIUS_SHIFT,
  SHINE_Y_SHIFT,
  SHOWN,
  type Shine,
  WANTED,
  WATCHED,
  WATCH_LIST,
} from "./source.js";
import { MAX_SWAP_GAP, Swap } from "./swap.js";
import { Sweep } from "./sweep.js";

export interface Relighter {
  /** Starts on the source at word `at`, dropping any other. */
  start(pool: Int32Array, at: number): void;
  /** Does at most `work`. Returns what is left of it once it has finished, and −1 before. */
  advance(work: number): number;
}

/** In the units of `Sweep`. */
const CELL_WORK = 6;
const SWAP_WORK = 36;
const FINISH_WORK = 5;

/** To clear masks with: on XS, `fill` and `copyWithin` make doubles, and `set` does not. */
const NO_CELLS = new Int32Array(ROWS);

/**
 * `onRoom` is told when a cell that may have refused light has lost some. The
 * state is in variables, which XS reads faster than properties.
 */
export function createRelighter(world: World, onRoom: () => void): Relighter {
  const masks = new Int32Array(allocate(ROWS * 12), 0, ROWS * 2);
  const walls = new Int32Array(masks.buffer, ROWS * 8, ROWS);
  const swap = new Swap(masks, walls);
  let pool: Int32Array;
  let source = 0;
  let fresh: Shine = DARK;
  /** A source that has jumped goes out in one swap, and comes on in another. */
  let jumped = false;

  let cells: Uint16Array;
  let stride = 0;
  /** The index of cell (0, 0). */
  let origin = 0;
  /** The corner of the masks. */
  let left: Cell = 0;
  let top: Cell = 0;

  const isOpaque = (x: Cell, y: Cell): boolean => {
    const cell = cells[y * stride + x + origin];
    if (cell < CELL_FIXTURE) return false;
    if (cell >= CELL_WALL) return true;
    sweep.credit -= CELL_WORK;
    watch(pool, source, cell & CELL_TILE, world.fixtures.boxes);
    return world.isOpaque(x, y);
  };

  const mark = (x: Cell, y: Cell): void => {
    const cell = cells[y * stride + x + origin];
    if (cell >= CELL_WALL) {
      walls[y - top] |= 1 << (x - left);
    } else if (cell < CELL_FIXTURE || !world.isOpaque(x, y)) {
      masks[ROWS + y - top] |= 1 << (x - left);
    }
  };
  const sweep: Sweep = new Sweep(isOpaque, mark, CELL_WORK);

  function start(words: Int32Array, at: number): void {
    const level = world.level;
    pool = words;
    source = at;
    cells = level.cells;
    stride = level.stride;
    origin = stride + 1;
    masks.set(NO_CELLS, ROWS);
    walls.set(NO_CELLS);
    pool[at + WATCHED] = 0;
    sweep.waiting = 0;

    fresh = pool[at + WANTED];
    const x = fresh & SHINE_CELL;
    const y = (fresh >> SHINE_Y_SHIFT) & SHINE_CELL;
    if (
      fresh >> SHINE_BRIGHTNESS_SHIFT &&
      level.contains(x, y) &&
      !isOpaque(x, y)
    ) {
      left = x - MAX_LIGHT_RADIUS;
      top = y - MAX_LIGHT_RADIUS;
      masks[ROWS + MAX_LIGHT_RADIUS] = 1 << MAX_LIGHT_RADIUS;
      sweep.start(x, y, (fresh >> SHINE_RADIUS_SHIFT) & SHINE_RADIUS);
    } else {
      fresh = DARK;
    }

    const old = pool[at + SHOWN];
    const dx = (old & SHINE_CELL) - x;
    const dy = ((old >> SHINE_Y_SHIFT) & SHINE_CELL) - y;
    jumped = old !== DARK && dx * dx + dy * dy > MAX_SWAP_GAP * MAX_SWAP_GAP;
    swap.start(
      old === DARK ? fresh & SHINE_PLACE : old,
      jumped || fresh === DARK ? old & SHINE_PLACE : fresh,
    );
  }

  function advance(work: number): number {
    if (sweep.waiting > 0) work = sweep.advance(work);
    if (sweep.waiting > 0 || work < SWAP_WORK) return -1;
    if (swap.row <= swap.lastRow) {
      work = swap.advance(world, pool, source, work);
    }
    if (work < FINISH_WORK) return -1;
    if (jumped && fresh !== DARK) {
      jumped = false;
      swap.start(fresh & SHINE_PLACE, fresh);
      return advance(work - FINISH_WORK);
    }
    pool.set(masks, source + LIT_ROWS);
    pool[source + SHOWN] = fresh;
    if (swap.madeRoom) onRoom();
    swap.madeRoom = false;
    return work - FINISH_WORK;
  }

  return { start, advance };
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
