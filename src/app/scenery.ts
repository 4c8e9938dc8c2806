/** A level's things as its author placed them, for the viewer and for pictures. */
import { MAX_THINGS, Things } from "../actors/things.js";
import type { Level } from "../level/level.js";
import type { Pose } from "../level/plan.js";
import { clamp } from "../numbers/integer.js";
import type { World } from "../world/world.js";

/** A pool with the things of the world's level in it, and room for `room`. */
export function sceneryOf(
  world: World,
  player: Pose,
  room = world.level.thingCount,
): Things {
  const things = new Things(world, player, clamp(room, 1, MAX_THINGS));
  loadScenery(things, world.level);
  return things;
}

export function loadScenery(things: Things, level: Level): void {
  things.clear();
  for (let i = 0; i < level.thingCount; i++) {
    const thing = level.thing(i);
    things.add(thing, thing.x, thing.y);
  }
}
