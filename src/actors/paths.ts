import { BODY_HEIGHT, type Side } from "../level/plan.js";
import { type Cell, FIXED_BITS } from "../numbers/fixed.js";
import type { Crowd } from "./crowd.js";
import { canPass } from "./passage.js";
import { NO_WAY, aimSearch, findWay } from "./search.js";

/** The shortest way to the player, for a game that steers by itself. */
export class Paths {
  private readonly crowd: Crowd;

  /** @internal */
  constructor(crowd: Crowd) {
    this.crowd = crowd;
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. */
  wayFrom(x: Cell, y: Cell): Side {
    const { chase, player, world, things } = this.crowd;
    if (!world.level.contains(x, y) || !canPass(world, things, x | 0, y | 0))
      return NO_WAY;
    chase.fit(world.level);
    const goalX = player.x >> FIXED_BITS;
    const goalY = player.y >> FIXED_BITS;
    aimSearch(chase, world, things, goalX, goalY, BODY_HEIGHT);
    return findWay(chase, world, things, x | 0, y | 0, BODY_HEIGHT);
  }
}
