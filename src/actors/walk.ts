/** One step of an actor toward a goal. It walks straight at its waypoint, and slides past whoever it brushes. */
import { HALF_TURN } from "../numbers/angle.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
  distance,
} from "../numbers/fixed.js";
import { abs, clamp } from "../numbers/integer.js";
import { atan2, cos, sin } from "../numbers/trig.js";
import { file } from "../things/buckets.js";
import { isSolid } from "../world/cells.js";
import type { Actor } from "./actor.js";
import { moveBody, selfOf, stride } from "./collide.js";
import { type Crowd, Memory, NOBODY, PLAYER, packCell } from "./crowd.js";
import {
  answerHoldUp,
  bearingOf,
  goRound,
  isWalking,
  stepBack,
  watchForJam,
} from "./hold-ups.js";
import { canPass, opensFreely } from "./passage.js";
import type { Search } from "./search.js";
import { LOST, STRAIGHT, waypointFor } from "./waypoint.js";

/** What came of a step toward a point. */
export const Walk = Object.freeze({ Going: 0, Arrived: 1, NoWay: 2 });
export type Walk = number;

/** The most that an actor walks toward a goal in a tick. */
const TOP_SPEED: Fixed = ONE >> 1;
/** An actor counts as walking for this many ticks after a step. */
const WALKING_TICKS = 8;

/** Moves an actor toward the player. Returns whether anybody or any door was in the way. @kernel */
export function stepToPlayer(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
): boolean {
  if (actor.id === 0) return false;
  stepToward(
    crowd,
    crowd.chase,
    actor,
    crowd.player.x,
    crowd.player.y,
    speed,
    true,
  );
  return crowd.met !== NOBODY || crowd.door >= 0;
}

/**
 * Moves an actor by up to `speed` toward a point; if `isChase`, that is the
 * player's. It leaves who and which door were in the way in `crowd`.
 * @kernel
 */
export function stepToward(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  x: Fixed,
  y: Fixed,
  speed: Fixed,
  isChase: boolean,
): Walk {
  const { memories } = crowd;
  const at = actor.slot * Memory.Count;
  speed = clamp(speed, 0, TOP_SPEED);
  crowd.met = NOBODY;
  crowd.door = -1;
  if (
    !isChase &&
    !canPass(crowd.world, crowd.things, x >> FIXED_BITS, y >> FIXED_BITS)
  ) {
    return Walk.NoWay;
  }
  let waypoint = waypointFor(crowd, search, actor, x, y);
  if (waypoint === LOST) return Walk.NoWay;
  const isCentring =
    memories[at + Memory.IsWary] !== 0 && isOffTheWay(actor, waypoint);
  if (isCentring) waypoint = packCell(actor.x, actor.y);

  const dx =
    (waypoint === STRAIGHT ? x : centreOf(waypoint & 0xffff)) - actor.x;
  const dy = (waypoint === STRAIGHT ? y : centreOf(waypoint >> 16)) - actor.y;
  if ((dx | dy) === 0 && !isChase) return Walk.Arrived;
  const heading = atan2(dy, dx);
  actor.angle = heading;
  memories[at + Memory.Heading] = heading;
  memories[at + Memory.WalksUntil] = crowd.ticks + WALKING_TICKS;
  if (speed === 0) return Walk.Going;

  let hasArrived = false;
  if (memories[at + Memory.GivesWayTo] !== NOBODY) {
    const asker = memories[at + Memory.GivesWayTo];
    memories[at + Memory.GivesWayTo] = NOBODY;
    stepBack(crowd, actor, bearingOf(crowd, actor, asker) + HALF_TURN, speed);
  } else if (memories[at + Memory.Wasted] < 0) {
    stepBack(crowd, actor, memories[at + Memory.Retreat], speed);
  } else if (memories[at + Memory.Detour] !== 0) {
    goRound(crowd, actor, speed, isChase);
  } else if (
    (!isChase || isCentring) &&
    abs(dx) <= speed &&
    distance(dx, dy) <= speed
  ) {
    crowd.met = moveBody(crowd, actor, selfOf(actor), dx, dy);
    hasArrived = waypoint === STRAIGHT;
  } else if (!advance(crowd, actor, speed, isChase)) {
    hasArrived = !isChase && isAsNearAsCanBe(crowd, actor, x, y);
  }
  file(crowd.buckets, actor.slot, actor.x, actor.y);
  if (hasArrived || (isChase && crowd.met === PLAYER)) {
    memories[at + Memory.WalksUntil] = 0;
    memories[at + Memory.Detour] = 0;
    memories[at + Memory.Stuck] = 0;
    memories[at + Memory.Wasted] = 0;
    return Walk.Arrived;
  }
  watchForJam(crowd, actor, speed);
  return Walk.Going;
}

/** Whether an actor, whose waypoint is next to its cell, sticks out of the row or column that they share. */
function isOffTheWay(actor: Actor, waypoint: number): boolean {
  if (waypoint === STRAIGHT) return false;
  const across =
    (waypoint & 0xffff) === actor.x >> FIXED_BITS ? actor.x : actor.y;
  return abs((across & (ONE - 1)) - (ONE >> 1)) + actor.radius > ONE >> 1;
}

/** Walks on its heading. False if it is held up; it has then decided what to do about that. */
function advance(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
  isChase: boolean,
): boolean {
  const { memories } = crowd;
  const at = actor.slot * Memory.Count;
  const gain = stride(crowd, actor, actor.angle, speed);
  if (gain < speed) findDoor(crowd, actor);
  if (gain > speed >> 2 || crowd.door >= 0) {
    memories[at + Memory.Stuck] = 0;
    return true;
  }
  answerHoldUp(crowd, actor, isChase);
  return false;
}

/** Whether a point that an actor cannot get nearer to is under its own disc, or that of the body which stands in its way. */
function isAsNearAsCanBe(
  crowd: Crowd,
  actor: Actor,
  x: Fixed,
  y: Fixed,
): boolean {
  const { met, player } = crowd;
  if (
    distance(x - actor.x, y - actor.y) <=
    actor.radius + (actor.radius >> 1)
  ) {
    return true;
  }
  if (met === NOBODY || isWalking(crowd, met)) return false;
  if (met === PLAYER) {
    return distance(x - player.x, y - player.y) < player.radius + actor.radius;
  }
  const other = crowd.actors[met - 1];
  return distance(x - other.x, y - other.y) < other.radius + actor.radius;
}

/** Notes a shut door that an actor is walking into, for the script to open. */
function findDoor(crowd: Crowd, actor: Actor): void {
  const reach = actor.radius + (ONE >> 4);
  const aheadX = actor.x + (cos(actor.angle) < 0 ? 0 - reach : reach);
  const aheadY = actor.y + (sin(actor.angle) < 0 ? 0 - reach : reach);
  noteDoor(crowd, aheadX >> FIXED_BITS, actor.y >> FIXED_BITS);
  noteDoor(crowd, actor.x >> FIXED_BITS, aheadY >> FIXED_BITS);
}

function noteDoor(crowd: Crowd, x: Cell, y: Cell): void {
  const { world } = crowd;
  if (isSolid(world, x, y) && opensFreely(world, x, y))
    crowd.door = x | (y << 16);
}
