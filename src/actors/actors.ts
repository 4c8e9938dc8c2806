import type { Input } from "../input/input.js";
import { LOWEST } from "../level/placings.js";
import { BODY_HEIGHT } from "../level/plan.js";
import {
  ANY_RANGE,
  NARROWEST_CONE,
  checkAngle,
  checkPoint,
  extentOf,
  notFixed,
  offsetOf,
  rangeOf,
  speedOf,
} from "../level/units.js";
import { type Angle, TURN } from "../numbers/angle.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, imuldiv } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import { empty, unfile } from "../things/buckets.js";
import type { Things } from "../things/things.js";
import type { View } from "../view/view.js";
import { storeyOf } from "../world/cells.js";
import { MAX_BODY_RADIUS, MIN_BODY_RADIUS } from "../world/move.js";
import type { Player } from "../world/player.js";
import type { World } from "../world/world.js";
import { Actor, type ActorKind, type Body } from "./actor.js";
import { moveActor, moveThePlayer, standActor } from "./collide.js";
import { Crowd } from "./crowd.js";
import { forget, hashActors, legsOf, setStop } from "./memory.js";
import { findRoomForAll, isAnybodyIn, rideAll } from "./occupants.js";
import { Paths } from "./paths.js";
import { placeActors } from "./pictures.js";
import { dropActors, stepThePlayer } from "./piles.js";
import { NO_NODE, columnOf, rowOf } from "./places.js";
import { MAX_CAPACITY, Pool } from "./pool.js";
import {
  type Route,
  nearestPoint,
  pointAfter,
  xOf,
  yOf,
  zOf,
} from "./route.js";
import { Shot } from "./shot.js";
import { isInRange, isInSight } from "./sight.js";
import { AT_DOOR, Walk, stepToPlayer, stepToPoint } from "./walk.js";

/** By default a pool holds this many actors besides one for each thing of its level. */
const SPARE_ACTORS = 128;
/** How many objects it makes at first. */
const FIRST_ACTORS = 8;

/** Everybody who moves in a world, and how they get about. */
export class Actors extends Pool<Actor> {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  readonly paths: Paths;
  /** Whether a cell has a body, an obstacle, a key or an exit, on the storey at `z`. */
  readonly isOccupied = (x: Cell, y: Cell, z: Fixed = LOWEST): boolean =>
    this.isIn(x, y, z) || this.things.holds(x, y, z);

  /** @internal */
  readonly crowd: Crowd;
  /** @internal Scratch space. */
  readonly shot = new Shot();

  private readonly capacity: number | undefined;
  private spare = SPARE_ACTORS;

  constructor(world: World, player: Player, things: Things, capacity?: number) {
    super();
    if (capacity !== undefined) {
      checkRange("the number of actors", capacity, 1, MAX_CAPACITY);
    }
    this.world = world;
    this.player = player;
    this.things = things;
    this.capacity = capacity;
    this.crowd = new Crowd(world, player, things);
    this.paths = new Paths(this.crowd);
    while (this.list.length < (capacity ?? FIRST_ACTORS)) this.grow();
    world.admit(this, player);
  }

  /** Ticks since `clear`. */
  get ticks(): number {
    return this.crowd.ticks;
  }

  /** Removes every actor. Call it after `World.load`. */
  override clear(): void {
    super.clear();
    const { crowd } = this;
    // A game must not depend on which objects the last one left at the front.
    crowd.actors.forEach((actor, i) => ((this.list as Actor[])[i] = actor));
    empty(crowd.buckets);
    this.things.copies?.releaseAll(1);
    crowd.ticks = crowd.widest = 0;
  }

  /** @internal It also takes the memory of the searches, and raises the pool's limit if it must. */
  override reserve(more: number): void {
    super.reserve(more);
    if (more > this.spare) this.spare = more;
    this.crowd.fit();
  }

  override remove(actor: Actor): boolean {
    if (!super.remove(actor)) return false;
    unfile(this.crowd.buckets, actor.slot);
    this.things.copies?.release(actor.slot);
    return true;
  }

