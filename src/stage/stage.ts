/** A level in play: the one owner of its world, player, things, actors, projectiles, particles, lights and view. */
import type { Actor, Body } from "../actors/actor.js";
import { Actors } from "../actors/actors.js";
import type { Projectile } from "../actors/projectile.js";
import { Projectiles } from "../actors/projectiles.js";
import { BUTTONS, type Input } from "../input/input.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import type { OnStorey, Pose } from "../level/plan.js";
import { Lights } from "../light/lights.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import type { Pack } from "../pack/pack.js";
import type { Screen } from "../paint/screen.js";
import { Particles } from "../particles/particles.js";
import { thingFrom } from "../things/table.js";
import { Things } from "../things/things.js";
import { View, type Viewpoint } from "../view/view.js";
import { Player } from "../world/player.js";
import { World } from "../world/world.js";
import { aimView, moveEye } from "./eye.js";
import { countLeaning, reachOut } from "./hands.js";
import { Kinds, defineParticles } from "./kinds.js";
import { Lamps } from "./lamps.js";
import {
  addThing,
  beginLevel,
  chooseLevel,
  findLevel,
  noteNumber,
  poseAt,
  startActor,
} from "./loading.js";
import { Reserves } from "./reserves.js";
import { Restored, type Rules, type StageKind } from "./rules.js";
import { Keeper } from "./snapshot/keeper.js";
import { applySettings } from "./snapshot/player.js";
import { addSprites } from "./sprites.js";
import { land, touchThing } from "./touching.js";
import { Tween } from "./tween.js";

/**
 * Plays a pack's levels: it owns the world, the player, the pools, the lights and the view,
 * and ticks and draws them in the right order.
 *
 * Each part also works without a stage. In a tick, call `actors.movePlayer`,
 * `projectiles.tick`, `actors.tick`, `world.tick` and `things.collect`, in that order. In a
 * frame, call `view.cast`, and then each pool's `draw`. After `world.load`, place the player,
 * `clear` each pool, and add each of the level's things to the pool that you want it in.
 */
export class Stage {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  readonly actors: Actors;
  readonly projectiles: Projectiles;
  readonly particles: Particles;
  readonly lights: Lights;
  readonly view: View;

  /** The level's number in the pack; −1 for one that is not from the pack. */
  levelNumber = 0;
  /** The player's keys: bit `key - 1` for each. A level starts with none. */
  keys = 0;
  /** Ticks since the level was loaded. */
  ticks = 0;
  /** The buttons that went down in this tick. */
  pressed: Input = 0;
  /** How far the player has tilted the view, with LookUp and LookDown. */
  pitch: Pixel = 0;

  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly kinds: Kinds;
  /** @internal */
  readonly reserves: Reserves;
  /** @internal */
  readonly lamps: Lamps;
  /** @internal */
  loads = 0;
  /** @internal The height of the view's eye above the player's feet. */
  eye: Fixed = ONE >> 1;
  /** @internal What the game has given `look`. */
  tilt: Pixel = 0;
  /** @internal */
  rise: Fixed = 0;
  /** @internal */
  held: Input = 0;
  /** @internal For how many ticks the player has walked forward and got nowhere. */
  leaning = 0;
  /** @internal The last tick on which the player touched an exit. */
  exitTick = 0;
  /** @internal The player's and the view's settings as the first level was loaded. */
  firstSettings!: readonly number[];
  /** @internal A stage has none until it has something to keep. */
  declare keeper?: Keeper;

  /** A stage has none until a host has the time to draw between ticks. */
  declare private tween?: Tween;

  private readonly screen: Screen;
  /** The number of each kind of particle, by its name. */
  private readonly particleKinds: Readonly<Record<string, number | undefined>>;

  /** No rule is called until a level is loaded: by `load`, or else the first by `app`, `tick` or `draw`. */
  constructor(machine: { pack: Pack; screen: Screen }, rules: Rules = {}) {
    const { pack, screen } = machine;
    const { width, height } = screen;
    this.screen = screen;
    this.rules = rules;
    this.kinds = new Kinds(pack, rules.kinds ?? {});
    this.view = new View(pack, { width, height, ...rules.view });
    this.world = new World(pack.level(0));
    this.player = new Player(this.world);
    this.things = new Things(this.world, this.player);
    const copies = this.kinds.makeCopies();
    if (copies) this.things.copies = copies;
    this.actors = new Actors(this.world, this.player, this.things);
    this.projectiles = new Projectiles(this.actors);
    this.particles = new Particles(this.world, rules.spare?.particles);
    this.particleKinds = defineParticles(this.particles, pack, rules.particles);
    this.reserves = new Reserves(rules);
    this.lights = new Lights(this.world);
    this.lamps = new Lamps(this.lights, this.things);
    if (rules.state || rules.remembers) this.keep();
  }

