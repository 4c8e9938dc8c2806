/** All the bodies in a level, as the kernels see them. */
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { type Buckets, makeBuckets } from "../things/buckets.js";
import type { Things } from "../things/things.js";
import type { Player } from "../world/player.js";
import type { World } from "../world/world.js";
import { Actor, type Body } from "./actor.js";
import type { Route } from "./route.js";
import { Search } from "./search.js";

// Kernels name a body by a number: an actor's slot, or one of these.
export const NOBODY = 0;
export const PLAYER = -1;

/** What an actor remembers from one step to the next. Its words start at its slot times `Memory.Count`. */
export const Memory = Object.freeze({
  /** The cell that it makes for: a packed cell, `STRAIGHT` or `LOST`. */
  Waypoint: 0,
  /** Its own cell, the goal's, and the count of changes, when the waypoint was chosen. */
  From: 1,
  Goal: 2,
  Changes: 3,
  /** Until this tick it counts as on its way, and will give way if it is asked. */
  WalksUntil: 4,
  /** The direction in which it wants to go. */
  Heading: 5,
  /** The actor that has asked it to give way. */
  GivesWayTo: 6,
  /** For how many steps it has got nowhere. */
  Stuck: 7,
  /** While it goes round somebody: by how many notches it is off its heading. */
  Detour: 8,
  /** The side on which it goes round: 1 for the right, and −1 for the left. */
  Hand: 9,
  /** 1 once the level has held it up: it then keeps to the middle of the way, until it is in another cell. */
  IsWary: 10,
  /** Where it last made headway, and the length of all its steps since. That is negative while it retreats. */
  MarkX: 11,
  MarkY: 12,
  Wasted: 13,
  /** The direction in which it retreats. */
  Retreat: 14,
  /** The point of its route that it makes for, and how many legs that is from the first. */
  StopX: 15,
  StopY: 16,
  Legs: 17,
  /** 1 once an actor who stands still has barred its way: it then keeps out of the cells of all such. */
  AvoidsStanders: 18,
  Count: 19,
});

export class Crowd {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  /** Every actor's object, in play or not, at its slot less 1. */
  readonly actors: Actor[] = [];
  /** The route that each last set out on. An array's items take no XS slots, as fields do. */
  readonly followed: (Route | undefined)[] = [];
  /** The slots of those in play, by the cell of their centre. */
  buckets!: Buckets;
  memories = new Int32Array(0) as Int32Array;
  /** The search that chasers share; and one for every other goal, so that it does not wipe theirs. */
  readonly chase = new Search();
  readonly errands = new Search();
  /** No actor in play is wider than this. */
  widest: Fixed = 0;
  ticks = 0;
  /** Whether the body that `touched` last found was not overlapped before. */
  isNewTouch = false;
  /** The height of the actor whose line is being tested, and whether it avoids standers. */
  walkerHeight: Fixed = 0;
  avoidsStanders = false;

  /** Who was in the way of the last `stepToward`, and the packed cell of a door that was, or −1. */
  met = NOBODY;
  door = -1;

  constructor(world: World, player: Player, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
  }

  /** Makes the object of one more actor. */
  enlist(): Actor {
    const { memories } = this;
    const actor = new Actor(this.actors.length + 1);
    this.actors.push(actor);
    this.followed.push(undefined);
    if (actor.slot * Memory.Count >= memories.length) {
      const last = actor.slot + (actor.slot >> 1) + 15;
      this.memories = new Int32Array(allocate((last + 1) * Memory.Count * 4));
      this.memories.set(memories);
      this.buckets = makeBuckets(last, this.buckets);
    }
    return actor;
  }

  bodyOf(number: number): Body | undefined {
    if (number === NOBODY) return undefined;
    return number === PLAYER ? this.player : this.actors[number - 1];
  }
}

/** The cell of a point as one number, with y in the high half. */
export function packCell(x: Fixed, y: Fixed): number {
  return (x >> FIXED_BITS) | ((y >> FIXED_BITS) << 16);
}