  /** Stands a new actor on the storey at `z`. Undefined if there is no room for it in that place, or if the pool is full. */
  spawn(
    kind: ActorKind,
    x: Fixed,
    y: Fixed,
    angle: Angle = 0,
    z = kind.z,
  ): Actor | undefined {
    const { crowd } = this;
    const { level } = this.world;
    checkPoint(level, x, y);
    z = storeyOf(z);
    const radius = extentOf("a radius", kind.radius ?? ONE >> 2);
    const height = extentOf("a height", kind.height ?? BODY_HEIGHT);
    const limit = this.capacity ?? level.thingCount + this.spare;
    const actor = this.take(kind, angle, limit);
    if (!actor) return undefined;
    const shape: { radius: Fixed; height: Fixed } = actor;
    shape.radius = clamp(radius, MIN_BODY_RADIUS, MAX_BODY_RADIUS);
    shape.height = height || 1;
    actor.health = kind.health ?? 1;
    actor.solid = true;
    actor.state = actor.timer = actor.wait = 0;
    actor.think = kind.think;
    const at = actor.slot - 1;
    if (crowd.objects[at]) crowd.objects[at] = undefined;
    if (crowd.routes.length > 0)
      crowd.routes[at] = crowd.followed[at] = undefined;
    if (kind.data || crowd.data) crowd.giveData(actor, kind.data);
    forget(crowd, actor.slot);
    if (!this.place(actor, x, y, z)) {
      this.remove(actor);
      this.lastId--;
      return undefined;
    }
    if (actor.radius > crowd.widest) crowd.widest = actor.radius;
    crowd.fit();
    return actor;
  }

  /** Stands an actor somewhere else, on the storey at `z`, clear of any wall that is too near. False if it has no room there. */
  place(actor: Actor, x: Fixed, y: Fixed, z?: Fixed): boolean {
    return (
      this.isOnMap(x, y) &&
      actor.id !== 0 &&
      standActor(this.crowd, actor, x, y, storeyOf(z))
    );
  }

  /**
   * Calls `think`, or else its own, for each actor that is not waiting; and lets
   * all fall. It may spawn, remove and clear; new ones start next tick.
   */
  tick(think?: (actor: Actor) => void): void {
    const { list, clears, lastId, crowd } = this;
    let { count, removals } = this;
    crowd.ticks++;
    if (count === 0) return;
    for (let i = 0; i < count; i++) {
      const actor = list[i];
      if (actor.wait > 0) {
        actor.wait--;
        continue;
      }
      const id = actor.id;
      (think ?? actor.think)?.(actor);
      if (this.removals === removals) continue;
      if (this.clears !== clears) return;
      removals = this.removals;
      count = this.after(lastId, count - 1);
      i = this.after(id, i) - 1;
    }
    dropActors(crowd);
  }

  /** Use it for `player.tick`: the player also bumps into actors and obstacles. Returns the actor, if any. */
  movePlayer(input: Input): Actor | undefined {
    const { player, crowd } = this;
    player.steer(input);
    const met = stepThePlayer(crowd);
    player.noteArea();
    return crowd.bodyOf(met) as Actor | undefined;
  }

  /** Moves an actor or the player by an offset of any size. Returns who was in the way. */
  move(body: Body, dx: Fixed, dy: Fixed): Body | undefined {
    const { crowd } = this;
    dx = offsetOf("a step", dx);
    dy = offsetOf("a step", dy);
    if (!(body instanceof Actor))
      return crowd.bodyOf(moveThePlayer(crowd, dx, dy));
    return body.id === 0
      ? undefined
      : crowd.bodyOf(moveActor(crowd, body, dx, dy));
  }

  /** Moves an actor the way that it faces. Returns who was in the way. */
  walk(actor: Actor, speed: Fixed): Body | undefined {
    const { angle } = actor;
    checkAngle(angle);
    speed = speedOf("a speed", speed);
    const dx = imuldiv(speed, cos(angle), UNIT);
    return this.move(actor, dx, imuldiv(speed, sin(angle), UNIT));
  }

  /**
   * Walks toward the player at up to half a tile a tick, through unlocked doors and
   * by lifts. If heights keep it from the player, it comes as near as it can; if walls
   * or locks do, it stands. Returns who was in the way.
   */
  chase(actor: Actor, speed: Fixed): Body | undefined {
    if (!this.stepToPlayer(actor, speed)) return undefined;
    this.openDoor(actor);
    return this.crowd.bodyOf(this.crowd.met);
  }

  /**
   * Walks toward a point on the storey at `z`, the lowest by default. With `Walk.NoWay` it has
   * stood still. It never plans a jump, and an actor much wider than the player may give up
   * where diagonals or ramps leave it little room.
   */
  walkTo(
    actor: Actor,
    x: Fixed,
    y: Fixed,
    speed: Fixed,
    z: Fixed = LOWEST,
  ): Walk {
    const walk = this.stepToPoint(actor, x, y, z, speed);
    if (walk === AT_DOOR) return this.openDoor(actor);
    if (walk === Walk.NoWay) checkPoint(this.world.level, x, y);
    return walk;
  }

