import {
  FLAT_CEILING,
  FLAT_FLOOR,
  Header,
  TILE_FIELDS,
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
import { type Cell, ONE, cellOf } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { isOpaque, isSolid } from "./cells.js";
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

  /** @internal A copy of the level's tiles, and the height of each one's floor and ceiling. */
  tiles!: Uint16Array;
  /** @internal */
  floors!: Int32Array;
  /** @internal */
  ceilings!: Int32Array;
  /** @internal */
  hasHeights = false;
  /** @internal `FLAT_FLOOR` and `FLAT_CEILING`, if any floor or ceiling has a texture. */
  flats = 0;
  ticks = 0;
  /** Goes up whenever something changes what stops bodies, sight or light. */
  changes = 0;

  private lightMemory: ArrayBufferLike | undefined;

  constructor(level: Level) {
    this.isSolid = (x, y) => isSolid(this, x | 0, y | 0);
    this.isOpaque = (x, y) => isOpaque(this, x | 0, y | 0);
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
    const count = level.tiles.length / TILE_FIELDS;
    this.tiles = level.tiles.slice();
    this.floors = new Int32Array(count);
    this.ceilings = new Int32Array(count).fill(ONE);
    this.floors.set(level.floors);
    this.ceilings.set(level.ceilings);
    this.hasHeights = level.floors.length > 0;
    this.flats = level.words[Header.Flats] & (FLAT_FLOOR | FLAT_CEILING);
    this.ticks = 0;
    this.changes = this.fixtures.changes;
    this.loads++;
  }

  /** Moves doors and push walls by one tick. */
  tick(isOccupied: IsOccupied): void {
    this.fixtures.tick(isOccupied);
    this.ticks++;
    this.changes = this.fixtures.changes;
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
    this.changes = this.fixtures.changes;
    return true;
  }
}
