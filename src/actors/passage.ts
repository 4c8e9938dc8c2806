/**
 * Which steps a body can take from node to node, by the rule in world/steps.ts.
 * It opens any door that is not locked, and calls a lift to wherever it needs it.
 */
import { type Gap, gapAbove, hasTrait, isGap, shapeOf } from "../level/gaps.js";
import {
  CELL_FIXTURE,
  LiftField,
  Shape,
  TRAIT_RAMP,
  TRAIT_RISES,
} from "../level/layout.js";
import { type Level, cellIndex } from "../level/level.js";
import { type Node, gapOfNode, nodeOf } from "../level/nodes.js";
import { BODY_HEIGHT, MAX_STEP, type Side, TileKind } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { clamp, idiv, imuldiv } from "../numbers/integer.js";
import { hasObstacle } from "../things/table.js";
import type { Things } from "../things/things.js";
import { Figure, Room, hasRoom, measureRoom } from "../world/body.js";
import {
  LOWEST,
  NO_ROOF,
  gapIn,
  keyIn,
  kindIn,
  nodeAt,
  openRoofOf,
  stopsBodies,
} from "../world/cells.js";
import type { Footprint } from "../world/footprint.js";
import { isAutomatic, liftAt, liftField } from "../world/lifts.js";
import { NO_GAP, floorOnSide, isStep, stepInto } from "../world/steps.js";
import { takeStep, walk } from "../world/stride.js";
import type { World } from "../world/world.js";
import {
  NO_NODE,
  SLIM,
  cellAhead,
  columnOf,
  floorOfNode,
  isHalf,
  middleX,
  middleY,
  rowOf,
  stackAhead,
} from "./places.js";

/** The size of a body. */
export interface Size {
  readonly radius: Fixed;
  readonly height: Fixed;
}

const NO_LIFT = -1;
const TRIAL_STEPS = 6;

/** The lift that a node is part of, if that still runs by itself; or −1. */
export function liftOfNode(world: World, node: Node): number {
  if (world.areaCount === 0) return NO_LIFT;
  const { level } = world;
  const gap =
    level.nodes.length > 0 ? gapOfNode(level, node) : level.cells[node];
  const lift = liftAt(level, columnOf(level, node), rowOf(level, node), gap);
  return lift >= 0 && isAutomatic(world, lift) ? lift : NO_LIFT;
}

/** Whether a gap has a door that is not locked. */
export function opensFreely(world: World, gap: Gap): boolean {
  return kindIn(world, gap) === TileKind.Door && keyIn(world, gap) === 0;
}

/** Whether a node is free, or will be for anybody who comes; and has room for a body of some radius. */
export function canEnter(things: Things, node: Node, radius: Fixed): boolean {
  const { world } = things;
  const { level } = world;
  const gap = gapOfNode(level, node);
  const isShut =
    stopsBodies(world, gap) &&
    !opensFreely(world, gap) &&
    (gap >= CELL_FIXTURE || liftOfNode(world, node) === NO_LIFT);
  return (
    !isShut &&
    !hasObstacle(things, columnOf(level, node), rowOf(level, node), gap) &&
    (radius <= SLIM ||
      !isHalf(level, node) ||
      standIn(things, node, { radius, height: BODY_HEIGHT }, new Figure()))
  );
}

/** Stands a body as near to the middle of a node as it fits. False if that is outside the node. */
function standIn(
  things: Things,
  node: Node,
  size: Size,
  body: Figure,
): boolean {
  const { world } = things;
  body.x = middleX(world.level, node, size.radius);
  body.y = middleY(world.level, node, size.radius);
  body.z = floorOfNode(world, node);
  body.radius = size.radius;
  body.height = size.height;
  return (
    takeStep(mayBar, things, world, body, 0, 0) &&
    hasRoom(world, body) &&
    nodeAt(world, body.x, body.y, body.z) === node
  );
}

/** Whether a gap is shut, or cannot be counted on because its heights change by themselves. */
function mayBar(things: Things, piece: Footprint, gap: Gap): boolean {
  const { world } = things;
  const { cellX, cellY } = piece;
  return (
    (stopsBodies(world, gap) && !opensFreely(world, gap)) ||
    hasObstacle(things, cellX, cellY, gap) ||
    isRestless(
      world,
      nodeOf(world.level, cellIndex(world.level, cellX, cellY), gap),
    )
  );
}

