/** A level in play: the one owner of its world, player, things, actors, projectiles, particles, lights and view. */
import { type Actor, type Body, eyeOf } from "../actors/actor.js";
import { Actors } from "../actors/actors.js";
import type { Projectile } from "../actors/projectile.js";
import { Projectiles } from "../actors/projectiles.js";
import { BUTTONS, Button, type Input } from "../input/input.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import { type OnStorey, type Pose, Role } from "../level/plan.js";
import { Lights } from "../light/lights.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { abs, clamp, min } from "../numbers/integer.js";
import type { Pack } from "../pack/pack.js";
import type { Screen } from "../paint/screen.js";
import { Particles } from "../particles/particles.js";
import { Keeper } from "./snapshot/keeper.js";
import { applySettings, settingsOf } from "./snapshot/player.js";
import { thingFrom } from "../things/table.js";
import { Things } from "../things/things.js";
import { View, type Viewpoint } from "../view/view.js";
import { nodeAt } from "../world/cells.js";
import { Player } from "../world/player.js";
import { World } from "../world/world.js";
import { reachOut } from "./hands.js";
import { Kinds, defineParticles, isActor } from "./kinds.js";
import { Lamps } from "./lamps.js";
import { noteSource, placeFrom } from "./placing.js";
import { Reserves } from "./reserves.js";
import { Restored, type Rules, type StageKind } from "./rules.js";
import { Tween } from "./tween.js";

/** How fast LookUp and LookDown tilt the view. */
const PITCH_SPEED: Pixel = 6;

/** How fast the eye sinks and rises when the player's height changes. */
const EYE_SPEED: Fixed = ONE >> 4;

/**
 * This many of a level's objects are made as it loads, so that no tick allocates
 * one. Each takes 10 XS slots, so any more are made when they are first met.
 */
const READY_OBJECTS = 32;

