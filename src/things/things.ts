/** Props, obstacles and pickups: sprites that stay where they are. */
import { LOWEST } from "../level/placings.js";
import { type Pose, Role, type Thing } from "../level/plan.js";
import {
  ANY_RANGE,
  checkPoint,
  extentOf,
  liftOf,
  rangeOf,
  wholeTexture,
} from "../level/units.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, checkRange, max, min } from "../numbers/integer.js";
import { roomFor } from "../numbers/memory.js";
import { Records } from "../numbers/records.js";
import { textureOf } from "../view/glass.js";
import type { View } from "../view/view.js";
import { storeyOf } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Buckets, empty, makeBuckets } from "./buckets.js";
import type { Copies } from "./copies.js";
import {
  ThingRecord,
  dropThing,
  fetchThing,
  floorOfThing,
  hasLandmark,
  hashThings,
  isBlocked,
  isInReach,
  nextTouched,
  placeThings,
  putThing,
  redress,
} from "./table.js";

/** A level's `Thing` is one of these; so is a constant of the game's. */
export interface ThingKind extends Readonly<Partial<Thing>> {
  /** How many drawings from `texture` on it shows in a loop: 1 by default. */
  readonly frames?: number;
  /** How much of it shows, as a share of `ONE`: all by default. What is behind makes up the rest. */
  readonly opacity?: Fixed;
  /** A height on the storey that it is added to: the lowest by default. */
  readonly z?: Fixed;
}

/** Returns true to take the thing away. `id` is the number that `add` gave. @inline */
export type Collector = (
  type: number,
  value: number,
  role: Role,
  x: Fixed,
  y: Fixed,
  id: number,
) => boolean;

const MAX_THINGS = 0x7fff;
/** By default a pool holds this many more than its level places. */
const SPARE_THINGS = 512;
/** How many more a pool makes room for when it grows. */
const GROWTH = 32;
/** Off any map, and still within 32 bits. */
const FAR_OFF: Fixed = 1 << 30;

/**
 * A pool of what stays put. Each stands on its floor and rides with it, and one with a
 * `light` is drawn bright.
 */
export class Things {
  count = 0;
  /**
   * Whether a cell stops bodies on the storey at `z`: it is solid, or holds an obstacle.
   * @kernel @cut toCell
   */
  readonly isBlocked = (x: Cell, y: Cell, z: Fixed = LOWEST): boolean =>
    isBlocked(this, x, y, z);

  /** @internal Goes up whenever an obstacle comes or goes. */
  changes = 0;
  /** @internal */
  readonly world: World;
  /** @internal By their numbers, from 1. */
  readonly records = new Records(ThingRecord, 0);
  /** @internal Script cannot read those without allocating, so kernels copy a thing to and from this. */
  readonly one = new ThingRecord();
  /** @internal */
  buckets!: Buckets;
  /** @internal The highest number that has been used. */
  last = 0;
  /** @internal The number that was last freed, or 0. */
  free = 0;
  /** @internal Where `remove` puts out a thing's light. */
  lights: { remove(light: number): unknown } | undefined;
  /** @internal A `Stage` sets this if any of its kinds has `data`. */
  declare copies?: Copies;

  private readonly player: Pose & { z?: Fixed };
  private readonly capacity: number | undefined;
  private spare = SPARE_THINGS;
  private clears = 0;
  /** The thing that `collect` is offering; 0 once that has gone. */
  private offered = 0;

  constructor(world: World, player: Pose, capacity?: number) {
    if (capacity !== undefined) {
      checkRange("the number of things", capacity, 1, MAX_THINGS);
    }
    this.world = world;
    this.player = player;
    this.capacity = capacity;
    this.clear();
    world.admit(this);
  }

  /** Removes every thing. Call it after `World.load`. */
  clear(): void {
    this.count = this.last = this.free = this.offered = 0;
    this.copies?.releaseAll(-1);
    this.changes++;
    this.clears++;
    const { thingCount } = this.world.level;
    const had = this.records.length;
    if (thingCount + GROWTH >= had) {
      this.makeRoom(this.capacity ?? roomFor(thingCount, had) + GROWTH);
    }
    empty(this.buckets);
  }

  /** @internal Takes the memory for so many more, and raises the pool's limit if it must. */
  reserve(more: number): void {
    this.spare = max(this.spare, more);
    this.makeRoom(min(this.count + more, MAX_THINGS));
  }

