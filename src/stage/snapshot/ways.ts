/** What is kept of actors' ways. A search is not kept: it is made again when it is wanted. */
import type { Actor } from "../../actors/actor.js";
import { type Crowd, WAY_BYTES } from "../../actors/crowd.js";
import { forget } from "../../actors/memory.js";
import { type Tape, keep, keepNear, keepRecord } from "./tape.js";

/** How far the crowd is behind the world's changes, and where the last of those were. @kernel */
export function keepBarriers(tape: Tape, { barriers }: Crowd): void {
  const { world, things, outlines } = barriers;
  const { changes, changed } = world;
  barriers.shortest = keep(tape, barriers.shortest, 0);
  barriers.tallest = keep(tape, barriers.tallest, 0);
  // No search that is under way is right for what is read.
  if (tape.isReading) barriers.changes++;
  barriers.seenChanges = keepNear(tape, barriers.seenChanges, changes);
  barriers.seenGates = keepNear(tape, barriers.seenGates, world.gateChanges);
  barriers.seenObstacles = keepNear(
    tape,
    barriers.seenObstacles,
    things.changes,
  );
  for (let area = 0; area < world.areaCount; area++)
    outlines[area] = keep(tape, outlines[area], 0);
  for (let i = 0; i < changed.length; i++) {
    const at = (changes * 4 + i) & (changed.length - 1);
    changed[at] = keep(tape, changed[at], 0);
  }
}

/** Unless it `isWhole`, only how far it has come along its route. @kernel */
export function keepWay(
  tape: Tape,
  crowd: Crowd,
  actor: Actor,
  isWhole: boolean,
): void {
  const { ways, gaits, stops, sides } = crowd;
  const { slot } = actor;
  if (tape.isReading) forget(crowd, slot);
  keepRecord(tape, stops.words, stops.length, slot);
  if (!isWhole) return;
  keepRecord(tape, gaits.words, gaits.length, slot);
  keepRecord(tape, ways.words, ways.length, slot);
  const end = slot * WAY_BYTES + ((ways.at(slot).length + 3) >> 2);
  for (let at = slot * WAY_BYTES; at < end; at++)
    sides[at] = keep(tape, sides[at], 0);
}
