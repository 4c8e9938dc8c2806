/** Shots that take time: straight, or thrown. */
import { ANY_RANGE, extentOf, shareOf, speedOf } from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, imuldiv, max } from "../numbers/integer.js";
import type { View } from "../view/view.js";
import { Flight } from "../world/flight.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { prepareShot } from "./hitscan.js";
import { placeMember } from "./pictures.js";
import { MAX_CAPACITY, Pool } from "./pool.js";
import { Projectile, type ProjectileKind } from "./projectile.js";
import { type Airspace, GIRTH, IN_FLIGHT, LOST, fly } from "./trajectory.js";

/**
 * Told of a projectile that has hit `target`; or, without one, that has hit the
 * level, gone its range, burnt its fuse or come to rest.
 * It stands where it ended, and is then removed.
 */
export type Landing = (projectile: Projectile, target?: Body) => void;

/** By default a pool holds this many, and makes objects for this many at first. */
const MOST_PROJECTILES = 64;
const FIRST_PROJECTILES = 8;

const MAX_FUSE = 0x7fffffff;

export class Projectiles extends Pool<Projectile> {
  private readonly actors: Actors;
  private readonly air: Airspace;
  private capacity: number;

  constructor(actors: Actors, capacity?: number) {
    super();
    this.actors = actors;
    const { crowd, shot, hit } = actors;
    this.air = { crowd, shot, hit, flight: new Flight() };
    this.capacity = capacity ?? MOST_PROJECTILES;
    checkRange("the number of projectiles", this.capacity, 1, MAX_CAPACITY);
    while (this.list.length < (capacity ?? FIRST_PROJECTILES)) this.grow();
  }

  /** @internal The pool then holds at least that many. */
  override reserve(more: number): void {
    super.reserve(more);
    this.capacity = max(this.capacity, more);
  }

  /**
   * Starts one at the shooter's eye. Without a `slope` it is aimed as `hitscan`
   * is, and higher to allow for its gravity. Undefined if the pool is full.
   */
  launch(
    kind: ProjectileKind,
    shooter: Body,
    angle: Angle = shooter.angle,
    slope?: Fixed,
  ): Projectile | undefined {
    const speed = max(speedOf("a speed", kind.speed), 0);
    const range = kind.range ?? ANY_RANGE;
    const { gravity = 0, bounce = 0, fuse = 0 } = kind;
    const pull = gravity === 0 ? 0 : speedOf("a gravity", gravity);
    const share = bounce === 0 ? 0 : shareOf("a bounce", bounce);
    if (fuse !== 0) checkRange("a fuse, in ticks,", fuse, 0, MAX_FUSE);
    const shot = prepareShot(this.actors, shooter, angle, range, GIRTH, slope);
    const projectile = this.take(kind, angle, this.capacity);
    if (!projectile) return undefined;
    projectile.x = shot.x;
    projectile.y = shot.y;
    projectile.z = shot.z;
    projectile.speed = speed;
    projectile.slope = shot.slope;
    projectile.zSpeed =
      pull !== 0 && slope === undefined ? lob(speed, pull, shot.aimed) : 0;
    projectile.gravity = pull;
    projectile.bounce = share;
    projectile.fuse = fuse;
    projectile.range = shot.range;
    projectile.owner = shot.owner;
    return projectile;
  }

  /** Moves each by one tick. `land` may launch, remove and clear; new ones start next tick. */
  tick(land: Landing): void {
    const { list, clears, lastId, air } = this;
    for (let i = 0; i < this.count && list[i].id <= lastId; i++) {
      const projectile = list[i];
      const target = fly(air, projectile);
      if (target === IN_FLIGHT) continue;
      const { id } = projectile;
      if (target !== LOST) land(projectile, air.crowd.bodyOf(target));
      if (this.clears !== clears) return;
      if (projectile.id === id) this.remove(projectile);
      i = this.after(id, i) - 1;
    }
  }

  /** Adds a sprite for each projectile within `range` to a view that has been cast. */
  draw(view: View, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    if (this.count === 0) return;
    placeProjectiles(view, this.list, this.count, extentOf("a range", range));
  }

  override hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { speed, slope, range, owner } = this.list[i];
      hash = mix(mix(mix(mix(hash, speed), slope), range), owner);
      const { zSpeed, gravity, bounce, fuse } = this.list[i];
      if ((zSpeed | gravity | bounce | fuse) === 0) continue;
      hash = mix(mix(mix(mix(hash, zSpeed), gravity), bounce), fuse);
    }
    return super.hash(hash);
  }

  protected grow(): void {
    (this.list as Projectile[]).push(new Projectile());
  }
}

/** The speed upward that makes up for gravity over a distance. At most it is that of a throw at 45°, which goes farthest. */
function lob(speed: Fixed, gravity: Fixed, distance: Fixed): Fixed {
  if (speed === 0 || distance === 0) return 0;
  const limited = clamp(gravity, 0 - ONE, ONE);
  const rise = imuldiv(limited, distance + speed, 2 * speed);
  return clamp(rise, 0 - speed, speed);
}

/** Adds the sprites of a list's first `count` projectiles. @kernel */
export function placeProjectiles(
  view: View,
  list: readonly Projectile[],
  count: number,
  range: Fixed,
): void {
  for (let i = 0; i < count; i++) {
    const projectile = list[i];
    placeMember(view, projectile, range, projectile.gravity ? 0 : ONE >> 1);
  }
}