  /**
   * Stands a thing on the storey at `z`. It loops through `frames` drawings. Returns
   * its number; or 0 if the pool is full, or the place is outside the level.
   */
  add(
    kind: ThingKind,
    x: Fixed,
    y: Fixed,
    frames = kind.frames ?? 1,
    z = kind.z,
  ): number {
    const { one } = this;
    const { level } = this.world;
    checkPoint(level, x, y);
    z = storeyOf(z);
    one.texture = textureOf(kind);
    one.size = extentOf("a thing's size", kind.size ?? ONE);
    one.lift = liftOf("a thing's lift", kind.lift ?? 0);
    const limit =
      this.capacity ?? min(level.thingCount + this.spare, MAX_THINGS);
    if (this.count >= limit || !(abs(x) + abs(y) < FAR_OFF)) return 0;

    const next = this.last + 1;
    if (this.free === 0 && next >= this.records.length) {
      this.makeRoom(min(next + max(GROWTH, next >> 1), limit));
    }
    one.x = x;
    one.y = y;
    one.frames = frames;
    one.type = kind.type ?? 0;
    one.value = kind.value ?? 0;
    one.role = kind.role ?? Role.Prop;
    one.source = one.light = -1;
    return putThing(this, z, !!kind.light);
  }

  /** Does nothing if there is no such thing. Its number will be used again. */
  remove(id: number): void {
    if (!this.has(id)) return;
    if (id === this.offered) this.offered = 0;
    this.copies?.release(0 - id);
    dropThing(this, id);
    this.lights?.remove(this.one.light);
  }

  /** Whether a thing of this number is in the pool. */
  has(id: number): boolean {
    return (id | 0) === id && fetchThing(this, id);
  }

  /** @internal A copy of a thing, which holds until the pool is next used. */
  read(id: number): Readonly<ThingRecord> {
    fetchThing(this, id);
    return this.one;
  }

  /** The height of the floor that a thing stands on; 0 if there is no such thing. */
  floorOf(id: number): Fixed {
    return this.has(id) ? floorOfThing(this, id) : 0;
  }

  /** Changes a thing's picture. */
  setTexture(id: number, texture: number, frames = 1): void {
    if (this.has(id)) redress(this, id, wholeTexture(texture), frames);
  }

  /** Whether a cell has an obstacle, key or exit on the storey at `z`. No wall may cover those. */
  holds(x: Cell, y: Cell, z: Fixed = LOWEST): boolean {
    return hasLandmark(this, x, y, z);
  }

  /** @internal This makes it one of the world's `Occupants`. A thing is always on its gap's floor. */
  isIn(x: Cell, y: Cell, z: Fixed): boolean {
    return this.holds(x, y, z);
  }

  /** Offers `take` each thing within half a tile of the player along each axis, unless it is too high or too low. `take` may add, remove and clear. */
  collect(take: Collector): void;
  /** @internal `take` is a method of `owner`, which saves the XS slots of a closure. */
  collect(take: Collector, owner: object): void;
  collect(take: Collector, owner?: object): void {
    const { clears, last } = this;
    const { x, y, z } = this.player;
    for (let id = 0; (id = nextTouched(this, x, y, id)) !== 0 && id <= last;) {
      if (z !== undefined && !isInReach(this, id, x, y, z)) continue;
      const { type, value, role, x: thingX, y: thingY } = this.read(id);
      this.offered = id;
      const isTaken = take.call(owner, type, value, role, thingX, thingY, id);
      if (this.clears !== clears) return;
      if (isTaken) this.takeOffered();
    }
  }

  /** @internal Removes the thing that `collect` is offering, unless it has gone. */
  takeOffered(): void {
    this.remove(this.offered);
  }

  /** Tells `visit` of every thing, as `collect` tells of those that are touched: to mark them on a map, say. */
  forEach(visit: (...thing: Parameters<Collector>) => void): void {
    const { one } = this;
    for (let id = 1; id <= this.last; id++) {
      if (!fetchThing(this, id)) continue;
      visit(one.type, one.value, one.role, one.x, one.y, id);
    }
  }

  /** Adds a sprite for each thing within `range`. `frame` counts animation frames. @kernel @cut toWhole */
  draw(view: View, frame = 0, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    placeThings(this, view, frame, rangeOf(range));
  }

  /** @internal Cuts an argument that is not a whole number, unless it is a slip. */
  toWhole(value: number, name: string): number {
    return name === "range" ? extentOf("a range", value) : value | 0;
  }

  /** @internal */
  toCell(value: number, name: string): number {
    return this.world.toCell(value, name);
  }

  /** Folds every thing into a hash. */
  hash(hash: number): number {
    return hashThings(this, hash);
  }

  /** @internal Makes room for the numbers up to `last`. */
  makeRoom(last: number): void {
    if (last < this.records.length) return;
    this.records.grow(last + 1);
    this.buckets = makeBuckets(last, this.buckets);
  }
}