function isRestless(world: World, node: Node): boolean {
  const { level } = world;
  return (
    hasTrait(level, gapOfNode(level, node), TRAIT_RISES) ||
    liftOfNode(world, node) !== NO_LIFT
  );
}

/**
 * A wide body in half a cell overhangs its neighbours, whose floors may hold it up and
 * whose roofs may bar it. If any does, the step is tried out, from middle to middle.
 */
function canSqueeze(things: Things, from: Node, to: Node, size: Size): boolean {
  const { world } = things;
  if (isRestless(world, from) || isRestless(world, to)) return true;
  const body = new Figure();
  const room = new Room();
  const x = middleX(world.level, to, size.radius);
  const y = middleY(world.level, to, size.radius);
  const isFree =
    standIn(things, to, size, body) && standsFreely(world, body, to);
  // One that has got in where it does not fit may try any way out.
  if (!standIn(things, from, size, body)) return true;
  if (isFree && standsFreely(world, body, from)) return true;
  // The last few steps make up for any that were turned aside.
  for (let steps = TRIAL_STEPS; steps > -3; steps--) {
    const dx = idiv(x - body.x, Math.max(steps, 1));
    const dy = idiv(y - body.y, Math.max(steps, 1));
    walk(mayBar, things, world, body, dx, dy);
    measureRoom(world, body, room);
    body.z = room.floor;
  }
  return nodeAt(world, body.x, body.y, body.z) === to;
}

/** Whether a body is in the very middle of a node, and on that node's own floor. */
function standsFreely(world: World, body: Figure, node: Node): boolean {
  return (
    body.x === middleX(world.level, node, body.radius) &&
    body.y === middleY(world.level, node, body.radius) &&
    body.z === floorOfNode(world, node)
  );
}

/** The height of a node's floor on one side. A lift's is as near to `wanted` as it goes. */
function floorNear(world: World, node: Node, side: Side, wanted: Fixed): Fixed {
  const { level } = world;
  const lift = liftOfNode(world, node);
  if (lift !== NO_LIFT) {
    const rest = liftField(level, lift, LiftField.Floor);
    const far = liftField(level, lift, LiftField.Floor + 1);
    if (rest !== far)
      return clamp(wanted, Math.min(rest, far), Math.max(rest, far));
  }
  return floorOnSide(world, gapOfNode(level, node), side);
}

/** The height of a node's roof when its floor is at some height. One that moves by itself is waited for. */
function roofAbove(world: World, node: Node, floor: Fixed): Fixed {
  const { level } = world;
  const roof = openRoofOf(world, gapOfNode(level, node));
  const lift = liftOfNode(world, node);
  if (lift === NO_LIFT || roof === NO_ROOF) return roof;
  const rest = liftField(level, lift, LiftField.Ceiling);
  const far = liftField(level, lift, LiftField.Ceiling + 1);
  const first = liftField(level, lift, LiftField.Floor);
  const travel = liftField(level, lift, LiftField.Floor + 1) - first;
  if (rest === far) return roof;
  if (travel === 0) return Math.max(rest, far);
  return rest + imuldiv(far - rest, floor - first, travel);
}

/** The height at which a node's floor must be for a step over one of its sides, to or from the `next`. */
export function floorBeside(
  world: World,
  node: Node,
  side: Side,
  next: Node,
): Fixed {
  const lowest = floorNear(world, next, side ^ 2, LOWEST);
  return floorNear(world, node, side, lowest);
}

/**
 * How far above the middle of one side a ramp holds a body, as it crosses that side.
 * Its feet are at the height of its disc's uphill edge.
 */
function sagAt(level: Level, node: Node, side: Side, radius: Fixed): Fixed {
  const gap = gapOfNode(level, node);
  if (!hasTrait(level, gap, TRAIT_RAMP)) return 0;
  const turns = (side - shapeOf(level, gap, Shape.Toward)) & 3;
  const reach = turns === 0 ? 0 : turns === 2 ? 2 * radius : radius;
  return (shapeOf(level, gap, Shape.Rise) * reach) >> FIXED_BITS;
}

