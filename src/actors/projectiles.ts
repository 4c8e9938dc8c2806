/** Shots that take time. Each tick's flight is a ray, so no speed is too great. */
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { clamp, imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { Hit } from "../world/hit.js";
import { ANY_RANGE, castRay } from "../world/ray.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { idOf, meetBody, standOff } from "./hitscan.js";
import { type Kind, Member, Pool } from "./pool.js";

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
  /** The `id` of the actor that shot it, or 0 for the player. It does not hit them. */
  owner = 0;
}

/**
 * Told of a projectile that has hit `target`; or, without one, that has hit a
 * wall or gone its range. It stands where it ended, and is then removed.
 */
export type Landing = (projectile: Projectile, target?: Body) => void;

/** A ray looks this much past a tick's flight, so that rounding cannot put a projectile through a face. */
const LOOK_AHEAD: Fixed = 16;

export class Projectiles extends Pool<Projectile> {
  private readonly actors: Actors;
  private readonly hit = new Hit();

  constructor(actors: Actors, capacity = 8) {
    super(actors.player, capacity, () => new Projectile());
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
    projectile.speed = kind.speed;
    projectile.range = clamp(kind.range ?? ANY_RANGE, 0, ANY_RANGE);
    projectile.owner = idOf(shooter);
    return projectile;
  }

  /** Moves each by one tick. `land` may launch and remove any; new ones start next tick. */
  tick(land: Landing): void {
    if (this.count === 0) return;
    const { list } = this;
    const newest = list[this.count - 1].id;
    for (let i = 0; i < this.count && list[i].id <= newest; i++) {
      const { id } = list[i];
      this.fly(list[i], land);
      if (list[i].id !== id) i = this.after(id) - 1;
    }
  }

  override hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { speed, range, owner } = this.list[i];
      hash = mix(mix(mix(hash, speed), range), owner);
    }
    return super.hash(hash);
  }

  private fly(projectile: Projectile, land: Landing): void {
    const { actors, hit } = this;
    const { world } = actors;
    const { id, x, y, angle, range, owner } = projectile;
    const length = clamp(projectile.speed, 0, range);
    const aheadX = cos(angle);
    const aheadY = sin(angle);
    const endX = x + imuldiv(length, aheadX, UNIT);
    const endY = y + imuldiv(length, aheadY, UNIT);

    // A flight within one open cell, or into an open one beside it, needs no ray.
    const cellX = endX >> FIXED_BITS;
    const cellY = endY >> FIXED_BITS;
    const dx = cellX - (x >> FIXED_BITS);
    const dy = cellY - (y >> FIXED_BITS);
    const open =
      dx * dx + dy * dy <= 1 &&
      !world.isSolid(cellX, cellY) &&
      ((dx | dy) === 0 || !world.isSolid(cellX - dx, cellY - dy));
    const reach = length + LOOK_AHEAD + (length >> 12);
    const stopped = !open && castRay(world, x, y, angle, hit, reach);
    if (stopped) {
      standOff(hit);
    } else {
      hit.x = endX;
      hit.y = endY;
      hit.distance = length;
    }

    const girth = ONE >> 4;
    const target = meetBody(actors, x, y, aheadX, aheadY, girth, owner, hit);
    projectile.x = hit.x;
    projectile.y = hit.y;
    projectile.range = range > hit.distance ? range - hit.distance : 0;
    if (!stopped && !target && length < range) return;
    land(projectile, target);
    if (projectile.id === id) this.remove(projectile);
  }
}
