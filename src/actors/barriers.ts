/**
 * Counts the changes that open or shut a way. Most of a world's changes do
 * neither: an unlocked door is a way whether it is open or not, and a lift
 * matters only as it reaches or leaves a landing.
 */
import { ObjectField } from "../level/layout.js";
import { cellIndex, tileAt } from "../level/level.js";
import { objectField } from "../level/objects.js";
import { BODY_HEIGHT, Role } from "../level/plan.js";
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { HASH_SEED, mix } from "../numbers/hash.js";
import { clamp } from "../numbers/integer.js";
import { allocate, roomFor } from "../numbers/memory.js";
import type { Things } from "../things/things.js";
import { hasChangedIn, hasChangedNear } from "../world/changes.js";
import type { World } from "../world/world.js";
import { Corridors, mouthOf, surveyCorridors, unlink } from "./corridors.js";
import { type PackedCell, beside, columnOf, pack, rowOf } from "./packed.js";
import { headroom } from "./passage.js";

export class Barriers {
  readonly world: World;
  readonly things: Things;
  readonly corridors = new Corridors();
  /** Goes up whenever a way may have opened or shut. `review` brings it up to date. */
  changes = 0;
  /** The world's count of changes just before the last of those. */
  since = 0;
  /** The heights of the bodies that look for ways. Headroom matters only between these. */
  shortest: Fixed = BODY_HEIGHT;
  tallest: Fixed = BODY_HEIGHT;
  /** For each area, a hash of the steps that can be taken in and round it. */
  outlines = new Int32Array(0) as Int32Array;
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
    this.corridors.fit(this.world.level);
    survey(this);
  }
}

/** @kernel */
export function survey(barriers: Barriers): void {
  const { world, outlines } = barriers;
  surveyCorridors(barriers.corridors, world.level);
  outlines.fill(0, 0, outlines.length);
  barriers.shortest = barriers.tallest = BODY_HEIGHT;
  barriers.seenChanges = world.changes;
  barriers.seenGates = world.gateChanges;
  barriers.seenObstacles = barriers.things.changes - 1;
  barriers.changes++;
}

/** Takes in what has changed since the last call, for a body of some height that is about to look for a way. */
export function review(barriers: Barriers, height: Fixed): void {
  const { world, things, seenChanges } = barriers;
  let hasChanged = world.changes !== seenChanges && reviewWorld(barriers);
  if (things.changes !== barriers.seenObstacles) {
    reviewObstacles(barriers);
    hasChanged = true;
  }
  if (height < barriers.shortest || height > barriers.tallest) {
    barriers.shortest = Math.min(barriers.shortest, height);
    barriers.tallest = Math.max(barriers.tallest, height);
    barriers.outlines.fill(0, 0, barriers.outlines.length);
    hasChanged = true;
  }
  if (!hasChanged) return;
  barriers.changes++;
  barriers.since = seenChanges;
}

/** A way that opens this near to an actor or to its goal is worth another search. */
const NEAR: Cell = 12;

/** Whether a way may have opened near a cell since `barriers.changes` was some number. */
export function canBeNear(
  barriers: Barriers,
  changes: number,
  cell: PackedCell,
): boolean {
  const { world, since } = barriers;
  return (
    changes !== barriers.changes - 1 ||
    hasChangedNear(world, since, columnOf(cell), rowOf(cell), NEAR)
  );
}

/** True if a door, a wall or an area has opened or shut a way. */
function reviewWorld(barriers: Barriers): boolean {
  const { world, outlines } = barriers;
  const { objects } = world.level;
  let hasChanged = world.gateChanges !== barriers.seenGates;
  for (let area = 0; area < world.areaCount; area++) {
    const left = objectField(objects, area, ObjectField.CellX);
    const top = objectField(objects, area, ObjectField.CellY);
    const right = left + objectField(objects, area, ObjectField.Width) - 1;
    const bottom = top + objectField(objects, area, ObjectField.Height) - 1;
    if (!hasChangedIn(world, barriers.seenChanges, left, top, right, bottom)) {
      continue;
    }
    const outline = outlineOf(barriers, left, top, right, bottom);
    if (outline !== outlines[area]) hasChanged = true;
    outlines[area] = outline;
  }
  barriers.seenChanges = world.changes;
  barriers.seenGates = world.gateChanges;
  return hasChanged;
}

function outlineOf(
  barriers: Barriers,
  left: Cell,
  top: Cell,
  right: Cell,
  bottom: Cell,
): number {
  const { level } = barriers.world;
  let hash = HASH_SEED;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const cell = pack(x, y);
      const tile = tileAt(level, x, y);
      hash = mix(hash, roomThatMatters(barriers, cell, cell));
      for (let side = 0; side < 4; side++) {
        const next = beside(cell, side);
        if (tileAt(level, columnOf(next), rowOf(next)) === tile) continue;
        hash = mix(hash, roomThatMatters(barriers, cell, next));
        hash = mix(hash, roomThatMatters(barriers, next, cell));
      }
    }
  }
  return hash;
}

function roomThatMatters(
  barriers: Barriers,
  from: PackedCell,
  to: PackedCell,
): Fixed {
  const room = headroom(barriers.world, from, to);
  return clamp(room, barriers.shortest - 1, barriers.tallest);
}

/** A corridor with an obstacle in it must be searched cell by cell. */
function reviewObstacles(barriers: Barriers): void {
  const { things, corridors } = barriers;
  const { level } = things.world;
  for (let id = 1; id <= things.last; id++) {
    const { x, y, role } = things.records.at(id);
    if (role !== Role.Obstacle) continue;
    const at = cellIndex(level, x >> FIXED_BITS, y >> FIXED_BITS);
    unlink(corridors, mouthOf(corridors, level, at));
  }
  barriers.seenObstacles = things.changes;
}
