/** Props, obstacles and pickups: sprites that stay where they are, kept outside the XS heap. */
import { type Pose, Role, type Thing } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { MAX_SPRITE_SIZE } from "../view/sprites.js";
import { Sprite, type View } from "../view/view.js";
import type { World } from "../world/world.js";
import { Extent } from "./extent.js";
import { isClearLine } from "./line.js";
import { farness } from "./pool.js";
import { drawThings } from "./thing-sprites.js";
import {
  FIRST,
  HAS_OBSTACLE,
  LOOK,
  NEXT,
  ROLE,
  SHAPE,
  TYPE,
  type ThingTables,
  VALUE,
  X,
  Y,
} from "./thing-words.js";

/** A level's `Thing` is one of these; so is a constant of the game's. */
export interface ThingKind extends Readonly<Partial<Thing>> {
  /** How many drawings from `texture` on it shows in a loop: 1 by default. */
  readonly frames?: number;
}

/** Returns true to take the thing away. */
export type Collector = (
  type: number,
  value: number,
  role: Role,
  x: Fixed,
  y: Fixed,
) => boolean;

export const MAX_THINGS = FIRST;

function bucketOf(x: Cell, y: Cell): number {
  return (x & 31) | ((y & 31) << 5);
}

export class Things implements ThingTables {
  count = 0;
  /** Goes up whenever an obstacle comes or goes. */
  changes = 0;
  /** Whether a cell stops bodies: it is solid, or holds an obstacle. */
  readonly isBlocked: (x: Cell, y: Cell) => boolean;

  /** Shared by the pools that draw into one view. */
  readonly extent = new Extent();
  readonly words: Int32Array;
  readonly buckets = new Uint16Array(allocate(32 * 32 * 2));
  readonly rows = new Int32Array(allocate(32 * 4));

  private readonly world: World;
  private readonly player: Pose;
  private widest: Fixed = 0;
  private free = 0;
  /** The thing that `collect` is offering; 0 once that has gone. */
  private offered = 0;

  constructor(world: World, player: Pose, capacity = 96) {
    checkRange("the number of things", capacity, 1, MAX_THINGS);
    this.world = world;
    this.player = player;
    this.words = new Int32Array(allocate((capacity + 1) * 32));
    const { buckets } = this;
    const { isSolid } = world;
    // `bucketOf` is written out: on XS, a call costs 650 instructions.
    this.isBlocked = (x, y) =>
      isSolid(x, y) ||
      (buckets[(x & 31) | ((y & 31) << 5)] >= HAS_OBSTACLE &&
        this.has(x, y, Role.Obstacle, Role.Obstacle));
    this.clear();
  }

  clear(): void {
    this.buckets.fill(0);
    this.rows.fill(0);
    this.words.fill(0);
    for (let id = 1; id < (this.words.length >> 3) - 1; id++) {
      this.words[(id << 3) + NEXT] = id + 1;
    }
    this.free = 1;
    this.count = this.widest = this.offered = 0;
    this.changes++;
  }

  /**
   * Returns the new thing's number. When full, it drops the farthest from the
   * player, sparing keys and exits; if that is the new one, it returns 0.
   */
  add(kind: ThingKind, x: Fixed, y: Fixed, frames = kind.frames ?? 1): number {
    const { words, buckets } = this;
    const role = kind.role ?? Role.Prop;
    if (this.free === 0) this.remove(this.leastNeeded(role, x, y));
    const id = this.free;
    if (id === 0) return 0;
    const at = id << 3;
    const size = clamp(kind.size ?? ONE, 0, MAX_SPRITE_SIZE) | 0;
    const bright = kind.light ? Sprite.Bright : 0;
    const bucket = bucketOf(x >> FIXED_BITS, y >> FIXED_BITS);
    this.free = words[at + NEXT];
    words[at + X] = x;
    words[at + Y] = y;
    words[at + LOOK] = (kind.texture ?? 0) | bright | ((frames || 1) << 16);
    words[at + SHAPE] = size | ((kind.lift ?? 0) << 16);
    words[at + TYPE] = kind.type ?? 0;
    words[at + VALUE] = kind.value ?? 0;
    words[at + ROLE] = role;
    words[at + NEXT] = buckets[bucket] & FIRST;
    buckets[bucket] =
      role === Role.Obstacle
        ? id | HAS_OBSTACLE
        : id | (buckets[bucket] & HAS_OBSTACLE);
    if (role === Role.Obstacle) this.changes++;
    this.count++;
    this.rows[bucket >> 5] |= 1 << (bucket & 31);
    if (size > this.widest) this.widest = size;
    return id;
  }

