/** Puts a level's things into play by a kernel. In script, each costs 45,000 instructions. */
import { thingZ } from "../level/placings.js";
import { FULL_LIGHT } from "../level/plan.js";
import type { Lights } from "../light/lights.js";
import { addSource, hasFreeSource } from "../light/sources.js";
import { putThing } from "../things/table.js";
import type { Things } from "../things/things.js";
import { type Kinds, given } from "./kinds.js";

/**
 * Adds the level's things from number `from` on, as their kinds have them. It
 * stops at an actor, or where a pool must grow, and returns that thing's number.
 * @kernel
 */
export function placeFrom(
  kinds: Kinds,
  things: Things,
  lights: Lights,
  from: number,
): number {
  const { sources } = lights;
  const { one, records, world } = things;
  const { level } = world;
  for (let index = from; index < level.thingCount; index++) {
    const radius = kinds.describe(level, index, one);
    const isLamp = radius !== 0 && world.light.length > 0;
    const kind = kinds.overridesOf(one.type);
    if (kind.isActor || things.last + 1 >= records.length) return index;
    if (isLamp && !hasFreeSource(sources)) return index;
    const z = thingZ(level, index);
    const id = putThing(things, z, radius !== 0);
    if (id === 0 || !isLamp) continue;
    const brightness = given(kind.brightness, FULL_LIGHT);
    records.at(id).light = addSource(
      sources,
      one.x,
      one.y,
      z,
      radius,
      brightness,
    );
  }
  return level.thingCount;
}

/** Notes which of its level's things a thing is. @kernel */
export function noteSource(things: Things, id: number, index: number): void {
  things.records.at(id).source = index;
}
