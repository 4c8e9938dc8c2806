import { FULL_LIGHT } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { checkRange, clamp, min } from "../numbers/integer.js";
import { allocate, roomFor } from "../numbers/memory.js";
import type { World } from "../world/world.js";
import {
  MAX_LIGHT_RADIUS,
  Source,
  Sources,
  addLamps,
  changeSource,
  claimSource,
  countLamps,
  moveSource,
  putOut,
  relight,
} from "./sources.js";

/** A source of light in a `Lights`. */
export type Light = number;

/** What `add` gives when it has no room. Every method accepts it, and does nothing. */
export const NO_LIGHT: Light = -1;

const USUAL_SPARE = 32;
const MAX_CAPACITY = 0x7fff;

/**
 * Keeps `world.light`: the level's ambient light, plus that of each source
 * whose field of view holds the cell, or half if it holds only a neighbour.
 */
export class Lights {
  private readonly world: World;
  private readonly spare: number | undefined;
  /** @internal */
  readonly sources: Sources;
  /** How many sources there is room for in this level. */
  private places = 0;
  /** No source before this one is free. */
  private free: Light = 0;
  private loads = 0;

  /** Lights the world's level. There is room for all its lamps, and `spare` sources more; without `spare`, for any number. */
  constructor(world: World, spare?: number) {
    checkRange("the number of lights", spare ?? 0, 0, MAX_CAPACITY);
    this.world = world;
    this.spare = spare;
    this.sources = new Sources(world);
    this.load();
  }

  /**
   * Starts afresh on the world's level, and lights each of its things that has
   * a `light`: they are sources 0, 1, 2… `add` and `tick` call this if the
   * world has loaded a level since.
   */
  load(withLamps = true): void {
    const { sources, world } = this;
    const { level, light } = world;
    this.loads = world.loads;
    this.places = this.free = 0;
    putOut(sources);
    if (light.length === 0) return;

    const lamps = countLamps(level);
    const spare = this.spare ?? USUAL_SPARE;
    this.makeRoom(lamps + spare, roomFor(lamps, sources.words.length) + spare);
    if (withLamps) this.free = addLamps(sources);
    relight(sources);
  }

  /**
   * Adds a source in the cell of a point. It reaches `radius` cells, at most
   * `MAX_LIGHT_RADIUS`. Returns `NO_LIGHT` if the pool is full or the level is fully lit.
   */
  add(x: Fixed, y: Fixed, radius: Cell, brightness = FULL_LIGHT): Light {
    if (this.loads !== this.world.loads) this.load();
    while (this.free < this.places || this.grow()) {
      const light = this.free++;
      if (!claimSource(this.sources, light)) continue;
      this.move(light, x, y);
      this.set(light, radius, brightness);
      return light;
    }
    return NO_LIGHT;
  }

  /** @internal Takes the memory for so many more sources. False if the level needs no lights. */
  reserve(more: number): boolean {
    if (this.places === 0) return false;
    const places = min(this.free + more, MAX_CAPACITY);
    if (places > this.places) this.makeRoom(places, (places + 15) & ~15);
    return true;
  }

  /** Moves a source. This costs little while it stays in one cell, so call it every tick. */
  move(light: Light, x: Fixed, y: Fixed): void {
    if (light >= 0 && light < this.places) {
      moveSource(this.sources, light | 0, x | 0, y | 0);
    }
  }

  /** Changes how a source shines. With a brightness of 0 it is off, and keeps its place. */
  set(light: Light, radius: Cell, brightness = FULL_LIGHT): void {
    if (!(light >= 0 && light < this.places)) return;
    changeSource(
      this.sources,
      light | 0,
      Source.Radius,
      clamp(radius, 0, MAX_LIGHT_RADIUS) | 0,
      clamp(brightness, 0, FULL_LIGHT) | 0,
    );
  }

  /** Takes a source away. Its number may be given out again at once. */
  remove(light: Light): void {
    if (!(light >= 0 && light < this.places)) return;
    light |= 0;
    this.set(light, 0, 0);
    this.sources.words[light * Source.Words + Source.IsUsed] = 0;
    if (light < this.free) this.free = light;
  }

  /** Makes the light show every change so far. Call it after `world.tick`. */
  tick(): void {
    const { sources, world } = this;
    if (this.loads !== world.loads) this.load();
    if (sources.isStale || sources.changes !== world.changes) relight(sources);
  }

  /** False if the pool has a set size, or the level needs no lights. */
  private grow(): boolean {
    const { places } = this;
    if (this.spare !== undefined || places === 0) return false;
    if (places < MAX_CAPACITY) this.makeRoom(places + (places >> 1));
    return this.places > places;
  }

  /** If there is not memory for `places`, it takes enough for `room`. */
  private makeRoom(places: number, room = places): void {
    const { sources } = this;
    const { words } = sources;
    this.places = places;
    if (words.length >= places * Source.Words) return;
    sources.words = new Int32Array(allocate(room * Source.Words * 4));
    sources.words.set(words);
  }
}