  get level(): Level {
    return this.world.level;
  }

  /** An `App` that plays the stage. Spread it, and replace what the game adds to. */
  get app() {
    if (this.loads === 0) this.load(0);
    return {
      stage: this as Stage,
      view: this.view,
      player: this.player,
      /** Calls the stage's `tick`. */
      tick: (input: Input) => this.tick(input),
      /** Calls the stage's `draw`. */
      draw: (over?: () => void) => this.draw(over),
      /** Calls the stage's `hash`. */
      hash: () => this.hash(),
      /** Calls the stage's `snapshot`. */
      bookmark: () => Array.from(this.snapshot()),
      /** Calls the stage's `restore`. */
      resume: (bookmark: readonly number[]) => this.restore(bookmark),
    };
  }

  /**
   * Starts a level: one of the pack's, by its name or number, or any other. Any rule may call
   * this. The player comes in `at` a pose, or at the object of that name. By default that is
   * the level's start; or, in one that the stage `remembers`, the place where they left it.
   *
   * An exit under their feet waits until they have stepped off it.
   */
  load(which: Level | number | string, at?: (Pose & OnStorey) | string): void {
    const { keeper } = this;
    keeper?.leave();
    const level = findLevel(this, which);
    const pose = typeof at === "string" ? poseAt(this, level, at) : at;
    noteNumber(this, which, level);
    if (keeper) keeper.enter(level, pose);
    else beginLevel(this, level, pose);
  }

  /** Starts the level again, afresh. */
  restart(): void {
    if (this.keeper) this.keeper.restart(this.level);
    else beginLevel(this, this.level, undefined);
  }

  /** Loads the next level. After the pack's last comes the first, unless the rules have `makeLevel`. */
  next(): void {
    const next = this.levelNumber + 1;
    this.load(this.rules.makeLevel ? next : next % this.view.pack.levelCount);
  }

  /** Starts a new game, by default on the first level. The game's `state` has its first values, and no level is remembered. */
  reset(which: Level | number | string = 0): void {
    const keeper = this.keep();
    keeper.reset();
    if (this.loads > 0) applySettings(this, this.firstSettings);
    keeper.restart(chooseLevel(this, which));
  }

  /**
   * The whole game, as a list for `machine.save`: the level in play, those that are
   * remembered, and the game's `state`. Taking one changes nothing. Take it between ticks, or
   * in a rule whose name starts with `on`. In a kind's `take` or `land`, the thing or the
   * projectile is still there, and would be met again.
   */
  snapshot(): ArrayLike<number> {
    if (this.loads === 0) this.load(0);
    return this.keep().snapshot();
  }

  /**
   * Goes on from a snapshot, as `machine.load` gives it; with none, does nothing. Throws a
   * RangeError, and changes nothing, if the list is not a whole snapshot.
   *
   * It loads the level and calls `onLoad`, puts back what was kept, and then calls
   * `onRestore`. After an update of the game, a field of `state` that is new or has another
   * type gets its first value. Whatever play has not touched takes the update's values, such
   * as the health of a guard who is unhurt. A level may have new pictures or another place in
   * the pack, but one whose cells, things or objects have changed starts afresh.
   */
  restore(snapshot: ArrayLike<number | string> | undefined): Restored {
    if (snapshot === undefined) return Restored.Nothing;
    return this.keep().restore(snapshot);
  }

  /**
   * Tilts the view up by `tilt` pixels, and raises its eye, on top of what the player does:
   * for a shake or a bobbing walk. Both hold until the next call.
   * @kernel @cut toSetting
   */
  look(tilt: Pixel, rise: Fixed = 0): void {
    this.tilt = tilt;
    this.rise = rise;
    aimView(this);
  }

  /** @internal */
  toSetting(value: number): number {
    return this.view.toSetting(value);
  }

  /** Spawns an actor of a kind, as `actors.spawn` does. */
  spawn(
    name: string,
    x: Fixed,
    y: Fixed,
    angle: Angle = 0,
    z?: Fixed,
  ): Actor | undefined {
    const kind = this.kinds.named(name, this.screen);
    const actor = this.actors.spawn(kind, x, y, angle, z);
    if (actor) startActor(this, kind, actor);
    return actor;
  }

