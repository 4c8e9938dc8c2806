/**
 * How an actor gets on and off a lift. It calls the lift, and waits in the middle of
 * its node until that has come. Once aboard, it lets any who want this landing get off.
 */
import { type Node, cellOfNode } from "../level/nodes.js";
import { MAX_STEP } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import { callLift } from "../world/lifts.js";
import type { World } from "../world/world.js";
import type { Actor } from "./actor.js";
import type { Crowd } from "./crowd.js";
import { isNearlyJammed, isWalking } from "./hold-ups.js";
import type { Way } from "./memory.js";
import { floorBeside, liftOfNode, stepNow } from "./passage.js";
import { floorOfNode, sideFacing } from "./places.js";

/** Calls any lift that an actor needs to get to its waypoint. True while it has to wait. */
export function waitsForLift(crowd: Crowd, actor: Actor): boolean {
  const { world } = crowd;
  const way = crowd.ways.at(actor.slot);
  const { from, waypoint } = way;
  if (waypoint < 0) return false;
  const under = liftOfNode(world, from);
  const ahead = liftOfNode(world, waypoint);
  if (under === ahead) return false;
  const isReady = canCross(world, way, actor.height);
  if (under >= 0 && (isReady || !isBeingLeft(crowd, under))) {
    callLift(world, under, stopFor(world, from, waypoint), true);
  }
  if (ahead >= 0) callLift(world, ahead, stopFor(world, waypoint, from), false);
  return !isReady;
}

/** The height that a node's floor must have, for a step to or from the next. */
function stopFor(world: World, node: Node, next: Node): Fixed {
  const { level } = world;
  const side = sideFacing(level, node, cellOfNode(level, next));
  return floorBeside(world, node, side, next);
}

/** Whether a node is within a step of that height, if it is a lift's. */
function hasCome(world: World, node: Node, next: Node): boolean {
  return (
    liftOfNode(world, node) < 0 ||
    Math.abs(floorOfNode(world, node) - stopFor(world, node, next)) <= MAX_STEP
  );
}

/** Whether a body of some height can step to its waypoint now. */
function canCross(world: World, way: Way, height: Fixed): boolean {
  const { level } = world;
  const { from, waypoint } = way;
  const side = sideFacing(level, from, cellOfNode(level, waypoint));
  return (
    hasCome(world, from, waypoint) &&
    hasCome(world, waypoint, from) &&
    stepNow(world, from, side, height) === waypoint
  );
}

/** Whether any actor is getting off a lift. */
function isBeingLeft(crowd: Crowd, lift: number): boolean {
  const { world } = crowd;
  for (const actor of crowd.actors) {
    if (actor.id === 0 || !isWalking(crowd, actor.slot)) continue;
    const way = crowd.ways.at(actor.slot);
    const isLeaving =
      way.waypoint >= 0 &&
      liftOfNode(world, way.from) === lift &&
      liftOfNode(world, way.waypoint) !== lift &&
      !isNearlyJammed(crowd.gaits.at(actor.slot)) &&
      canCross(world, way, actor.height);
    if (isLeaving) return true;
  }
  return false;
}
