/** Sparks, smoke and debris: small sprites that fly for a moment, and touch nobody. */
import { MAX_TEXTURES, type Texture } from "../level/plan.js";
import {
  checkAngle,
  checkPoint,
  extentOf,
  offsetOf,
  shareOf,
  speedOf,
} from "../level/units.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { Random } from "../numbers/random.js";
import { LOOK_TEXTURE, MAX_SPRITES } from "../view/scene.js";
import { MAX_SPRITE_SIZE } from "../view/sprites.js";
import { Sprite, type View } from "../view/view.js";
import { Flight } from "../world/flight.js";
import { Hit } from "../world/hit.js";
import type { World } from "../world/world.js";
import {
  ALL_ROUND,
  Field,
  KindField,
  addBurst,
  moveParticles,
  placeParticles,
} from "./table.js";

export interface ParticleKind {
  /** Its picture. Without one it is a square of `colour`. */
  readonly texture?: Texture;
  /** How many drawings from `texture` on it goes through, once, in its life. */
  readonly frames?: number;
  /** White by default. It changes to `endColour` over its life. */
  readonly colour?: Colour;
  readonly endColour?: Colour;
  /** Whether it gives its own light, and so shows in the dark. */
  readonly isBright?: boolean;
  /** A quarter of a tile for a picture and 1/32 for a colour, by default. It changes to `endSize` over its life. */
  readonly size?: Fixed;
  readonly endSize?: Fixed;
  /** In ticks: 20 by default. Each lives for three quarters to all of it. */
  readonly life?: number;
  /** How far it goes in its first tick: 1/16 of a tile by default. Each has half to all of it. */
  readonly speed?: Fixed;
  /** Added to that, upward. */
  readonly rise?: Fixed;
  /** The width of the cone of a burst that has an angle: a quarter turn by default. */
  readonly spread?: Angle;
  /** What each tick adds to the speed of its fall. With less than 0, it floats up. */
  readonly gravity?: Fixed;
  /** The share of its speed that it loses in each tick. `ONE` is all. */
  readonly drag?: Fixed;
  /** The share of its speed with which it comes back off a floor, a wall or a ceiling. */
  readonly bounce?: Fixed;
}

const MAX_PARTICLES = 4096;
const MAX_LIFE = 0x7fff;
const MAX_SPEED: Fixed = 4 * ONE;
const WHITE: Colour = 0xffff;

export class Particles {
  /** How many are in play. */
  count = 0;

  /** @internal */
  readonly world: World;
  /** @internal */
  kinds = new Int32Array(0) as Int32Array;
  /** @internal */
  words = this.kinds;
  /** @internal Its own, so that sparks leave the game's random numbers as they were. */
  readonly random = new Random();
  /** @internal Scratch space. */
  readonly flight = new Flight();
  /** @internal */
  readonly hit = new Hit();

  private readonly capacity: number;
  private kindCount = 0;

  /** It takes the memory for `capacity` particles when its first kind is defined. */
  constructor(world: World, capacity = MAX_SPRITES) {
    checkRange("the number of particles", capacity, 1, MAX_PARTICLES);
    this.world = world;
    this.capacity = capacity;
  }

  /** Reads a kind, once, and returns the number that `emit` knows it by. Kinds outlast `clear`. */
  define(kind: ParticleKind): number {
    const row = wordsOf(kind);
    const { kinds } = this;
    const at = this.kindCount * KindField.Words;
    if (at === 0) {
      this.words = new Int32Array(allocate(this.capacity * Field.Words * 4));
    }
    if (at === kinds.length) {
      this.kinds = new Int32Array(allocate((at * 2 + KindField.Words) * 4));
      this.kinds.set(kinds);
    }
    this.kinds.set(row, at);
    return this.kindCount++;
  }

