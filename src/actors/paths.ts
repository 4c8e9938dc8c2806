import { BODY_HEIGHT, type Pose, type Side } from "../level/plan.js";
import { type Cell, FIXED_BITS } from "../numbers/fixed.js";
import type { Things } from "../things/things.js";
import type { World } from "../world/world.js";
import { canPass } from "./passage.js";
import { NO_WAY, Search, aimSearch, findWay } from "./search.js";

/** The way to the player, for a game that steers by itself. */
export class Paths {
  /** @internal All chasers share it. */
  readonly search = new Search();

  private readonly world: World;
  private readonly player: Pose;
  private readonly things: Things;

  /** @internal */
  constructor(world: World, player: Pose, things: Things) {
    this.world = world;
    this.player = player;
    this.things = things;
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. */
  wayFrom(x: Cell, y: Cell): Side {
    const { search, player, world, things } = this;
    if (!world.level.contains(x, y) || !canPass(world, things, x | 0, y | 0))
      return NO_WAY;
    search.fit(world.level);
    const goalX = player.x >> FIXED_BITS;
    const goalY = player.y >> FIXED_BITS;
    aimSearch(search, world, things, goalX, goalY, BODY_HEIGHT);
    return findWay(search, world, things, x | 0, y | 0, BODY_HEIGHT);
  }
}
