/** Shots that take time: straight, or thrown. */
import { ANY_RANGE, extentOf, shareOf, speedOf } from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, max } from "../numbers/integer.js";
import type { View } from "../view/view.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { prepareShot } from "./hitscan.js";
import { placeMember } from "./pictures.js";
import { MAX_CAPACITY, Pool } from "./pool.js";
import { Projectile, type ProjectileKind } from "./projectile.js";
import { GIRTH, IN_FLIGHT, LOST, fly, setOff } from "./trajectory.js";

/**
 * Told of a projectile that has hit `target`; or, without one, that has hit the level, gone
 * its range, burnt its fuse or come to rest. It stands where it ended, and is then removed.
 * One that flies over a wall under the sky is lost, and does not land.
 * @inline
 */
export type Landing = (projectile: Projectile, target?: Body) => void;

/** By default a pool holds this many, and makes objects for this many at first. */
const MOST_PROJECTILES = 64;
const FIRST_PROJECTILES = 8;

const MAX_FUSE = 0x7fffffff;

/** A pool of what flies. A game may change the `angle`, `slope` and `speed` of one in flight. */
export class Projectiles extends Pool<Projectile> {
  private readonly actors: Actors;
  private capacity: number;
  /** What ended the flight that `flyFrom` stopped at: `LOST`, or a body's number. */
  private met = 0;

  constructor(actors: Actors, capacity?: number) {
    super();
    this.actors = actors;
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
    const { range = ANY_RANGE, gravity = 0, bounce = 0, fuse = 0 } = kind;
    const speed = speedOf("a speed", kind.speed);
    const pull = gravity === 0 ? 0 : speedOf("a gravity", gravity);
    const share = bounce === 0 ? 0 : shareOf("a bounce", bounce);
    if ((fuse & MAX_FUSE) !== fuse)
      checkRange("a fuse, in ticks,", fuse, 0, MAX_FUSE);
    const shot = prepareShot(this.actors, shooter, angle, range, GIRTH, slope);
    const projectile = this.take(kind, angle, this.capacity);
    if (!projectile) return undefined;
    projectile.speed = speed;
    projectile.gravity = pull;
    projectile.bounce = share;
    projectile.fuse = fuse;
    setOff(projectile, shot);
    return projectile;
  }

  /** Moves each by one tick. `land` may launch, remove and clear; new ones start next tick. */
  tick(land: Landing): void;
  /** @internal `land` is a method of `owner`, which saves the XS slots of a closure. */
  tick(land: Landing, owner: object): void;
  tick(land: Landing, owner?: object): void {
    if (this.count === 0) return;
    const { list, clears, lastId } = this;
    for (let i = 0; (i = this.flyFrom(i, lastId)) >= 0;) {
      const projectile = list[i];
      const { id } = projectile;
      const { met } = this;
      if (met !== LOST)
        land.call(owner, projectile, this.actors.crowd.bodyOf(met));
      if (this.clears !== clears) return;
      if (projectile.id === id) this.remove(projectile);
      i = this.after(id, i);
    }
  }

  /** Adds a sprite for each projectile within `range` to a view that has been cast. */
  draw(view: View, range: Fixed = ANY_RANGE): void {
    view.checkCast();
    if (this.count > 0) this.showAll(view, extentOf("a range", range));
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

  /** Moves those from a place in `list` on, up to an id. It stops at one whose flight ends, and returns its place; or else −1. @kernel */
  private flyFrom(from: number, lastId: number): number {
    const { list, count } = this;
    for (let i = from; i < count && list[i].id <= lastId; i++) {
      this.met = fly(this.actors.crowd, list[i]);
      if (this.met !== IN_FLIGHT) return i;
    }
    return -1;
  }

  /** @kernel */
  private showAll(view: View, range: Fixed): void {
    for (let i = 0; i < this.count; i++) {
      const projectile = this.list[i];
      placeMember(view, projectile, range, projectile.gravity ? 0 : ONE >> 1);
    }
  }
}
