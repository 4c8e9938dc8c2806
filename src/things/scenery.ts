import type { Pose } from "../level/plan.js";
import type { World } from "../world/world.js";
import { Things } from "./things.js";

/** A pool with the things of the world's level as its author placed them, for pictures of it. */
export function sceneryOf(world: World, player: Pose): Things {
  const { level } = world;
  const things = new Things(world, player);
  for (let i = 0; i < level.thingCount; i++) {
    const thing = level.thing(i);
    things.add(thing, thing.x, thing.y);
  }
  return things;
}
