import { buildLevel } from "../level/build.js";
import type { Level } from "../level/level.js";
import { checkRange, clamp } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { Random } from "../numbers/random.js";
import { furnish } from "./furnish.js";
import type { Furniture } from "./furniture.js";
import { type Job, digRooms } from "./rooms.js";
import { addLoops, chooseExit, lockRoute } from "./routes.js";
import { shapeRoom } from "./shapes.js";
import { SIDE, Site, centreCell, stepsBetween } from "./site.js";
import { type Theme, checkTheme, tilesOf } from "./theme.js";

/** Room for the tables of the most intricate level. */
const LEVEL_BYTES = 16 * 1024;

const LEAST_ROOMS = 8;
/** From the middle of the first room to that of the last, even through rock. */
const LEAST_EXIT_STEPS = 22;

/** Makes levels of 32×32 cells, one at a time, always in the same memory. */
export class Dungeon {
  private readonly site = new Site();
  private readonly random = new Random();
  private readonly memory = allocate(LEVEL_BYTES);

  /**
   * The same arguments give the same level. `difficulty` counts from 0. The last
   * level that this made is lost, so give the new one to `World.load` at once.
   */
  generate(theme: Theme, seed: number, difficulty = 0): Level {
    checkRange("the difficulty", difficulty, 0, 0x7fffffff);
    checkTheme(theme);
    this.random.seed(seed);
    const furniture = this.design(theme, clamp(difficulty, 0, 10));
    const plan = {
      width: SIDE,
      height: SIDE,
      cells: this.site.cells,
      tiles: tilesOf(theme),
      spawn: furniture.spawn(),
      things: furniture.things(),
    };
    return buildLevel(Object.setPrototypeOf(plan, theme), this.memory);
  }

  /** Digs until a layout is good enough. The rooms end with this call, so their XS slots are free for the plan. */
  private design(theme: Theme, difficulty: number): Furniture {
    const { site, random } = this;
    for (;;) {
      site.clear();
      const job: Job = { site, random, theme, difficulty, rooms: [] };
      const { rooms } = job;
      digRooms(job, clamp(10 + difficulty, 10, 14));
      const exit = chooseExit(job);
      if (
        rooms.length < LEAST_ROOMS ||
        !rooms.some((room) => room.secret) ||
        stepsBetween(centreCell(rooms[0]), centreCell(exit)) < LEAST_EXIT_STEPS
      ) {
        continue;
      }
      const keyRooms = lockRoute(job, exit);
      if (addLoops(job) === 0) continue;
      for (const room of rooms.slice(1)) shapeRoom(job, room);
      return furnish(job, exit, keyRooms);
    }
  }
}
