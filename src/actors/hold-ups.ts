/**
 * What a walking actor does when it is held up. There are three ideas.
 *
 * Going round: it feels its way past somebody who stands still, or who comes
 * the other way, always on the same hand.
 *
 * Backing off: of two walkers, the one in front along the mean of their headings
 * has the right of way, and the other steps back. So a crowd takes a doorway in turn.
 *
 * Headway: one who makes none backs off at random, to shake the jam loose, and
 * looks for another way if it is a stander who bars this one.
 */
import {
  type Angle,
  HALF_TURN,
  QUARTER_TURN,
  TURN,
  turnBetween,
} from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { atan2, cos } from "../numbers/trig.js";
import { putBack } from "../world/body.js";
import type { Actor } from "./actor.js";
import { stride } from "./collide.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";
import { Care, type Gait, type Way } from "./memory.js";
import { liftOfNode } from "./passage.js";
import { NO_NODE } from "./places.js";

/** It feels for a way round in notches of this angle, and this many of them. */
const NOTCH: Angle = TURN >> 4;
const NOTCHES = 9;
/** Walkers meet head on if their headings differ by more than this. */
const HEAD_ON: Angle = (TURN * 5) >> 4;
/** It has made headway once it has gone this far along either axis. */
const HEADWAY: Fixed = (ONE * 5) >> 2;
/** It is in a jam once its steps add up to this, with no headway. */
export const JAM: Fixed = 4 * ONE;
/** It gives up after so many jams in a row. */
const MOST_JAMS = 12;

export function isWalking(crowd: Crowd, body: number): boolean {
  return body > 0 && crowd.gaits.at(body).walksUntil > crowd.ticks;
}

/** Whether a walker has been held up for so long that nobody need wait for it. */
export function isNearlyJammed(gait: Gait): boolean {
  return gait.wasted % JAM > JAM - (JAM >> 2);
}

/** The direction from an actor to another body. */
export function bearingOf(crowd: Crowd, actor: Actor, body: number): Angle {
  if (body === PLAYER) {
    return atan2(crowd.player.y - actor.y, crowd.player.x - actor.x);
  }
  const other = crowd.actors[body - 1];
  return atan2(other.y - actor.y, other.x - actor.x);
}

/** Decides what an actor does about a step that got it nowhere, because of `crowd.met` or else the level. */
export function answerHoldUp(crowd: Crowd, actor: Actor): void {
  const { met } = crowd;
  const gait = crowd.gaits.at(actor.slot);
  const way = crowd.ways.at(actor.slot);
  if (met === NOBODY) {
    takeCare(way);
    return;
  }
  way.care = Care.None;
  if (isWalking(crowd, met)) {
    // One who has turned back warns those behind.
    if (crowd.ways.at(met).avoidsStanders) avoidStanders(way);
    const heading = crowd.actors[met - 1].angle & (TURN - 1);
    const apart = turnBetween(actor.angle, heading);
    const isHeadOn = Math.abs(apart) > HEAD_ON;
    const hasRightOfWay = isHeadOn
      ? rankOf(crowd, actor.slot) < rankOf(crowd, met)
      : cos(bearingOf(crowd, actor, met) - actor.angle - (apart >> 1)) <= 0;
    if (hasRightOfWay) askForRoom(crowd, actor);
    if (!isHeadOn) return;
  }
  if (gait.hand === 0) {
    const turn = turnBetween(actor.angle, bearingOf(crowd, actor, met));
    gait.hand = turn > 0 ? -1 : 1;
  }
  gait.notches = 2;
}

/** Of two who meet head on, the lower rank has the right of way. One on a lift has nowhere to back off to. */
function rankOf(crowd: Crowd, slot: number): number {
  const { from } = crowd.ways.at(slot);
  const isAboard = from !== NO_NODE && liftOfNode(crowd.world, from) >= 0;
  return isAboard ? slot - crowd.actors.length : slot;
}