  /**
   * Walks `actor.route` without end, from its nearest point. It has `Arrived`
   * at each point; one to which there is no way is passed over.
   */
  follow(actor: Actor, speed: Fixed): Walk {
    const { crowd } = this;
    const at = actor.slot - 1;
    const route = crowd.routes[at];
    if (!route) return Walk.NoWay;
    if (route !== crowd.followed[at])
      this.setOut(actor, route, nearestPoint(route, actor));
    const walk = this.stepToStop(actor, speed);
    if (walk === AT_DOOR) return this.openDoor(actor);
    if (walk !== Walk.Going)
      this.setOut(actor, route, legsOf(crowd, actor) + 1);
    return walk;
  }

  /** Turns an actor toward the player. */
  face(actor: Actor): void {
    actor.angle = atan2(this.player.y - actor.y, this.player.x - actor.x);
  }

  /** Whether the player's centre is within `range` of an actor's, on the map. @kernel @cut toWhole */
  isNear(actor: Actor, range: Fixed): boolean {
    return isInRange(this.crowd, actor, rangeOf(range));
  }

  /**
   * Whether the player is within `range`, in a cone `width` wide, and not hidden. Grates hide nobody.
   * @kernel @cut toWhole
   */
  sees(actor: Actor, range: Fixed, width: Angle = TURN): boolean {
    if (width < NARROWEST_CONE) {
      throw new RangeError(
        `a cone's width must be in 65,536ths of a turn, not ${width}: use fromDegrees`,
      );
    }
    return isInSight(this.crowd, actor, rangeOf(range), width);
  }

  /** Adds a sprite for each actor within `range` to a view that has been cast. @kernel @cut toWhole */
  draw(view: View, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    placeActors(view, this.list, this.count, rangeOf(range));
  }

  override hash(hash: number): number {
    hash = hashActors(this.crowd, this.list, this.count, hash);
    return mix(super.hash(hash), this.ticks);
  }

  /** @internal With the next two, this makes it one of the world's `Occupants`, for the player too. */
  isIn(x: Cell, y: Cell, z: Fixed): boolean {
    return isAnybodyIn(this.crowd, x, y, z);
  }

  /** @internal */
  findRoom(): boolean {
    return findRoomForAll(this.crowd);
  }

  /** @internal */
  ride(): void {
    rideAll(this.crowd);
  }

  protected grow(): void {
    (this.list as Actor[]).push(this.crowd.enlist());
  }

  /** Throws if a point is not in `Fixed`. */
  private isOnMap(x: Fixed, y: Fixed): boolean {
    const { level } = this.world;
    checkPoint(level, x, y);
    return (
      x >= 0 &&
      y >= 0 &&
      x < level.width << FIXED_BITS &&
      y < level.height << FIXED_BITS
    );
  }

  /** Makes an actor's next stop the point that is `legs` on from a route's first. */
  private setOut(actor: Actor, route: Route, legs: number): void {
    const point = pointAfter(route, legs);
    const x = xOf(route, point);
    const y = yOf(route, point);
    const z = zOf(route, point);
    setStop(this.crowd, actor, this.isOnMap(x, y) ? x : -1, y, z, legs);
    this.crowd.followed[actor.slot - 1] = route;
  }

  /** @kernel @cut toWhole */
  private stepToPlayer(actor: Actor, speed: Fixed): boolean {
    return stepToPlayer(this.crowd, actor, speed);
  }

  /** @kernel @cut toWhole */
  private stepToPoint(
    actor: Actor,
    x: Fixed,
    y: Fixed,
    z: Fixed,
    speed: Fixed,
  ): Walk {
    return stepToPoint(this.crowd, actor, { x, y, z }, speed);
  }

  /** @kernel @cut toWhole */
  private stepToStop(actor: Actor, speed: Fixed): Walk {
    const { x, y, z } = this.crowd.stops.at(actor.slot);
    return stepToPoint(this.crowd, actor, { x, y, z }, speed);
  }

  /** @internal Cuts an argument that is not a whole number, unless it is a slip. */
  toWhole(value: number, name: string): Fixed {
    if (name === "speed") return speedOf("a speed", value);
    if (name === "z") return storeyOf(value);
    if (name === "range") return extentOf("a range", value);
    if (name === "width") return value > TURN ? TURN : value | 0;
    if (!Number.isFinite(value)) throw notFixed(`a point's ${name}`, value);
    return offsetOf(name, value);
  }

  /** Opens the door that the last step was stopped by, if any. */
  private openDoor({ z, height }: Actor): Walk {
    const { world } = this;
    const { door } = this.crowd;
    if (door === NO_NODE) return Walk.Going;
    const x = columnOf(world.level, door);
    world.openDoor(x, rowOf(world.level, door), 0, z + height - 1);
    return Walk.Going;
  }
}
