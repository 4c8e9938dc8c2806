/** Props, obstacles and pickups: sprites that stay where they are. */
import { type Pose, Role, type Thing } from "../level/plan.js";
import { ANY_RANGE, checkPoint, extentOf, liftOf } from "../level/units.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, max, min } from "../numbers/integer.js";
import { allocate, roomFor } from "../numbers/memory.js";
import { Sprite, type View } from "../view/view.js";
import { floorAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type Buckets, empty, file, makeBuckets, unfile } from "./buckets.js";
import {
  Field,
  hasLandmark,
  hasObstacle,
  nextTouched,
  placeThings,
} from "./table.js";

/** A level's `Thing` is one of these; so is a constant of the game's. */
export interface ThingKind extends Readonly<Partial<Thing>> {
  /** How many drawings from `texture` on it shows in a loop: 1 by default. */
  readonly frames?: number;
}

/** Returns true to take the thing away. `id` is the number that `add` gave. */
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
/** The player touches what stands on a floor this far above or below their feet. */
const REACH: Fixed = ONE >> 1;

export class Things {
  count = 0;
  /** Whether a cell stops bodies: it is solid, or holds an obstacle. */
  readonly isBlocked = (x: Cell, y: Cell): boolean =>
    this.world.isSolid(x, y) || hasObstacle(this, x | 0, y | 0);

  /** @internal Goes up whenever an obstacle comes or goes. */
  changes = 0;
  /** @internal */
  readonly world: World;
  /** @internal */
  words = new Int32Array(0) as Int32Array;
  /** @internal */
  buckets!: Buckets;
  /** @internal */
  last = 0;
  /** @internal Told of each thing that `remove` takes away. */
  onRemove: ((id: number) => void) | undefined;

  private readonly player: Pose & { z?: Fixed };
  private readonly capacity: number | undefined;
  /** The number that was last freed, or 0. */
  private free = 0;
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

  clear(): void {
    this.count = this.last = this.free = this.offered = 0;
    this.changes++;
    this.clears++;
    const { thingCount } = this.world.level;
    const had = this.words.length;
    if ((thingCount + GROWTH) * Field.Count >= had) {
      this.makeRoom(this.capacity ?? roomFor(thingCount, had) + GROWTH);
    }
    empty(this.buckets);
  }

  /** @internal Takes the memory for so many more, and raises the pool's limit if it must. */
  reserve(more: number): void {
    this.spare = max(this.spare, more);
    this.makeRoom(min(this.count + more, MAX_THINGS));
  }

  /** Returns the new thing's number; or 0 if the pool is full, or the place is outside the level. */
  add(kind: ThingKind, x: Fixed, y: Fixed, frames = kind.frames ?? 1): number {
    const { level } = this.world;
    checkPoint(level, x, y);
    const size = extentOf("a thing's size", kind.size ?? ONE);
    const lift = liftOf("a thing's lift", kind.lift ?? 0);
    const limit =
      this.capacity ?? min(level.thingCount + this.spare, MAX_THINGS);
    if (this.count >= limit || x < 0 || y < 0) return 0;
    if (x > level.width << FIXED_BITS || y > level.height << FIXED_BITS)
      return 0;

    const id = this.free || ++this.last;
    if (id * Field.Count >= this.words.length) {
      this.makeRoom(min(id + max(GROWTH, id >> 1), limit));
    }
    const { words } = this;
    const at = id * Field.Count;
    const texture = (kind.texture ?? 0) & 0xffff;
    const bright = kind.light && texture ? Sprite.Bright : 0;
    if (id === this.free) this.free = words[at + Field.Value];
    words[at + Field.X] = x;
    words[at + Field.Y] = y;
    words[at + Field.Look] =
      texture | bright | (clamp(frames | 0, 1, 0x7fff) << 16);
    words[at + Field.Size] = size;
    words[at + Field.Lift] = lift;
    words[at + Field.Type] = kind.type ?? 0;
    words[at + Field.Value] = kind.value ?? 0;
    words[at + Field.Role] = kind.role ?? Role.Prop;
    words[at + Field.Source] = words[at + Field.Light] = -1;
    file(this.buckets, id, x | 0, y | 0);
    if (kind.role === Role.Obstacle) this.changes++;
    this.count++;
    return id;
  }