  /** Does nothing if there is no such thing. Its number will be used again. */
  remove(id: number): void {
    const { words, buckets } = this;
    const at = id << 3;
    if (at !== id * 8 || !words[at + LOOK]) return;
    if (id === this.offered) this.offered = 0;
    const bucket = bucketOf(
      words[at + X] >> FIXED_BITS,
      words[at + Y] >> FIXED_BITS,
    );
    let link = buckets[bucket] & FIRST;
    if (link === id) {
      buckets[bucket] = (buckets[bucket] & HAS_OBSTACLE) | words[at + NEXT];
    } else {
      while (words[(link << 3) + NEXT] !== id) link = words[(link << 3) + NEXT];
      words[(link << 3) + NEXT] = words[at + NEXT];
    }
    if ((buckets[bucket] & FIRST) === 0) {
      buckets[bucket] = 0;
      this.rows[bucket >> 5] &= ~(1 << (bucket & 31));
    }
    if (words[at + ROLE] === Role.Obstacle) this.changes++;
    words[at + LOOK] = 0;
    words[at + NEXT] = this.free;
    this.free = id;
    this.count--;
  }

  /** Whether a cell has an obstacle, key or exit, which no wall may cover. */
  holds(x: Cell, y: Cell): boolean {
    return this.has(x, y, Role.Obstacle, Role.Exit);
  }

  /** The buckets of the four cells nearest to the player, joined with `|`. */
  aroundPlayer(): number {
    const buckets = this.buckets;
    const x = (this.player.x - (ONE >> 1)) >> FIXED_BITS;
    const row = ((this.player.y - (ONE >> 1)) >> FIXED_BITS) << 5;
    return (
      buckets[(row & 0x3e0) | (x & 31)] |
      buckets[(row & 0x3e0) | ((x + 1) & 31)] |
      buckets[((row + 32) & 0x3e0) | (x & 31)] |
      buckets[((row + 32) & 0x3e0) | ((x + 1) & 31)]
    );
  }

  /** Offers `take` each thing within half a tile of the player along both axes. `take` may add, remove and clear. */
  collect(take: Collector): void {
    if (this.aroundPlayer() === 0) return;
    const { words, buckets } = this;
    const { x, y } = this.player;
    const left = (x - (ONE >> 1)) >> FIXED_BITS;
    const top = (y - (ONE >> 1)) >> FIXED_BITS;
    for (let i = 0; i < 4; i++) {
      const bucket = bucketOf(left + (i & 1), top + (i >> 1));
      for (let id = buckets[bucket] & FIRST; id !== 0;) {
        const at = id << 3;
        const thingX = words[at + X];
        const thingY = words[at + Y];
        id = words[at + NEXT];
        const apart = (x - thingX + (ONE >> 1)) | (y - thingY + (ONE >> 1));
        if (apart >> FIXED_BITS !== 0) continue;
        if (!isClearLine(this.world.isSolid, thingX, thingY, x, y)) continue;
        const role = words[at + ROLE];
        this.offered = at >> 3;
        const taken = take(
          words[at + TYPE],
          words[at + VALUE],
          role,
          thingX,
          thingY,
        );
        if (this.offered === 0) return;
        id = words[at + NEXT];
        if (taken) this.remove(at >> 3);
      }
    }
  }

  /** Adds a sprite for each thing within `range`. `frame` counts animation frames. */
  draw(view: View, frame = 0, range: Fixed = 1 << 18): void {
    if (this.count === 0) return;
    drawThings(
      this,
      view,
      this.extent.of(view, range),
      this.widest >> 1,
      frame,
    );
  }

  /** Folds every thing into a hash. */
  hash(hash: number): number {
    const { words } = this;
    for (let at = 0; at < words.length; at += 8) {
      if (words[at + LOOK] === 0) continue;
      for (let i = 0; i < NEXT; i++) hash = mix(hash, words[at + i]);
    }
    return hash;
  }

  private has(x: Cell, y: Cell, lowRole: Role, highRole: Role): boolean {
    const { words } = this;
    let at = (this.buckets[bucketOf(x, y)] & FIRST) << 3;
    for (; at !== 0; at = words[at + NEXT] << 3) {
      const role = words[at + ROLE];
      if (role < lowRole || role > highRole) continue;
      if (words[at + X] >> FIXED_BITS !== x) continue;
      if (words[at + Y] >> FIXED_BITS === y) return true;
    }
    return false;
  }

  /** The thing to drop from a full pool for a new one, or 0 to drop the new one. */
  private leastNeeded(role: Role, x: Fixed, y: Fixed): number {
    const { words } = this;
    let worst = 0;
    let most = this.waste(role, x, y) - 1;
    for (let at = 8; at < words.length; at += 8) {
      const waste = this.waste(words[at + ROLE], words[at + X], words[at + Y]);
      if (waste <= most) continue;
      most = waste;
      worst = at >> 3;
    }
    return worst;
  }

  private waste(role: Role, x: Fixed, y: Fixed): number {
    const far = farness(x - this.player.x, y - this.player.y);
    return role === Role.Key || role === Role.Exit ? far : far + (1 << 30);
  }
}