  /** Adds a thing of a kind, as `things.add` does. */
  add(name: string, x: Fixed, y: Fixed, z?: Fixed): number {
    return addThing(this, this.kinds.named(name, this.screen), x, y, z);
  }

  /** Launches a projectile of a kind, as `projectiles.launch` does: by default from the player. */
  launch(
    name: string,
    shooter: Body = this.player,
    angle: Angle = shooter.angle,
    slope?: Fixed,
  ): Projectile | undefined {
    const kind = this.kinds.named(name, this.screen) as StageKind & {
      speed: Fixed;
    };
    const projectile = this.projectiles.launch(kind, shooter, angle, slope);
    if (projectile) this.lamps.carry(kind, projectile);
    return projectile;
  }

  /** Sends out a burst of one of the rules' `particles`, as `particles.emit` does. */
  emit(
    name: string,
    x: Fixed,
    y: Fixed,
    z: Fixed,
    count?: number,
    angle?: Angle,
  ): void {
    const kind = this.particleKinds[name];
    if (kind === undefined) {
      throw new RangeError(`the stage's particles have no "${name}"`);
    }
    this.particles.emit(kind, x, y, z, count, angle);
  }

  /** The number in `things` of the thing that was placed as an object; 0 if it has gone. */
  thingOf(object: LevelObject): number {
    return thingFrom(this.things, object.thing);
  }

  /** The actor that was placed as an object, while it is in play. */
  actorOf(object: LevelObject): Actor | undefined {
    const { list, count, crowd } = this.actors;
    for (let i = 0; i < count; i++)
      if (crowd.objects[list[i].slot - 1] === object) return list[i];
    return undefined;
  }

  /** A thing's own copy of its kind's `data`, by its number. */
  dataOf<Data = unknown>(thing: number): Data | undefined {
    const { things } = this;
    const { copies } = things;
    if (!copies || !things.has(thing)) return undefined;
    const { type } = things.one;
    return (copies.of(0 - thing) ?? copies.take(0 - thing, type)) as Data;
  }

  /** Advances everything by one tick. If a rule loads a level, the tick ends there. */
  tick(input: Input): void {
    if (this.loads === 0) this.load(0);
    const { loads } = this;
    this.ticks++;
    this.pressed = input & ~this.held & BUTTONS;
    this.held = input;
    this.particles.tick();
    const { x, y } = this.player;
    this.actors.movePlayer(input);
    countLeaning(this, input, x, y);
    moveEye(this, input);
    reachOut(this, input, this.leaning);
    if (loads === this.loads) this.projectiles.tick(land, this);
    if (loads === this.loads) this.actors.tick();
    if (loads === this.loads) this.world.tick();
    const { entered } = this.player;
    if (loads === this.loads && entered) this.rules.onEnter?.(entered);
    if (loads === this.loads) this.things.collect(touchThing, this);
    this.lamps.tick();
  }

  /**
   * Casts a view, and adds every sprite: by default the stage's own view, from the
   * player. `draw` does this. Call it to draw the view yourself, or a second one.
   */
  cast(view: View = this.view, eye?: Viewpoint): void {
    if (this.loads === 0) this.load(0);
    const { time } = this.screen;
    if (time) time.isHeeded = true;
    do {
      if (time?.lag) {
        (this.tween ??= new Tween()).cast(this, time, view, eye);
      } else {
        view.cast(this.world, eye ?? this.player);
        addSprites(this, view);
      }
      this.rules.onCast?.(view);
    } while (view.scene.needsRoom && view.willGrow);
  }

  /** Sends the view to the screen. `over` may draw on top of it. */
  draw(over?: () => void): void {
    const { screen, view } = this;
    this.cast();
    screen.begin(0, 0, view.width, view.height);
    screen.drawView(view, 0, 0);
    over?.();
    screen.end();
  }

  /** A hash of all that the stage holds, with the game's `state`. */
  hash(): number {
    const { x, y, z, zSpeed, angle } = this.player;
    let hash = mix(mix(mix(mix(mix(HASH_SEED, x), y), z), zSpeed), angle);
    hash = mix(mix(mix(hash, this.levelNumber), this.keys), this.ticks);
    hash = mix(mix(hash, this.pitch), this.leaning);
    hash = this.actors.hash(this.things.hash(this.world.hash(hash)));
    hash = this.particles.hash(this.projectiles.hash(hash));
    const { state, remembers } = this.rules;
    const hasMore = state || remembers || this.things.copies;
    return hasMore ? this.keep().hash(hash) : hash;
  }

  /** @internal */
  keep(): Keeper {
    return (this.keeper ??= new Keeper(this));
  }
}
