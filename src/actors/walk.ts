/**
 * One step of an actor toward a goal, among others.
 *
 * It walks straight at its waypoint, and slides past whoever it brushes. If
 * somebody who stands still stops it, it feels its way round them, always on the
 * same hand. If somebody who is also walking stops it, the one in front has the
 * right of way, and the other steps back; so a crowd takes a doorway in turn.
 * Any jam that is left is shaken loose: those in it retreat a little at random.
 */
import {
  type Angle,
  HALF_TURN,
  QUARTER_TURN,
  TURN,
  turnBetween,
} from "../numbers/angle.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  centreOf,
  distance,
} from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { abs, imuldiv, min } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import { file } from "../things/buckets.js";
import { isSolid } from "../world/cells.js";
import type { Actor } from "./actor.js";
import { moveBody, putBack, selfOf } from "./collide.js";
import { type Crowd, Memory, NOBODY, PLAYER, packCell } from "./crowd.js";
import { canPass, opensFreely } from "./passage.js";
import type { Search } from "./search.js";
import { LOST, STRAIGHT, waypointFor } from "./waypoint.js";

/** What came of a step toward a point. */
export const Walk = Object.freeze({ Going: 0, Arrived: 1, NoWay: 2 });
export type Walk = number;

/** An actor counts as walking for this many ticks after a step. */
const WALKING_TICKS = 8;
/** After this many steps against a wall or a ledge, it stops cutting corners. */
const WARY_STEPS = 4;
/** After this many steps behind a walker who does not move on, it goes round. */
const PATIENCE = 12;
/** It feels for a way round in notches of this angle, and this many of them. */
const NOTCH: Angle = TURN >> 4;
const NOTCHES = 9;
/** Walkers meet head on if their headings differ by more than this. */
const HEAD_ON: Angle = (TURN * 5) >> 4;
/** A walker is in a jam once its steps add up to this, and it has not got `HEADWAY` along either axis. */
const JAM: Fixed = 3 * ONE;
const HEADWAY: Fixed = (ONE * 3) >> 2;

/** Moves an actor toward the player. Returns whether anybody or any door was in the way. @kernel */
export function stepToPlayer(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  speed: Fixed,
): boolean {
  if (actor.id === 0) return false;
  stepToward(crowd, search, actor, crowd.player.x, crowd.player.y, speed, true);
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

/** Moves an actor in a direction, and returns how far it got in that direction. `crowd.met` is who was in the way. */
function stride(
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
  const { met } = crowd;
  if (gain < speed) findDoor(crowd, actor);
  if (gain > speed >> 2 || crowd.door >= 0) {
    memories[at + Memory.Stuck] = 0;
    return true;
  }
  const stuck = min(memories[at + Memory.Stuck] + 1, PATIENCE);
  memories[at + Memory.Stuck] = stuck;
  if (met === NOBODY && stuck >= WARY_STEPS) beWary(crowd, actor);
  if (met === NOBODY || (met === PLAYER && isChase)) return false;

  memories[at + Memory.IsWary] = 0;
  if (isWalking(crowd, met) && stuck < PATIENCE) {
    if (hasRightOfWay(crowd, actor, met)) {
      memories[met * Memory.Count + Memory.GivesWayTo] = actor.slot;
    }
  } else {
    if (memories[at + Memory.Hand] === 0) {
      const isOnRight =
        turnBetween(actor.angle, bearingOf(crowd, actor, met)) > 0;
      memories[at + Memory.Hand] = isOnRight ? -1 : 1;
    }
    memories[at + Memory.Detour] = 2;
  }
  return false;
}

function beWary(crowd: Crowd, actor: Actor): void {
  const at = actor.slot * Memory.Count;
  if (crowd.memories[at + Memory.IsWary] !== 0) return;
  crowd.memories[at + Memory.IsWary] = 1;
  crowd.memories[at + Memory.Goal] = -1;
}

function isWalking(crowd: Crowd, body: number): boolean {
  return (
    body > 0 &&
    crowd.memories[body * Memory.Count + Memory.WalksUntil] > crowd.ticks
  );
}

/** The direction from an actor to another body. */
function bearingOf(crowd: Crowd, actor: Actor, body: number): Angle {
  if (body === PLAYER) {
    return atan2(crowd.player.y - actor.y, crowd.player.x - actor.x);
  }
  const other = crowd.actors[body - 1];
  return atan2(other.y - actor.y, other.x - actor.x);
}

/** Of two walkers, it is the one in front along the mean of their headings; if they meet head on, the lower slot. */
function hasRightOfWay(crowd: Crowd, actor: Actor, other: number): boolean {
  const heading = crowd.memories[other * Memory.Count + Memory.Heading];
  const apart = turnBetween(actor.angle, heading);
  if (abs(apart) > HEAD_ON) return actor.slot < other;
  const mean = actor.angle + (apart >> 1);
  return cos(bearingOf(crowd, actor, other) - mean) <= 0;
}

/** Makes room. If it cannot, it asks the walker behind it to. */
function stepBack(
  crowd: Crowd,
  actor: Actor,
  angle: Angle,
  speed: Fixed,
): void {
  if (stride(crowd, actor, angle, speed) > speed >> 2) return;
  if (!isWalking(crowd, crowd.met)) return;
  crowd.memories[crowd.met * Memory.Count + Memory.GivesWayTo] = actor.slot;
}

/** Counts a step, and starts a retreat from whoever is in the way if too many have been wasted. */
function watchForJam(crowd: Crowd, actor: Actor, speed: Fixed): void {
  const { memories, met } = crowd;
  const at = actor.slot * Memory.Count;
  let wasted = min(memories[at + Memory.Wasted] + min(speed, ONE >> 3), JAM);
  if (
    abs(actor.x - memories[at + Memory.MarkX]) > HEADWAY ||
    abs(actor.y - memories[at + Memory.MarkY]) > HEADWAY
  ) {
    memories[at + Memory.MarkX] = actor.x;
    memories[at + Memory.MarkY] = actor.y;
    wasted = 0;
  } else if (wasted === JAM && met === NOBODY) {
    beWary(crowd, actor);
  } else if (wasted === JAM) {
    const chance = mix(mix(mix(HASH_SEED, actor.id), crowd.ticks), 0);
    const aside = (chance & (HALF_TURN - 1)) + QUARTER_TURN;
    memories[at + Memory.Retreat] = bearingOf(crowd, actor, met) + aside;
    memories[at + Memory.Detour] = 0;
    wasted = 0 - ((chance >> 16) & (ONE - 1));
  }
  memories[at + Memory.Wasted] = wasted;
}

/**
 * Follows the edge of those in the way: it takes the first free direction, from
 * one notch nearer to its heading than the last. At a wall it changes hands.
 */
function goRound(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
  isChase: boolean,
): void {
  const { memories } = crowd;
  const at = actor.slot * Memory.Count;
  const hand = memories[at + Memory.Hand];
  const { x, y, z } = actor;
  for (
    let notch = memories[at + Memory.Detour] - 1;
    notch <= NOTCHES;
    notch++
  ) {
    const gain = stride(
      crowd,
      actor,
      actor.angle + hand * notch * NOTCH,
      speed,
    );
    if (gain > speed >> 1 || (isChase && crowd.met === PLAYER)) {
      memories[at + Memory.Detour] = notch;
      memories[at + Memory.Stuck] = 0;
      return;
    }
    putBack(actor, x, y, z);
    if (crowd.met === NOBODY) break;
  }
  memories[at + Memory.Hand] = 0 - hand;
  memories[at + Memory.Detour] = 0;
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
