/** One step of an actor toward a goal. It walks straight at its waypoint, and slides past whoever it brushes. */
import { isGap } from "../level/gaps.js";
import type { Level } from "../level/level.js";
import { type Node, gapOfNode } from "../level/nodes.js";
import type { Point } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE, distance } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import { atan2, cos, sin } from "../numbers/trig.js";
import { file } from "../things/buckets.js";
import { type Place, putBack } from "../world/body.js";
import { adjoins, gapAt, nodeAt, stopsBodies } from "../world/cells.js";
import type { World } from "../world/world.js";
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
import { isDoubtful } from "./marks.js";
import { BRINK, Care, LOST, STRAIGHT } from "./memory.js";
import { canEnter, opensFreely } from "./passage.js";
import {
  NO_NODE,
  floorOfNode,
  isHalf,
  middleX,
  middleY,
  nodeUnder,
} from "./places.js";
import { waitsForLift } from "./riding.js";
import type { Search } from "./search.js";
import type { Seeker } from "./way.js";
import { fallsOffWay, waypointFor } from "./waypoint.js";

/** What came of a step toward a point. @enum */
export const Walk = Object.freeze({
  Going: 0,
  Arrived: 1,
  /** There is no way there, so the actor has stood still. */
  NoWay: 2,
});
export type Walk = number;

/** The most that an actor walks toward a goal in a tick. */
const TOP_SPEED: Fixed = ONE >> 1;
/** An actor counts as walking for this many ticks after a step. */
const WALKING_TICKS = 8;
/** A length that is too short to matter. */
const A_LITTLE: Fixed = ONE >> 4;

/** Where an actor is to go in this tick, and how fast. If `isChase`, that is the player's place. */
interface Errand {
  readonly target: Node;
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
  if (!isOnMap(crowd, x, y)) return false;
  const target = nodeUnder(crowd.world, crowd.player);
  step(crowd, crowd.chase, actor, { target, x, y, speed, isChase: true });
  return crowd.met !== NOBODY || crowd.door !== NO_NODE;
}

/** Moves an actor toward a point on the storey at `z`. */
export function stepToPoint(
  crowd: Crowd,
  actor: Actor,
  { x, y, z }: Place,
  speed: Fixed,
): Walk {
  const { world } = crowd;
  if (!isOnMap(crowd, x, y) || !isGap(gapAt(world, x, y, z))) return Walk.NoWay;
  const target = nodeAt(world, x, y, z);
  if (!canEnter(crowd.things, target, actor.radius)) return Walk.NoWay;
  const errand = { target, x, y, speed, isChase: false };
  const walk = step(crowd, crowd.errands, actor, errand);
  return crowd.door === NO_NODE ? walk : AT_DOOR;
}

/** It leaves who and which door were in the way in `crowd`. */
function step(
  crowd: Crowd,
  search: Search,
  actor: Actor,
  errand: Errand,
): Walk {
  const { target, x, y, isChase } = errand;
  const { world } = crowd;
  const speed = clamp(errand.speed, 0, TOP_SPEED);
  crowd.met = NOBODY;
  crowd.door = NO_NODE;
  if (actor.id === 0) return Walk.NoWay;

  const way = crowd.ways.at(actor.slot);
  const gait = crowd.gaits.at(actor.slot);
  const seeker = { crowd, search, actor, way, isChase };
  const waypoint = waypointFor(seeker, target, x, y);
  if (waypoint === LOST) return Walk.NoWay;
  const waits =
    world.areaCount > 0 &&
    isDoubtful(search.marks[way.from]) &&
    waitsForLift(crowd, actor);
  if (
    way.care === Care.ToMiddle &&
    standsInMiddle(world.level, actor, way.from)
  ) {
    way.care = Care.FromMiddle;
  }
  const isCentring = waits || way.care === Care.ToMiddle;
  const aim = { x, y };
  const toward = isCentring ? way.from : waypoint;
  takeAim(world.level, aim, way.from, toward, actor.radius);

  const isLast = toward < 0;
  const dx = aim.x - actor.x;
  const dy = aim.y - actor.y;
  if ((dx | dy) === 0 && isLast && !isChase) return Walk.Arrived;
  actor.angle = dx | dy ? atan2(dy, dx) : atan2(y - actor.y, x - actor.x);
  gait.walksUntil = crowd.ticks + WALKING_TICKS;
  if (speed === 0) return Walk.Going;

  const isAtBrink = toward === BRINK;
  let hasArrived = false;
  if (gait.backing > 0) {
    backOff(crowd, actor, speed);
  } else if (gait.notches > 0) {
    goRound(crowd, actor, speed, isChase);
  } else if ((!isChase || isCentring || isAtBrink) && isWithin(dx, dy, speed)) {
    crowd.met = moveBody(crowd, actor, selfOf(actor), dx, dy);
    hasArrived = isLast && (isAtBrink || hasTried(crowd, actor, target));
    if (isLast && !hasArrived) answerHoldUp(crowd, actor);
    else if (
      way.care === Care.ToMiddle &&
      actor.zSpeed === 0 &&
      !standsInMiddle(world.level, actor, way.from)
    )
      way.care = Care.FromMiddle;
  } else if (!advance(seeker, aim, speed)) {
    const isPressing = isAtBrink && crowd.met === NOBODY;
    const hasCaught = isChase && crowd.met === PLAYER;
    const isLastTry = hasTried(crowd, actor, target);
    if (!isPressing && !hasCaught) answerHoldUp(crowd, actor);
    hasArrived = isChase
      ? isPressing
      : isLastTry &&
        isAsNearAsCanBe(crowd, actor, x, y) &&
        isBeside(world, actor, target);
  }
  file(crowd.buckets, actor.slot, actor.x, actor.y);
  if (hasArrived || (isChase && crowd.met === PLAYER)) {
    if (isAtBrink) actor.angle = atan2(y - actor.y, x - actor.x);
    halt(gait);
    return Walk.Arrived;
  }
  // To wait for a lift, or to fall, is not to be in a jam.
  if ((waits || actor.zSpeed !== 0) && crowd.met === NOBODY) return Walk.Going;
  return watchHeadway(crowd, actor, speed) ? Walk.Going : Walk.NoWay;
}

