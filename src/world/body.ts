/**
 * An upright body in a world with heights. It stands on the highest floor that its
 * disc overlaps, and keeps under the lowest roof. stride.ts moves it over the map.
 */
import { shapeOf } from "../level/gaps.js";
import { Shape } from "../level/layout.js";
import { MAX_STEP, type Point } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, max, min, root } from "../numbers/integer.js";
import { gapOfFeet } from "./areas.js";
import {
  NO_ROOF,
  floorOf,
  gapAt,
  gapIn,
  gapOfCell,
  isRamp,
  roofOf,
} from "./cells.js";
import {
  Footprint,
  floorUnder,
  nextPiece,
  startFootprint,
} from "./footprint.js";
import { type Disc, discTouches } from "./move.js";
import type { World } from "./world.js";

export interface Walker extends Disc {
  /** The height of its feet. */
  z: Fixed;
  readonly height: Fixed;
  /** Upward, in a tick. It is 0 only while the body stands. */
  zSpeed: Fixed;
}

/** A kernel's own copy of a body, whose fields it reads far faster than an object's. */
export class Figure implements Walker {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  radius: Fixed = 0;
  height: Fixed = 0;
  zSpeed: Fixed = 0;
}

export function copyBody(from: Walker, to: Figure): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  to.radius = from.radius;
  to.height = from.height;
  to.zSpeed = from.zSpeed;
}

export interface Place extends Point {
  readonly z: Fixed;
}

export function putBack(body: Walker, place: Place): void {
  body.x = place.x;
  body.y = place.y;
  body.z = place.z;
}

/** What a tick adds to the speed of a fall: a body drops one tile in 11 ticks. */
export const GRAVITY: Fixed = ONE >> 6;

/** What a body has under it and over it. */
export class Room {
  floor: Fixed = 0;
  roof: Fixed = 0;
}

/** Finds the room in the gaps that a body's feet are in. */
export function measureRoom(world: World, body: Walker, room: Room): void {
  const { z } = body;
  const piece = new Footprint();
  room.floor = 0 - NO_ROOF;
  room.roof = NO_ROOF;
  for (startFootprint(piece, body); nextPiece(piece, world);) {
    const gap = gapOfFeet(world, piece.stack, z);
    room.floor = max(room.floor, floorUnder(piece, world, gap, piece.radius));
    room.roof = min(room.roof, roofOf(world, gap));
  }
}

/** Whether a body fits between its floor and its roof. */
export function hasRoom(world: World, body: Walker): boolean {
  const room = new Room();
  measureRoom(world, body, room);
  return room.floor + body.height <= room.roof;
}

/** A body's `z` once floors or ceilings have moved. */
export function rideZ(body: Walker, room: Room): Fixed {
  const { floor, roof } = room;
  if (body.zSpeed === 0 && body.z - floor <= MAX_STEP) return floor;
  return max(floor, min(body.z, roof - body.height));
}

/** One tick of gravity. A standing body follows its floor down a step, and falls from anything higher. */
export function fall(body: Walker, room: Room): void {
  const { floor } = room;
  if (body.zSpeed === 0 && body.z - floor <= MAX_STEP) {
    body.z = floor;
    return;
  }
  let speed = clamp(body.zSpeed, GRAVITY - ONE, GRAVITY + ONE) - GRAVITY;
  const top = room.roof - body.height;
  const z = body.z + speed;
  if (z > top) speed = min(speed, 0);
  body.z = max(min(z, top), floor);
  if (z <= floor) body.zSpeed = 0;
  else body.zSpeed = speed === 0 ? -1 : speed;
}

/** Starts a standing body on a jump of about some height. */
export function jump(body: Walker, height: Fixed): void {
  if (body.zSpeed !== 0 || height <= 0) return;
  body.zSpeed = root(2 * GRAVITY * height) + (GRAVITY >> 1) + (GRAVITY >> 3);
}

/** Whether a body is in a cell, even in part, on the storey at `z`. */
export function isBodyIn(
  world: World,
  body: Walker,
  x: Cell,
  y: Cell,
  z: Fixed,
): boolean {
  return (
    discTouches(body, x, y) &&
    gapOfCell(world, x, y, z) === gapOfCell(world, x, y, body.z)
  );
}

/**
 * A ramp holds a body up by the uphill edge of its disc. This is how far its
 * picture must come down for its feet to be on the floor.
 */
export function sagOf(world: World, body: Walker): Fixed {
  const { x, y, z } = body;
  const piece = new Footprint();
  let most = 0;
  for (startFootprint(piece, body); nextPiece(piece, world);) {
    const gap = gapIn(world, piece.stack, z);
    if (!isRamp(world, gap)) continue;
    const rise = shapeOf(world.level, gap, Shape.Rise);
    most = max(most, ((rise * piece.radius) >> FIXED_BITS) + 1);
  }
  if (most === 0) return 0;
  return clamp(z - floorOf(world, gapAt(world, x, y, z), x, y), 0, most);
}
