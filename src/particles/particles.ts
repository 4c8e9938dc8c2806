/** Sparks, smoke and debris: small sprites that fly for a moment, and touch nobody. */
import { TileKind } from "../level/plan.js";
import { ANY_RANGE, checkAngle, offsetOf } from "../level/units.js";
import { type Angle, TURN } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { checkRange, clamp, idiv, min } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { Random } from "../numbers/random.js";
import { Records } from "../numbers/records.js";
import { cos, sin } from "../numbers/trig.js";
import { FIRST_SPRITES } from "../view/scene.js";
import type { View } from "../view/view.js";
import { kindAt } from "../world/cells.js";
import type { World } from "../world/world.js";
import { type ParticleKind, specOf } from "./kind.js";
import {
  Particle,
  Spec,
  leaveFace,
  liveOn,
  show,
  throwOut,
} from "./particle.js";

const MAX_PARTICLES = 4096;

/** Each is a quarter of a tile deep, but the last has all that is farther. */
const LAYERS = 64;

/** In place of a burst's angle. */
const ALL_ROUND = -0x7fffffff;

// A pool with no kinds shares these, which stay in flash.
const NO_PARTICLES = Object.freeze(
  new Records(Particle, 0),
) as Records<Particle>;
const NO_SPECS = Object.freeze(new Records(Spec, 0)) as Records<Spec>;
const NO_LAYERS: Int16Array = Object.freeze(new Int16Array(0));

/**
 * A pool of up to 4,096 sparks, puffs and chips. They have their own random numbers, which
 * start again with each level. They bounce off the level, and pass through bodies.
 */
export class Particles {
  /** How many are in play. */
  count = 0;

  /** @internal Those in play come first, oldest first. */
  all = NO_PARTICLES;
  /** @internal */
  specs = NO_SPECS;
  /** The first particle of each layer of the view, or −1. */
  private layers = NO_LAYERS;
  private readonly world: World;
  /** @internal Its own, so that sparks leave the game's random numbers as they were. */
  readonly random = new Random();
  private readonly capacity: number;

  /** It takes the memory for `capacity` particles when its first kind is defined. With 0, bursts do nothing. */
  constructor(world: World, capacity = FIRST_SPRITES) {
    checkRange("the number of particles", capacity, 0, MAX_PARTICLES);
    this.world = world;
    this.capacity = capacity;
  }

  /** Reads a kind, once, and returns the number that `emit` knows it by. Kinds outlast `clear`. */
  define(kind: ParticleKind): number {
    const spec = specOf(kind);
    if (this.specs === NO_SPECS) {
      this.specs = new Records(Spec, 0);
      this.all = new Records(Particle, this.capacity);
      this.layers = new Int16Array(allocate(LAYERS * 2));
    }
    const { specs } = this;
    specs.grow(specs.length + 1);
    specs.set(specs.length - 1, spec);
    return specs.length - 1;
  }

  /**
   * Sends `count` out from a point: all round, or in a cone about `angle`. In a
   * full pool they replace the oldest.
   * @kernel @cut toWhole
   */
  emit(
    kind: number,
    x: Fixed,
    y: Fixed,
    z: Fixed,
    count = 1,
    angle: Angle = ALL_ROUND,
  ): void {
    const { all, world, random } = this;
    if (kind < 0 || kind >= this.specs.length) {
      throw new RangeError(
        "a burst's kind must be a number that define has given",
      );
    }
    if (isInTiles(world, x, y)) {
      throw new RangeError(
        "a burst's place must be in 4096ths of a tile: use toFixed(tiles)",
      );
    }
    const spec = this.specs.at(kind);
    const spread = angle === ALL_ROUND ? TURN : spec.spread;
    count = clamp(count, 0, all.length);
    const excess = this.count + count - all.length;
    if (excess > 0) {
      this.count -= excess;
      this.shift(0, excess, this.count);
    }
    for (; count > 0; count--) {
      const particle = all.at(this.count++);
      particle.kind = kind;
      particle.x = clamp(x, -ANY_RANGE, ANY_RANGE);
      particle.y = clamp(y, -ANY_RANGE, ANY_RANGE);
      particle.z = clamp(z, -ANY_RANGE, ANY_RANGE);
      throwOut(particle, spec, random, angle & (TURN - 1), spread);
      leaveFace(particle, world);
    }
  }

  /** @internal Makes one of a burst's numbers whole. */
  toWhole(value: number, name: string): number {
    if (name === "angle") {
      checkAngle(value);
      return value & (TURN - 1);
    }
    if (name === "kind") return -1;
    if (name !== "count") return offsetOf(`a burst's ${name}`, value);
    if (value >= 0) return min(value, MAX_PARTICLES) | 0;
    throw new RangeError(`a burst's count must be 0 or more, not ${value}`);
  }

  /** Removes every particle. Call it after `World.load`. */
  clear(): void {
    this.count = 0;
    this.random.seed(0);
  }

  /** Moves each by one tick. */
  tick(): void {
    if (this.count > 0) this.moveAll();
  }

  /** Adds a sprite for each to a view that has been cast. */
  draw(view: View): void {
    if (this.count > 0) this.showAll(view);
  }

  /** Folds every particle into a hash. @kernel */
  hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { x, y, z, dx, dy, dz, kind, age, life } = this.all.at(i);
      hash = mix(mix(mix(mix(mix(mix(hash, x), y), z), dx), dy), dz);
      hash = mix(mix(mix(hash, kind), age), life);
    }
    return hash;
  }

  /** Those that live on close the gaps that the others leave. @kernel */
  private moveAll(): void {
    const { all, specs, world, count } = this;
    let kept = 0;
    let run = 0;
    for (let i = 0; i < count; i++) {
      const particle = all.at(i);
      if (liveOn(particle, specs.at(particle.kind), world)) continue;
      this.shift(kept, run, i - run);
      kept += i - run;
      run = i + 1;
    }
    this.shift(kept, run, count - run);
    this.count = kept + count - run;
  }

  /** The view keeps its sprites in order, which costs least if the farthest come first. So they are put in layers. @kernel */
  private showAll(view: View): void {
    const { all, specs, world, count, layers } = this;
    view.checkCast();
    const aheadX = cos(view.angle) >> 12;
    const aheadY = sin(view.angle) >> 12;
    layers.fill(-1, 0, LAYERS);
    for (let i = count - 1; i >= 0; i--) {
      const particle = all.at(i);
      const dx = (particle.x - view.x) >> 4;
      const dy = (particle.y - view.y) >> 4;
      const layer = clamp((dx * aheadX + dy * aheadY) >> 14, 0, LAYERS - 1);
      particle.next = layers[layer];
      layers[layer] = i;
    }
    for (let layer = LAYERS - 1; layer >= 0; layer--) {
      for (let i = layers[layer]; i >= 0;) {
        const particle = all.at(i);
        show(particle, specs.at(particle.kind), world, view);
        i = particle.next;
      }
    }
  }

  private shift(to: number, from: number, count: number): void {
    if (to === from) return;
    const { words, length } = this.all;
    const size = idiv(words.length, length);
    words.copyWithin(to * size, from * size, (from + count) * size);
  }
}

/** Whether a place would be on the map if it were in tiles, and as a `Fixed` is in the wall at its corner. */
function isInTiles(world: World, x: Fixed, y: Fixed): boolean {
  const { width, height } = world.level;
  return (
    (x | y) > 0 &&
    x < width &&
    y < height &&
    kindAt(world, 0, 0) === TileKind.Wall
  );
}
