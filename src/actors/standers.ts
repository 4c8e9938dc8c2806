/** A stander is a solid actor who is not walking. One in a narrow passage bars it. */
import type { Node } from "../level/nodes.js";
import { firstIn, nextAfter } from "../things/buckets.js";
import { nodeAt } from "../world/cells.js";
import type { Actor } from "./actor.js";
import { type Crowd, NOBODY } from "./crowd.js";
import { isWalking } from "./hold-ups.js";
import { doubt } from "./marks.js";
import type { Size } from "./passage.js";
import { columnOf, rowOf } from "./places.js";
import { type Search, closeNode, startSearch } from "./search.js";

function isStander(crowd: Crowd, actor: Actor): boolean {
  return actor.id !== 0 && actor.solid && !isWalking(crowd, actor.slot);
}

function nodeOfActor(crowd: Crowd, actor: Actor): Node {
  return nodeAt(crowd.world, actor.x, actor.y, actor.z);
}

/** The slot of a stander whose centre is in a node, or `NOBODY`. */
export function standerIn(crowd: Crowd, node: Node): number {
  const { buckets } = crowd;
  const { level } = crowd.world;
  let slot = firstIn(buckets, columnOf(level, node), rowOf(level, node));
  for (; slot !== 0; slot = nextAfter(buckets, slot)) {
    const actor = crowd.actors[slot - 1];
    if (nodeOfActor(crowd, actor) === node && isStander(crowd, actor))
      return slot;
  }
  return NOBODY;
}

/** Starts a search that keeps out of every stander's node. */
export function startRoundStanders(
  crowd: Crowd,
  search: Search,
  goal: Node,
  size: Size,
): void {
  for (const actor of crowd.actors) {
    if (!isStander(crowd, actor)) continue;
    doubt(search.marks, crowd.world.level, nodeOfActor(crowd, actor));
  }
  startSearch(search, goal, size);
  for (const actor of crowd.actors) {
    if (isStander(crowd, actor)) closeNode(search, nodeOfActor(crowd, actor));
  }
}
