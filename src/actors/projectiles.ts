/** Shots that take time. Each tick's flight is a ray, so no speed is too great. */
import { ANY_RANGE, extentOf, speedOf } from "../level/units.js";
import { type Angle, TURN } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, max } from "../numbers/integer.js";
import type { View } from "../view/view.js";
import { type Hit, Part } from "../world/hit.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { type Crowd, NOBODY } from "./crowd.js";
import { prepareShot } from "./hitscan.js";
import { placeMembers } from "./pictures.js";
import { type Kind, MAX_CAPACITY, Member, Pool } from "./pool.js";
import { MAX_SLOPE, type Shot, endAt, traceShot } from "./shot.js";

export interface ProjectileKind extends Kind {
  /** How far it goes in a tick, on the map. */
  readonly speed: Fixed;
  /** How far it goes before it falls. By default, until it hits something. */
  readonly range?: Fixed;
}

/** Its `z` is the height at which it flies. Its `lift` counts from half a tile below that, where the floor is for a level shot. */
export class Projectile extends Member {
  speed: Fixed = 0;
  /** How far it rises for each tile that it goes. */
  slope: Fixed = 0;
  /** How far it may still go. */
  range: Fixed = 0;
  /** The `id` of the actor that shot it, 0 for the player, or −1 for a removed actor. It does not hit them. */
  owner = 0;
}

/**
 * Told of a projectile that has hit `target`; or, without one, that has hit the
 * level or gone its range. It stands where it ended, and is then removed.
 */
export type Landing = (projectile: Projectile, target?: Body) => void;

/** By default a pool holds this many, and makes objects for this many at first. */
const MOST_PROJECTILES = 64;
const FIRST_PROJECTILES = 8;

/** A ray looks this much past a tick's flight, so that rounding cannot put a projectile through a face. */
const LOOK_AHEAD: Fixed = 16;

/** To bodies, a projectile has this radius. To walls it is a point. */
const GIRTH: Fixed = ONE >> 4;

/** In place of a body's number. */
const IN_FLIGHT = -3;
const LOST_IN_SKY = -4;

export class Projectiles extends Pool<Projectile> {
  private readonly actors: Actors;
  private readonly capacity: number;

  constructor(actors: Actors, capacity?: number) {
    super();
    this.actors = actors;
    this.capacity = capacity ?? MOST_PROJECTILES;
    checkRange("the number of projectiles", this.capacity, 1, MAX_CAPACITY);
    while (this.list.length < (capacity ?? FIRST_PROJECTILES)) this.grow();
  }

  /** Starts one at the shooter's eye, aimed as `hitscan` is. Undefined if the pool is full. */
  launch(
    kind: ProjectileKind,
    shooter: Body,
    angle: Angle = shooter.angle,
    slope?: Fixed,
  ): Projectile | undefined {
    const speed = max(speedOf("a speed", kind.speed), 0);
    const range = kind.range ?? ANY_RANGE;
    const shot = prepareShot(this.actors, shooter, angle, range, GIRTH, slope);
    const projectile = this.take(kind, angle, this.capacity);
    if (!projectile) return undefined;
    projectile.x = shot.x;
    projectile.y = shot.y;
    projectile.z = shot.z;
    projectile.speed = speed;
    projectile.slope = shot.slope;
    projectile.range = shot.range;
    projectile.owner = shot.owner;
    return projectile;
  }

  /** Moves each by one tick. `land` may launch, remove and clear; new ones start next tick. */
  tick(land: Landing): void {
    const { list, clears, lastId } = this;
    const { crowd, shot, hit } = this.actors;
    for (let i = 0; i < this.count && list[i].id <= lastId; i++) {
      const projectile = list[i];
      const target = fly(crowd, projectile, shot, hit);
      if (target === IN_FLIGHT) continue;
      const { id } = projectile;
      if (target !== LOST_IN_SKY) land(projectile, crowd.bodyOf(target));
      if (this.clears !== clears) return;
      if (projectile.id === id) this.remove(projectile);
      i = this.after(id, i) - 1;
    }
  }

  /** Adds a sprite for each projectile within `range` to a view that has been cast. */
  draw(view: View, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    if (this.count === 0) return;
    placeMembers(
      view,
      this.list,
      this.count,
      extentOf("a range", range),
      ONE >> 1,
    );
  }

  override hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { speed, slope, range, owner } = this.list[i];
      hash = mix(mix(mix(mix(hash, speed), slope), range), owner);
    }
    return super.hash(hash);
  }

  protected grow(): void {
    (this.list as Projectile[]).push(new Projectile());
  }
}

/** Follows a tick's ray. Returns `IN_FLIGHT`, `LOST_IN_SKY`, or the number of the body that ended the flight. @kernel */
export function fly(
  crowd: Crowd,
  projectile: Projectile,
  shot: Shot,
  hit: Hit,
): number {
  const range = clamp(projectile.range | 0, 0, ANY_RANGE);
  const length = clamp(projectile.speed | 0, 0, range);
  shot.x = projectile.x | 0;
  shot.y = projectile.y | 0;
  shot.z = projectile.z | 0;
  shot.angle = projectile.angle & (TURN - 1);
  shot.slope = clamp(projectile.slope | 0, -MAX_SLOPE, MAX_SLOPE);
  shot.range = length + LOOK_AHEAD + (length >> 12);
  shot.girth = GIRTH;
  shot.owner = projectile.owner | 0;
  const target = traceShot(crowd, shot, hit);
  if (hit.part === Part.Sky) return LOST_IN_SKY;
  const hasLanded = target !== NOBODY || shot.isStopped;
  if (!hasLanded) endAt(shot, hit, length);
  projectile.x = hit.x;
  projectile.y = hit.y;
  projectile.z = hit.z;
  projectile.range = max(range - hit.distance, 0);
  return hasLanded || length >= range ? target : IN_FLIGHT;
}
