import { FULL_LIGHT } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { checkRange, clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import type { World } from "../world/world.js";
import { type Relighter, createRelighter, isStale } from "./relight.js";
import {
  DARK,
  FLAGS,
  MAX_LIGHT_RADIUS,
  MAX_WATCHED,
  SHINE_BRIGHTNESS_SHIFT,
  SHINE_CELL,
  SHINE_PLACE,
  SHINE_RADIUS_SHIFT,
  SHINE_Y_SHIFT,
  SOURCE_WORDS,
  type Shine,
  WANTED,
  WATCHED,
} from "./source.js";
import { TICK_WORK } from "./sweep.js";

/** A source of light in a `Lights`. */
export type Light = number;

/** What `add` gives when it has no room. Every method accepts it, and does nothing. */
export const NO_LIGHT: Light = -1;

/** However many lamps a level has, the pool has this many places besides. */
const SPARE_SOURCES = 8;
const MAX_CAPACITY = 0x7fff;

/** In the units of `Sweep`. */
const CHECK_WORK = 5;
const CHECK_RESERVE = CHECK_WORK + MAX_WATCHED;
const START_WORK = 32;

// A source's flags. Above them is the next source in the queue.
const IN_USE = 1;
const QUEUED = 2;
const FLAG_BITS = 2;
/** A source is known by its first word, which is never 0. */
const NONE = 0;
const FIRST = 1;

/**
 * Keeps `world.light`: the level's ambient light, plus that of each source
 * whose field of view holds the cell, or half if it holds only a neighbour.
 * The work of a change is spread over ticks.
 */
export class Lights {
  private readonly world: World;
  private readonly capacity: number;
  private readonly relighter: Relighter;
  private pool!: Int32Array;
  /** The word after the last source that has been used, and after the last that may be. */
  private used = FIRST;
  private end = FIRST;
  /** No source before this one is free. */
  private free: Light = 0;
  private loads = 0;

  private head = NONE;
  private tail = NONE;
  private current = NONE;
  /** After a fixture changes, each source is checked in turn. */
  private changes = 0;
  private cursor = FIRST;
  private unchecked = 0;
  private checkedLast = false;

  /** Lights the world's level. There is room for `capacity` sources, or more if its lamps need it. */
  constructor(world: World, capacity = 32) {
    checkRange("the number of lights", capacity, 0, MAX_CAPACITY);
    this.world = world;
    this.capacity = capacity;
    this.relighter = createRelighter(world, () => this.checkAll());
    this.load();
  }

  /** Whether `world.light` shows every change so far. */
  get settled(): boolean {
    return (
      this.loads === this.world.loads &&
      (this.used === FIRST ||
        ((this.head | this.current | this.unchecked) === 0 &&
          this.changes === this.world.fixtures.changes))
    );
  }

  /**
   * Starts afresh on the world's level, and lights at once each of its things
   * that has a `light`: they are sources 0, 1, 2… `add` and `tick` call this
   * if the world has loaded a level since.
   */
  load(withLamps = true): void {
    const { level, light, fixtures, loads } = this.world;
    const things = withLamps && light.length > 0 ? level.thingCount : 0;
    let places = SPARE_SOURCES;
    for (let i = 0; i < things; i++) if (level.thing(i).light > 0) places++;
    if (places === SPARE_SOURCES || places < this.capacity) {
      places = this.capacity;
    }
    this.end = FIRST + (light.length > 0 ? places * SOURCE_WORDS : 0);
    if (!this.pool || this.pool.length < this.end) {
      this.pool = new Int32Array(allocate(this.end * 4));
    }
    this.pool.fill(0);
    light.fill(level.ambient);
    this.loads = loads;
    this.changes = fixtures.changes;
    this.used = this.cursor = FIRST;
    this.head = this.tail = this.current = NONE;
    this.free = this.unchecked = 0;
    this.checkedLast = false;

    for (let i = 0; i < things; i++) {
      const thing = level.thing(i);
      if (thing.light <= 0) continue;
      this.claim(
        this.free++,
        shineOf(thing.x, thing.y, thing.light, FULL_LIGHT),
      );
    }
    this.settle();
  }

  /**
   * Adds a source in the cell of a point. It reaches `radius` cells, at most
   * `MAX_LIGHT_RADIUS`. Returns `NO_LIGHT` if the pool is full or the level is fully lit.
   */
  add(x: Fixed, y: Fixed, radius: Cell, brightness = FULL_LIGHT): Light {
    if (this.loads !== this.world.loads) this.load();
    const { pool, end } = this;
    for (
      let at = FIRST + this.free * SOURCE_WORDS;
      at < end;
      at += SOURCE_WORDS
    ) {
      const light = this.free++;
      if (pool[at + FLAGS] & IN_USE) continue;
      this.claim(light, shineOf(x, y, radius, brightness));
      return light;
    }
    return NO_LIGHT;
  }

  /** Moves a source. This costs little while it stays in one cell, so call it every tick. */
  move(light: Light, x: Fixed, y: Fixed): void {
    this.change(light, ~SHINE_PLACE, placeOf(x, y));
  }

  /** Changes how a source shines. With a brightness of 0 it is off, and keeps its place. */
  set(light: Light, radius: Cell, brightness = FULL_LIGHT): void {
    this.change(light, SHINE_PLACE, shineOf(0, 0, radius, brightness));
  }

  /** Takes a source away. Its number may be given out again at once. */
  remove(light: Light): void {
    const at = this.change(light, 0, DARK);
    if (at === NONE) return;
    this.pool[at + FLAGS] &= ~IN_USE;
    if (light < this.free) this.free = light;
  }

  /** Does a bounded share of the work that is waiting. Call it after `world.tick`. */
  tick(): void {
    const world = this.world;
    if (this.loads !== world.loads) this.load();
    if (this.changes !== world.fixtures.changes) {
      this.changes = world.fixtures.changes;
      this.checkAll();
    }
    // Relighting has at least every other tick to itself: its longest step needs a whole one.
    this.checkedLast = this.unchecked > 0 && !this.checkedLast;
    let work = this.checkedLast ? this.check(TICK_WORK) : TICK_WORK;
    while (this.current !== NONE || (this.head !== NONE && work > START_WORK)) {
      if (this.current === NONE) {
        this.startNext();
        work -= START_WORK;
      }
      work = this.relighter.advance(work);
      if (work < 0) return;
      this.current = NONE;
    }
  }

  /** Does all the work that is waiting, however long it takes. */
  settle(): void {
    while (!this.settled) this.tick();
  }

  private claim(light: Light, shine: Shine): void {
    const at = FIRST + light * SOURCE_WORDS;
    if (at >= this.used) {
      this.used = at + SOURCE_WORDS;
      if (this.unchecked > 0) this.unchecked += SOURCE_WORDS;
    }
    this.pool[at + FLAGS] |= IN_USE;
    this.change(light, 0, shine);
  }

  /** Replaces all but the `kept` bits of a source's shine. Returns the source, or `NONE`. */
  private change(light: Light, kept: number, bits: number): number {
    const pool = this.pool;
    const at = FIRST + light * SOURCE_WORDS;
    if (light < 0 || !(pool[at + FLAGS] & IN_USE)) return NONE;
    const wanted = pool[at + WANTED];
    if (((wanted & kept) | bits) !== wanted) {
      pool[at + WANTED] = (wanted & kept) | bits;
      this.enqueue(at);
    }
    return at;
  }

  private enqueue(at: number): void {
    const pool = this.pool;
    if (pool[at + FLAGS] & QUEUED) return;
    pool[at + FLAGS] |= QUEUED;
    if (this.head === NONE) this.head = at;
    else pool[this.tail + FLAGS] |= at << FLAG_BITS;
    this.tail = at;
  }

  private startNext(): void {
    const { pool, head } = this;
    this.current = head;
    this.head = pool[head + FLAGS] >> FLAG_BITS;
    pool[head + FLAGS] &= IN_USE;
    this.relighter.start(pool, head);
  }

  private checkAll(): void {
    this.unchecked = this.used - FIRST;
  }

  /** Queues the sources that a change has touched. Returns what is left of `work`. */
  private check(work: number): number {
    const { pool, used } = this;
    const boxes = this.world.fixtures.boxes;
    let at = this.cursor;
    for (; this.unchecked > 0 && work > CHECK_RESERVE; at += SOURCE_WORDS) {
      if (at >= used) at = FIRST;
      this.unchecked -= SOURCE_WORDS;
      const watched = pool[at + WATCHED];
      work -= watched === 0 ? 1 : CHECK_WORK + clamp(watched, 0, MAX_WATCHED);
      if (watched !== 0 && isStale(pool, at, boxes)) this.enqueue(at);
    }
    this.cursor = at;
    return work;
  }
}

/** A point outside the largest level gets a cell that is outside every level. */
function placeOf(x: Fixed, y: Fixed): number {
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  return (cellX | cellY) & ~SHINE_CELL
    ? SHINE_PLACE
    : cellX | (cellY << SHINE_Y_SHIFT);
}

function shineOf(x: Fixed, y: Fixed, radius: Cell, brightness: number): Shine {
  return (
    placeOf(x, y) |
    (clamp(radius, 0, MAX_LIGHT_RADIUS) << SHINE_RADIUS_SHIFT) |
    (clamp(brightness, 0, FULL_LIGHT) << SHINE_BRIGHTNESS_SHIFT)
  );
}
