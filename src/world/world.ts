import {
  CELL_FIXTURE,
  CELL_TILE,
  CELL_WALL,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KIND,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import {
  FULL_LIGHT,
  type Pose,
  STEP_X,
  STEP_Y,
  TileKind,
  sideToward,
} from "../level/plan.js";
import { type Cell, cellOf } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { EMPTY_BOX } from "./box.js";
import { Fixtures, type IsOccupied } from "./fixtures.js";

/** What came of using a cell. */
export const Used = Object.freeze({
  Nothing: 0,
  Opened: 1,
  Locked: 2,
  Pushed: 3,
});
export type Used = number;

/** A level in play: its doors and moving walls, and the light in each cell. */
export class World {
  level!: Level;
  readonly fixtures = new Fixtures();

  /**
   * The light in each cell, by `level.indexOf`; more than `FULL_LIGHT` shows as
   * that. It is empty, and takes no RAM, if the level's ambient light is full.
   */
  light!: Uint8Array;

  /** Goes up with each `load`. */
  loads = 0;

  /** Whether a cell stops bodies and shots. A door does until it is fully open. */
  readonly isSolid: (x: Cell, y: Cell) => boolean;

  /** Whether a cell stops sight and light: as `isSolid`, but for grates. */
  readonly isOpaque: (x: Cell, y: Cell) => boolean;

  private lightMemory: ArrayBufferLike | undefined;
  private readonly retarget: (level: Level) => void;

  constructor(level: Level) {
    // Closures, so that they can be passed to `fieldOfView` as they are; and on
    // XS a captured variable is cheaper to read than a property.
    let width = 0;
    let height = 0;
    let stride = 0;
    let { cells, tiles } = level;
    let boxes: Int32Array;
    this.retarget = (next) => {
      ({ width, height, stride, cells, tiles } = next);
      boxes = this.fixtures.boxes;
    };
    this.isSolid = (x, y) => {
      if ((x | y) < 0 || x >= width || y >= height) return true;
      const cell = cells[(y + 1) * stride + x + 1];
      if (cell < CELL_FIXTURE) return false;
      return cell >= CELL_WALL || boxes[cell & CELL_TILE] !== EMPTY_BOX;
    };
    this.isOpaque = (x, y) => {
      if ((x | y) < 0 || x >= width || y >= height) return true;
      const cell = cells[(y + 1) * stride + x + 1];
      if (cell < CELL_FIXTURE) return false;
      if (cell >= CELL_WALL) return true;
      const traits = tiles[(cell & CELL_TILE) * TILE_FIELDS + TILE_TRAITS];
      return (
        boxes[cell & CELL_TILE] !== EMPTY_BOX &&
        (traits & TRAIT_KIND) !== TileKind.Grate
      );
    };
    this.load(level);
  }

  /** Starts a level afresh, in the memory of the last one where that is enough. */
  load(level: Level): void {
    const area = level.ambient < FULL_LIGHT ? level.cells.length : 0;
    if (!this.lightMemory || this.lightMemory.byteLength < area) {
      this.lightMemory = allocate(area);
    }
    this.level = level;
    this.light = new Uint8Array(this.lightMemory, 0, area).fill(level.ambient);
    this.fixtures.load(level);
    this.retarget(level);
    this.loads++;
  }

  /** Moves doors and push walls by one tick. */
  tick(isOccupied: IsOccupied): void {
    this.fixtures.tick(isOccupied);
  }

  /** What a cell is now. An open door is still a door. */
  kindAt(x: Cell, y: Cell): TileKind {
    const fixture = this.fixtures.at(x, y);
    return fixture < 0
      ? this.level.kindAt(x, y)
      : this.fixtures.kindOf(fixture);
  }

  /** Opens the door in a cell, if the set `keys` allows. It closes by itself. */
  openDoor(x: Cell, y: Cell, keys: number): Used {
    if (this.kindAt(x, y) !== TileKind.Door) return Used.Nothing;
    const key = this.level.keyAt(x, y);
    if (key && !(keys & (1 << (key - 1)))) return Used.Locked;
    return this.fixtures.open(this.fixtures.at(x, y))
      ? Used.Opened
      : Used.Nothing;
  }

  /** Opens the door, or pushes the push wall, in the cell that `user` faces. */
  use(user: Pose, keys: number, isOccupied: IsOccupied): Used {
    const side = sideToward(user.angle);
    const x = cellOf(user.x) + STEP_X[side];
    const y = cellOf(user.y) + STEP_Y[side];
    if (this.kindAt(x, y) !== TileKind.PushWall) {
      return this.openDoor(x, y, keys);
    }
    return this.fixtures.push(this.fixtures.at(x, y), side, isOccupied)
      ? Used.Pushed
      : Used.Nothing;
  }

  /** Removes the weak wall in a cell. False if there is none. */
  breakWall(x: Cell, y: Cell): boolean {
    if (this.kindAt(x, y) !== TileKind.WeakWall) return false;
    this.fixtures.clear(this.fixtures.at(x, y));
    return true;
  }
}