/** Whether an actor that is held up has done what it can. If the level stops it short of the target's node, it tries again with care. */
function hasTried(crowd: Crowd, actor: Actor, target: Node): boolean {
  return (
    crowd.met !== NOBODY ||
    crowd.ways.at(actor.slot).care === Care.FromMiddle ||
    nodeAt(crowd.world, actor.x, actor.y, actor.z) === target
  );
}

function isOnMap(crowd: Crowd, x: Fixed, y: Fixed): boolean {
  return crowd.world.level.contains(x >> FIXED_BITS, y >> FIXED_BITS);
}

function isWithin(dx: Fixed, dy: Fixed, length: Fixed): boolean {
  return (
    Math.abs(dx) + Math.abs(dy) <= 2 * length && distance(dx, dy) <= length
  );
}

function standsInMiddle(level: Level, actor: Actor, node: Node): boolean {
  return (
    actor.zSpeed === 0 &&
    actor.x === middleX(level, node, actor.radius) &&
    actor.y === middleY(level, node, actor.radius)
  );
}

/** Moves an aim from the target to the middle of a waypoint; or at a brink, to the nearest point of the node that the actor is in. */
function takeAim(
  level: Level,
  aim: Point,
  from: Node,
  waypoint: Node,
  radius: Fixed,
): void {
  if (waypoint === STRAIGHT) return;
  const node = waypoint === BRINK ? from : waypoint;
  const x = middleX(level, node, radius);
  const y = middleY(level, node, radius);
  const isFree = waypoint === BRINK && !isHalf(level, node);
  const most = isFree ? (ONE >> 1) - A_LITTLE : 0;
  aim.x = clamp(aim.x, x - most, x + most);
  aim.y = clamp(aim.y, y - most, y + most);
}

/** Walks the way that it faces. False if it is held up, other than by a door that it can open. */
function advance(seeker: Seeker, aim: Point, speed: Fixed): boolean {
  const { crowd, actor } = seeker;
  const { care } = seeker.way;
  const last = { x: actor.x, y: actor.y, z: actor.z };
  const gain = stride(crowd, actor, actor.angle, speed);
  const isCareful = care === Care.FromMiddle && crowd.met === NOBODY;
  if (gain < speed) findDoor(crowd, actor, isCareful);
  if (care === Care.None && crowd.met === NOBODY && fallsOffWay(seeker, aim)) {
    putBack(actor, last);
    return false;
  }
  if (gain > speed >> 2 || crowd.door !== NO_NODE) return true;
  if (care === Care.None || crowd.met !== NOBODY) return false;
  // A careful actor has no better way, so any gain round a corner will do.
  return (isCareful && gain > 0) || sidle(crowd, actor, aim, speed);
}

/**
 * A floor that would lift a body into a ceiling stops it dead, where a wall would let
 * it slide. So an actor also tries each axis alone. False if that gets it no nearer.
 */
function sidle(crowd: Crowd, actor: Actor, aim: Point, speed: Fixed): boolean {
  const far = Math.abs(aim.x - actor.x) + Math.abs(aim.y - actor.y);
  const dx = clamp(aim.x - actor.x, 0 - speed, speed);
  const dy = clamp(aim.y - actor.y, 0 - speed, speed);
  moveBody(crowd, actor, selfOf(actor), dx, 0);
  moveBody(crowd, actor, selfOf(actor), 0, dy);
  return Math.abs(aim.x - actor.x) + Math.abs(aim.y - actor.y) < far;
}

/** Whether an actor is on the storey of a node, and not above or below it. */
function isBeside(world: World, actor: Actor, node: Node): boolean {
  const gap = gapAt(world, actor.x, actor.y, actor.z);
  return (
    Math.abs(floorOfNode(world, node) - actor.z) < ONE &&
    adjoins(world, gap, gapOfNode(world.level, node))
  );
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

/** Notes a shut door that an actor is walking into, or if it `needsRoom` is even brushing, for the script to open. */
function findDoor(crowd: Crowd, actor: Actor, needsRoom: boolean): void {
  const { x, y, angle } = actor;
  const reach = actor.radius + A_LITTLE;
  const head = actor.z + actor.height - 1;
  const aheadX = x + (cos(angle) < 0 ? 0 - reach : reach);
  const aheadY = y + (sin(angle) < 0 ? 0 - reach : reach);
  if (needsRoom) noteDoor(crowd, aheadX, aheadY, head);
  noteDoor(crowd, aheadX, y, head);
  noteDoor(crowd, x, aheadY, head);
}

function noteDoor(crowd: Crowd, x: Fixed, y: Fixed, z: Fixed): void {
  const { world } = crowd;
  const gap = gapAt(world, x, y, z);
  if (stopsBodies(world, gap) && opensFreely(world, gap)) {
    crowd.door = nodeAt(world, x, y, z);
  }
}
