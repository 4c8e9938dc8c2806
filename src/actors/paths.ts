/**
 * The way to the player from the cells round them: a breadth-first search that
 * does a few cells a tick, and only while somebody is waiting for it.
 *
 * Each cell points to the next one. A new search writes over the old pointers
 * as it goes, and the player leaves a trail of them; so the old ones can still
 * be followed meanwhile, and no chain of them is a loop.
 */
import { CELL_FIXTURE, CELL_WALL } from "../level/layout.js";
import { type Pose, Side, TileKind } from "../level/plan.js";
import { STEP_X, STEP_Y } from "../level/rectangles.js";
import { type Cell, FIXED_BITS } from "../numbers/fixed.js";
import { mix, mixAll } from "../numbers/hash.js";
import { allocate } from "../numbers/memory.js";
import type { World } from "../world/world.js";
import type { Things } from "./things.js";

/** A search goes this many cells from the player along each axis. */
export const PATH_REACH: Cell = 31;

/** No way is known, or the player is in that cell. */
export const NO_WAY = -1;

// Cells 64 apart share a mark. It has the side to leave by in 2 bits, the rest
// of x and y in 3 each, and the number of the search that wrote it, from 1.
const MARKS = 64 * 64;
const SEARCH_SHIFT = 8;
const LAST_SEARCH = 255;
/** Each search wipes this many marks, so none lasts until its number comes again. */
const WIPED = 32;

const QUEUE = 1024;
/** How many ticks the search goes on for after a question that it had not reached. */
const PATIENCE = 5;

function slotOf(x: Cell, y: Cell): number {
  return (x & 63) | ((y & 63) << 6);
}

function tagOf(x: Cell, y: Cell): number {
  return (x >> 6) | ((y >> 6) << 3);
}

export class Paths {
  /** How many cells the search takes in one tick. */
  cellsPerTick = 6;

  private readonly world: World;
  private readonly player: Pose;
  private readonly things: Things;
  private readonly marks = new Uint16Array(allocate(MARKS * 2));
  /** A ring of cells, each as 6 bits of x and 6 of y from the window's corner. */
  private readonly queue = new Uint16Array(allocate(QUEUE * 2));
  private head = 0;
  private tail = 0;
  private left: Cell = 0;
  private top: Cell = 0;
  /** The player's cell. */
  private x: Cell = 0;
  private y: Cell = 0;
  /** 0 before the first search. */
  private search = 0;
  private patience = 0;
  /** The sum of the fixtures' and things' changes when the search began. */
  private changes = 0;
  /** How many cells the player has walked since then. */
  private walked = 0;

  constructor(world: World, player: Pose, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
  }

  clear(): void {
    if (this.search !== 0) this.marks.fill(0);
    this.search = this.patience = this.head = this.tail = 0;
  }

