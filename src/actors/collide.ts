/**
 * Moves a body among walls, obstacles and other bodies. Two bodies that are
 * apart never come to overlap: the mover slides round the other, or stays. Two
 * that do overlap, as when one is put on the other, ease apart.
 */
import type { Gap } from "../level/gaps.js";
import type { Point } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { idiv, imuldiv, root } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { file, firstIn, nextAfter } from "../things/buckets.js";
import { hasObstacle } from "../things/table.js";
import type { Things } from "../things/things.js";
import {
  Figure,
  type Place,
  type Walker,
  copyBody,
  putBack,
} from "../world/body.js";
import { stopsBodies } from "../world/cells.js";
import type { Footprint } from "../world/footprint.js";
import { stepsIn } from "../world/move.js";
import { stand, walk } from "../world/stride.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";
import { NO_NODE } from "./places.js";

/** As `self`: a body that passes through the others. */
export const GHOST = -2;

/** The number by which `moveBody` knows an actor. */
export function selfOf(actor: Actor): number {
  return actor.solid ? actor.slot : GHOST;
}

export function isBarred(things: Things, piece: Footprint, gap: Gap): boolean {
  return (
    stopsBodies(things.world, gap) ||
    hasObstacle(things, piece.cellX, piece.cellY, gap)
  );
}

/** Stands an actor on the storey at a height, clear of any wall that is too near. False if it has no room there. @kernel */
export function standActor(
  crowd: Crowd,
  actor: Actor,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const body = new Figure();
  copyBody(actor, body);
  putBack(body, { x, y, z });
  if (!stand(isBarred, crowd.things, crowd.world, body)) return false;
  putBack(actor, body);
  actor.zSpeed = 0;
  file(crowd.buckets, actor.slot, body.x, body.y);
  const way = crowd.ways.at(actor.slot);
  way.from = way.target = way.goal = NO_NODE;
  return true;
}

/** Returns who was in the way. @kernel */
export function moveActor(
  crowd: Crowd,
  actor: Actor,
  dx: Fixed,
  dy: Fixed,
): number {
  const met = moveBody(crowd, actor, selfOf(actor), dx, dy);
  file(crowd.buckets, actor.slot, actor.x, actor.y);
  return met;
}

/** Returns who was in the way. @kernel */
export function moveThePlayer(crowd: Crowd, dx: Fixed, dy: Fixed): number {
  return moveBody(crowd, crowd.player, PLAYER, dx, dy);
}

/** Moves an actor in a direction, and returns how far it got in that direction. `crowd.met` is who was in the way. */
export function stride(
  crowd: Crowd,
  actor: Actor,
  angle: Angle,
  length: Fixed,
): Fixed {
  const { x, y } = actor;
  const cosine = cos(angle);
  const sine = sin(angle);
  const dx = imuldiv(length, cosine, UNIT);
  const dy = imuldiv(length, sine, UNIT);
  crowd.met = moveBody(crowd, actor, selfOf(actor), dx, dy);
  if (actor.x - x === dx && actor.y - y === dy) return length;
  return imuldiv(actor.x - x, cosine, UNIT) + imuldiv(actor.y - y, sine, UNIT);
}

/** Moves the body numbered `self`. Returns the last body that was in the way. Actors stop at the player. */
export function moveBody(
  crowd: Crowd,
  body: Walker,
  self: number,
  dx: Fixed,
  dy: Fixed,
): number {
  const figure = new Figure();
  copyBody(body, figure);
  const met = moveFigure(crowd, figure, self, dx, dy);
  putBack(body, figure);
  return met;
}

/** It goes in steps of half its radius, so that it can jump nobody. */
export function moveFigure(
  crowd: Crowd,
  body: Figure,
  self: number,
  dx: Fixed,
  dy: Fixed,
): number {
  let met = NOBODY;
  let steps = stepsIn(body.radius, dx, dy);
  for (; steps > 0 && met !== PLAYER; steps--) {
    const { x, y } = body;
    const stepX = idiv(dx, steps);
    const stepY = idiv(dy, steps);
    const other = stepBody(crowd, body, self, stepX, stepY);
    if (other !== NOBODY) met = other;
    if (body.x === x && body.y === y) break;
    dx -= stepX;
    dy -= stepY;
  }
  return met;
}

