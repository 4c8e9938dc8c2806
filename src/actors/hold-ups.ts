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
import type { Gait, Way } from "./memory.js";
import { NO_CELL } from "./packed.js";

/** It feels for a way round in notches of this angle, and this many of them. */
const NOTCH: Angle = TURN >> 4;
const NOTCHES = 9;
/** Walkers meet head on if their headings differ by more than this. */
const HEAD_ON: Angle = (TURN * 5) >> 4;
/** It has made headway once it has gone this far along either axis. */
const HEADWAY: Fixed = (ONE * 5) >> 2;
/** It is in a jam once its steps add up to this, with no headway. */
const JAM: Fixed = 4 * ONE;

export function isWalking(crowd: Crowd, body: number): boolean {
  return body > 0 && crowd.gaits.at(body).walksUntil > crowd.ticks;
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
    keepToMiddle(way);
    return;
  }
  way.keepsToMiddle = false;
  if (isWalking(crowd, met)) {
    // One who has turned back warns those behind.
    if (crowd.ways.at(met).avoidsStanders) avoidStanders(way);
    const heading = crowd.actors[met - 1].angle & (TURN - 1);
    const apart = turnBetween(actor.angle, heading);
    const isHeadOn = Math.abs(apart) > HEAD_ON;
    const hasRightOfWay = isHeadOn
      ? actor.slot < met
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

function keepToMiddle(way: Way): void {
  if (!way.keepsToMiddle) way.target = NO_CELL;
  way.keepsToMiddle = true;
}

function avoidStanders(way: Way): void {
  if (!way.avoidsStanders) way.target = way.goal = NO_CELL;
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

/** Counts a step, and starts to back off from whoever is in the way if too many have been wasted. */
export function watchHeadway(crowd: Crowd, actor: Actor, speed: Fixed): void {
  const { met } = crowd;
  const gait = crowd.gaits.at(actor.slot);
  const way = crowd.ways.at(actor.slot);
  gait.wasted = Math.min(gait.wasted + effortOf(speed), JAM);
  if (
    Math.abs(actor.x - gait.markX) > HEADWAY ||
    Math.abs(actor.y - gait.markY) > HEADWAY
  ) {
    gait.markX = actor.x;
    gait.markY = actor.y;
    gait.wasted = 0;
  } else if (gait.wasted === JAM && met === NOBODY) {
    keepToMiddle(way);
  } else if (gait.wasted === JAM) {
    const chance = mix(mix(mix(HASH_SEED, actor.id), crowd.ticks), 0);
    const aside = (chance & (HALF_TURN - 1)) + QUARTER_TURN;
    gait.backAngle = bearingOf(crowd, actor, met) + aside;
    gait.backing = (chance >> 16) & (ONE - 1);
    gait.notches = gait.wasted = 0;
    if (met !== PLAYER && !isWalking(crowd, met)) avoidStanders(way);
  }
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