  tick(): void {
    if (this.search === 0) return;
    const x = this.player.x >> FIXED_BITS;
    const y = this.player.y >> FIXED_BITS;
    if (x !== this.x || y !== this.y) this.follow(x, y);
    if (this.patience === 0) return;
    this.patience--;
    for (let n = this.cellsPerTick; n > 0 && this.head !== this.tail; n--) {
      const place = this.queue[this.head];
      this.head = (this.head + 1) & (QUEUE - 1);
      this.spread(this.left + (place & 63), this.top + (place >> 6));
    }
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. Asking keeps the search going. */
  wayFrom(x: Cell, y: Cell): Side {
    if (this.search === 0) this.restart();
    const slot = slotOf(x, y);
    const mark = this.marks[slot];
    const known = mark !== 0 && ((mark >> 2) & 63) === tagOf(x, y);
    const fresh = known && mark >> SEARCH_SHIFT === this.search;
    const finished = this.head === this.tail;
    if (!fresh && !finished) {
      if (this.inWindow(x, y)) this.patience = PATIENCE;
      else if (this.walked > 1 && this.patience === 0) this.restart();
    } else {
      if (!fresh && known) this.marks[slot] = 0;
      const changed = this.changes !== this.countChanges();
      const stale = changed || this.walked > (fresh ? 1 : 0);
      if (stale && (finished || this.patience === 0)) this.restart();
      if (!fresh) return NO_WAY;
    }
    return known && (x !== this.x || y !== this.y) ? mark & 3 : NO_WAY;
  }

  /** Folds the search into a hash. It reads 8 KB: for checks, not for every frame. */
  hash(hash: number): number {
    if (this.search === 0) return hash;
    hash = mix(mix(hash, this.search), this.patience);
    return mixAll(mix(mix(hash, this.head), this.tail), this.marks);
  }

  private countChanges(): number {
    return this.world.fixtures.changes + this.things.changes;
  }

  private restart(): void {
    const x = this.player.x >> FIXED_BITS;
    const y = this.player.y >> FIXED_BITS;
    if (this.search !== 0 && !this.trailTo(x, y)) {
      this.marks[slotOf(this.x, this.y)] = 0;
    }
    this.search = this.search === LAST_SEARCH ? 1 : this.search + 1;
    const wiped = ((this.search - 1) * WIPED) & (MARKS - 1);
    this.marks.fill(0, wiped, wiped + WIPED);
    this.x = x;
    this.y = y;
    this.left = x - PATH_REACH;
    this.top = y - PATH_REACH;
    this.head = this.tail = this.walked = 0;
    this.changes = this.countChanges();
    this.reach(x, y, Side.East);
  }

  private follow(x: Cell, y: Cell): void {
    if (!this.inWindow(x, y) || !this.trailTo(x, y)) this.restart();
  }

  /** Points the player's last cell toward the new one. False if that is more than a step. */
  private trailTo(x: Cell, y: Cell): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    if (dx * dx > 1 || dy * dy > 1) return false;
    const acrossFirst = dx !== 0 && !this.things.isBlocked(x, this.y);
    if (acrossFirst) this.step(dx > 0 ? Side.East : Side.West);
    if (dy !== 0) this.step(dy > 0 ? Side.South : Side.North);
    if (x !== this.x) this.step(dx > 0 ? Side.East : Side.West);
    return true;
  }

  private step(side: Side): void {
    const { x, y } = this;
    this.marks[slotOf(x, y)] =
      (this.search << SEARCH_SHIFT) | (tagOf(x, y) << 2) | side;
    this.walked++;
    this.reach((this.x += STEP_X[side]), (this.y += STEP_Y[side]), side);
  }

  private spread(x: Cell, y: Cell): void {
    const { cells, stride } = this.world.level;
    const at = (y + 1) * stride + x + 1;
    if (cells[at + 1] < CELL_WALL) this.reach(x + 1, y, Side.West);
    if (cells[at + stride] < CELL_WALL) this.reach(x, y + 1, Side.North);
    if (cells[at - 1] < CELL_WALL) this.reach(x - 1, y, Side.East);
    if (cells[at - stride] < CELL_WALL) this.reach(x, y - 1, Side.South);
  }

  /** Marks a cell and queues it, unless this search has done so or it cannot be walked. */
  private reach(x: Cell, y: Cell, side: Side): void {
    const slot = (x & 63) | ((y & 63) << 6);
    if (this.marks[slot] >> SEARCH_SHIFT === this.search) return;
    const tail = (this.tail + 1) & (QUEUE - 1);
    if (tail === this.head || !this.inWindow(x, y)) return;
    if (this.things.isBlocked(x, y) && !this.canPass(x, y)) return;
    this.marks[slot] =
      (this.search << SEARCH_SHIFT) | (tagOf(x, y) << 2) | side;
    this.queue[this.tail] = (x - this.left) | ((y - this.top) << 6);
    this.tail = tail;
  }

  private canPass(x: Cell, y: Cell): boolean {
    const { world } = this;
    if (x === this.x && y === this.y) return world.level.contains(x, y);
    return (
      (world.level.cells[world.level.indexOf(x, y)] & CELL_FIXTURE) !== 0 &&
      world.kindAt(x, y) === TileKind.Door &&
      world.level.keyAt(x, y) === 0 &&
      world.isSolid(x, y)
    );
  }

  private inWindow(x: Cell, y: Cell): boolean {
    const dx = x - this.left;
    const dy = y - this.top;
    return (dx | dy) >= 0 && dx <= PATH_REACH * 2 && dy <= PATH_REACH * 2;
  }
}
