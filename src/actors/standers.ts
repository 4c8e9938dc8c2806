/** A stander is a solid actor who is not walking. One in a narrow passage bars it. */
import { firstIn, nextAfter } from "../things/buckets.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY } from "./crowd.js";
import { isWalking } from "./hold-ups.js";
import { type PackedCell, columnOf, packPoint, rowOf } from "./packed.js";
import { type Search, closeCell } from "./search.js";

function isStander(crowd: Crowd, actor: Actor): boolean {
  return actor.id !== 0 && actor.solid && !isWalking(crowd, actor.slot);
}

/** The slot of a stander whose centre is in a cell, or `NOBODY`. */
export function standerIn(crowd: Crowd, cell: PackedCell): number {
  const { buckets } = crowd;
  let slot = firstIn(buckets, columnOf(cell), rowOf(cell));
  for (; slot !== 0; slot = nextAfter(buckets, slot)) {
    const actor = crowd.actors[slot - 1];
    const isHere = packPoint(actor.x, actor.y) === cell;
    if (isHere && isStander(crowd, actor)) return slot;
  }
  return NOBODY;
}

/** Keeps a search that has just been started out of every stander's cell. */
export function closeStanders(crowd: Crowd, search: Search): void {
  for (const actor of crowd.actors) {
    if (isStander(crowd, actor)) closeCell(search, packPoint(actor.x, actor.y));
  }
}
