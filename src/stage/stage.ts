/** A level in play: the one owner of its world, player, things, actors, projectiles, particles, lights and view. */
import { type Actor, type Body, eyeOf } from "../actors/actor.js";
import { Actors } from "../actors/actors.js";
import type { Projectile } from "../actors/projectile.js";
import { Projectiles } from "../actors/projectiles.js";
import { BUTTONS, Button, type Input } from "../input/input.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import { Role } from "../level/plan.js";
import { Lights } from "../light/lights.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { abs, clamp, min } from "../numbers/integer.js";
import type { Pack } from "../pack/pack.js";
import type { Screen } from "../paint/screen.js";
import { Particles } from "../particles/particles.js";
import { thingFrom } from "../things/table.js";
import { Things } from "../things/things.js";
import { View } from "../view/view.js";
import { Player } from "../world/player.js";
import { World } from "../world/world.js";
import { reachOut } from "./hands.js";
import { Kinds, defineParticles, isActor } from "./kinds.js";
import { Lamps } from "./lamps.js";
import { noteSource, placeFrom } from "./placing.js";
import type { Rules, StageKind } from "./rules.js";
import { Reserves } from "./reserves.js";

/** How fast LookUp and LookDown tilt the view. */
const PITCH_SPEED: Pixel = 6;

/** How fast the eye sinks and rises when the player's height changes. */
const EYE_SPEED: Fixed = ONE >> 4;

/**
 * This many of a level's objects are made as it loads, so that no tick allocates
 * one. Each takes 10 XS slots, so any more are made when they are first met.
 */
const READY_OBJECTS = 32;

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

  private readonly pack: Pack;
  private readonly screen: Screen;
  private readonly lamps: Lamps;
  private readonly reserves: Reserves;
  /** The number of each kind of particle, by its name. */
  private readonly particleKinds: Readonly<Record<string, number | undefined>>;
  private loads = 0;
  /** The height of the view's eye above the player's feet. */
  private eye: Fixed = ONE >> 1;
  private held: Input = 0;
  /** For how many ticks the player has walked forward and got nowhere. */
  private leaning = 0;
  /** The last tick on which the player touched an exit. */
  private exitTick = 0;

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
  }

  get level(): Level {
    return this.world.level;
  }

  /** An `App` that plays the stage. Spread it, and replace what the game adds to. */
  get app() {
    if (this.loads === 0) this.load(0);
    return {
      view: this.view,
      player: this.player,
      tick: (input: Input) => this.tick(input),
      draw: (over?: () => void) => this.draw(over),
      hash: () => this.hash(),
      bookmark: (): readonly number[] => [
        this.levelNumber,
        this.keys,
        this.ticks,
      ],
      resume: (bookmark: readonly number[]): void => {
        const isKnown = bookmark[0] >= 0 && bookmark[0] < this.pack.levelCount;
        if (isKnown) this.load(bookmark[0]);
        this.keys = bookmark[1];
        this.ticks = bookmark[2];
      },
    };
  }

  /** Starts a level afresh: one of the pack's, by its name or number, or any other. Any rule may call this. */
  load(which: Level | number | string): void {
    const { pack, world, things, lights } = this;
    const level = typeof which === "object" ? which : pack.level(which);
    if (typeof which === "number") this.levelNumber = which;
    else if (level !== world.level) this.levelNumber = pack.numberOf(level);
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
    this.player.place(level.spawn);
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
    if (loads === this.loads) this.rules.onLoad?.();
  }

  /** Starts the level again. */
  restart(): void {
    this.load(this.level);
  }

  /** Loads the pack's next level. After the last comes the first. */
  next(): void {
    this.load((this.levelNumber + 1) % this.pack.levelCount);
  }

  /** Spawns an actor of a kind, as `actors.spawn` does. */
  spawn(name: string, x: Fixed, y: Fixed, angle: Angle = 0): Actor | undefined {
    return this.spawnActor(
      this.kinds.named(name, this.screen),
      x,
      y,
      angle,
      undefined,
    );
  }

  /** Adds a thing of a kind, as `things.add` does. */
  add(name: string, x: Fixed, y: Fixed): number {
    return this.addThing(this.kinds.named(name, this.screen), x, y);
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
    this.movePlayer(input);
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

  /** Casts the view from the player, and adds every sprite. `draw` does this; call it to draw the view yourself. */
  cast(): void {
    if (this.loads === 0) this.load(0);
    const { view } = this;
    view.cast(this.world, this.player);
    this.things.draw(view, this.ticks >> 2);
    this.actors.draw(view);
    this.projectiles.draw(view);
    this.particles.draw(view);
    this.rules.onCast?.(view);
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

  /** A hash of all that the stage holds. Fold the game's own state into it with `mix`. */
  hash(): number {
    const { x, y, z, zSpeed, angle } = this.player;
    let hash = mix(mix(mix(mix(mix(HASH_SEED, x), y), z), zSpeed), angle);
    hash = mix(mix(mix(hash, this.levelNumber), this.keys), this.ticks);
    hash = mix(mix(hash, this.pitch), this.leaning);
    hash = this.actors.hash(this.things.hash(this.world.hash(hash)));
    return this.particles.hash(this.projectiles.hash(hash));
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
      !this.spawnActor(kind, x, y, angle, level.objectOfThing(index))
    ) {
      throw new RangeError(
        `there is no room for the actor in cell (${x >> FIXED_BITS}, ${y >> FIXED_BITS})`,
      );
    }
  }

  private addThing(kind: StageKind, x: Fixed, y: Fixed): number {
    const id = this.things.add(kind, x, y);
    if (id !== 0) this.lamps.stand(kind, id, x, y);
    return id;
  }

  private spawnActor(
    kind: StageKind,
    x: Fixed,
    y: Fixed,
    angle: Angle,
    object: LevelObject | undefined,
  ): Actor | undefined {
    const actor = this.actors.spawn(kind, x, y, angle);
    if (!actor) return undefined;
    if (object) {
      actor.object = object;
      actor.route = object.object("route");
    }
    this.lamps.carry(kind, actor);
    kind.start?.(actor);
    return actor;
  }

  private movePlayer(input: Input): void {
    const { player } = this;
    const { x, y } = player;
    this.actors.movePlayer(input);
    this.countLeaning(input, x, y);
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
    if (kind?.take?.(value, object) === false || loads !== this.loads)
      return false;
    if (role === Role.Key) this.keys |= 1 << (value - 1);
    this.rules.onTake?.(type, value, role, object);
    return true;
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
