/** One tick of all that moves by itself in a world. */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { endMove, tryNextMove } from "./areas.js";
import { FixtureState } from "./cells.js";
import { isDueToClose, tickDoor, tryToClose } from "./doors.js";
import { runLifts } from "./lifts.js";
import type { IsOccupied, Occupants } from "./occupants.js";
import { tickWall } from "./walls.js";
import type { World } from "./world.js";

/** A place that is beside none of the map's cells. */
const FAR_OFF: Fixed = -2 * ONE;

export function tickFixtures(world: World, isOccupied: IsOccupied): void {
  const { fixtures } = world;
  const { moving, states } = fixtures;
  for (let i = fixtures.movingCount; (i = tickFreeDoors(world, i)) >= 0;) {
    if (states[moving[i]] < FixtureState.Sliding) {
      tryToClose(world, moving[i], isOccupied);
      continue;
    }
    const wall = tickWall(world, moving[i], isOccupied);
    moving[i] = wall >= 0 ? wall : moving[--fixtures.movingCount];
  }
}

/**
 * Moves the fixtures that come before `end` in the list of those that move, from the
 * last. It stops at one that must ask who is in the way, and returns its place; or else −1.
 * @kernel
 */
export function tickFreeDoors(world: World, end: number): number {
  const { fixtures } = world;
  const { moving, states } = fixtures;
  for (let i = end - 1; i >= 0; i--) {
    const fixture = moving[i];
    if (states[fixture] >= FixtureState.Sliding || isDueToClose(world, fixture))
      return i;
    if (!tickDoor(world, fixture)) moving[i] = moving[--fixtures.movingCount];
  }
  return -1;
}

export function tickAreas(world: World, occupants: readonly Occupants[]): void {
  const { rider } = world;
  if (rider) runLifts(world, rider.x, rider.y, rider.z);
  else runLifts(world, FAR_OFF, FAR_OFF, 0);
  for (let next = 0; tryNextMove(world, next);) {
    next = world.trial + 1;
    let fits = true;
    for (let i = 0; i < occupants.length; i++) {
      fits &&= occupants[i].findRoom?.() ?? true;
    }
    for (let i = 0; fits && i < occupants.length; i++) occupants[i].ride?.();
    endMove(world, fits);
  }
}
