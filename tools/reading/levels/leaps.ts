/**
 * What a player can do that no step from node to node tells: run off a ledge and
 * over a pit, cut a corner, jump, or lean out for a key. Each is tried with the
 * engine's own body, so one that is found here can truly be done.
 */
import { isBarred } from "../../../src/actors/collide.js";
import { canEnter } from "../../../src/actors/passage.js";
import {
  columnOf,
  isHalf,
  isHanging,
  middleX,
  middleY,
  rowOf,
} from "../../../src/actors/places.js";
import { type Node, gapOfNode } from "../../../src/level/nodes.js";
import { MAX_STEP, type Point } from "../../../src/level/plan.js";
import { type Fixed, ONE } from "../../../src/numbers/fixed.js";
import { clamp } from "../../../src/numbers/integer.js";
import { isInReach, nextTouched } from "../../../src/things/table.js";
import { GRAVITY, jump } from "../../../src/world/body.js";
import { floorIn, nodeAt, openRoofOf } from "../../../src/world/cells.js";
import { settlePlayer } from "../../../src/world/player-moves.js";
import { walk } from "../../../src/world/stride.js";
import type { World } from "../../../src/world/world.js";
import { neighboursOf } from "./neighbours.js";
import type { Rehearsal } from "./rehearsal.js";

/** Longer than any run-up and fall. */
const MOST_TICKS = 120;

/** From a node's middle, toward each side and corner. */
const RUN_UPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x || y);

/** The nodes that are `isWanted`, and in which a player can come to rest by one leap from a node. */
export function* leapsFrom(
  rehearsal: Rehearsal,
  from: Node,
  jumps: boolean,
  isWanted: (node: Node) => boolean,
): Generator<Node> {
  for (const trail of trailsFrom(rehearsal, from, jumps)) {
    const to = trail.at(-1)!;
    if (isWanted(to) && canLeap(rehearsal, trail, jumps)) yield to;
  }
}

function floorsOf(world: World, node: Node): Fixed[] {
  const gap = gapOfNode(world.level, node);
  return [floorIn(world, gap, 0, 0), floorIn(world, gap, ONE, ONE)];
}

/** For each node that a leap might reach if nothing were in the way, the nodes through whose air it would pass. */
function trailsFrom(rehearsal: Rehearsal, from: Node, jumps: boolean) {
  const { world, things, player } = rehearsal;
  const { level } = world;
  const start = Math.max(...floorsOf(world, from));
  const rise = jumps ? Math.sqrt(2 * GRAVITY * player.jumpHeight) + GRAVITY : 0;
  const apart = (a: number, b: number) => Math.max(Math.abs(a - b) - 1, 0);
  const highestAt = (node: Node) => {
    const cells = Math.hypot(
      apart(columnOf(level, node), columnOf(level, from)),
      apart(rowOf(level, node), rowOf(level, from)),
    );
    const soonest = (cells * ONE - 2 * player.radius) / player.walkSpeed - 2;
    const ticks = Math.max(soonest, rise / GRAVITY);
    const z = start + rise * ticks - (GRAVITY * ticks * ticks) / 2;
    return cells === 0 ? Math.max(z, start + MAX_STEP) : z;
  };
  const roofOf = (node: Node) => openRoofOf(world, gapOfNode(level, node));
  const lowOf = (node: Node) => Math.min(...floorsOf(world, node));

  const trails = new Map([[from, [from]]]);
  for (const [node, trail] of trails) {
    for (const { to } of neighboursOf(level, node)) {
      if (trails.has(to) || !canEnter(things, to, player.radius)) continue;
      const floor = Math.max(lowOf(node), lowOf(to));
      const roof = Math.min(roofOf(node), roofOf(to));
      if (floor + player.height > roof || lowOf(to) > highestAt(to)) continue;
      trails.set(to, [...trail, to]);
    }
  }
  trails.delete(from);
  return trails.values();
}

