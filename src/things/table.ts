/** How things are kept, outside the XS heap, and the kernels that read them. */
import type { Gap } from "../level/gaps.js";
import { LOWEST } from "../level/placings.js";
import { Role, type Texture } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { clamp, max } from "../numbers/integer.js";
import { LOOK_CLARITY, SPRITE_LOOK } from "../view/glass.js";
import { LOOK_TEXTURE } from "../view/scene.js";
import { placeSprite } from "../view/sprites.js";
import { Sprite, type View } from "../view/view.js";
import {
  adjoins,
  floorOf,
  gapAt,
  gapOfCell,
  gapOrWall,
  stopsBodies,
} from "../world/cells.js";
import { file, firstIn, nextAfter, unfile } from "./buckets.js";
import type { Things } from "./things.js";

export class ThingRecord {
  x: Fixed = 0;
  y: Fixed = 0;
  /** The gap of its cell that it stands in. */
  gap: Gap = 0;
  texture: Texture = 0;
  /** How many drawings it loops through; 0 if its number is free. */
  frames = 0;
  size: Fixed = 0;
  lift: Fixed = 0;
  type = 0;
  /** For a free number, the next free one. */
  value = 0;
  role: Role = Role.Prop;
  /** Which of its level's things it is, or −1. */
  source = -1;
  /** The light that a `Stage` has given it, or −1. */
  light = -1;
}

const MOST_FRAMES = 0x7fff;

/** The player touches what is this far above or below their feet, and what hangs less than a tile above them. */
const REACH: Fixed = ONE >> 1;

export function copyThing(from: ThingRecord, to: ThingRecord): void {
  to.x = from.x;
  to.y = from.y;
  to.gap = from.gap;
  to.texture = from.texture;
  to.frames = from.frames;
  to.size = from.size;
  to.lift = from.lift;
  to.type = from.type;
  to.value = from.value;
  to.role = from.role;
  to.source = from.source;
  to.light = from.light;
}

/** Adds a copy of `things.one`, for which there must be room, on the storey at `z`. Returns its number, or 0 if it is off the map. @kernel */
export function putThing(things: Things, z: Fixed, isBright: boolean): number {
  const { one, world } = things;
  const isOff =
    (one.x | one.y) < 0 ||
    one.x > world.level.width << FIXED_BITS ||
    one.y > world.level.height << FIXED_BITS;
  if (isOff) return 0;
  const id = things.free === 0 ? ++things.last : things.free;
  const thing = things.records.at(id);
  if (id === things.free) things.free = thing.value;
  copyThing(one, thing);
  thing.gap = gapAt(world, one.x, one.y, z);
  dress(thing, one.texture, one.frames, isBright);
  file(things.buckets, id, thing.x, thing.y);
  if (thing.role === Role.Obstacle) things.changes++;
  things.count++;
  return id;
}

function dress(
  thing: ThingRecord,
  texture: Texture,
  frames: number,
  isBright: boolean,
): void {
  thing.texture = texture & LOOK_TEXTURE ? texture & SPRITE_LOOK : 0;
  if (isBright && thing.texture !== 0) thing.texture |= Sprite.Bright;
  thing.frames = clamp(frames, 1, MOST_FRAMES);
}

/** It stays as bright as it was; and as clear, unless the texture has an opacity. @kernel */
export function redress(
  things: Things,
  id: number,
  texture: Texture,
  frames: number,
): void {
  const thing = things.records.at(id);
  if (!(texture & LOOK_CLARITY)) texture |= thing.texture & LOOK_CLARITY;
  dress(thing, texture, frames, (thing.texture & Sprite.Bright) !== 0);
}

/** @kernel */
export function dropThing(things: Things, id: number): void {
  const thing = things.records.at(id);
  unfile(things.buckets, id);
  if (thing.role === Role.Obstacle) things.changes++;
  thing.frames = 0;
  thing.value = things.free;
  things.free = id;
  things.count--;
}

/** Copies a thing to `things.one`. False if there is none of that number. @kernel */
export function fetchThing(things: Things, id: number): boolean {
  if (id < 1 || id > things.last) return false;
  copyThing(things.records.at(id), things.one);
  return things.one.frames !== 0;
}

/** The number of the thing that is one of its level's, or 0. @kernel */
export function thingFrom(things: Things, source: number): number {
  for (let id = 1; id <= things.last && source >= 0; id++) {
    const thing = things.records.at(id);
    if (thing.source === source && thing.frames !== 0) return id;
  }
  return 0;
}

