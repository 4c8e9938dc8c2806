/**
 * A blast reaches the cells that `fieldOfView` visits from its own: a disc, cut
 * short by walls and doors. In a level with heights it also needs a clear line,
 * so that a ledge, a sill or another storey gives shelter.
 */
import { limitOf } from "../circle/measure.js";
import { LOWEST } from "../level/placings.js";
import { checkPoint, offsetOf } from "../level/units.js";
import { type Cell, type Fixed, distance } from "../numbers/fixed.js";
import { min } from "../numbers/integer.js";
import type { World } from "../world/world.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { breakWallsNear, findBlast, reachesBody } from "./shelter.js";

/** More than the square of any distance in cells. */
const ANY_LIMIT = 1 << 30;

/**
 * Calls `hurt` for the player and each solid actor within `radius` cells, with their distance
 * from the point on the map. `hurt` may spawn and remove actors, and set off another blast. If
 * it clears the actors, the blast ends. `z` is by default half a tile above the lowest floor.
 * A blast reaches only the cells that can be seen from its own, so walls and ledges give
 * shelter.
 */
export function blast(
  actors: Actors,
  x: Fixed,
  y: Fixed,
  radius: Cell,
  hurt: (body: Body, distance: Fixed) => void,
  z?: Fixed,
): void {
  const { world, list, player, clears, lastId, shot } = actors;
  const limit = min(limitOf(radius), ANY_LIMIT);
  checkPoint(world.level, x, y);
  if (!findBlast(world, placeOf(x), placeOf(y), heightOf(z), shot)) return;
  // `hurt` may use the shot for another.
  x = shot.x;
  y = shot.y;
  z = shot.z;
  if (reachesBody(world, player, x, y, z, limit)) {
    hurt(player, distance(player.x - x, player.y - y));
  }
  for (let i = 0; i < actors.count && list[i].id <= lastId; i++) {
    if (actors.clears !== clears) return;
    const actor = list[i];
    if (!actor.solid || !reachesBody(world, actor, x, y, z, limit)) continue;
    const { id } = actor;
    hurt(actor, distance(actor.x - x, actor.y - y));
    if (list[i].id !== id) i = actors.after(id, i) - 1;
  }
}

/** Breaks the weak walls that a blast reaches, and counts them. Call it after `blast`: they shelter what is behind. */
export function breakWalls(
  world: World,
  x: Fixed,
  y: Fixed,
  radius: Cell,
  z?: Fixed,
): number {
  checkPoint(world.level, x, y);
  const limit = min(limitOf(radius), ANY_LIMIT);
  return breakWallsNear(world, placeOf(x), placeOf(y), heightOf(z), limit);
}

function placeOf(coordinate: Fixed): Fixed {
  return offsetOf("a blast's place", coordinate);
}

function heightOf(z: Fixed | undefined): Fixed {
  return z === undefined ? LOWEST : offsetOf("a blast's z", z);
}
