/** The memory that a stage's pools take as a level loads, so that play need take none. */
import { MAX_CAPACITY } from "../actors/pool.js";
import { ObjectField, ThingField } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { ObjectKind, hasProperties, objectField } from "../level/objects.js";
import { Role } from "../level/plan.js";
import { checkRange } from "../numbers/integer.js";
import type { Copies } from "../things/copies.js";
import { type Kinds, given, isActor } from "./kinds.js";
import type { Rules, StageKind } from "./rules.js";
import type { Stage } from "./stage.js";

const SPARE_THINGS = 32;
const SPARE_ACTORS = 8;
const SPARE_PROJECTILES = 32;

/**
 * A level's objects are made as it loads, but each takes four XS slots. So past this
 * many, a prop that has only a name is left until the game looks it up: no rule is told of one.
 */
const FIRST_OBJECTS = 64;

export class Reserves {
  private readonly things: number;
  private readonly actors: number;
  private readonly projectiles: number;
  private readonly lights: number;

  /** An object takes XS slots, which are few. So a game gets none of a sort that it has no kind of. */
  constructor({ kinds = {}, spare = {} }: Rules) {
    const all = Object.values(kinds);
    const actors = all.filter(isActor);
    const projectiles = all.filter(isProjectile);
    const things = all.filter((kind) => !isActor(kind) && !isProjectile(kind));
    this.things = spare.things ?? SPARE_THINGS;
    this.actors = spare.actors ?? (actors.length > 0 ? SPARE_ACTORS : 0);
    this.projectiles =
      spare.projectiles ?? (projectiles.length > 0 ? SPARE_PROJECTILES : 0);
    checkRange("spare.things", this.things, 0, MAX_CAPACITY);
    checkRange("spare.actors", this.actors, 0, MAX_CAPACITY);
    checkRange("spare.projectiles", this.projectiles, 0, MAX_CAPACITY);
    this.lights =
      (things.some(isLit) ? (spare.things ?? 0) : 0) +
      (actors.some(isLit) ? this.actors : 0) +
      (projectiles.some(isLit) ? this.projectiles : 0);
  }

  /** Call it once the level's own things and actors are in play. */
  take(stage: Stage): void {
    stage.things.reserve(this.things);
    if (this.actors > 0) stage.actors.reserve(this.actors);
    stage.projectiles.reserve(this.projectiles);
    stage.lamps.reserve(this.lights);
    if (stage.things.copies) this.takeData(stage, stage.things.copies);
    makeObjects(stage);
  }

  /** A placed actor has its copy already. A thing takes its own when that is first wanted. */
  private takeData({ kinds, level, actors }: Stage, copies: Copies): void {
    const isOfActor = (type: number) => isActor(kinds.ofType(type)!);
    copies.reserve(
      (type) => (isOfActor(type) ? 0 : countPlaced(level, type)),
      (type) => (isOfActor(type) ? this.actors : this.things),
    );
    const { crowd } = actors;
    if (crowd.data?.length !== crowd.actors.length)
      crowd.data = crowd.actors.map((_, i) => crowd.data?.[i]);
  }
}

function makeObjects({ kinds, level }: Stage): void {
  for (let i = 0; (i = nextWanted(kinds, level, i)) < level.objectCount; i++)
    level.object(i);
}

/** The first object from number `from` on that is to be made as its level loads; or else `level.objectCount`. @kernel */
function nextWanted(kinds: Kinds, level: Level, from: number): number {
  const { objects, things } = level;
  for (let i = from; i < level.objectCount; i++) {
    const isThing =
      objectField(objects, i, ObjectField.Kind) === ObjectKind.Thing;
    if (!isThing || i < FIRST_OBJECTS || hasProperties(objects, i)) return i;
    const at = objectField(objects, i, ObjectField.Details) * ThingField.Words;
    const kind = kinds.overridesOf(things[at + ThingField.Type]);
    const role = given(kind.role, things[at + ThingField.Role]);
    if (kind.isHandled || role === Role.Key || role === Role.Exit) return i;
  }
  return level.objectCount;
}

/** @kernel */
function countPlaced({ things, thingCount }: Level, type: number): number {
  let count = 0;
  for (let i = 0; i < thingCount; i++)
    if (things[i * ThingField.Words + ThingField.Type] === type) count++;
  return count;
}

function isProjectile(kind: StageKind): boolean {
  return kind.speed !== undefined && !isActor(kind);
}

function isLit(kind: StageKind): boolean {
  return !!kind.light;
}
