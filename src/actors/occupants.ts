/** What the world asks about actors, as its doors, walls and lifts move. */
import type { Cell } from "../numbers/fixed.js";
import { firstIn, nextAfter } from "../things/buckets.js";
import { fall, hasRoom, rideZ } from "../world/body.js";
import { discTouches } from "../world/move.js";
import type { Crowd } from "./crowd.js";

/** Whether any actor is in a cell, even in part. @kernel */
export function isActorIn(crowd: Crowd, x: Cell, y: Cell): boolean {
  const { buckets } = crowd;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      let slot = firstIn(buckets, column, row);
      for (; slot !== 0; slot = nextAfter(buckets, slot)) {
        const actor = crowd.actors[slot - 1];
        if (discTouches(actor, x, y)) return true;
      }
    }
  }
  return false;
}

/** Whether every actor fits between its floor and its ceiling. @kernel */
export function doActorsFit(crowd: Crowd): boolean {
  const { world, actors } = crowd;
  for (const actor of actors) {
    if (actor.id === 0) continue;
    const { x, y, radius, height } = actor;
    if (!hasRoom(world, x, y, radius, height)) return false;
  }
  return true;
}

/** Keeps each actor on its floor and under its ceiling, once those have moved. @kernel */
export function rideActors(crowd: Crowd): void {
  const { world, actors } = crowd;
  for (const actor of actors) {
    if (actor.id !== 0) actor.z = rideZ(world, actor);
  }
}

/** One tick of gravity. @kernel */
export function dropActors(crowd: Crowd): void {
  const { world, actors } = crowd;
  for (const actor of actors) {
    const mayFall = world.hasHeights || actor.zSpeed !== 0;
    if (actor.id !== 0 && mayFall) fall(world, actor);
  }
}
