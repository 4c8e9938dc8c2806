/** What a game tells a `Stage`: its kinds of thing, and what it wants to hear about. */
import type { Actor, ActorKind, Body } from "../actors/actor.js";
import type { Projectile, ProjectileKind } from "../actors/projectile.js";
import type { LevelObject } from "../level/objects.js";
import type { Role } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import type { ParticleKind } from "../particles/kind.js";
import type { ThingKind } from "../things/things.js";
import type { ViewOptions } from "../view/lens.js";
import type { View } from "../view/view.js";
import type { Used } from "../world/world.js";

/**
 * One kind of thing, actor or projectile. Its fields replace those that the
 * level gives. With `think` or `health` it is an actor.
 */
export interface StageKind
  extends
    Omit<ThingKind, "type">,
    Omit<ActorKind, "type">,
    Partial<Omit<ProjectileKind, "type">> {
  /** How bright its `light` is: `FULL_LIGHT` by default. */
  readonly brightness?: number;

  /** An actor has been spawned. */
  start?(actor: Actor): void;
  /** The player has touched a thing. It is taken away, unless this returns `false`. */
  take?(value: number, object: LevelObject | undefined): unknown;
  /** The player has used a thing or an actor. */
  use?(object: LevelObject | undefined, actor: Actor | undefined): void;
  /** A projectile has ended its flight: on `target`, if it hit a body. */
  land?(projectile: Projectile, target: Body | undefined): void;
}

/** How many of each can come into play, besides what the level places, before a tick has to take memory. */
export interface Spare {
  /** 32 by default. */
  readonly things?: number;
  /** 8 by default, in a game with a kind of actor. */
  readonly actors?: number;
  /** 32 by default, in a game with a kind that has a `speed`. */
  readonly projectiles?: number;
  /** 256 by default. This pool never grows. */
  readonly particles?: number;
}

export interface Rules {
  /** The size of the view, which is drawn at the top left. The whole screen by default. */
  readonly view?: ViewOptions;
  /** By the names that levels know them by. */
  readonly kinds?: Readonly<Record<string, StageKind>>;
  /** By the names that `Stage.emit` knows them by. */
  readonly particles?: Readonly<Record<string, ParticleKind>>;
  readonly spare?: Spare;
  /** Weak walls then give way only to `breakWalls`, and not to the player's hands. */
  readonly hasBombs?: boolean;

  /** A level has been loaded. */
  onLoad?(): void;
  /** The view has been cast, and has the stage's sprites: the game may add its own. */
  onCast?(view: View): void;
  /** A key, or a thing whose kind has `take`, has been taken. */
  onTake?(
    type: number,
    value: number,
    role: Role,
    object: LevelObject | undefined,
  ): void;
  /** The player has opened a door or used a cell: `object`, if it has a name or properties. */
  onUse?(used: Used, object: LevelObject | undefined, x: Cell, y: Cell): void;
  /** The player has walked into a named area. */
  onEnter?(area: LevelObject): void;
  /** The player has reached an exit. The next level follows, unless this returns `false` or loads one. */
  onExit?(object: LevelObject | undefined): unknown;
}
