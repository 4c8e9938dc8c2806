/** One step of an actor toward a goal. It walks straight at its waypoint, and slides past whoever it brushes. */
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
  distance,
} from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { atan2, cos, sin } from "../numbers/trig.js";
import { file } from "../things/buckets.js";
import { isSolid } from "../world/cells.js";
import type { Actor } from "./actor.js";
import { moveBody, selfOf, stride } from "./collide.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";
import {
  answerHoldUp,
  backOff,
  goRound,
  halt,
  isWalking,
  watchHeadway,
} from "./hold-ups.js";
import { LOST, STRAIGHT } from "./memory.js";
import {
  NO_CELL,
  type PackedCell,
  columnOf,
  pack,
  packPoint,
  rowOf,
} from "./packed.js";
import { canPass, opensFreely } from "./passage.js";
import type { Search } from "./search.js";
import { waypointFor } from "./waypoint.js";

/** What came of a step toward a point. */
export const Walk = Object.freeze({ Going: 0, Arrived: 1, NoWay: 2 });
export type Walk = number;

/** The most that an actor walks toward a goal in a tick. */
const TOP_SPEED: Fixed = ONE >> 1;
/** An actor counts as walking for this many ticks after a step. */
const WALKING_TICKS = 8;

/** Where an actor is to go in this tick, and how fast. If `isChase`, that is the player's place. */
interface Errand {
  readonly x: Fixed;
  readonly y: Fixed;
  readonly speed: Fixed;
  readonly isChase: boolean;
}

/** In place of `Going`: script must open `crowd.door`. */
export const AT_DOOR: Walk = 3;

/** Moves an actor toward the player. Returns whether anybody or any door was in the way. */
export function stepToPlayer(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
): boolean {
  const { x, y } = crowd.player;
  step(crowd, crowd.chase, actor, { x, y, speed, isChase: true });
  return crowd.met !== NOBODY || crowd.door !== NO_CELL;
}

/** Moves an actor toward a point. */
export function stepToPoint(
  crowd: Crowd,
  actor: Actor,
  x: Fixed,
  y: Fixed,
  speed: Fixed,
): Walk {
  const isOpen = isOnMap(crowd, x, y) && canPass(crowd.things, packPoint(x, y));
  if (!isOpen) return Walk.NoWay;
  const walk = step(crowd, crowd.errands, actor, {
    x,
    y,
    speed,
    isChase: false,
  });
  return crowd.door === NO_CELL ? walk : AT_DOOR;
}

/** It leaves who and which door were in the way in `crowd`. */
function step(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  errand: Errand,
): Walk {
  const { x, y, isChase } = errand;
  const speed = clamp(errand.speed, 0, TOP_SPEED);
  crowd.met = NOBODY;
  crowd.door = NO_CELL;
  if (actor.id === 0 || !isOnMap(crowd, x, y)) return Walk.NoWay;

  const way = crowd.ways.at(actor.slot);
  const gait = crowd.gaits.at(actor.slot);
  let waypoint = waypointFor({ crowd, search, actor, way }, x, y);
  if (waypoint === LOST) return Walk.NoWay;
  const isCentring = way.keepsToMiddle && isOffTheMiddle(actor, waypoint);
  if (isCentring) waypoint = way.from;

  const isStraight = waypoint === STRAIGHT;
  const dx = (isStraight ? x : centreOf(columnOf(waypoint))) - actor.x;
  const dy = (isStraight ? y : centreOf(rowOf(waypoint))) - actor.y;
  if ((dx | dy) === 0 && !isChase) return Walk.Arrived;
  actor.angle = atan2(dy, dx);
  gait.walksUntil = crowd.ticks + WALKING_TICKS;
  if (speed === 0) return Walk.Going;

  let hasArrived = false;
  if (gait.backing > 0) {
    backOff(crowd, actor, speed);
  } else if (gait.notches > 0) {
    goRound(crowd, actor, speed, isChase);
  } else if ((!isChase || isCentring) && isWithin(dx, dy, speed)) {
    crowd.met = moveBody(crowd, actor, selfOf(actor), dx, dy);
    hasArrived = isStraight;
  } else if (!advance(crowd, actor, speed)) {
    if (!isChase || crowd.met !== PLAYER) answerHoldUp(crowd, actor);
    hasArrived = !isChase && isAsNearAsCanBe(crowd, actor, x, y);
  }
  file(crowd.buckets, actor.slot, actor.x, actor.y);
  if (hasArrived || (isChase && crowd.met === PLAYER)) {
    halt(gait);
    return Walk.Arrived;
  }
  watchHeadway(crowd, actor, speed);
  return Walk.Going;
}

function isOnMap(crowd: Crowd, x: Fixed, y: Fixed): boolean {
  return crowd.world.level.contains(x >> FIXED_BITS, y >> FIXED_BITS);
}

function isWithin(dx: Fixed, dy: Fixed, length: Fixed): boolean {
  return (
    Math.abs(dx) + Math.abs(dy) <= 2 * length && distance(dx, dy) <= length
  );
}

/** Whether an actor, whose waypoint is next to its cell, sticks out of the row or column that they share. */
function isOffTheMiddle(actor: Actor, waypoint: PackedCell): boolean {
  if (waypoint === STRAIGHT) return false;
  const across =
    columnOf(waypoint) === actor.x >> FIXED_BITS ? actor.x : actor.y;
  return Math.abs((across & (ONE - 1)) - (ONE >> 1)) + actor.radius > ONE >> 1;
}

/** Walks the way that it faces. False if it is held up, other than by a door that it can open. */
function advance(crowd: Crowd, actor: Actor, speed: Fixed): boolean {
  const gain = stride(crowd, actor, actor.angle, speed);
  if (gain < speed) findDoor(crowd, actor);
  return gain > speed >> 2 || crowd.door !== NO_CELL;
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
  if (isSolid(world, x, y) && opensFreely(world, x, y)) crowd.door = pack(x, y);
}
