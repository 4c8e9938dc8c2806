import { BODY_HEIGHT, type Side } from "../level/plan.js";
import { type Cell, cellOf } from "../numbers/fixed.js";
import { review } from "./barriers.js";
import type { Crowd } from "./crowd.js";
import { pack, packPoint } from "./packed.js";
import { canPass } from "./passage.js";
import { NO_WAY, findWay, sideFrom } from "./search.js";

/** The shortest way to the player, for a game that steers by itself. */
export class Paths {
  private readonly crowd: Crowd;

  /** @internal */
  constructor(crowd: Crowd) {
    this.crowd = crowd;
  }

  /** The side by which to leave a cell for the player, or `NO_WAY`. */
  wayFrom(x: Cell, y: Cell): Side {
    const { crowd } = this;
    if (!crowd.world.level.contains(x, y)) return NO_WAY;
    crowd.fit();
    return sideToPlayer(crowd, x, y);
  }
}

/** @kernel */
export function sideToPlayer(crowd: Crowd, x: Cell, y: Cell): Side {
  const { chase, player } = crowd;
  const cell = pack(x, y);
  const goal = packPoint(player.x, player.y);
  if (!crowd.world.level.contains(cellOf(player.x), cellOf(player.y)))
    return NO_WAY;
  if (cell === goal || !canPass(crowd.things, cell)) return NO_WAY;
  review(crowd.barriers, BODY_HEIGHT);
  return findWay(chase, cell, goal, BODY_HEIGHT)
    ? sideFrom(chase, cell, NO_WAY)
    : NO_WAY;
}
