/** Puts a level's things into play by a kernel. In script, each costs 45,000 instructions. */
import { ThingField } from "../level/layout.js";
import { sizeOfThing } from "../level/level.js";
import { FULL_LIGHT } from "../level/plan.js";
import type { Lights } from "../light/lights.js";
import { addSource, hasFreeSource } from "../light/sources.js";
import { putThing } from "../things/table.js";
import type { Things } from "../things/things.js";
import { LOWEST } from "../world/cells.js";
import { type Kinds, NOT_GIVEN, findType } from "./kinds.js";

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
  const { things: placed, thingCount } = world.level;
  for (let index = from; index < thingCount; index++) {
    const at = index * ThingField.Words;
    const type = placed[at + ThingField.Type];
    const kind = kinds.overrides.at(findType(kinds.types, type) + 1);
    const radius = given(kind.light, placed[at + ThingField.Light]);
    const isLamp = radius !== 0 && world.light.length > 0;
    if (kind.isActor || things.last + 1 >= records.length) return index;
    if (isLamp && !hasFreeSource(sources)) return index;

    one.x = placed[at + ThingField.X];
    one.y = placed[at + ThingField.Y];
    one.type = type;
    one.texture = given(kind.texture, placed[at + ThingField.Texture]);
    one.frames = given(kind.frames, 1);
    one.size = given(kind.size, sizeOfThing(placed[at + ThingField.Size]));
    one.lift = given(kind.lift, placed[at + ThingField.Lift]);
    one.value = given(kind.value, placed[at + ThingField.Value]);
    one.role = given(kind.role, placed[at + ThingField.Role]);
    one.source = index;
    one.light = -1;
    const id = putThing(things, LOWEST, radius !== 0);
    if (id === 0 || !isLamp) continue;
    const brightness = given(kind.brightness, FULL_LIGHT);
    records.at(id).light = addSource(sources, one.x, one.y, radius, brightness);
  }
  return thingCount;
}

function given(value: number, otherwise: number): number {
  return value === NOT_GIVEN ? otherwise : value;
}

/** Notes which of its level's things a thing is. @kernel */
export function noteSource(things: Things, id: number, index: number): void {
  things.records.at(id).source = index;
}