  /** Sends `count` out from a point: all round, or in a cone about `angle`. In a full pool they replace the oldest. */
  emit(
    kind: number,
    x: Fixed,
    y: Fixed,
    z: Fixed,
    count = 1,
    angle?: Angle,
  ): void {
    if (!(kind >= 0 && kind < this.kindCount && (kind | 0) === kind)) {
      throw new RangeError(`${kind} is not a number that define has given`);
    }
    if (!(count >= 0)) {
      throw new RangeError(`a burst's count must be 0 or more, not ${count}`);
    }
    const { flight, capacity } = this;
    checkPoint(this.world.level, x, y);
    if (angle !== undefined) checkAngle(angle);
    flight.x = offsetOf("a burst's x", x);
    flight.y = offsetOf("a burst's y", y);
    flight.z = offsetOf("a burst's z", z);
    addBurst(
      this,
      kind * KindField.Words,
      count < capacity ? count | 0 : capacity,
      angle === undefined ? ALL_ROUND : angle & (TURN - 1),
    );
  }

  /** Removes every particle. Call it after `World.load`. */
  clear(): void {
    this.count = 0;
    this.random.seed(0);
  }

  /** Moves each by one tick. */
  tick(): void {
    if (this.count > 0) moveParticles(this);
  }

  /** Adds a sprite for each to a view that has been cast. */
  draw(view: View): void {
    if (this.count === 0) return;
    view.checkCast();
    placeParticles(this, view);
  }

  /** Folds every particle into a hash. */
  hash(hash: number): number {
    const { words } = this;
    const end = this.count * Field.Words;
    for (let i = 0; i < end; i++) hash = mix(hash, words[i]);
    return hash;
  }
}

/** Checks a kind, and gives it its defaults. */
function wordsOf(kind: ParticleKind): Int32Array {
  const { texture = 0, frames = 1, life = 20, spread = QUARTER_TURN } = kind;
  const { colour = WHITE, endColour = colour } = kind;
  const isPlain = (texture & LOOK_TEXTURE) === 0;
  const { size = isPlain ? ONE >> 5 : ONE >> 2, endSize = size } = kind;
  const mostFrames = MAX_TEXTURES - (texture & LOOK_TEXTURE);
  checkRange("a particle's texture", texture, 0, 0xffff);
  checkRange("a particle's frames", frames, 1, mostFrames);
  checkRange("a particle's colour", colour, 0, 0xffff);
  checkRange("a particle's endColour", endColour, 0, 0xffff);
  checkRange("a particle's life, in ticks,", life, 1, MAX_LIFE);
  if (spread !== 0 && !(spread >= 361)) {
    throw new RangeError(
      `a particle's spread must be in 65,536ths of a turn, not ${spread}: use fromDegrees`,
    );
  }
  const speed = (name: string, value: Fixed) =>
    clamp(speedOf(`a particle's ${name}`, value), -MAX_SPEED, MAX_SPEED);
  const extent = (name: string, value: Fixed) =>
    min(extentOf(`a particle's ${name}`, value), MAX_SPRITE_SIZE);

  const words = new Int32Array(KindField.Words);
  words[KindField.Texture] = texture | (kind.isBright ? Sprite.Bright : 0);
  words[KindField.Frames] = isPlain ? 1 : frames;
  words[KindField.Colour] = colour;
  words[KindField.EndColour] = endColour;
  words[KindField.Size] = extent("size", size);
  words[KindField.EndSize] = extent("endSize", endSize);
  words[KindField.Life] = life;
  words[KindField.Speed] = clamp(
    speed("speed", kind.speed ?? ONE >> 4),
    0,
    MAX_SPEED,
  );
  words[KindField.Rise] = speed("rise", kind.rise ?? 0);
  words[KindField.Spread] = min(spread, TURN);
  words[KindField.Gravity] = speed("gravity", kind.gravity ?? 0);
  words[KindField.Drag] = shareOf("a particle's drag", kind.drag ?? 0);
  words[KindField.Bounce] = shareOf("a particle's bounce", kind.bounce ?? 0);
  return words;
}
