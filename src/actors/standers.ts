/** A stander is a solid actor who is not walking. One in a narrow passage bars it. */
import { type Cell, FIXED_BITS } from "../numbers/fixed.js";
import { firstIn, nextAfter } from "../things/buckets.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY } from "./crowd.js";
import { isWalking } from "./hold-ups.js";
import { type Search, closeCell } from "./search.js";

function isStander(crowd: Crowd, actor: Actor): boolean {
  return actor.id !== 0 && actor.solid && !isWalking(crowd, actor.slot);
}

/** The slot of a stander whose centre is in a cell, or `NOBODY`. */
export function standerIn(crowd: Crowd, x: Cell, y: Cell): number {
  const { buckets } = crowd;
  let slot = firstIn(buckets, x, y);
  for (; slot !== 0; slot = nextAfter(buckets, slot)) {
    const actor = crowd.actors[slot - 1];
    const isHere = actor.x >> FIXED_BITS === x && actor.y >> FIXED_BITS === y;
    if (isHere && isStander(crowd, actor)) return slot;
  }
  return NOBODY;
}

/** Keeps a search that has just been started out of every stander's cell. */
export function closeStanders(crowd: Crowd, search: Search): void {
  const { actors, world } = crowd;
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    if (!isStander(crowd, actor)) continue;
    closeCell(
      search,
      world.level,
      actor.x >> FIXED_BITS,
      actor.y >> FIXED_BITS,
    );
  }
}
