/** How a stage finds a level, and sets it up. */
import type { Actor } from "../actors/actor.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import type { OnStorey, Pose } from "../level/plan.js";
import { FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { nodeAt } from "../world/cells.js";
import { levelEye } from "./eye.js";
import { isActor } from "./kinds.js";
import { noteSource, placeFrom } from "./placing.js";
import type { StageKind } from "./rules.js";
import { settingsOf } from "./snapshot/player.js";
import type { Stage } from "./stage.js";

/** Finds a level, and makes its number the stage's. */
export function chooseLevel(
  stage: Stage,
  which: Level | number | string,
): Level {
  const level = findLevel(stage, which);
  noteNumber(stage, which, level);
  return level;
}

export function findLevel(
  { view: { pack }, rules }: Stage,
  which: Level | number | string,
): Level {
  if (typeof which === "object") return which;
  const isPast = typeof which === "number" && which >= pack.levelCount;
  return isPast && rules.makeLevel ? rules.makeLevel(which) : pack.level(which);
}

export function noteNumber(
  stage: Stage,
  which: Level | number | string,
  level: Level,
): void {
  if (typeof which === "number") stage.levelNumber = which;
  else if (level !== stage.level)
    stage.levelNumber = stage.view.pack.numberOf(level);
}

/** How the player comes in at an object. A thing says which way to face. At anything else they face as they did. */
export function poseAt(
  { player }: Stage,
  level: Level,
  name: string,
): (Pose & OnStorey) | undefined {
  if (name === "") return undefined;
  const { x, y, z, thing } = level.object(name);
  return { x, y, z, angle: (thing < 0 ? player : level.thing(thing)).angle };
}

/** Sets a level up as its author made it. It stops if a rule loads another. */
export function beginLevel(
  stage: Stage,
  level: Level,
  at: Pose | undefined,
): void {
  const { things, lights, player, rules } = stage;
  if (stage.loads === 0) stage.firstSettings = settingsOf(stage);
  const loads = ++stage.loads;
  empty(stage, level);
  player.place(level.spawn);
  const hasRoom = !at || player.place(at);
  for (let i = 0; loads === stage.loads; i++) {
    i = placeFrom(stage.kinds, things, lights, i);
    if (i === level.thingCount) break;
    place(stage, i);
  }
  stage.reserves.take(stage);
  lights.tick();
  levelEye(stage);
  if (!hasRoom && !stage.keeper?.putBack)
    throw new RangeError("there is no room for the player to come in there");
  // What was kept of the level may have a door open there.
  if (!hasRoom) Object.assign(player, at);
  if (loads === stage.loads) rules.onLoad?.();
  if (loads === stage.loads && (at || rules.remembers)) settle(stage);
}

/** The player has come in where they stand. An exit or an area there acts only once they have stepped off it. */
export function settle(stage: Stage): void {
  const { player, world } = stage;
  stage.exitTick = stage.ticks;
  if (world.areaCount === 0) return;
  const { x, y, z } = player;
  player.node = player.lastNode = nodeAt(world, x, y, z);
}

/** Adds a thing, with its light. */
export function addThing(
  { things, lamps }: Stage,
  kind: StageKind,
  x: Fixed,
  y: Fixed,
  z?: Fixed,
): number {
  const id = things.add(kind, x, y, undefined, z);
  if (id !== 0) lamps.stand(kind, id, x, y);
  return id;
}

/** Gives an actor that has just been spawned its object and its light, and tells its kind. */
export function startActor(
  { lamps, keeper }: Stage,
  kind: StageKind,
  actor: Actor,
  object?: LevelObject,
): void {
  if (object) {
    actor.object = object;
    actor.route = object.object("route");
  }
  lamps.carry(kind, actor);
  if (!keeper?.putBack) kind.start?.(actor);
}

/** Gives the world its level, with nothing in play. */
function empty(stage: Stage, level: Level): void {
  stage.keys = stage.ticks = stage.leaning = 0;
  stage.exitTick = -2;
  stage.world.load(level);
  stage.things.clear();
  stage.actors.clear();
  stage.projectiles.clear();
  stage.particles.clear();
  stage.lights.load(false);
  stage.lamps.clear();
}

/** Puts into play one of the level's things that `placeFrom` could not. */
function place(stage: Stage, index: number): void {
  const { level } = stage;
  const thing = level.thing(index);
  const kind = stage.kinds.over(thing);
  const { x, y, angle } = thing;
  if (!isActor(kind)) {
    const id = addThing(stage, kind, x, y);
    if (id !== 0) noteSource(stage.things, id, index);
    return;
  }
  const actor = stage.actors.spawn(kind, x, y, angle);
  if (!actor) {
    throw new RangeError(
      `there is no room for the actor in cell (${x >> FIXED_BITS}, ${y >> FIXED_BITS})`,
    );
  }
  startActor(stage, kind, actor, level.objectOfThing(index));
}
