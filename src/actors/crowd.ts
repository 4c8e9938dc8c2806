/** All the bodies in a level, as the kernels see them. */
import type { Node } from "../level/nodes.js";
import type { LevelObject } from "../level/objects.js";
import type { Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { Records } from "../numbers/records.js";
import { type Buckets, makeBuckets } from "../things/buckets.js";
import type { Things } from "../things/things.js";
import type { Player } from "../world/player.js";
import type { World } from "../world/world.js";
import { Actor, type Body } from "./actor.js";
import { Barriers } from "./barriers.js";
import { Gait, Stop, Way } from "./memory.js";
import { NO_NODE } from "./places.js";
import type { Route } from "./route.js";
import { Search } from "./search.js";

// Kernels name a body by a number: an actor's slot, or one of these.
export const NOBODY = 0;
export const PLAYER = -1;

/** The room that each actor has for the steps of its way. */
export const WAY_BYTES = 16;

/** In a level of more nodes than this, chasers and the others share one search, to save memory. */
const ROOMY_NODES = 130 * 130;

export class Crowd {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  /** Every actor's object, in play or not, at its slot less 1. */
  readonly actors: Actor[] = [];
  /** The slots of those in play, by the cell of their centre. */
  buckets!: Buckets;
  /** What each remembers, by its slot; and the steps of its way. */
  readonly ways = new Records(Way, 0);
  readonly gaits = new Records(Gait, 0);
  readonly stops = new Records(Stop, 0);
  sides = new Uint8Array(0) as Uint8Array;
  readonly barriers: Barriers;
  /** The search that chasers share; and one for every other goal, so that it does not wipe theirs. */
  readonly chase: Search;
  errands: Search;
  private readonly spareSearch: Search;
  /** The `World.loads` of the level that the searches are fit for. */
  private loads = 0;
  /** No actor in play is wider than this. */
  widest: Fixed = 0;
  ticks = 0;
  /** Whether the body that `touched` last found was not overlapped before. */
  isNewTouch = false;

  /** Who was in the way of the last step, and the node of a door that was. */
  met = NOBODY;
  door: Node = NO_NODE;

  /** Each actor's `object`. This grows only as a level places actors that have one. */
  readonly objects: (LevelObject | undefined)[] = [];
  /** Each actor's `route`, and the one that it last set out on. Both are empty until an actor has one. */
  readonly routes: (Route | undefined)[] = [];
  readonly followed: (Route | undefined)[] = [];
  /** Each actor's `data`, once one has any. */
  declare data?: (object | undefined)[];
  /** The actors' prototype, by which each knows its crowd without a field of its own. */
  private readonly common: object = Object.create(Actor.prototype, {
    crowd: { value: this },
  });

  constructor(world: World, player: Player, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
    this.barriers = new Barriers(world, things);
    this.chase = new Search(this.barriers);
    this.errands = this.spareSearch = new Search(this.barriers);
  }

  /** Makes ready to find ways in the world's level, unless it is. A level with no actors takes no memory for that. */
  fit(): void {
    const { level, loads } = this.world;
    if (loads === this.loads) return;
    this.loads = loads;
    this.errands =
      level.nodeCount > ROOMY_NODES ? this.chase : this.spareSearch;
    this.barriers.load();
    this.chase.load(level);
    if (this.errands !== this.chase) this.errands.load(level);
  }

  /** Gives the actor at a place in `actors` a route, or none. */
  setRoute(at: number, route: Route | undefined): void {
    if (route) this.fitRoutes();
    if (this.routes.length > 0) this.routes[at] = route;
  }

  private fitRoutes(): void {
    while (this.routes.length < this.actors.length) {
      this.routes.push(undefined);
      this.followed.push(undefined);
    }
  }

  /** Makes the object of one more actor. */
  enlist(): Actor {
    const { sides } = this;
    const actor = new Actor(this.actors.length + 1);
    this.actors.push(Object.setPrototypeOf(actor, this.common));
    if (this.routes.length > 0) this.fitRoutes();
    if (actor.slot * WAY_BYTES >= sides.length) {
      const last = actor.slot + (actor.slot >> 1) + 15;
      this.ways.grow(last + 1);
      this.gaits.grow(last + 1);
      this.stops.grow(last + 1);
      this.sides = new Uint8Array(allocate((last + 1) * WAY_BYTES));
      this.sides.set(sides);
      this.buckets = makeBuckets(last, this.buckets);
    }
    return actor;
  }

  /** @internal Gives an actor a copy of its kind's data, if that has any. */
  giveData({ slot }: Actor, first: unknown): void {
    const { copies } = this.things;
    copies?.release(slot);
    if (first) {
      const ready = copies?.take(slot, first);
      (this.data ??= [])[slot - 1] = ready ?? { ...first };
    } else if (this.data?.[slot - 1]) this.data[slot - 1] = undefined;
  }

  bodyOf(number: number): Body | undefined {
    if (number === NOBODY) return undefined;
    return number === PLAYER ? this.player : this.actors[number - 1];
  }
}