  /** Does nothing if there is no such thing. Its number will be used again. */
  remove(id: number): void {
    if (!this.has(id)) return;
    const { words } = this;
    const at = id * Field.Count;
    if (id === this.offered) this.offered = 0;
    unfile(this.buckets, id);
    if (words[at + Field.Role] === Role.Obstacle) this.changes++;
    words[at + Field.Look] = 0;
    words[at + Field.Value] = this.free;
    this.free = id;
    this.count--;
    this.onRemove?.(id);
  }

  /** Whether a thing of this number is in the pool. */
  has(id: number): boolean {
    return (
      (id | 0) === id &&
      id >= 1 &&
      id <= this.last &&
      this.words[id * Field.Count + Field.Look] !== 0
    );
  }

  /** @internal */
  read(id: number, field: number): number {
    return this.words[id * Field.Count + field];
  }

  /** @internal */
  write(id: number, field: number, value: number): void {
    this.words[id * Field.Count + field] = value;
  }

  /** Changes a thing's picture. */
  setTexture(id: number, texture: number, frames = 1): void {
    if (!this.has(id)) return;
    const at = id * Field.Count + Field.Look;
    const bright = texture ? this.words[at] & Sprite.Bright : 0;
    this.words[at] =
      (texture & 0xffff) | bright | (clamp(frames | 0, 1, 0x7fff) << 16);
  }

  /** Whether a cell has an obstacle, key or exit, which no wall may cover. */
  holds(x: Cell, y: Cell): boolean {
    return hasLandmark(this, x | 0, y | 0);
  }

  /** @internal With the next two, this makes it one of the world's `Occupants`. */
  isIn(x: Cell, y: Cell): boolean {
    return this.holds(x, y);
  }

  /** @internal */
  hasRoom(): boolean {
    return true;
  }

  /** @internal A thing is always on its cell's floor. */
  ride(): void {}

  /** Offers `take` each thing within half a tile of the player along each axis. `take` may add, remove and clear. */
  collect(take: Collector): void {
    const { clears, last } = this;
    const { x, y, z } = this.player;
    for (
      let id = 0;
      (id = nextTouched(this, x | 0, y | 0, id)) !== 0 && id <= last;
    ) {
      const { words } = this;
      const at = id * Field.Count;
      const thingX = words[at + Field.X];
      const thingY = words[at + Field.Y];
      const floor = floorAt(
        this.world,
        thingX >> FIXED_BITS,
        thingY >> FIXED_BITS,
      );
      if (z !== undefined && (floor > z + REACH || floor < z - REACH)) continue;
      this.offered = id;
      const type = words[at + Field.Type];
      const value = words[at + Field.Value];
      const isTaken = take(
        type,
        value,
        words[at + Field.Role],
        thingX,
        thingY,
        id,
      );
      if (this.clears !== clears) return;
      if (isTaken) this.remove(this.offered);
    }
  }

  /** Tells `visit` of every thing, as `collect` tells of those that are touched: to mark them on a map, say. */
  forEach(visit: (...thing: Parameters<Collector>) => void): void {
    for (let id = 1; id <= this.last; id++) {
      const { words } = this;
      const at = id * Field.Count;
      if (words[at + Field.Look] === 0) continue;
      // prettier-ignore
      visit(words[at + Field.Type], words[at + Field.Value], words[at + Field.Role], words[at + Field.X], words[at + Field.Y], id);
    }
  }

  /** Adds a sprite for each thing within `range`. `frame` counts animation frames. */
  draw(view: View, frame = 0, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    placeThings(this, view, frame | 0, extentOf("a range", range));
  }

  /** Folds every thing into a hash. */
  hash(hash: number): number {
    const { words } = this;
    for (let id = 1; id <= this.last; id++) {
      const at = id * Field.Count;
      if (words[at + Field.Look] === 0) continue;
      for (let i = 0; i < Field.Count; i++) hash = mix(hash, words[at + i]);
    }
    return hash;
  }

  /** Makes room for the numbers up to `last`. */
  private makeRoom(last: number): void {
    const { words } = this;
    if ((last + 1) * Field.Count <= words.length) return;
    this.words = new Int32Array(allocate((last + 1) * Field.Count * 4));
    this.words.set(words);
    this.buckets = makeBuckets(last, this.buckets);
  }
}
