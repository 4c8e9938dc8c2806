/** What the world asks about actors, as its doors, walls and lifts move. */
import type { Cell } from "../numbers/fixed.js";
import { firstIn, nextAfter } from "../things/buckets.js";
import { fall, floorUnder, hasRoom, rideZ } from "../world/body.js";
import { discTouches } from "../world/move.js";
import type { World } from "../world/world.js";
import type { Actor } from "./actor.js";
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
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    if (actor.id === 0) continue;
    if (!hasRoom(world, actor.x, actor.y, actor.radius, actor.height))
      return false;
  }
  return true;
}

/** The next slot above `after` of an actor that a floor or a ceiling has moved; or 0. @kernel */
export function nextRider(crowd: Crowd, after: number): number {
  const { world, actors } = crowd;
  for (let i = after; i < actors.length; i++) {
    const actor = actors[i];
    if (actor.id === 0) continue;
    const { x, y, z, radius, height, zSpeed } = actor;
    if (rideZ(world, x, y, radius, height, z, zSpeed) !== z) return i + 1;
  }
  return 0;
}

/** The next slot above `after` of an actor that is not standing on a floor; or 0. @kernel */
export function nextInTheAir(crowd: Crowd, after: number): number {
  const { world, actors } = crowd;
  for (let i = after; i < actors.length; i++) {
    const actor = actors[i];
    if (actor.id === 0) continue;
    if (actor.zSpeed !== 0) return i + 1;
    if (
      world.hasHeights &&
      actor.z !== floorUnder(world, actor.x, actor.y, actor.radius)
    ) {
      return i + 1;
    }
  }
  return 0;
}

/** One tick of gravity. @kernel */
export function dropActor(world: World, actor: Actor): void {
  fall(world, actor);
}
