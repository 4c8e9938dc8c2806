/** A level in play, and what the player carries from one to the next. */
import {
  type Actor,
  Actors,
  Automap,
  type Body,
  type Collector,
  type Colour,
  Dungeon,
  type Fixed,
  HASH_SEED,
  type Input,
  type Label,
  type Landing,
  type Light,
  Lights,
  NO_LIGHT,
  type Pack,
  Player,
  Projectiles,
  Random,
  Role,
  type Sound,
  type Thing,
  Things,
  TileKind,
  World,
  mix,
} from "pococaster";
import { think } from "./enemies.js";
import { moveHero } from "./hero.js";
import { KINDS, Type } from "./kinds.js";
import { pickUp } from "./pickups.js";
import { ENDLESS_THEMES } from "./themes.js";
import { land, scorch, tickEffect, tickWeapons } from "./weapons.js";

/** Stages 0 to 2 are the pack's levels. The rest are generated: stage 3 is depth 1. */
export const LAST_STAGE = 2;
export const FIRST_ENDLESS_STAGE = 3;

export function depthOf(stage: number): number {
  return stage - LAST_STAGE;
}

/** Well under full, so that light falls away gently where lamps overlap. */
const LAMP_BRIGHTNESS = 19;

/** How a quest reaches the player's ears and the status bar. */
export interface Narrator {
  play(sound: Sound): void;
  /** A number, if there is one, follows the text. */
  say(text: Label, value?: number): void;
}

export class Quest {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  readonly actors: Actors;
  readonly shots: Projectiles;
  readonly lights: Lights;
  readonly automap: Automap;
  readonly random = new Random();
  readonly narrator: Narrator;

  /** For boards that cannot walk and turn at once: enemies hurt less, and aim is helped more. */
  isGentle = false;
  stage = 0;
  health = 0;
  bombs = 0;
  gold = 0;
  keys = 0;

  /** The level's keys and its exit. */
  goals: Thing[] = [];
  ticks = 0;
  foesLeft = 0;
  secretsLeft = 0;
  isKingAlive = false;
  isCleared = false;
  /** The things that the last enemies to fall have left. */
  readonly remains = [0, 0];

  /** The ticks until the staff, and the next bomb, are ready. */
  reload = 0;
  bombReload = 0;
  /** Fire was pressed while the staff was not ready. */
  wantsFire = false;
  /** The enemy that was last aimed at, and the `id` of the bolt that follows it. */
  target: Actor | undefined = undefined;
  boltId = 0;
  /** It follows the newest hex or thrown bomb. */
  shotLight: Light = NO_LIGHT;
  isShotLit = false;
  blastLight: Light = NO_LIGHT;

  /** In 64ths of the view's height, upward. */
  pitch = 0;
  /** The ticks spent walking, and the ticks that the view still shakes for. */
  steps = 0;
  shake = 0;
  flashColour: Colour = 0;
  flashAmount = 0;

  readonly scorch = (body: Body, distance: Fixed) =>
    scorch(this, body, distance);

  private readonly pack: Pack;
  private readonly dungeon = new Dungeon();
  private readonly act = (actor: Actor) =>
    actor.type === Type.Effect ? tickEffect(this, actor) : think(this, actor);
  private readonly land: Landing = (shot, target) => land(this, shot, target);
  private readonly take: Collector = (type, value) => pickUp(this, type, value);

  constructor(pack: Pack, narrator: Narrator) {
    this.pack = pack;
    this.narrator = narrator;
    this.world = new World(pack.level(0));
    this.player = new Player(this.world);
    this.things = new Things(this.world, this.player);
    this.actors = new Actors(this.world, this.player, this.things, 16);
    this.shots = new Projectiles(this.actors);
    this.lights = new Lights(this.world, 2);
    this.automap = new Automap(this.world, { radius: 7 });
  }

  /** Starts a level afresh. This is the only part of the game that allocates. */
  enter(stage: number, seed: number): void {
    const { world, things, actors, lights } = this;
    const difficulty = stage - FIRST_ENDLESS_STAGE;
    const level =
      difficulty < 0
        ? this.pack.level(stage)
        : this.dungeon.generate(
            ENDLESS_THEMES[difficulty % ENDLESS_THEMES.length],
            mix(seed, difficulty),
            difficulty,
          );
    world.load(level);
    things.clear();
    actors.clear();
    this.shots.clear();
    this.player.place(level.spawn);
    this.random.seed(stage);
    lights.load(false);
    this.shotLight = lights.add(0, 0, 0, 0);
    this.blastLight = lights.add(0, 0, 0, 0);

    this.stage = stage;
    this.keys = this.ticks = this.secretsLeft = this.boltId = 0;
    this.reload = this.bombReload = this.steps = this.shake = 0;
    this.isShotLit = this.isCleared = this.isKingAlive = this.wantsFire = false;
    this.goals = [];
    this.remains.fill(0);
    this.pitch = 24;
    this.flash(0, 32);

    for (let i = 0; i < level.thingCount; i++) {
      const thing = level.thing(i);
      const { type, x, y, angle, role } = thing;
      if (role === Role.Key || role === Role.Exit) this.goals.push(thing);
      if (type <= Type.King) actors.spawn(KINDS[type], x, y, angle);
      else if (type !== Type.Torchlight)
        things.add({ ...KINDS[type], role }, x, y);
      if (thing.light > 0) lights.add(x, y, thing.light, LAMP_BRIGHTNESS);
      if (type === Type.King) this.isKingAlive = true;
    }
    lights.tick();
    this.automap.load();
    this.foesLeft = actors.count;
    for (let i = 0; i < level.fixtureCount; i++) {
      const kind = world.fixtures.kindOf(i);
      if (kind === TileKind.PushWall || kind === TileKind.WeakWall)
        this.secretsLeft++;
    }
  }

  /** `pressed` has the buttons of `input` that were up a tick ago. */
  tick(input: Input, pressed: Input): void {
    const { actors, player } = this;
    this.ticks++;
    if (this.flashAmount > 0) this.flashAmount -= 2;
    if (this.shake > 0) this.shake--;

    if (moveHero(this, input, pressed)) this.things.collect(this.take);
    tickWeapons(this, input, pressed);
    this.shots.tick(this.land);
    actors.tick(this.act);
    this.world.tick(actors.isOccupied);
    this.lights.tick();
    this.automap.tick(player);
  }

  /** Tints the view. It fades by two 32nds a tick. */
  flash(colour: Colour, amount: number): void {
    this.flashColour = colour;
    this.flashAmount = amount;
  }

  hash(): number {
    const { x, y, angle } = this.player;
    let hash = mix(mix(mix(HASH_SEED, x), y), angle);
    hash = mix(mix(mix(hash, this.stage), this.ticks), this.random.state);
    hash = mix(
      mix(mix(mix(hash, this.health), this.bombs), this.gold),
      this.keys,
    );
    hash = mix(mix(mix(hash, this.foesLeft), this.secretsLeft), this.pitch);
    hash = mix(mix(hash, this.reload), this.bombReload);
    hash = this.shots.hash(this.actors.hash(this.things.hash(hash)));
    return this.automap.hash(this.world.fixtures.hash(hash));
  }
}
