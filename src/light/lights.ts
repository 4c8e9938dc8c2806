import { LOWEST } from "../level/placings.js";
import { FULL_LIGHT } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { checkRange, clamp, min } from "../numbers/integer.js";
import { roomFor } from "../numbers/memory.js";
import { storeyOf } from "../world/cells.js";
import type { World } from "../world/world.js";
import { relight } from "./shine.js";
import {
  MAX_LIGHT_RADIUS,
  Sources,
  addLamps,
  addSource,
  countLamps,
  freeSource,
  hasFreeSource,
  moveSource,
  putOut,
  setSource,
} from "./sources.js";
import { lightWalls } from "./walls.js";

/** A source of light in a `Lights`. */
export type Light = number;

/** What `add` gives when it has no room. Every method accepts it, and does nothing. */
export const NO_LIGHT: Light = -1;

const USUAL_SPARE = 32;
const MAX_CAPACITY = 0x7fff;

/**
 * Keeps the light in each cell: the level's ambient light, plus that of each source whose field of view
 * holds the cell, or half if it holds only a neighbour. Light passes over a counter and
 * through a window, but not through a wall or a shut door. It shines on its own storey, and
 * half as brightly on any other that opens on to that.
 */
export class Lights {
  private readonly world: World;
  private readonly spare: number | undefined;
  /** @internal */
  readonly sources: Sources;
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
   * a `light`: they are sources 0, 1, 2… Its walls that give light come next. `add` and `tick` call this if the
   * world has loaded a level since.
   */
  load(withLamps = true): void {
    const { sources, world } = this;
    const { level, light } = world;
    this.loads = world.loads;
    putOut(sources);
    if (light.length === 0) return;

    const walls = level.shapes.length > 0 ? lightWalls(sources, false) : 0;
    const lamps = countLamps(level) + walls;
    const spare = this.spare ?? USUAL_SPARE;
    const had = sources.list.length;
    // A pool that can grow is not replaced for a few more lamps: the old one would be held meanwhile.
    const willDo = this.spare === undefined && lamps + (spare >> 1) <= had;
    sources.makeRoom(
      willDo ? min(lamps + spare, had) : lamps + spare,
      roomFor(lamps, had) + spare,
    );
    if (withLamps) addLamps(sources);
    if (walls > 0) lightWalls(sources, true);
    relight(sources);
  }

  /**
   * Adds a source in the cell of a point, on the storey at `z`. It reaches `radius` cells, at most
   * `MAX_LIGHT_RADIUS`. Returns `NO_LIGHT` if the pool is full or the level is fully lit.
   */
  add(
    x: Fixed,
    y: Fixed,
    radius: Cell,
    brightness = FULL_LIGHT,
    z: Fixed = LOWEST,
  ): Light {
    if (this.loads !== this.world.loads) this.load();
    if (!hasFreeSource(this.sources) && !this.grow()) return NO_LIGHT;
    return addSource(
      this.sources,
      x,
      y,
      z,
      radiusOf(radius),
      brightnessOf(brightness),
    );
  }

  /** @internal Takes the memory for so many more sources. False if the level needs no lights. */
  reserve(more: number): boolean {
    const { sources } = this;
    if (sources.places === 0) return false;
    const places = min(sources.free + more, MAX_CAPACITY);
    if (places > sources.places) sources.makeRoom(places, (places + 15) & ~15);
    return true;
  }

  /** Moves a source. This costs little while it stays in one cell, so call it every tick. @kernel @cut toWhole */
  move(light: Light, x: Fixed, y: Fixed, z: Fixed = LOWEST): void {
    if (this.has(light)) moveSource(this.sources, light, x, y, z);
  }

  /** Changes how a source shines. With a brightness of 0 it is off, and keeps its place. */
  set(light: Light, radius: Cell, brightness = FULL_LIGHT): void {
    if (!this.has(light)) return;
    setSource(this.sources, light, radiusOf(radius), brightnessOf(brightness));
  }

  /** Takes a source away. Its number may be given out again at once. */
  remove(light: Light): void {
    if (this.has(light)) freeSource(this.sources, light);
  }

  /** Makes the light show every change so far. Call it after `world.tick`. */
  tick(): void {
    const { sources, world } = this;
    if (this.loads !== world.loads) this.load();
    if (sources.isStale || sources.changes !== world.changes) relight(sources);
  }

  /** @internal Makes one of `move`'s numbers whole. */
  toWhole(value: number, name: string): number {
    if (name === "z") return storeyOf(value);
    return name === "light" && !this.has(value) ? NO_LIGHT : value | 0;
  }

  private has(light: Light): boolean {
    return light >= 0 && light < this.sources.places;
  }

  /** False if the pool has a set size, or the level needs no lights. */
  private grow(): boolean {
    const { places } = this.sources;
    if (this.spare !== undefined || places === 0 || places >= MAX_CAPACITY) {
      return false;
    }
    this.sources.makeRoom(places + (places >> 1));
    return true;
  }
}

// These two let a game pass `Infinity`, which a kernel would take for 0.

function radiusOf(radius: Cell): Cell {
  return clamp(radius, 0, MAX_LIGHT_RADIUS);
}

function brightnessOf(brightness: number): number {
  return clamp(brightness, 0, FULL_LIGHT);
}