/** One that cannot even get to the middle goes on from where it is. */
function takeCare(way: Way): void {
  if (way.care === Care.None) way.target = NO_NODE;
  way.care = way.care === Care.ToMiddle ? Care.FromMiddle : Care.ToMiddle;
}

function avoidStanders(way: Way): void {
  if (!way.avoidsStanders) way.target = way.goal = NO_NODE;
  way.avoidsStanders = true;
}

/** Has the walker that an actor has met take one step away from it. */
function askForRoom(crowd: Crowd, actor: Actor): void {
  const gait = crowd.gaits.at(crowd.met);
  gait.backAngle = bearingOf(crowd, actor, crowd.met);
  gait.backing = Math.max(gait.backing, 1);
}

/** Takes a step of backing off. If it cannot, it asks the walker behind it to. */
export function backOff(crowd: Crowd, actor: Actor, speed: Fixed): void {
  const gait = crowd.gaits.at(actor.slot);
  gait.backing = Math.max(gait.backing - effortOf(speed), 0);
  const gain = stride(crowd, actor, gait.backAngle, speed);
  if (gain <= speed >> 2 && isWalking(crowd, crowd.met))
    askForRoom(crowd, actor);
}

/** How much a step counts for. A fast walker needs as many tries as a fairly slow one. */
function effortOf(speed: Fixed): Fixed {
  return Math.min(speed, ONE >> 3);
}

/**
 * Counts a step, and backs off at random from whatever is in the way if too many have
 * been wasted. False once that has got it nowhere many times, with nobody to blame.
 */
export function watchHeadway(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
): boolean {
  const { met } = crowd;
  const gait = crowd.gaits.at(actor.slot);
  const way = crowd.ways.at(actor.slot);
  if (
    Math.abs(actor.x - gait.markX) > HEADWAY ||
    Math.abs(actor.y - gait.markY) > HEADWAY
  ) {
    gait.markX = actor.x;
    gait.markY = actor.y;
    gait.wasted = 0;
    return true;
  }
  const effort = effortOf(speed);
  gait.wasted += effort;
  if (gait.wasted % JAM >= effort) return true;

  const chance = mix(mix(mix(HASH_SEED, actor.id), crowd.ticks), 0);
  const aside = (chance & (HALF_TURN - 1)) + QUARTER_TURN;
  gait.backing = (chance >> 16) & (ONE - 1);
  gait.notches = 0;
  if (met === NOBODY) {
    gait.backAngle = actor.angle + aside;
    gait.backing >>= 3;
    takeCare(way);
    if (gait.wasted < MOST_JAMS * JAM) return true;
  } else {
    gait.backAngle = bearingOf(crowd, actor, met) + aside;
    if (met !== PLAYER && !isWalking(crowd, met)) avoidStanders(way);
  }
  gait.wasted = 0;
  return met !== NOBODY;
}

/** An actor that has arrived is no longer on its way, nor held up. */
export function halt(gait: Gait): void {
  gait.walksUntil = gait.notches = gait.backing = gait.wasted = 0;
}

/**
 * Follows the edge of those in the way: it takes the first free direction, from
 * one notch nearer to its heading than the last. At a wall it changes hands.
 */
export function goRound(
  crowd: Crowd,
  actor: Actor,
  speed: Fixed,
  isChase: boolean,
): void {
  const gait = crowd.gaits.at(actor.slot);
  const { angle } = actor;
  const last = { x: actor.x, y: actor.y, z: actor.z };
  for (let notch = gait.notches - 1; notch <= NOTCHES; notch++) {
    const gain = stride(crowd, actor, angle + gait.hand * notch * NOTCH, speed);
    if (gain > speed >> 1 || (isChase && crowd.met === PLAYER)) {
      gait.notches = notch;
      return;
    }
    putBack(actor, last);
    if (crowd.met === NOBODY) break;
  }
  gait.hand = 0 - gait.hand;
  gait.notches = 0;
}
