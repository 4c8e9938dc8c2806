/** Shots that take time. Each tick's flight is a ray, so no speed is too great. */
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { Hit } from "../world/hit.js";
import { ANY_RANGE, castRay } from "../world/ray.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { idOf, meetBody, standOff } from "./hitscan.js";
import { type Kind, Member, Pool } from "./pool.js";
import { strideOf } from "./steer.js";

export interface ProjectileKind extends Kind {
  /** How far it goes in a tick. */
  readonly speed: Fixed;
  /** How far it goes before it falls. By default, until it hits something. */
  readonly range?: Fixed;
}

export class Projectile extends Member {
  speed: Fixed = 0;
  /** How far it may still go. */
  range: Fixed = 0;
  /** The `id` of the actor that shot it, 0 for the player, or −1 for a removed actor. It does not hit them. */
  owner = 0;

  /** The angle and speed that `stride` was worked out for. */
  course = -1;
  /** One tick's flight: x in the high half, and y in the low. */
  stride = 0;
}

/**
 * Told of a projectile that has hit `target`; or, without one, that has hit a
 * wall or gone its range. It stands where it ended, and is then removed.
 */
export type Landing = (projectile: Projectile, target?: Body) => void;

/** A ray looks this much past a tick's flight, so that rounding cannot put a projectile through a face. */
const LOOK_AHEAD: Fixed = 16;

/** To bodies, a projectile is a disc of this radius. To walls it is a point. */
const GIRTH: Fixed = ONE >> 4;
/** The longest flight that, with its girth, fits what `Crowd.around` can look at. */
const GLIDE: Fixed = (ONE * 3) >> 2;

const IN_FLIGHT = 0;

export class Projectiles extends Pool<Projectile> {
  private readonly actors: Actors;
  private readonly hit = new Hit();

  constructor(actors: Actors, capacity = 8) {
    checkRange("the number of projectiles", capacity, 1, 1024);
    const list = Array.from({ length: capacity }, () => new Projectile());
    super(actors.player, actors.things.extent, list);
    this.actors = actors;
  }

  /** Starts one at the shooter's centre. Undefined if the pool is full of nearer ones. */
  launch(
    kind: ProjectileKind,
    shooter: Body,
    angle: Angle = shooter.angle,
  ): Projectile | undefined {
    const projectile = this.take(kind, shooter.x, shooter.y, angle);
    if (!projectile) return undefined;
    projectile.speed = clamp(kind.speed, 0, ANY_RANGE) | 0;
    projectile.range = clamp(kind.range ?? ANY_RANGE, 0, ANY_RANGE) | 0;
    projectile.owner = idOf(shooter);
    return projectile;
  }

  /** Moves each by one tick. `land` may launch, remove and clear; new ones start next tick. */
  tick(land: Landing): void {
    if (this.count === 0) return;
    const { list, clears, lastId } = this;
    for (let i = 0; i < this.count && list[i].id <= lastId; i++) {
      const projectile = list[i];
      if (this.glide(projectile)) continue;
      const id = projectile.id;
      const target = this.fly(projectile);
      if (target === IN_FLIGHT) continue;
      land(projectile, target);
      if (this.clears !== clears) return;
      if (projectile.id === id) this.remove(projectile);
      i = this.after(id) - 1;
    }
  }

  override hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { speed, range, owner } = this.list[i];
      hash = mix(mix(mix(hash, speed), range), owner);
    }
    return super.hash(hash);
  }

  /** Most ticks are a short flight through open cells with nobody near, and need no ray. */
  private glide(projectile: Projectile): boolean {
    const actors = this.actors;
    const speed = projectile.speed;
    if (speed <= 0 || speed > GLIDE || speed >= projectile.range) return false;
    const course = (speed << 16) | (projectile.angle & 0xffff);
    if (course !== projectile.course) {
      projectile.course = course;
      projectile.stride = strideOf(projectile.angle, speed);
    }
    const x = projectile.x + (projectile.stride >> 16);
    const y = projectile.y + ((projectile.stride << 16) >> 16);
    const isSolid = actors.world.isSolid;
    const lastX = projectile.x >> FIXED_BITS;
    const lastY = projectile.y >> FIXED_BITS;
    if (isSolid(lastX, lastY)) return false;
    if (x >> FIXED_BITS !== lastX || y >> FIXED_BITS !== lastY) {
      if (x >> FIXED_BITS !== lastX && y >> FIXED_BITS !== lastY) return false;
      if (isSolid(x >> FIXED_BITS, y >> FIXED_BITS)) return false;
    }

    const middleX = (x + projectile.x) >> 1;
    const middleY = (y + projectile.y) >> 1;
    const reach = (speed >> 1) + GIRTH + 2;
    const player = actors.player;
    if (projectile.owner !== 0) {
      const dx = (player.x - middleX) >> 8;
      const dy = (player.y - middleY) >> 8;
      const apart = ((reach + player.radius) >> 8) + 3;
      if (dx * dx + dy * dy < apart * apart) return false;
    }
    let set = actors.crowd.around(middleX, middleY, reach);
    for (; set !== 0; set &= set - 1) {
      if (actors.crowd.first(set).id !== projectile.owner) return false;
    }
    projectile.x = x;
    projectile.y = y;
    projectile.range -= speed;
    return true;
  }

  /** Follows a tick's ray. If the flight has ended, returns the body that was hit, if any. */
  private fly(projectile: Projectile): Body | undefined | typeof IN_FLIGHT {
    const { actors, hit } = this;
    const { x, y, angle, speed, range, owner } = projectile;
    const length = clamp(speed, 0, range);
    const aheadX = cos(angle);
    const aheadY = sin(angle);
    const reach = length + LOOK_AHEAD + (length >> 12);
    const stopped = castRay(actors.world, x, y, angle, hit, reach);
    if (stopped) {
      standOff(hit);
    } else {
      hit.x = x + imuldiv(length, aheadX, UNIT);
      hit.y = y + imuldiv(length, aheadY, UNIT);
      hit.distance = length;
    }
    const target = meetBody(actors, x, y, aheadX, aheadY, GIRTH, owner, hit);
    projectile.x = hit.x;
    projectile.y = hit.y;
    projectile.range = range > hit.distance ? range - hit.distance : 0;
    return stopped || target || length >= range ? target : IN_FLIGHT;
  }
}
