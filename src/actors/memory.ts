/** What an actor remembers from one step to the next. */
import type { Node } from "../level/nodes.js";
import type { Angle } from "../numbers/angle.js";
import type { Fixed } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { idiv } from "../numbers/integer.js";
import type { Actor } from "./actor.js";
import type { Crowd } from "./crowd.js";
import { NO_NODE } from "./places.js";

// In place of a waypoint:
/** The target itself is in the clear. */
export const STRAIGHT = -1;
/** There is no way. */
export const LOST = -2;
/** It is in the nearest node to the player that it can reach: see brink.ts. */
export const BRINK = -3;

/** Where a way has opened or shut. One that is `Near` may be a short cut; one that is `Far` can only bar the way. */
export const News = Object.freeze({ None: 0, Far: 1, Near: 2 });

/**
 * An actor that the level has held up, or that drops past a storey, cuts no corners until
 * it is in another node. It goes `ToMiddle` of its own, and then `FromMiddle` to the next.
 */
export const Care = Object.freeze({ None: 0, ToMiddle: 1, FromMiddle: 2 });

/** Its way to its goal: see way.ts and waypoint.ts. */
export class Way {
  /** The node that it was planned to, and how many of its steps are kept. */
  goal: Node = NO_NODE;
  length = 0;
  /** How far along those the actor has come: to this node, by so many steps. */
  start: Node = NO_NODE;
  taken = 0;
  /** The node that the actor walks straight at; and where it and its target were when that was chosen. */
  waypoint: Node = STRAIGHT;
  from: Node = NO_NODE;
  target: Node = NO_NODE;
  /** What has changed since. */
  news: number = News.None;
  /** How it gets to the next node. */
  care: number = Care.None;
  /** Once somebody who stands still has barred its way, it keeps out of the nodes of all such. */
  avoidsStanders = false;
}

/** How it gets past other bodies: see hold-ups.ts. */
export class Gait {
  /** Until this tick it counts as on its way, and will make room if it is asked. */
  walksUntil = 0;
  /** Going round: by how many notches it is off its heading, and to which hand, 1 for the right or −1. */
  notches = 0;
  hand = 0;
  /** Backing off: how far it has still to go, and in which direction. */
  backing: Fixed = 0;
  backAngle: Angle = 0;
  /** Headway: where it last made some, and the length of all its steps since. */
  markX: Fixed = 0;
  markY: Fixed = 0;
  wasted: Fixed = 0;
}

/** The point of its route that it makes for, and how many legs that is from the first. */
export class Stop {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  legs = 0;
}

/** @kernel */
export function setStop(
  crowd: Crowd,
  actor: Actor,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  legs: number,
): void {
  const stop = crowd.stops.at(actor.slot);
  stop.x = x;
  stop.y = y;
  stop.z = z;
  stop.legs = legs;
}

/** @kernel */
export function legsOf(crowd: Crowd, actor: Actor): number {
  return crowd.stops.at(actor.slot).legs;
}

/** Gives a slot the memories of slot 0, which is nobody's. @kernel */
export function forget(crowd: Crowd, slot: number): void {
  const { ways, gaits, stops } = crowd;
  copyFirst(ways.words, ways.length, slot);
  copyFirst(gaits.words, gaits.length, slot);
  copyFirst(stops.words, stops.length, slot);
}

function copyFirst(words: Int32Array, records: number, to: number): void {
  const size = idiv(words.length, records);
  words.copyWithin(to * size, 0, size);
}

/** Folds in all that the first `count` of a list have besides what any `Member` has. @kernel */
export function hashActors(
  crowd: Crowd,
  list: readonly Actor[],
  count: number,
  hash: number,
): number {
  for (let i = 0; i < count; i++) {
    const { radius, height, zSpeed, solid, wait, health, state, timer, slot } =
      list[i];
    hash = mix(mix(mix(hash, solid ? radius : ~radius), height), zSpeed);
    hash = mix(mix(mix(mix(hash, wait), health), state), timer);
    hash = mixRecord(hash, crowd.ways.words, crowd.ways.length, slot);
    hash = mixRecord(hash, crowd.gaits.words, crowd.gaits.length, slot);
    hash = mixRecord(hash, crowd.stops.words, crowd.stops.length, slot);
  }
  return hash;
}

function mixRecord(
  hash: number,
  words: Int32Array,
  records: number,
  index: number,
): number {
  const size = idiv(words.length, records);
  for (let i = 0; i < size; i++) hash = mix(hash, words[index * size + i]);
  return hash;
}
