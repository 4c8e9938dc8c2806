import { BODY_HEIGHT, type Side } from "../level/plan.js";
import { type Cell, type Fixed, cellOf } from "../numbers/fixed.js";
import { cellIndex } from "../level/level.js";
import { nodeOf } from "../level/nodes.js";
import { gapOfCell, storeyOf } from "../world/cells.js";
import { review } from "./barriers.js";
import type { Crowd } from "./crowd.js";
import { canEnter, walkFrom } from "./passage.js";
import { NO_NODE, cellAhead, nodeUnder } from "./places.js";
import { NO_WAY, aimSearch, reach, sideFrom } from "./search.js";

/** The shortest way to the player, for a game that steers by itself. */
export class Paths {
  private readonly crowd: Crowd;

  /** @internal */
  constructor(crowd: Crowd) {
    this.crowd = crowd;
  }

  /** The side by which to leave a cell for the player, on the storey at `z`; or `NO_WAY`. The way may take a lift. */
  wayFrom(x: Cell, y: Cell, z?: Fixed): Side {
    const { crowd } = this;
    if (!crowd.world.level.contains(x, y)) return NO_WAY;
    crowd.fit();
    return sideToPlayer(crowd, x, y, storeyOf(z));
  }
}

/** @kernel */
export function sideToPlayer(crowd: Crowd, x: Cell, y: Cell, z: Fixed): Side {
  const { chase, player, world, things } = crowd;
  const { level } = world;
  if (!level.contains(cellOf(player.x), cellOf(player.y))) return NO_WAY;
  const cell = cellIndex(level, x, y);
  const node = nodeOf(level, cell, gapOfCell(world, x, y, z));
  if (!canEnter(things, node, 0)) return NO_WAY;
  const size = { radius: 0, height: BODY_HEIGHT };
  review(crowd);
  aimSearch(chase, nodeUnder(world, player), size, false);
  if (!reach(chase, node, false)) return NO_WAY;
  const side = sideFrom(chase, node);
  if (side === NO_WAY || cellAhead(level, node, side) !== cell) return side;
  // The way crosses the cell's diagonal first.
  const next = walkFrom(things, size, node, side);
  return next === NO_NODE ? side : sideFrom(chase, next);
}
