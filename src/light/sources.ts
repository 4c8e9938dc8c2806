/** The sources of light, and the kernels that add and change them. */
import type { Gap } from "../level/gaps.js";
import { ThingField } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { thingZ } from "../level/placings.js";
import { FULL_LIGHT } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { Records } from "../numbers/records.js";
import { MAX_OUTLOOK_RADIUS, OUTLOOK_ROWS, Outlook } from "../sight/outlook.js";
import { gapAt } from "../world/cells.js";

/** The farthest that a light reaches: 12 cells. */
export const MAX_LIGHT_RADIUS: Cell = MAX_OUTLOOK_RADIUS;

export class Source {
  isUsed = false;
  /** Whether it is a wall's. Its `gap` is then the one that the wall faces. */
  isWall = false;
  /** Whether the next five differ from what `world.light` shows. */
  isStale = false;
  x: Cell = 0;
  y: Cell = 0;
  gap: Gap = 0;
  radius: Cell = 0;
  brightness = 0;
  /** The same, as `world.light` shows them. */
  shownX: Cell = 0;
  shownY: Cell = 0;
  shownZ: Fixed = 0;
  shownRadius: Cell = 0;
  shownBrightness = 0;
}

/** Each source has two masks, as an `Outlook` has them: the cells that have any of its light, and those that have it in full. */
export const MASK_WORDS = OUTLOOK_ROWS * 2;

export class Sources extends Outlook {
  readonly list = new Records(Source, 0);
  masks = new Int32Array(0) as Int32Array;
  /** How many there is room for in this level. */
  places = 0;
  /** None before `free` is free, and none from `end` on has been used. */
  free = 0;
  end = 0;
  /** Whether any source is stale. */
  isStale = false;
  /** The value of `world.changes` that the light shows. */
  changes = 0;

  /** If there is not memory for `places`, it takes enough for `room`. */
  makeRoom(places: number, room = places): void {
    const { list, masks } = this;
    this.places = places;
    if (list.length >= places) return;
    list.grow(room);
    this.masks = new Int32Array(allocate(room * MASK_WORDS * 4));
    this.masks.set(masks);
  }
}

/** Frees every source, and leaves only the ambient light. @kernel */
export function putOut(sources: Sources): void {
  const { light, level } = sources.world;
  const { words } = sources.list;
  words.fill(0, 0, words.length);
  sources.places = sources.free = sources.end = 0;
  light.fill(level.ambient, 0, light.length);
}

/** How many of a level's things give light. @kernel */
export function countLamps(level: Level): number {
  const { things } = level;
  let count = 0;
  for (let at = 0; at < things.length; at += ThingField.Words) {
    if (things[at + ThingField.Light] > 0) count++;
  }
  return count;
}

/** Makes the level's lamps the first sources. @kernel */
export function addLamps(sources: Sources): void {
  const { level } = sources.world;
  const { things } = level;
  for (let thing = 0; thing < level.thingCount; thing++) {
    const at = thing * ThingField.Words;
    const radius = things[at + ThingField.Light];
    if (radius <= 0) continue;
    const x = things[at + ThingField.X];
    const y = things[at + ThingField.Y];
    addSource(sources, x, y, thingZ(level, thing), radius, FULL_LIGHT);
  }
}

/** Moves `sources.free` on to a source that is free. False if there is none. @kernel */
export function hasFreeSource(sources: Sources): boolean {
  const { list, places } = sources;
  while (sources.free < places && list.at(sources.free).isUsed) sources.free++;
  return sources.free < places;
}

/** Puts the source at `sources.free` to use, and returns its number. @kernel */
export function addSource(
  sources: Sources,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  radius: Cell,
  brightness: number,
): number {
  const light = sources.free++;
  sources.list.at(light).isUsed = true;
  sources.list.at(light).isWall = false;
  sources.end = Math.max(sources.end, light + 1);
  moveSource(sources, light, x, y, z);
  setSource(sources, light, radius, brightness);
  return light;
}

/** @kernel */
export function freeSource(sources: Sources, light: number): void {
  setSource(sources, light, 0, 0);
  sources.list.at(light).isUsed = false;
  sources.free = Math.min(sources.free, light);
}

/** Moves a source, if it is in use, to the cell and the gap of a point. @kernel */
export function moveSource(
  sources: Sources,
  light: number,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): void {
  const source = sources.list.at(light);
  const gap = gapAt(sources.world, x, y, z);
  const isThere = source.x === x >> FIXED_BITS && source.y === y >> FIXED_BITS;
  if ((isThere && source.gap === gap) || !source.isUsed) return;
  source.gap = gap;
  source.x = x >> FIXED_BITS;
  source.y = y >> FIXED_BITS;
  source.isStale = sources.isStale = true;
}

/** Changes how a source shines, if it is in use. @kernel */
export function setSource(
  sources: Sources,
  light: number,
  radius: Cell,
  brightness: number,
): void {
  const source = sources.list.at(light);
  const isSo = source.radius === radius && source.brightness === brightness;
  if (isSo || !source.isUsed) return;
  source.radius = clamp(radius, 0, MAX_LIGHT_RADIUS);
  source.brightness = clamp(brightness, 0, FULL_LIGHT);
  source.isStale = sources.isStale = true;
}