/** Whether a gap of a cell has a thing whose role is from `Role.Obstacle` to `last`. */
function hasRole(
  things: Things,
  x: Cell,
  y: Cell,
  gap: Gap,
  last: Role,
): boolean {
  const { records, buckets } = things;
  for (let id = firstIn(buckets, x, y); id !== 0; id = nextAfter(buckets, id)) {
    const thing = records.at(id);
    if (thing.role < Role.Obstacle || thing.role > last) continue;
    const isHere = thing.x >> FIXED_BITS === x && thing.y >> FIXED_BITS === y;
    if (isHere && thing.gap === gap) return true;
  }
  return false;
}

/** Whether an obstacle closes a gap of a cell. */
export function hasObstacle(
  things: Things,
  x: Cell,
  y: Cell,
  gap: Gap,
): boolean {
  return (
    firstIn(things.buckets, x, y) !== 0 &&
    hasRole(things, x, y, gap, Role.Obstacle)
  );
}

/** Whether a cell is solid on the storey at `z`, or has an obstacle there. @kernel */
export function isBlocked(things: Things, x: Cell, y: Cell, z: Fixed): boolean {
  const gap = gapOrWall(things.world, x, y, z);
  return stopsBodies(things.world, gap) || hasObstacle(things, x, y, gap);
}

/** Whether a cell has an obstacle, a key or an exit on the storey at `z`. @kernel */
export function hasLandmark(
  things: Things,
  x: Cell,
  y: Cell,
  z: Fixed,
): boolean {
  return hasRole(things, x, y, gapOfCell(things.world, x, y, z), Role.Exit);
}

/**
 * The lowest number above `after` of a thing that is within half a tile of a
 * point along both axes, or 0. Nothing is touched where two walls meet at a point.
 * @kernel
 */
export function nextTouched(
  things: Things,
  x: Fixed,
  y: Fixed,
  after: number,
): number {
  const { world, records, buckets } = things;
  const left = (x - (ONE >> 1)) >> FIXED_BITS;
  const top = (y - (ONE >> 1)) >> FIXED_BITS;
  let lowest = 0;
  for (let cell = 0; cell < 4; cell++) {
    let id = firstIn(buckets, left + (cell & 1), top + (cell >> 1));
    for (; id !== 0; id = nextAfter(buckets, id)) {
      if (id <= after || (lowest !== 0 && id > lowest)) continue;
      const thing = records.at(id);
      const apart = (x - thing.x + (ONE >> 1)) | (y - thing.y + (ONE >> 1));
      if (apart >> FIXED_BITS !== 0) continue;
      const z = floorOfThing(things, id);
      if (
        !stopsBodies(world, gapAt(world, thing.x, y, z)) ||
        !stopsBodies(world, gapAt(world, x, thing.y, z))
      ) {
        lowest = id;
      }
    }
  }
  return lowest;
}

/** Whether a thing is on the storey of somebody's feet, and neither too high nor too low to pick up. @kernel */
export function isInReach(
  things: Things,
  id: number,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const { world } = things;
  const { gap, lift } = things.records.at(id);
  const floor = floorOfThing(things, id) - z;
  const bottom = floor + max(lift, 0);
  return (
    floor <= REACH &&
    bottom >= 0 - REACH &&
    bottom < ONE &&
    adjoins(world, gap, gapAt(world, x, y, z))
  );
}

/** The height of the floor that a thing stands on. @kernel */
export function floorOfThing(things: Things, id: number): Fixed {
  const { x, y, gap } = things.records.at(id);
  return floorOf(things.world, gap, x, y);
}

/** Adds the sprite of each thing within `range` of the eye along both axes. */
export function placeThings(
  things: Things,
  view: View,
  frame: number,
  range: Fixed,
): void {
  for (let id = 1; id <= things.last; id++) {
    const { x, y, texture, frames, size, lift } = things.records.at(id);
    if (frames === 0 || texture === 0) continue;
    if (Math.abs(x - view.x) > range || Math.abs(y - view.y) > range) continue;
    // Its number is its phase, so that torches do not flicker in step.
    const shown = texture + (((frame & 0xffffff) + id) % frames);
    placeSprite(view, shown, x, y, floorOfThing(things, id) + lift, size);
  }
}

/** @kernel */
export function hashThings(things: Things, hash: number): number {
  for (let id = 1; id <= things.last; id++) {
    const thing = things.records.at(id);
    if (thing.frames === 0) continue;
    const { x, y, gap } = thing;
    hash = mix(mix(mix(hash, x), y), thing.texture ^ (thing.frames << 16));
    if (gap !== gapAt(things.world, x, y, LOWEST)) hash = mix(hash, gap);
    hash = mix(mix(mix(hash, thing.size), thing.lift), thing.type);
    hash = mix(
      mix(mix(mix(hash, thing.value), thing.role), thing.source),
      thing.light,
    );
  }
  return hash;
}