function stepBody(
  crowd: Crowd,
  body: Figure,
  self: number,
  dx: Fixed,
  dy: Fixed,
): number {
  const last = { x: body.x, y: body.y, z: body.z };
  walk(isBarred, crowd.things, crowd.world, body, dx, dy);
  const met = touched(crowd, body, self, last);
  if (met === NOBODY) return met;

  // The step is taken back, and one that ends beside the other is tried.
  const other = new Figure();
  readBody(crowd, met, other);
  if (met !== PLAYER || overlaps(body, other, last)) {
    passBy(crowd, body, other, last, dx, dy);
  } else {
    putBack(body, last);
  }
  if (touched(crowd, body, self, last) !== NOBODY && crowd.isNewTouch) {
    putBack(body, last);
  }
  return met;
}

/** Copies the player, or the actor in a slot. */
export function readBody(crowd: Crowd, number: number, to: Figure): void {
  if (number === PLAYER) copyBody(crowd.player, to);
  else copyBody(crowd.actors[number - 1], to);
}

/** For a body whose step from `last` has ended in another: moves it out to that one's edge. */
function passBy(
  crowd: Crowd,
  body: Figure,
  other: Figure,
  last: Place,
  dx: Fixed,
  dy: Fixed,
): void {
  const isTogether = overlaps(body, other, last);
  const fromX = isTogether ? body.x : other.x;
  const fromY = isTogether ? body.y : other.y;
  let awayX = body.x - other.x;
  let awayY = body.y - other.y;
  // Met head on, a disc would hold the mover still; so it is tipped to one side.
  const turning = awayX * dy - awayY * dx;
  const closing = 0 - awayX * dx - awayY * dy;
  if ((awayX | awayY) === 0 || Math.abs(turning) < closing >> 2) {
    awayX += turning < 0 ? 0 - dy : dy;
    awayY += turning < 0 ? dx : 0 - dx;
  }
  const length = Math.max(root(awayX * awayX + awayY * awayY), 1);
  const apart = isTogether
    ? Math.max(Math.abs(dx), Math.abs(dy)) >> 1
    : body.radius + other.radius + 3;
  const toX = fromX + idiv(awayX * apart, length);
  const toY = fromY + idiv(awayY * apart, length);
  putBack(body, last);
  walk(isBarred, crowd.things, crowd.world, body, toX - last.x, toY - last.y);
}

/** Whether the disc of `body` would overlap that of another, if it were at a point of the map. */
export function discsMeet(body: Figure, other: Walker, point: Point): boolean {
  const dx = point.x - other.x;
  const dy = point.y - other.y;
  const reach = body.radius + other.radius;
  return (
    Math.abs(dx) < reach &&
    Math.abs(dy) < reach &&
    dx * dx + dy * dy < reach * reach
  );
}

/** Whether `body` would overlap another, if it were at a place. */
function overlaps(body: Figure, other: Walker, place: Place): boolean {
  return (
    discsMeet(body, other, place) &&
    place.z < other.z + other.height &&
    other.z < place.z + body.height
  );
}

/**
 * A body that `body` overlaps. If it can be, it is one that it did not overlap
 * from its last place, and `crowd.isNewTouch` says so.
 */
function touched(
  crowd: Crowd,
  body: Figure,
  self: number,
  last: Place,
): number {
  if (self === GHOST) return NOBODY;
  const { x, y } = body;
  const { buckets, player } = crowd;
  let found = NOBODY;
  crowd.isNewTouch = true;
  if (self !== PLAYER && overlaps(body, player, body)) {
    if (!overlaps(body, player, last)) return PLAYER;
    found = PLAYER;
  }
  const reach = body.radius + crowd.widest;
  const right = (x + reach) >> FIXED_BITS;
  const bottom = (y + reach) >> FIXED_BITS;
  for (let row = (y - reach) >> FIXED_BITS; row <= bottom; row++) {
    for (let column = (x - reach) >> FIXED_BITS; column <= right; column++) {
      let slot = firstIn(buckets, column, row);
      for (; slot !== 0; slot = nextAfter(buckets, slot)) {
        if (slot === self) continue;
        const other = crowd.actors[slot - 1];
        if (!other.solid || !overlaps(body, other, body)) continue;
        if (!overlaps(body, other, last)) return slot;
        found = slot;
      }
    }
  }
  crowd.isNewTouch = false;
  return found;
}
