/** What a game tells a `Stage`: its kinds of thing, and what it wants to hear about. */
import type { Actor, ActorKind, Body } from "../actors/actor.js";
import type { Projectile, ProjectileKind } from "../actors/projectile.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import type { Role, TileKind } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import type { ParticleKind } from "../particles/kind.js";
import type { ThingKind } from "../things/things.js";
import type { ViewOptions } from "../view/view.js";
import type { View } from "../view/view.js";
import type { Used } from "../world/world.js";

/**
 * One kind of thing, actor or projectile. Its fields replace those that the level gives. With
 * `think` or `health` it is an actor. With `speed` it is a projectile. It may be a plain
 * object or an instance of a class, and fields that it inherits from a frozen object take none
 * of XS's slots.
 */
export interface StageKind<Data = unknown>
  extends
    Omit<ThingKind, "type">,
    Omit<ActorKind<Data>, "type">,
    Partial<Omit<ProjectileKind, "type">> {
  /** How bright its `light` is: `FULL_LIGHT` by default. */
  readonly brightness?: number;

  /** An actor has been spawned. It is not called again for one that was kept. */
  start?(actor: Actor<Data>): void;
  /** The player has touched a thing. It is taken away, unless this returns `false`. */
  take?(value: number, object: LevelObject | undefined, data: Data): unknown;
  /** The player has used an `actor`; or a thing, whose number in `things` is `thing`. */
  use?(
    object: LevelObject | undefined,
    actor: Actor<Data> | undefined,
    data: Data,
    thing: number,
  ): void;
  /** A projectile has ended its flight: on `target`, if it hit a body. */
  land?(projectile: Projectile, target: Body | undefined): void;
}

/** Gives a kind back as it is, so that its functions know the type of its `data`. */
export function kind<Data>(fields: StageKind<Data>): StageKind<Data> {
  return fields;
}

/**
 * How many of each can come into play, besides what the level places, before a tick has to
 * take memory. Past that, a pool grows to at most 512 things, 128 actors or 64 projectiles,
 * unless these numbers are larger. Give smaller ones to a game that is short of XS's slots.
 */
export interface Spare {
  /** 32 by default. Each takes 48 bytes. */
  readonly things?: number;
  /** 8 by default, in a game with a kind of actor. Each takes about 21 of XS's slots. */
  readonly actors?: number;
  /** 32 by default, in a game with a kind that has a `speed`. Each takes about 19 slots. */
  readonly projectiles?: number;
  /** 256 by default, at 40 bytes each. This pool never grows, so with 0 a burst does nothing. */
  readonly particles?: number;
}

/** What a game tells a `Stage`. Any rule may load a level, and the tick then ends there. */
export interface Rules {
  /** The size of the view, which is drawn at the top left. The whole screen by default. */
  readonly view?: ViewOptions;
  /** By the names that levels know them by. */
  readonly kinds?: Readonly<Record<string, StageKind>>;
  /** By the names that `Stage.emit` knows them by. Each has the picture of its name, if the pack has one. */
  readonly particles?: Readonly<Record<string, ParticleKind>>;
  readonly spare?: Spare;
  /** Weak walls then give way only to `breakWalls`, and not to the player's hands. */
  readonly hasBombs?: boolean;

  /**
   * The game's own state, which is then hashed, saved, and restored in place. It may hold
   * numbers, booleans, text, arrays, typed arrays, plain objects, actors and a level's
   * objects; and instances of a class, such as a `Random`, in the places where it has them at
   * first. Anything else is refused by name.
   *
   * A restore fills in the objects that were there at first, so a game may hold on to a part
   * of it. Objects that came later return as copies: keep an item's name or number, and not
   * the item.
   */
  readonly state?: object;
  /** Whether `load` finds a level as it was left. By default each starts afresh. */
  readonly remembers?: boolean;

  /**
   * Makes a level whose number is past the pack's last, for `load` and `restore`.
   * The same number and `state` must give the same level.
   */
  makeLevel?(number: number): Level;
  /** A level has been loaded, and is as its author made it. Whatever was kept of it is put back afterwards. */
  onLoad?(): void;
  /** A level that was kept has been put back: by `restore`, or by `load` in a stage that `remembers`. */
  onRestore?(restored: Restored): void;
  /** The view has been cast, and has the stage's sprites: the game may add its own. */
  onCast?(view: View): void;
  /** A key, or a thing whose kind has `take`, has been taken. */
  onTake?(
    type: number,
    value: number,
    role: Role,
    object: LevelObject | undefined,
  ): void;
  /**
   * The player has walked a door open, or has used the cell (x, y). `what` is the kind of
   * tile that it was, such as a door or a weak wall, and `used` is what came of that.
   * `object` is what has a name or properties there.
   */
  onUse?(
    used: Used,
    object: LevelObject | undefined,
    x: Cell,
    y: Cell,
    what: TileKind,
  ): void;
  /** The player has walked into a named area. */
  onEnter?(area: LevelObject): void;
  /** The player has reached an exit. The next level follows, unless this returns `false` or loads one. */
  onExit?(object: LevelObject | undefined): unknown;
}

/** What came of restoring a snapshot. @enum */
export const Restored = Object.freeze({
  /** There was none. */
  Nothing: 0,
  /** An update of the game has changed the level, which starts afresh. The game's own state is kept. */
  Afresh: 1,
  /** The game goes on as it was. */
  Whole: 2,
});
/** A value of `Restored`. */
export type Restored = number;
