/** One tick of all that moves by itself in a world. */
import { cellOf } from "../numbers/fixed.js";
import { endMove, tryNextMove } from "./areas.js";
import { FixtureState } from "./cells.js";
import { tickDoor } from "./doors.js";
import { runLifts } from "./lifts.js";
import type { IsOccupied, Occupants } from "./occupants.js";
import { tickWall } from "./walls.js";
import type { World } from "./world.js";

/** A cell that is beside none of the map's. */
const FAR_OFF = -2;

export function tickFixtures(world: World, isOccupied: IsOccupied): void {
  const { fixtures } = world;
  const { moving, states } = fixtures;
  for (let i = fixtures.movingCount - 1; i >= 0; i--) {
    let fixture = moving[i];
    if (states[fixture] >= FixtureState.Sliding) {
      fixture = tickWall(world, fixture, isOccupied);
    } else if (!tickDoor(world, fixture, isOccupied)) {
      fixture = -1;
    }
    moving[i] = fixture >= 0 ? fixture : moving[--fixtures.movingCount];
  }
}

export function tickAreas(world: World, occupants: readonly Occupants[]): void {
  const { rider, changes } = world;
  if (rider) runLifts(world, cellOf(rider.x), cellOf(rider.y), rider.z | 0);
  else runLifts(world, FAR_OFF, FAR_OFF, 0);
  for (let next = 0; tryNextMove(world, next);) {
    next = world.trial + 1;
    let fits = true;
    for (let i = 0; i < occupants.length; i++) {
      fits &&= occupants[i].hasRoom();
    }
    endMove(world, fits);
  }
  if (world.changes === changes) return;
  for (let i = 0; i < occupants.length; i++) occupants[i].ride();
}
