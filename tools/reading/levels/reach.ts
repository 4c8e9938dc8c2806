/** Finds where a player can get to from a level's start, picking up keys on the way, as if it were flat. */
import type { Level } from "../../../src/level/level.js";
import {
  PUSH_REACH,
  Role,
  STEP_X,
  STEP_Y,
  TileKind,
} from "../../../src/level/plan.js";
import { type Cell, cellOf } from "../../../src/numbers/fixed.js";

export interface Reach {
  has(x: Cell, y: Cell): boolean;
  /** The keys that are needed by doors that can be got to, but are never found. */
  missingKeys: number[];
}

/** The cells that lie behind one push of one wall. */
interface Region {
  /** Where the wall comes to rest, which this region therefore cannot enter; or −1. */
  landing: number;
  /** The region would have gone on into the landing. */
  isStopped: boolean;
  /** Where the wall was pushed from. */
  parent?: Region;
}

/**
 * Weak walls count as open, and grates and obstacles as shut. A push wall blocks the cell
 * where it stops, unless there is a second way into what lies behind it: the
 * order of pushes is not searched. So all that is left out is truly out of reach.
 */
export function findReach(level: Level, obstaclesBlock = true): Reach {
  const { stride } = level;
  const steps = STEP_X.map((dx, side) => dx + STEP_Y[side] * stride);
  const xOf = (cell: number) => (cell % stride) - 1;
  const yOf = (cell: number) => Math.floor(cell / stride) - 1;
  const kindAt = (cell: number) => level.kindAt(xOf(cell), yOf(cell));

  const obstacles = new Set<number>();
  const keysIn = new Map<number, number[]>();
  for (let i = 0; i < level.thingCount; i++) {
    const { role, x, y, value } = level.thing(i);
    const cell = level.indexOf(cellOf(x), cellOf(y));
    if (role === Role.Key) append(keysIn, cell, value);
    if (role === Role.Obstacle && obstaclesBlock) obstacles.add(cell);
  }

  const regions = new Array<Region | undefined>(level.cells.length);
  const queue: number[] = [];
  const held = new Set([0]);
  const freed = new Set<Region>();
  /** The cell from which each wall was pushed. */
  const entries = new Map<number, number>();
  /** Cells to spread from again once a key is held, or once another cell is reached. */
  const awaitingKey = new Map<number, number[]>();
  const awaitingCell = new Map<number, number[]>();

  function reach(cell: number, region: Region): void {
    if (regions[cell]) return;
    regions[cell] = region;
    queue.push(cell);
    wake(awaitingCell, cell);
    for (const key of keysIn.get(cell) ?? []) {
      held.add(key);
      wake(awaitingKey, key);
    }
  }

  function wake(waiting: Map<number, number[]>, event: number): void {
    for (const cell of waiting.get(event) ?? []) queue.push(cell);
    waiting.delete(event);
  }

  /** There is another way into a region, so the walls on the way to it may stop elsewhere. */
  function free(start: Region): void {
    for (
      let at: Region | undefined = start;
      at && !freed.has(at);
      at = at.parent
    ) {
      freed.add(at);
      if (at.isStopped) reach(at.landing, at);
      at.landing = -1;
    }
  }

  /** Where a pushed wall stops; −1 if that is not certain, and undefined if it cannot move. */
  function landingOf(wall: number, step: number): number | undefined {
    let landing: number | undefined;
    for (let n = 1; n <= PUSH_REACH; n++) {
      const cell = wall + step * n;
      const kind = kindAt(cell);
      const mayClear = kind === TileKind.PushWall || kind === TileKind.WeakWall;
      if (mayClear && (n > 1 || regions[cell])) return -1;
      if (kind !== TileKind.Floor) break;
      if (obstacles.has(cell)) return -1;
      landing = cell;
    }
    return landing;
  }

  function tryStep(from: number, step: number): void {
    const region = regions[from]!;
    const cell = from + step;
    const kind = kindAt(cell);
    const key = kind === TileKind.Door ? level.keyAt(xOf(cell), yOf(cell)) : 0;
    const other = regions[cell];
    if (kind === TileKind.Wall || kind === TileKind.Grate) return;
    if (obstacles.has(cell)) return;
    if (other) {
      const isWayIn = entries.get(cell) === from || entries.get(from) === cell;
      if (other !== region && !isWayIn) [region, other].forEach(free);
    } else if (!held.has(key)) {
      append(awaitingKey, key, from);
    } else if (cell === region.landing) {
      region.isStopped = true;
    } else if (kind !== TileKind.PushWall) {
      reach(cell, region);
    } else {
      const landing = landingOf(cell, step);
      if (landing === undefined) return append(awaitingCell, cell + step, from);
      entries.set(cell, from);
      reach(cell, { landing, isStopped: false, parent: region });
    }
  }

  const home = level.indexOf(cellOf(level.spawn.x), cellOf(level.spawn.y));
  reach(home, { landing: -1, isStopped: false });
  for (const cell of queue) for (const step of steps) tryStep(cell, step);

  return {
    has: (x, y) => regions[level.indexOf(x, y)] !== undefined,
    missingKeys: [...awaitingKey.keys()].sort(),
  };
}

function append(lists: Map<number, number[]>, key: number, value: number) {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