/**
 * Plays a pack's levels: it owns the world, the player, the pools, the lights and the
 * view, and ticks and draws them in the right order.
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
  /** How far LookUp has tilted the view. A game that calls `view.look` itself adds this. */
  pitch: Pixel = 0;

  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly kinds: Kinds;

  /** @internal */
  readonly lamps: Lamps;
  /** @internal */
  loads = 0;
  /** @internal The height of the view's eye above the player's feet. */
  eye: Fixed = ONE >> 1;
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

  private readonly pack: Pack;
  private readonly screen: Screen;
  private readonly reserves: Reserves;
  /** The number of each kind of particle, by its name. */
  private readonly particleKinds: Readonly<Record<string, number | undefined>>;

  /** No rule is called until a level is loaded: by `load`, or else the first by `app`, `tick` or `draw`. */
  constructor(machine: { pack: Pack; screen: Screen }, rules: Rules = {}) {
    const { pack, screen } = machine;
    const { width, height } = screen;
    this.pack = pack;
    this.screen = screen;
    this.rules = rules;
    this.kinds = new Kinds(pack, rules.kinds ?? {});
    this.view = new View(pack, { width, height, ...rules.view });
    this.world = new World(pack.level(0));
    this.player = new Player(this.world);
    this.things = new Things(this.world, this.player);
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
   * Starts a level: one of the pack's, by its name or number, or any other. Any rule may call this.
   * The player comes in `at` a pose, or at the object of that name. By default that is the
   * level's start; or, in one that the stage `remembers`, the place where they left it.
   */
  load(which: Level | number | string, at?: (Pose & OnStorey) | string): void {
    const { keeper } = this;
    keeper?.leave();
    const level = this.levelOf(which);
    const pose = typeof at === "string" ? this.poseAt(level, at) : at;
    this.number(which, level);
    if (keeper) keeper.enter(level, pose);
    else this.begin(level, pose);
  }

  /** Starts the level again, afresh. */
  restart(): void {
    if (this.keeper) this.keeper.restart(this.level);
    else this.begin(this.level, undefined);
  }

  /** Loads the next level. After the pack's last comes the first, unless the rules have `makeLevel`. */
  next(): void {
    const next = this.levelNumber + 1;
    this.load(this.rules.makeLevel ? next : next % this.pack.levelCount);
  }

  /** Starts a new game, by default on the first level. The game's `state` has its first values, and no level is remembered. */
  reset(which: Level | number | string = 0): void {
    const keeper = this.keep();
    keeper.reset();
    if (this.loads > 0) applySettings(this, this.firstSettings);
    keeper.restart(this.choose(which));
  }

  /**
   * The whole game, as a list for `machine.save`: the level in play, those that
   * are remembered, and the game's `state`. Taking one changes nothing.
   */
  snapshot(): ArrayLike<number> {
    if (this.loads === 0) this.load(0);
    return this.keep().snapshot();
  }

  /**
   * Goes on from a snapshot, as `machine.load` gives it; with none, does nothing.
   * Throws a RangeError, and changes nothing, if the list is not a whole snapshot.
   */
  restore(snapshot: ArrayLike<number | string> | undefined): Restored {
    if (snapshot === undefined) return Restored.Nothing;
    return this.keep().restore(snapshot);
  }

  /** @internal Finds a level, and makes its number the stage's. */
  choose(which: Level | number | string): Level {
    const level = this.levelOf(which);
    this.number(which, level);
    return level;
  }

  /** @internal Sets a level up as its author made it. */
  begin(level: Level, at: Pose | undefined): void {
    const { world, things, lights, player } = this;
    if (this.loads === 0) this.firstSettings = settingsOf(this);
    const loads = ++this.loads;
    this.keys = this.ticks = this.leaning = 0;
    this.exitTick = -2;

    world.load(level);
    things.clear();
    this.actors.clear();
    this.projectiles.clear();
    this.particles.clear();
    lights.load(false);
    this.lamps.clear();
    player.place(level.spawn);
    const hasRoom = !at || player.place(at);
    for (let i = 0; loads === this.loads; i++) {
      i = placeFrom(this.kinds, things, lights, i);
      if (i === level.thingCount) break;
      this.place(i);
    }
    for (let i = 0; i < min(level.objectCount, READY_OBJECTS); i++)
      level.object(i);
    this.reserves.take(this, this.lamps);
    lights.tick();
    this.look(0, eyeOf(this.player) - this.player.z);
    if (!hasRoom && !this.keeper?.putBack)
      throw new RangeError("there is no room for the player to come in there");
    // What was kept of the level may have a door open there.
    if (!hasRoom) Object.assign(player, at);
    if (loads === this.loads) this.rules.onLoad?.();
    if (loads === this.loads && (at || this.rules.remembers)) this.settle();
  }

  /** @internal The player has come in where they stand. An exit or an area there acts only once they have stepped off it. */
  settle(): void {
    const { player } = this;
    this.exitTick = this.ticks;
    if (this.world.areaCount === 0) return;
    const { x, y, z } = player;
    player.node = player.lastNode = nodeAt(this.world, x, y, z);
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
    return this.startActor(kind, this.actors.spawn(kind, x, y, angle, z));
  }

  /** Adds a thing of a kind, as `things.add` does. */
  add(name: string, x: Fixed, y: Fixed, z?: Fixed): number {
    return this.addThing(this.kinds.named(name, this.screen), x, y, z);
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

  /** A thing's own copy of its kind's `data`, by its number. The copy is made when it is first wanted. */
  dataOf<Data = unknown>(thing: number): Data | undefined {
    const { things } = this;
    const first = things.has(thing) && this.kinds.ofType(things.one.type)?.data;
    if (!first) return undefined;
    return ((things.data ??= [])[thing] ??= { ...first }) as Data;
  }

  /** @internal The object that a thing was placed as. */
  objectOf(thing: number): LevelObject | undefined {
    const { source } = this.things.read(thing);
    return source < 0 ? undefined : this.level.objectOfThing(source);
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
    this.countLeaning(input, x, y);
    this.moveEye(input);
    reachOut(this, input, this.leaning);
    if (loads === this.loads) this.projectiles.tick(this.land, this);
    if (loads === this.loads) this.actors.tick();
    if (loads === this.loads) this.world.tick();
    const { entered } = this.player;
    if (loads === this.loads && entered) this.rules.onEnter?.(entered);
    if (loads === this.loads) this.things.collect(this.take, this);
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
        this.addSprites(view);
      }
      this.rules.onCast?.(view);
    } while (view.scene.needsRoom && view.willGrow);
  }

  /** @internal */
  addSprites(view: View): void {
    this.things.draw(view, this.ticks >> 2);
    this.actors.draw(view);
    this.projectiles.draw(view);
    this.particles.draw(view);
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
    const hasMore = state || remembers || this.kinds.haveData();
    return hasMore ? this.keep().hash(hash) : hash;
  }

  /** @internal */
  keep(): Keeper {
    return (this.keeper ??= new Keeper(this));
  }

  private levelOf(which: Level | number | string): Level {
    const { pack, rules } = this;
    if (typeof which === "object") return which;
    const isPast = typeof which === "number" && which >= pack.levelCount;
    return isPast && rules.makeLevel
      ? rules.makeLevel(which)
      : pack.level(which);
  }

  private number(which: Level | number | string, level: Level): void {
    if (typeof which === "number") this.levelNumber = which;
    else if (level !== this.level) this.levelNumber = this.pack.numberOf(level);
  }

  /** A thing says which way to face. At anything else the player faces as they did. */
  private poseAt(level: Level, name: string): (Pose & OnStorey) | undefined {
    if (name === "") return undefined;
    const { x, y, z, thing } = level.object(name);
    return {
      x,
      y,
      z,
      angle: (thing < 0 ? this.player : level.thing(thing)).angle,
    };
  }

  /** Puts into play one of the level's things that `placeFrom` could not. */
  private place(index: number): void {
    const { level, things } = this;
    const thing = level.thing(index);
    const kind = this.kinds.over(thing);
    const { x, y, angle } = thing;
    if (!isActor(kind)) {
      const id = this.addThing(kind, x, y);
      if (id !== 0) noteSource(things, id, index);
    } else if (
      !this.startActor(
        kind,
        this.actors.spawn(kind, x, y, angle),
        level.objectOfThing(index),
      )
    ) {
      throw new RangeError(
        `there is no room for the actor in cell (${x >> FIXED_BITS}, ${y >> FIXED_BITS})`,
      );
    }
  }

  private addThing(kind: StageKind, x: Fixed, y: Fixed, z?: Fixed): number {
    const id = this.things.add(kind, x, y, undefined, z);
    if (id !== 0) this.lamps.stand(kind, id, x, y);
    return id;
  }

  private startActor(
    kind: StageKind,
    actor: Actor | undefined,
    object?: LevelObject,
  ): Actor | undefined {
    if (!actor) return undefined;
    if (object) {
      actor.object = object;
      actor.route = object.object("route");
    }
    this.lamps.carry(kind, actor);
    if (!this.keeper?.putBack) kind.start?.(actor);
    return actor;
  }

  /** @kernel */
  private countLeaning(input: Input, lastX: Fixed, lastY: Fixed): void {
    const { x, y, walkSpeed } = this.player;
    const isHeld =
      (input & Button.Forward) !== 0 &&
      abs(x - lastX) + abs(y - lastY) < walkSpeed >> 2;
    this.leaning = isHeld ? this.leaning + 1 : 0;
  }

  /** Tilts the view, and brings its eye toward where guards look for it. @kernel */
  private moveEye(input: Input): void {
    const { player, eye } = this;
    let { pitch } = this;
    if (input & (Button.LookUp | Button.LookDown)) {
      const step = input & Button.LookUp ? PITCH_SPEED : -PITCH_SPEED;
      const limit = this.view.height >> 1;
      pitch = clamp(pitch + step, 0 - limit, limit);
    }
    const wanted = eyeOf(player) - player.z;
    this.look(pitch, clamp(wanted, eye - EYE_SPEED, eye + EYE_SPEED));
  }

  /** The view is told only of a change, so that a game's own `view.look` holds. */
  private look(pitch: Pixel, eye: Fixed): void {
    if (pitch !== this.pitch || eye !== this.eye) this.view.look(pitch, eye);
    this.pitch = pitch;
    this.eye = eye;
  }

  private land(projectile: Projectile, target?: Body): void {
    this.kinds.ofType(projectile.type)?.land?.(projectile, target);
  }

  private take(
    type: number,
    value: number,
    role: Role,
    _x: Fixed,
    _y: Fixed,
    id: number,
  ): boolean {
    if (role === Role.Exit) return this.exit(id);
    const kind = this.kinds.ofType(type);
    if (role !== Role.Key && !kind?.take) return false;
    const { loads } = this;
    const object = this.objectOf(id);
    const data = kind?.data && this.dataOf(id);
    if (kind?.take?.(value, object, data) === false || loads !== this.loads)
      return false;
    if (role === Role.Key) this.keys |= 1 << (value - 1);
    // It goes now, so that it is not in a snapshot that `onTake` makes.
    this.things.takeOffered();
    this.rules.onTake?.(type, value, role, object);
    return false;
  }

  /** An exit acts once for each time that the player steps on it, and stays. */
  private exit(id: number): false {
    const { loads, ticks } = this;
    const isNew = this.exitTick < ticks - 1;
    this.exitTick = ticks;
    if (!isNew || this.rules.onExit?.(this.objectOf(id)) === false)
      return false;
    if (loads === this.loads) this.next();
    return false;
  }
}
