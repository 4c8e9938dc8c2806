/**
 * What a walking actor does when it is held up.
 *
 * If somebody who stands still stops it, it feels its way round them, always on
 * the same hand. If somebody who is also walking stops it, the one in front has
 * the right of way, and the other steps back; so a crowd takes a doorway in turn.
 * Any jam that is left is shaken loose: those in it retreat a little at random,
 * and look for another way if it is a stander who bars this one.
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
import { abs, min } from "../numbers/integer.js";
import { atan2, cos } from "../numbers/trig.js";
import type { Actor } from "./actor.js";
import { putBack, stride } from "./collide.js";
import { type Crowd, Memory, NOBODY, PLAYER } from "./crowd.js";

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

/** Decides what an actor does about a step that got it nowhere. */
export function answerHoldUp(
  crowd: Crowd,
  actor: Actor,
  isChase: boolean,
): void {
  const { memories, met } = crowd;
  const at = actor.slot * Memory.Count;
  const stuck = min(memories[at + Memory.Stuck] + 1, PATIENCE);
  memories[at + Memory.Stuck] = stuck;
  if (met === NOBODY && stuck >= WARY_STEPS) beWary(crowd, actor);
  if (met === NOBODY || (met === PLAYER && isChase)) return;

  memories[at + Memory.IsWary] = 0;
  if (isWalking(crowd, met) && stuck < PATIENCE) {
    // One who has turned back warns those behind.
    if (memories[met * Memory.Count + Memory.AvoidsStanders] !== 0) {
      avoidStanders(crowd, actor);
    }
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
}

function beWary(crowd: Crowd, actor: Actor): void {
  const at = actor.slot * Memory.Count;
  if (crowd.memories[at + Memory.IsWary] !== 0) return;
  crowd.memories[at + Memory.IsWary] = 1;
  crowd.memories[at + Memory.Goal] = -1;
}

function avoidStanders(crowd: Crowd, actor: Actor): void {
  const at = actor.slot * Memory.Count;
  if (crowd.memories[at + Memory.AvoidsStanders] !== 0) return;
  crowd.memories[at + Memory.AvoidsStanders] = 1;
  crowd.memories[at + Memory.Goal] = -1;
}

export function isWalking(crowd: Crowd, body: number): boolean {
  return (
    body > 0 &&
    crowd.memories[body * Memory.Count + Memory.WalksUntil] > crowd.ticks
  );
}

/** The direction from an actor to another body. */
export function bearingOf(crowd: Crowd, actor: Actor, body: number): Angle {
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
export function stepBack(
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
export function watchForJam(crowd: Crowd, actor: Actor, speed: Fixed): void {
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
    if (met !== PLAYER && !isWalking(crowd, met)) avoidStanders(crowd, actor);
  }
  memories[at + Memory.Wasted] = wasted;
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
