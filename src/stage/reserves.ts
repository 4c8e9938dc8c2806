/** The memory that a stage's pools take as a level loads, so that play need take none. */
import { MAX_CAPACITY } from "../actors/pool.js";
import { checkRange } from "../numbers/integer.js";
import { isActor } from "./kinds.js";
import type { Rules, StageKind } from "./rules.js";
import type { Stage } from "./stage.js";

const SPARE_THINGS = 32;
const SPARE_ACTORS = 8;
const SPARE_PROJECTILES = 32;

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
  }
}

function isProjectile(kind: StageKind): boolean {
  return kind.speed !== undefined && !isActor(kind);
}

function isLit(kind: StageKind): boolean {
  return !!kind.light;
}
