/**
 * The way to the player from the cells round them: a breadth-first search that
 * does a few cells a tick, and only while somebody is waiting for it.
 *
 * Each cell points to the next one. A new search writes over the old pointers
 * as it goes, and the player leaves a trail of them, so the old ones can still
 * be followed meanwhile.
 */
import { CELL_FIXTURE, CELL_WALL } from "../level/layout.js";
import { type Pose, STEP_X, STEP_Y, Side, TileKind } from "../level/plan.js";
import { type Cell, FIXED_BITS } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { allocate } from "../numbers/memory.js";
import type { World } from "../world/world.js";
import { HAS_OBSTACLE } from "./thing-words.js";
import type { Things } from "./things.js";

/** A search goes this many cells along each axis from where the player was when it began. */
export const PATH_REACH: Cell = 31;

/** From the corner of reach, the last row or column whose neighbours are in it. */
const LAST_INNER: Cell = PATH_REACH * 2 - 1;

/** No way is known, or the player is in that cell. */
export const NO_WAY = -1;

// A cell's mark is at x + 64 y, wrapped, which no two cells in reach share. It
// has the side to leave by in 2 bits, under the number of its search.
const SLOTS = 64 * 64 - 1;
/** Searches count from 1 to this. Each wipes one mark, so none lasts until its number comes again. */
const LAST_SEARCH = 0x3fff;
/** The marks of this many earlier searches are still followed. */
const HISTORY = 8;

/** One less than the length of the queue, which is a ring. */
const RING = 1023;
/** How many ticks the search goes on for after a question that it had not reached. */
const PATIENCE = 9;
/** A trail of this many cells is worth a new search. */
const LONG_TRAIL = 6;

export class Paths {
  /** How many cells the search takes in one tick. */
  cellsPerTick = 4;

  private readonly world: World;
  private readonly player: Pose;
  private readonly things: Things;
  private readonly marks = new Uint16Array(allocate((SLOTS + 1) * 2));
  private readonly queue = new Uint16Array(allocate((RING + 1) * 2));
  private head = 0;
  private tail = 0;
  /** The first cell in reach. */
  private left: Cell = 0;
  private top: Cell = 0;
  /** The player's cell. */
  private x: Cell = 0;
  private y: Cell = 0;
  /** 0 before the first search. */
  private search = 0;
  private history = 0;
  private patience = 0;
  /** The sum of the fixtures' and things' changes when the search began. */
  private changes = 0;
  private trail = 0;

  constructor(world: World, player: Pose, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
  }

  clear(): void {
    if (this.search !== 0) this.marks.fill(0);
    this.search = this.history = this.patience = 0;
  }

  tick(): void {
    if (this.search === 0) return;
    const x = this.player.x >> FIXED_BITS;
    const y = this.player.y >> FIXED_BITS;
    if (x !== this.x || y !== this.y) {
      if (!this.inReach(x, y) || !this.trailTo(x, y)) this.restart();
    }
    if (this.patience === 0) return;
    this.patience--;
    this.spread();
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. Asking keeps the search going. */
  wayFrom(x: Cell, y: Cell): Side {
    if (this.search === 0 || (this.trail >= LONG_TRAIL && this.isIdle())) {
      this.restart();
    }
    if (!this.inReach(x, y) || (x === this.x && y === this.y)) return NO_WAY;
    const slot = (x + (y << 6)) & SLOTS;
    const mark = this.marks[slot];
    const age = this.search - (mark >> 2);
    if (age === 0) return mark & 3;
    if (this.head !== this.tail) {
      this.patience = PATIENCE;
      return mark !== 0 && (age & LAST_SEARCH) <= this.history
        ? mark & 3
        : NO_WAY;
    }
    this.marks[slot] = 0;
    if (this.changes !== this.countChanges() || this.trail > 1) this.restart();
    return NO_WAY;
  }

  /** Asks for a new search: a way has turned out to be shut. */
  doubt(): void {
    this.trail = LONG_TRAIL;
  }

  /** Whether a cell is free, or a door that anybody can open. */
  canPass(x: Cell, y: Cell): boolean {
    const world = this.world;
    return (
      !this.things.isBlocked(x, y) ||
      (world.isSolid(x, y) &&
        world.kindAt(x, y) === TileKind.Door &&
        world.level.keyAt(x, y) === 0)
    );
  }

  /** Folds how far the search has gone into a hash. */
  hash(hash: number): number {
    if (this.search === 0) return hash;
    hash = mix(mix(mix(hash, this.search), this.patience), this.trail);
    return mix(mix(hash, this.head), this.tail);
  }

  private isIdle(): boolean {
    return this.patience === 0 || this.head === this.tail;
  }

  private countChanges(): number {
    return this.world.fixtures.changes + this.things.changes;
  }

  private inReach(x: Cell, y: Cell): boolean {
    x -= this.left;
    y -= this.top;
    return (x | y | (PATH_REACH * 2 - x) | (PATH_REACH * 2 - y)) >= 0;
  }

  private restart(): void {
    const x = this.player.x >> FIXED_BITS;
    const y = this.player.y >> FIXED_BITS;
    if (this.search === 0 || !this.trailTo(x, y)) this.history = 0;
    else if (this.history < HISTORY) this.history++;
    this.search = this.search === LAST_SEARCH ? 1 : this.search + 1;
    this.marks[this.search & SLOTS] = 0;
    this.x = x;
    this.y = y;
    this.left = x - PATH_REACH;
    this.top = y - PATH_REACH;
    this.head = this.tail = this.trail = 0;
    this.changes = this.countChanges();
    this.join();
  }

  /** Points the player's last cell toward the new one. False if that is more than a step. */
  private trailTo(x: Cell, y: Cell): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    if (dx * dx > 1 || dy * dy > 1) return false;
    const across = dx > 0 ? Side.East : Side.West;
    if (dx !== 0 && dy !== 0 && !this.things.isBlocked(x, this.y)) {
      this.step(across);
    }
    if (dy !== 0) this.step(dy > 0 ? Side.South : Side.North);
    if (x !== this.x) this.step(across);
    return true;
  }

