/** What comes of the player's touching a thing, and of a projectile's landing. Pools call these with the stage as `this`, which saves the XS slots of a closure. */
import type { Body } from "../actors/actor.js";
import type { Projectile } from "../actors/projectile.js";
import type { LevelObject } from "../level/objects.js";
import { Role } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import type { Stage } from "./stage.js";

/** A `Collector` that takes a thing away itself, and so always returns false. */
export function touchThing(
  this: Stage,
  type: number,
  value: number,
  role: Role,
  _x: Fixed,
  _y: Fixed,
  id: number,
): false {
  if (role === Role.Exit) touchExit(this, id);
  else take(this, type, value, role, id);
  return false;
}

export function land(this: Stage, projectile: Projectile, target?: Body): void {
  this.kinds.ofType(projectile.type)?.land?.(projectile, target);
}

/** The object that a thing was placed as. */
export function objectOf(stage: Stage, id: number): LevelObject | undefined {
  const { source } = stage.things.read(id);
  return source < 0 ? undefined : stage.level.objectOfThing(source);
}

function take(
  stage: Stage,
  type: number,
  value: number,
  role: Role,
  id: number,
): void {
  const kind = stage.kinds.ofType(type);
  if (role !== Role.Key && !kind?.take) return;
  const { loads } = stage;
  const object = objectOf(stage, id);
  const data = kind?.data && stage.dataOf(id);
  if (kind?.take?.(value, object, data) === false) return;
  if (loads !== stage.loads) return;
  if (role === Role.Key) stage.keys |= 1 << (value - 1);
  // It goes now, so that it is not in a snapshot that `onTake` makes.
  stage.things.takeOffered();
  stage.rules.onTake?.(type, value, role, object);
}

/** An exit acts once for each time that the player steps on it, and stays. */
function touchExit(stage: Stage, id: number): void {
  const { loads, ticks } = stage;
  const isNew = stage.exitTick < ticks - 1;
  stage.exitTick = ticks;
  if (!isNew || stage.rules.onExit?.(objectOf(stage, id)) === false) return;
  if (loads === stage.loads) stage.next();
}