/** The tallest body of some radius that can go toward a side, from one node to the next; 0 if none can. */
export function headroom(
  world: World,
  from: Node,
  to: Node,
  side: Side,
  radius: Fixed,
): Fixed {
  const { level } = world;
  let z: Fixed;
  let floor: Fixed;
  let roof: Fixed;
  if (
    liftOfNode(world, from) === NO_LIFT &&
    liftOfNode(world, to) === NO_LIFT
  ) {
    const here = gapOfNode(level, from);
    const there = gapOfNode(level, to);
    z = floorOnSide(world, here, side);
    floor = floorOnSide(world, there, side ^ 2);
    roof = Math.min(openRoofOf(world, here), openRoofOf(world, there));
  } else {
    z = floorBeside(world, from, side, to);
    floor = floorBeside(world, to, side ^ 2, from);
    roof = Math.min(roofAbove(world, from, z), roofAbove(world, to, floor));
  }
  if (!isStep({ z, height: 0, roof }, floor, roof)) return 0;
  if (level.shapes.length === 0) return roof - Math.max(z, floor);
  const girth = girthOf(level, radius);
  // A wide body would lodge over half a cell, and not drop into it.
  if (girth > SLIM && z - floor > MAX_STEP && isHalf(level, to)) return 0;
  const sag = sagAt(level, to, side ^ 2, girth);
  // From half a cell, it does not come to the middle of the side.
  if (floor + sag - z > MAX_STEP && isHalf(level, from)) return 0;
  return roof - Math.max(z + sagAt(level, from, side, girth), floor + sag);
}

/** A radius matters only among ramps and diagonals. Small bodies count as of the usual one, so that they can share a search. */
export function girthOf(level: Level, radius: Fixed): Fixed {
  return level.shapes.length === 0 ? 0 : Math.max(radius, ONE >> 2);
}

/** Whether heights let a body take that step. */
export function fitsStep(
  things: Things,
  from: Node,
  to: Node,
  side: Side,
  size: Size,
): boolean {
  const { world } = things;
  const { height, radius } = size;
  if (!world.hasHeights && world.areaCount === 0) return true;
  if (headroom(world, from, to, side, radius) < height) return false;
  const isTight =
    radius > SLIM && (isHalf(world.level, from) || isHalf(world.level, to));
  if (isTight && !canSqueeze(things, from, to, size)) return false;
  if (height > MAX_STEP) return true;
  // So short a body may pass under a step that it could climb.
  const head = floorBeside(world, from, side, to) + height - 1;
  const stack = stackAhead(world.level, from, side);
  return (
    liftOfNode(world, to) !== NO_LIFT ||
    gapIn(world, stack, head) === gapOfNode(world.level, to)
  );
}

/** The node that a body comes to by a step toward a side, as the floors are now; or `NO_NODE`. */
export function stepNow(
  world: World,
  node: Node,
  side: Side,
  height: Fixed,
): Node {
  const { level } = world;
  let gap = stackAhead(level, node, side);
  if (world.hasHeights) {
    gap = stepInto(world, gapOfNode(level, node), gap, side, height);
  }
  if (gap === NO_GAP || !isGap(gap)) return NO_NODE;
  return nodeOf(level, cellAhead(level, node, side), gap);
}

/** The node that a body walks to by a step toward a side, without getting on or off a lift; or `NO_NODE`. */
export function walkFrom(
  things: Things,
  size: Size,
  node: Node,
  side: Side,
): Node {
  const { world } = things;
  const { level } = world;
  const next = stepNow(world, node, side, size.height);
  const isOpen =
    next !== NO_NODE &&
    canEnter(things, next, size.radius) &&
    liftOfNode(world, next) === liftOfNode(world, node) &&
    (level.shapes.length === 0 || fitsStep(things, node, next, side, size));
  return isOpen ? next : NO_NODE;
}

/** The node of the lift that a body can board by a step toward a side, or `NO_NODE`. */
export function liftAhead(
  things: Things,
  node: Node,
  side: Side,
  size: Size,
): Node {
  const { world } = things;
  const { level } = world;
  const cell = cellAhead(level, node, side);
  let gap = stackAhead(level, node, side);
  for (; isGap(gap); gap = gapAbove(level, gap)) {
    const next = nodeOf(level, cell, gap);
    if (liftOfNode(world, next) === NO_LIFT) continue;
    if (fitsStep(things, node, next, side, size)) return next;
  }
  return NO_NODE;
}