  private step(side: Side): void {
    this.marks[(this.x + (this.y << 6)) & SLOTS] = (this.search << 2) | side;
    this.x += STEP_X[side];
    this.y += STEP_Y[side];
    this.trail++;
    this.join();
  }

  /** Makes the player's cell part of this search. */
  private join(): void {
    const slot = (this.x + (this.y << 6)) & SLOTS;
    const tail = (this.tail + 1) & RING;
    if (this.marks[slot] >> 2 === this.search || tail === this.head) return;
    this.marks[slot] = this.search << 2;
    this.queue[this.tail] = slot;
    this.tail = tail;
  }

  /** The four neighbours are written out: on XS, a call for each doubles the cost. */
  private spread(): void {
    const { marks, queue, left, top, search } = this;
    const { cells, stride } = this.world.level;
    const buckets = this.things.buckets;
    const corner = left + (top << 6);
    let head = this.head;
    let tail = this.tail;
    let slot, next, x, y, at;
    for (let n = this.cellsPerTick; n > 0 && head !== tail; n--) {
      slot = queue[head];
      head = (head + 1) & RING;
      x = (slot - corner) & 63;
      y = ((slot - corner) >> 6) & 63;
      // Stop at the edge of reach, and before the ring is full.
      if (
        ((x - 1) | (y - 1) | (LAST_INNER - x) | (LAST_INNER - y)) < 0 ||
        ((tail - head) & RING) > RING - 4
      ) {
        continue;
      }
      x += left;
      y += top;
      at = (y + 1) * stride + x + 1;
      if (
        (cells[at] >= CELL_FIXTURE ||
          buckets[(x & 31) | ((y & 31) << 5)] >= HAS_OBSTACLE) &&
        !this.canPass(x, y) &&
        (x !== this.x || y !== this.y)
      ) {
        continue;
      }
      if (
        cells[at + 1] < CELL_WALL &&
        marks[(next = (slot + 1) & SLOTS)] >> 2 !== search
      ) {
        marks[next] = (search << 2) | Side.West;
        queue[tail++ & RING] = next;
      }
      if (
        cells[at + stride] < CELL_WALL &&
        marks[(next = (slot + 64) & SLOTS)] >> 2 !== search
      ) {
        marks[next] = (search << 2) | Side.North;
        queue[tail++ & RING] = next;
      }
      if (
        cells[at - 1] < CELL_WALL &&
        marks[(next = (slot - 1) & SLOTS)] >> 2 !== search
      ) {
        marks[next] = (search << 2) | Side.East;
        queue[tail++ & RING] = next;
      }
      if (
        cells[at - stride] < CELL_WALL &&
        marks[(next = (slot - 64) & SLOTS)] >> 2 !== search
      ) {
        marks[next] = (search << 2) | Side.South;
        queue[tail++ & RING] = next;
      }
      tail &= RING;
    }
    this.head = head;
    this.tail = tail;
  }
}