/** Tries each run-up. From each it flies straight at the trail's end, and then along the trail. */
function canLeap(rehearsal: Rehearsal, trail: Node[], jumps: boolean): boolean {
  const { player } = rehearsal;
  const [from, to] = [trail[0], trail.at(-1)!];
  const { x, y } = rehearsal.stand(from);
  const aims = RUN_UPS.map((way) => ({
    x: x + 2 * way.x * ONE,
    y: y + 2 * way.y * ONE,
  }));
  for (const aim of [nearestIn(rehearsal, to), ...aims]) {
    const stances = runUp(rehearsal, from, aim);
    // A jump from a few ticks before the edge may clear what one from the edge does not.
    for (const back of jumps ? [1, 4, 8] : [1]) {
      for (const way of [[to], trail.slice(1)]) {
        Object.assign(player, stances.at(-back) ?? stances[0], { zSpeed: 0 });
        if (jumps) jump(player, player.jumpHeight);
        else tickToward(rehearsal, aim);
        if (fly(rehearsal, way)) return true;
      }
    }
  }
  return false;
}

/** Walks from a node's middle toward a point, as far as it can without going down. Gives each place on the way. */
function runUp(rehearsal: Rehearsal, from: Node, aim: Point) {
  const { world, player } = rehearsal;
  const lowest = Math.min(...floorsOf(world, from));
  const placeOf = ({ x, y, z }: typeof player) => ({ x, y, z });
  const stances = [placeOf(rehearsal.stand(from))];
  for (let speed = player.walkSpeed; speed > ONE >> 7 && stances.length < 16;) {
    const hasMoved = tickToward(rehearsal, aim, speed);
    if (hasMoved && player.zSpeed === 0 && player.z >= lowest) {
      stances.push(placeOf(player));
    } else {
      Object.assign(player, stances.at(-1), { zSpeed: 0 });
      speed >>= 1;
    }
  }
  return stances;
}

/** Steers through some nodes. True if the player comes to rest in the last. */
function fly(rehearsal: Rehearsal, way: Node[]): boolean {
  const { world, player } = rehearsal;
  const to = way.at(-1)!;
  const tooLow = Math.min(...floorsOf(world, to)) - MAX_STEP;
  for (let ticks = 0, next = 0; ticks < MOST_TICKS; ticks++) {
    const hasMoved = tickToward(rehearsal, nearestIn(rehearsal, way[next]));
    const { x, y, z, zSpeed } = player;
    const node = nodeAt(world, x, y, z);
    if (zSpeed === 0 && node === to && !(hasMoved && isHanging(world, x, y, z)))
      return true;
    if (zSpeed === 0 ? !hasMoved : zSpeed < 0 && z < tooLow) break;
    next = clamp(way.indexOf(node) + 1, next, way.length - 1);
  }
  return false;
}

/** The nearest point at which the player is wholly in a node. */
function nearestIn({ world: { level }, player }: Rehearsal, node: Node): Point {
  const x = middleX(level, node, player.radius);
  const y = middleY(level, node, player.radius);
  const most = isHalf(level, node) ? 0 : (ONE >> 1) - player.radius;
  return {
    x: clamp(player.x, x - most, x + most),
    y: clamp(player.y, y - most, y + most),
  };
}

/** One tick of walking and falling. False if the player is where they were. */
function tickToward(
  { world, things, player }: Rehearsal,
  aim: Point,
  speed = player.walkSpeed,
): boolean {
  const { x, y, z } = player;
  const [dx, dy] = [aim.x - x, aim.y - y];
  const share = Math.min(speed / Math.hypot(dx, dy), 1);
  walk(isBarred, things, world, player, (dx * share) | 0, (dy * share) | 0);
  settlePlayer(world, player);
  return player.x !== x || player.y !== y || player.z !== z;
}

/** Whether the player can pick up a thing without going down from a node. */
export function canTake(
  rehearsal: Rehearsal,
  from: Node,
  id: number,
  jumps: boolean,
): boolean {
  const { things, player } = rehearsal;
  const thing = { ...things.read(id) };
  const touches = ({ x, y, z }: Point & { z: Fixed }) =>
    nextTouched(things, x, y, id - 1) === id && isInReach(things, id, x, y, z);
  if (runUp(rehearsal, from, thing).some(touches)) return true;
  if (jumps) jump(player, player.jumpHeight);
  while (player.zSpeed > 0) {
    tickToward(rehearsal, thing);
    if (touches(player)) return true;
  }
  return false;
}
