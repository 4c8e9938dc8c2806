import type { Input } from "../input/input.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, distance } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, imuldiv } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import type { IsOccupied } from "../world/fixtures.js";
import {
  type Disc,
  MAX_BODY_RADIUS,
  MIN_BODY_RADIUS,
  discTouches,
  moveDisc,
} from "../world/move.js";
import type { Player } from "../world/player.js";
import type { World } from "../world/world.js";
import { Actor, type ActorKind, type Body } from "./actor.js";
import { moveBody, stepBody } from "./collide.js";
import { Crowd, MAX_ACTORS } from "./crowd.js";
import { isClearLine } from "./line.js";
import { Paths } from "./paths.js";
import { Pool } from "./pool.js";
import { steer, strideOf } from "./steer.js";
import { HAS_OBSTACLE } from "./thing-words.js";
import type { Things } from "./things.js";

/** Everybody who moves in a world, and how they get about. */
export class Actors extends Pool<Actor> {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  readonly paths: Paths;
  readonly crowd: Crowd;
  /** For `World.tick` and `World.use`. */
  readonly isOccupied: IsOccupied;
  /** Ticks since `clear`. */
  ticks = 0;

  constructor(world: World, player: Player, things: Things, capacity = 16) {
    checkRange("the number of actors", capacity, 1, MAX_ACTORS);
    const slots = Array.from({ length: capacity }, (_, i) => new Actor(i));
    super(player, things.extent, slots.slice());
    this.crowd = new Crowd(slots);
    this.world = world;
    this.player = player;
    this.things = things;
    this.paths = new Paths(world, player, things);
    this.isOccupied = (x, y) => {
      for (let set = this.crowd.within(x, y, x, y); set !== 0; set &= set - 1) {
        if (discTouches(this.crowd.first(set), x, y)) return true;
      }
      return discTouches(player, x, y) || things.holds(x, y);
    };
  }

  /** Removes every actor, and forgets every path. Call it after `World.load`. */
  override clear(): void {
    super.clear();
    // A game must not depend on which objects the last one left at the front.
    const { slots } = this.crowd;
    for (let i = 0; i < slots.length; i++) (this.list as Actor[])[i] = slots[i];
    this.paths.clear();
    this.ticks = 0;
  }

  override remove(actor: Actor): boolean {
    if (!super.remove(actor)) return false;
    this.crowd.file(actor, -1);
    return true;
  }

  /** Undefined if the place is inside a wall, or if the pool is full of nearer actors. */
  spawn(
    kind: ActorKind,
    x: Fixed,
    y: Fixed,
    angle: Angle = 0,
  ): Actor | undefined {
    if (this.world.isSolid(x >> FIXED_BITS, y >> FIXED_BITS)) return undefined;
    const actor = this.take(kind, x, y, angle);
    if (!actor) return undefined;
    const radius = clamp(
      (kind.radius ?? ONE >> 2) | 0,
      MIN_BODY_RADIUS,
      MAX_BODY_RADIUS,
    );
    (actor as { radius: Fixed }).radius = radius;
    actor.health = kind.health ?? 1;
    actor.solid = true;
    actor.state = actor.timer = actor.wait = actor.speed = actor.stride = 0;
    this.place(actor, x, y);
    return actor;
  }

  /** Puts an actor somewhere else, clear of any wall that is too near. False if that is inside one. */
  place(actor: Actor, x: Fixed, y: Fixed): boolean {
    if (this.world.isSolid(x >> FIXED_BITS, y >> FIXED_BITS)) return false;
    const disc: Disc = actor;
    disc.x = x;
    disc.y = y;
    moveDisc(this.things.isBlocked, disc, 0, 0);
    this.crowd.update(actor);
    actor.steerAt = 0;
    return true;
  }

  /** Calls `think` for each actor that is not waiting. It may spawn, remove and clear; new ones start next tick. */
  tick(think: (actor: Actor) => void): void {
    this.ticks++;
    this.paths.tick();
    let count = this.count;
    if (count === 0) return;
    const { list, clears, lastId } = this;
    for (let i = 0, actor, id; i < count; i++) {
      actor = list[i];
      if (actor.wait > 0) {
        actor.wait--;
        continue;
      }
      id = actor.id;
      think(actor);
      if (this.clears !== clears) return;
      count = this.lastId === lastId ? this.count : this.after(lastId);
      if (list[i].id !== id) i = this.after(id) - 1;
    }
  }

