/**
 * Notices the changes that open or shut a way. Most of a world's changes do
 * neither: an unlocked door is a way whether it is open or not, and so is a lift
 * wherever it is.
 */
import { AreaCursor, startArea } from "../level/areas.js";
import { gapAbove, isGap } from "../level/gaps.js";
import { cellIndex } from "../level/level.js";
import { type Node, gapOfNode, nextGapOfCell, nodeOf } from "../level/nodes.js";
import { BODY_HEIGHT, type Side } from "../level/plan.js";
import type { Cell, Fixed } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { clamp } from "../numbers/integer.js";
import { NO_WORDS, allocate, roomFor } from "../numbers/memory.js";
import type { Things } from "../things/things.js";
import { isClosed } from "../world/cells.js";
import { hasChangedIn, hasChangedNear } from "../world/changes.js";
import { isAutomatic } from "../world/lifts.js";
import type { World } from "../world/world.js";
import type { Crowd } from "./crowd.js";
import { News } from "./memory.js";
import { headroom } from "./passage.js";
import { NO_NODE, cellAhead, columnOf, rowOf, stackAhead } from "./places.js";

/** A way that opens this near to an actor or to its goal is worth another search. */
const NEAR: Cell = 12;

export class Barriers {
  readonly world: World;
  readonly things: Things;
  /** Goes up whenever a way may have opened or shut. `review` brings it up to date. */
  changes = 0;
  /** The heights of the bodies that look for ways. Headroom matters only between these. */
  shortest: Fixed = BODY_HEIGHT;
  tallest: Fixed = BODY_HEIGHT;
  /** For each area, a hash of the steps that can be taken in and round it. */
  outlines = NO_WORDS;
  /** The counts of the world's and the things' changes at the last `review`. */
  seenChanges = 0;
  seenGates = 0;
  seenObstacles = 0;

  constructor(world: World, things: Things) {
    this.world = world;
    this.things = things;
  }

  /** Starts afresh on the world's level. */
  load(): void {
    const { areaCount } = this.world;
    if (this.outlines.length < areaCount) {
      const room = roomFor(areaCount, this.outlines.length);
      this.outlines = new Int32Array(allocate(room * 4));
    }
    this.shortest = this.tallest = BODY_HEIGHT;
    survey(this);
  }
}

/** Takes the world as it is, with no word to anybody. @kernel */
export function survey(barriers: Barriers): void {
  const { world, things } = barriers;
  for (let area = 0; area < world.areaCount; area++) {
    barriers.outlines[area] = outlineOf(barriers, area);
  }
  barriers.seenChanges = world.changes;
  barriers.seenGates = world.gateChanges;
  barriers.seenObstacles = things.changes;
  barriers.changes++;
}

/** Makes ready for a body of some height to look for a way. */
export function allowFor(barriers: Barriers, height: Fixed): void {
  if (height >= barriers.shortest && height <= barriers.tallest) return;
  barriers.shortest = Math.min(barriers.shortest, height);
  barriers.tallest = Math.max(barriers.tallest, height);
  survey(barriers);
}

/** Takes in what has changed since the last call. If a way has opened or shut, each actor is given the news. */
export function review(crowd: Crowd): void {
  const { barriers, world, things } = crowd;
  const since = barriers.seenChanges;
  const hasChanged = world.changes !== since && reviewWorld(barriers);
  if (!hasChanged && things.changes === barriers.seenObstacles) return;
  barriers.seenObstacles = things.changes;
  barriers.changes++;
  for (const actor of crowd.actors) {
    const way = crowd.ways.at(actor.slot);
    if (actor.id === 0 || way.goal === NO_NODE) continue;
    const isNear =
      hasChanged &&
      (isNearChange(world, since, way.from) ||
        isNearChange(world, since, way.goal));
    way.news = Math.max(way.news, isNear ? News.Near : News.Far);
  }
}

function isNearChange(world: World, since: number, node: Node): boolean {
  const x = columnOf(world.level, node);
  return hasChangedNear(world, since, x, rowOf(world.level, node), NEAR);
}

/** True if a door, a wall or an area has opened or shut a way. */
function reviewWorld(barriers: Barriers): boolean {
  const { world, outlines } = barriers;
  const box = new AreaCursor();
  const since = barriers.seenChanges;
  let hasChanged = world.gateChanges !== barriers.seenGates;
  for (let area = 0; area < world.areaCount; area++) {
    startArea(box, world.level, area);
    const { left, y, right, bottom } = box;
    if (!hasChangedIn(world, since, left, y, right - 1, bottom - 1)) continue;
    const outline = outlineOf(barriers, area);
    if (outline !== outlines[area]) hasChanged = true;
    outlines[area] = outline;
  }
  barriers.seenChanges = world.changes;
  barriers.seenGates = world.gateChanges;
  return hasChanged;
}

function outlineOf(barriers: Barriers, area: number): number {
  const { level } = barriers.world;
  if (isAutomatic(barriers.world, area)) return 0;
  const box = new AreaCursor();
  startArea(box, level, area);
  let hash = HASH_SEED;
  for (let y = box.y; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      const cell = cellIndex(level, x, y);
      const word = level.cells[cell];
      for (let gap = word; isGap(gap); gap = nextGapOfCell(level, word, gap)) {
        hash = mixSteps(barriers, hash, nodeOf(level, cell, gap));
      }
    }
  }
  return hash;
}

/** Folds in which bodies can step to and from a node. */
function mixSteps(barriers: Barriers, hash: number, node: Node): number {
  const { level } = barriers.world;
  const own = gapOfNode(level, node);
  hash = mix(hash, isClosed(barriers.world, own) ? 1 : 0);
  for (let side = 0; side < 4; side++) {
    const cell = cellAhead(level, node, side);
    let gap = stackAhead(level, node, side);
    for (; isGap(gap); gap = gapAbove(level, gap)) {
      if (gap === own) continue;
      const next = nodeOf(level, cell, gap);
      hash = mix(hash, tallestFor(barriers, node, next, side));
      hash = mix(hash, tallestFor(barriers, next, node, side ^ 2));
    }
  }
  return hash;
}

function tallestFor(
  barriers: Barriers,
  from: Node,
  to: Node,
  side: Side,
): Fixed {
  const room = headroom(barriers.world, from, to, side, 0);
  return clamp(room, barriers.shortest - 1, barriers.tallest);
}