  /** Use it for `player.tick`: the player also bumps into actors and obstacles. Returns the actor, if any. */
  movePlayer(input: Input): Actor | undefined {
    const player = this.player;
    const x = player.x;
    const y = player.y;
    player.tick(input);
    const dx = player.x - x;
    const dy = player.y - y;
    if (
      (dx | dy) === 0 ||
      (player.walkSpeed <= player.radius >> 1 &&
        this.things.aroundPlayer() < HAS_OBSTACLE &&
        this.crowd.around(player.x, player.y, player.radius) === 0)
    ) {
      return undefined;
    }
    player.x = x;
    player.y = y;
    return moveBody(this, player, dx, dy) as Actor | undefined;
  }

  /** Moves an actor or the player by an offset of any size. Returns who was in the way. */
  move(body: Body, dx: Fixed, dy: Fixed): Body | undefined {
    return moveBody(this, body, dx | 0, dy | 0);
  }

  /** Moves an actor the way that it faces. Returns who was in the way. */
  walk(actor: Actor, speed: Fixed): Body | undefined {
    actor.steerAt = 0;
    const dx = imuldiv(speed, cos(actor.angle), UNIT);
    const dy = imuldiv(speed, sin(actor.angle), UNIT);
    return moveBody(this, actor, dx, dy);
  }

  /**
   * Walks toward the player at up to half a tile a tick, through unlocked
   * doors. It stands while no way is known. Returns who was in the way.
   */
  chase(actor: Actor, speed: Fixed): Body | undefined {
    if (speed !== actor.speed || this.ticks >= actor.steerAt) {
      this.chooseHeading(actor, speed);
    }
    const stride = actor.stride;
    if (stride === 0 || this.crowd.slip(actor, stride, this.player)) {
      return undefined;
    }
    return speed <= actor.radius >> 1
      ? stepBody(this, actor, stride >> 16, (stride << 16) >> 16)
      : moveBody(this, actor, stride >> 16, (stride << 16) >> 16);
  }

  /** Turns an actor toward the player. */
  face(actor: Actor): void {
    actor.angle = atan2(this.player.y - actor.y, this.player.x - actor.x);
    actor.steerAt = 0;
  }

  /** Whether the player's centre is within `range` of an actor's. */
  isNear(actor: Actor, range: Fixed): boolean {
    const dx = this.player.x - actor.x;
    if (dx > range || dx + range < 0) return false;
    const dy = this.player.y - actor.y;
    if (dy > range || dy + range < 0) return false;
    return range < 8 * ONE
      ? dx * dx + dy * dy <= range * range
      : distance(dx, dy) <= range;
  }

  /** Whether the player is within `range`, with no wall or door between. Grates hide nobody. */
  sees(actor: Actor, range: Fixed): boolean {
    const { player, world } = this;
    return (
      this.isNear(actor, range) &&
      isClearLine(world.isOpaque, actor.x, actor.y, player.x, player.y)
    );
  }

  override hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { radius, solid, wait, steerAt, health, state, timer } =
        this.list[i];
      hash = mix(mix(mix(hash, solid ? radius : ~radius), wait), steerAt);
      hash = mix(mix(mix(hash, health), state), timer);
      hash = mix(mix(hash, this.list[i].speed), this.list[i].stride);
    }
    return this.paths.hash(mix(super.hash(hash), this.ticks));
  }

  /** A heading lasts for half a tile or 8 ticks at most, and actors take turns to choose. */
  private chooseHeading(actor: Actor, speed: Fixed): void {
    const mask =
      speed <= ONE >> 4 ? 7 : speed <= ONE >> 3 ? 3 : speed <= ONE >> 2 ? 1 : 0;
    actor.steerAt = this.ticks + 1 + ((actor.id - this.ticks - 1) & mask);
    actor.speed = speed;
    actor.stride = steer(this, actor)
      ? strideOf(actor.angle, clamp(speed, 0, ONE >> 1))
      : 0;
  }
}
