import { checkHeight } from "../level/check-plan.js";
import { type Level, tileAt } from "../level/level.js";
import { type LevelObject, objectFaced } from "../level/objects.js";
import {
  LIFT_SPEED,
  MAX_HEIGHT,
  MAX_KEY,
  type Pose,
  STEP_X,
  STEP_Y,
  TileKind,
  sideToward,
} from "../level/plan.js";
import { checkLength, checkNumber } from "../level/units.js";
import { type Cell, type Fixed, ONE, cellOf } from "../numbers/fixed.js";
import { abs, checkRange } from "../numbers/integer.js";
import { NO_WORDS, allocate } from "../numbers/memory.js";
import { Motion, aim, isMoving } from "./areas.js";
import type { Walker } from "./body.js";
import {
  ceilingAt,
  floorAt,
  isOpaque,
  isSolid,
  keyAt,
  kindAt,
  storeyOf,
} from "./cells.js";
import { LOGGED_CHANGES } from "./changes.js";
import {
  NO_KEY,
  doorAt,
  hangDoors,
  setKey,
  startClosing,
  startOpening,
} from "./doors.js";
import { Fixtures } from "./fixtures.js";
import type { IsOccupied, Occupants } from "./occupants.js";
import { type Look, hashTables, loadTables, setTextures } from "./tables.js";
import { tickAreas, tickFixtures } from "./tick.js";
import { clearWall, pushWall } from "./walls.js";

/** What came of using a cell. */
export const Used = Object.freeze({
  Nothing: 0,
  Opened: 1,
  Locked: 2,
  Pushed: 3,
});
export type Used = number;

/** At this speed, any move takes one tick. */
const MAX_SPEED: Fixed = 2 * MAX_HEIGHT;

/** An area or a lift of the world's level, or its name. */
export type Area = LevelObject | string;

/** A level in play: its doors, moving walls, heights and textures, and the light in each cell. */
export class World {
  // The glue finds a field by walking them in order, so those of the commonest queries come first.
  level!: Level;
  /** @internal A copy of the level's tiles, and the height of each one's floor and ceiling. */
  tiles!: Uint16Array;
  /** @internal */
  floors!: Int32Array;
  /** @internal */
  ceilings!: Int32Array;
  /** @internal False while every floor is 0 and every ceiling is `ONE`. */
  hasHeights = false;
  readonly fixtures: Fixtures = new Fixtures(this);

  /**
   * The light in each cell, by `level.indexOf`; more than `FULL_LIGHT` shows as
   * that. It is empty, and takes no RAM, if the level's ambient light is full.
   */
  light!: Uint8Array;

  /** Goes up with each `load`. */
  loads = 0;
  /** The ticks since the last `load`. */
  ticks = 0;
  /** Goes up whenever something changes what stops bodies, sight or light. */
  changes = 0;
  /** @internal Goes up with those of them by which a lock, a locked door or a wall opens or shuts a way. */
  gateChanges = 0;
  /** The named cell, area or thing that the last `use` faced. */
  used: LevelObject | undefined = undefined;

  /** @internal `FLAT_FLOOR` and `FLAT_CEILING`, if any floor or ceiling has a texture. */
  flats = 0;
  /** @internal See changes.ts. */
  readonly changed = new Int16Array(allocate(LOGGED_CHANGES * 8));

  /** @internal The number of lifts and other areas; each has words of `motions`. See areas.ts. */
  areaCount = 0;
  /** @internal */
  motions!: Int32Array;
  /** @internal The area whose move is being tried, or −1; and its heights before that. */
  trial = -1;
  /** @internal */
  lastFloors!: Int32Array;
  /** @internal */
  lastCeilings!: Int32Array;
  /** @internal The body that lifts wait for. */
  rider: Walker | undefined = undefined;

  /** @internal The last `Automap` that was made of it, which a snapshot keeps. */
  declare automap?: { load(): void; readonly seen: Uint8Array };
  /** @internal The decals that have been added in play, and how many ever: see decals.ts. */
  decals = NO_WORDS;
  /** @internal */
  decalCount = 0;

  /** @internal Where all the tables are. */
  memory: ArrayBufferLike | undefined;
  private readonly occupants: Occupants[] = [];
  private isAlsoOccupied: IsOccupied | undefined = undefined;

  constructor(level: Level) {
    this.load(level);
  }

  // These are closures, so that they can be passed to `moveDisc` and `fieldOfView` as they are.

  /**
   * Whether a cell stops every body and shot. A door does until it is fully open.
   * @kernel @cut toCell
   */
  readonly isSolid = (x: Cell, y: Cell): boolean => isSolid(this, x, y);

  /**
   * Whether a cell stops all sight and light: as `isSolid`, but for grates.
   * @kernel @cut toCell
   */
  readonly isOpaque = (x: Cell, y: Cell): boolean => isOpaque(this, x, y);

  private readonly isOccupied: IsOccupied = (x, y) => {
    const { occupants } = this;
    for (let i = 0; i < occupants.length; i++) {
      if (occupants[i].isIn(x, y)) return true;
    }
    return this.isAlsoOccupied?.(x, y) ?? false;
  };

  /** Starts a level afresh, in the memory of the last one where that is enough. */
  load(level: Level): void {
    this.level = level;
    loadTables(this);
    this.fixtures.load();
    hangDoors(this);
    this.ticks = this.decalCount = 0;
    this.used = undefined;
    this.changes = (this.changes + LOGGED_CHANGES + 1) | 0;
    this.loads++;
  }

  /** @internal From now on, takes care of some occupants, in place of any earlier ones of their class. */
  admit(newcomers: Occupants): void {
    const { occupants } = this;
    const at = occupants.findIndex(
      (old) => old.constructor === newcomers.constructor,
    );
    occupants[at < 0 ? occupants.length : at] = newcomers;
  }

  /**
   * Moves doors, push walls and lifts by one tick. They take care of the world's
   * player, things and actors; `isOccupied` tells doors and walls of anybody else.
   */
  tick(isOccupied?: IsOccupied): void {
    this.ticks++;
    this.isAlsoOccupied = isOccupied;
    if (this.fixtures.movingCount > 0) tickFixtures(this, this.isOccupied);
    if (this.areaCount > 0) tickAreas(this, this.occupants);
  }

  /** What a cell is now. An open door is still a door. @kernel @cut toCell */
  kindAt(x: Cell, y: Cell): TileKind {
    return kindAt(this, x, y);
  }

  /** The height of a cell's floor now. @kernel @cut toCell */
  floorAt(x: Cell, y: Cell): Fixed {
    return floorAt(this, x, y);
  }

  /** @kernel @cut toCell */
  ceilingAt(x: Cell, y: Cell): Fixed {
    return ceilingAt(this, x, y);
  }

  /** Opens the door, or pushes the push wall, in the cell that `user` faces; and sets `used`. */
  use(user: Pose & { z?: Fixed }, keys = 0, isOccupied?: IsOccupied): Used {
    checkNumber("the user's place and angle", user.x + user.y + user.angle);
    const { level } = this;
    const side = sideToward(user.angle);
    const userX = cellOf(user.x);
    const userY = cellOf(user.y);
    const x = userX + STEP_X[side];
    const y = userY + STEP_Y[side];
    const object = objectFaced(level.objects, x, y, userX, userY);
    this.used = object < 0 ? undefined : level.object(object);

    const kind = kindAt(this, x, y);
    if (kind !== TileKind.Door && kind !== TileKind.PushWall) {
      return Used.Nothing;
    }
    const z = user.z ?? floorAt(this, userX, userY);
    if (abs(floorAt(this, x, y) - z) >= ONE) return Used.Nothing;
    if (kind === TileKind.Door) return this.openDoor(x, y, keys);
    this.isAlsoOccupied = isOccupied;
    return pushWall(this, tileAt(level, x, y), side, this.isOccupied)
      ? Used.Pushed
      : Used.Nothing;
  }

  /** Opens the door in a cell, if the set `keys` allows. It closes by itself. */
  openDoor(x: Cell, y: Cell, keys = 0): Used {
    const door = doorAt(this.level, this.toCell(x), this.toCell(y));
    if (door < 0 || this.fixtures.holds[door]) return Used.Nothing;
    const key = keyAt(this, x, y);
    if (key > MAX_KEY || (key && !(keys & (1 << (key - 1))))) {
      return Used.Locked;
    }
    return startOpening(this, door) ? Used.Opened : Used.Nothing;
  }

  /** Opens a door, locked or not, and keeps it open until `shutDoor`. */
  holdDoor(x: Cell, y: Cell): void {
    const door = this.doorIn(x, y);
    this.fixtures.holds[door] = 1;
    startOpening(this, door);
  }

  /** Shuts a door, as soon as nobody is in it. */
  shutDoor(x: Cell, y: Cell): void {
    startClosing(this, this.doorIn(x, y));
  }

  /** Makes a door need a key. Without one, no key opens it. */
  lockDoor(x: Cell, y: Cell, key?: number): void {
    if (key !== undefined) checkRange("a door's key", key, 1, MAX_KEY);
    setKey(this, this.doorIn(x, y), key ?? NO_KEY);
  }

  unlockDoor(x: Cell, y: Cell): void {
    setKey(this, this.doorIn(x, y), 0);
  }

  /** Removes the weak wall in a cell. False if there is none. */
  breakWall(x: Cell, y: Cell): boolean {
    if (this.kindAt(x, y) !== TileKind.WeakWall) return false;
    clearWall(this, tileAt(this.level, x | 0, y | 0));
    return true;
  }

  /** Starts an area's floor toward a height, by `speed` a tick. It waits for anybody who would be crushed. */
  moveFloor(area: Area, height: Fixed, speed: Fixed = LIFT_SPEED): void {
    this.move(area, Motion.Floor, height, speed);
  }

  moveCeiling(area: Area, height: Fixed, speed: Fixed = LIFT_SPEED): void {
    this.move(area, Motion.Ceiling, height, speed);
  }

  /** Whether an area's floor or ceiling has still to arrive. */
  isMoving(area: Area): boolean {
    return isMoving(this, this.areaOf(area).index);
  }

  /** Whether somebody was in an area's way in the last tick. */
  isBlocked(area: Area): boolean {
    const at = this.areaOf(area).index * Motion.Words;
    return this.motions[at + Motion.IsBlocked] !== 0;
  }

  /** Gives every cell of an area these textures, as a tile has them. The others stay. */
  setTextures(area: Area, look: Look): void {
    setTextures(this, this.areaOf(area), look);
  }

  /** Folds all that can change, but for light, into a hash. */
  hash(hash: number): number {
    return hashTables(this, this.fixtures.hash(hash));
  }

  /** @internal The cell that a number of tiles is in. What is not on any map gives −1. A `z` is only made whole. */
  toCell(tiles: number, name?: string): Cell {
    if (name === "z") return storeyOf(tiles);
    return tiles >= 0 && tiles < ONE ? tiles | 0 : -1;
  }

  private move(area: Area, part: number, height: Fixed, speed: Fixed): void {
    const { index } = this.areaOf(area);
    checkHeight("the height to move to", height ?? NaN);
    if (speed > MAX_SPEED) speed = MAX_SPEED;
    checkLength("the speed of a move", speed, 1, MAX_SPEED);
    this.motions[index * Motion.Words + Motion.IsManual] = 1;
    aim(this, index, part, height | 0, speed | 0);
  }

  private areaOf(area: Area): LevelObject {
    const object = typeof area === "string" ? this.level.object(area) : area;
    if (object?.level === this.level && object.index < this.areaCount) {
      return object;
    }
    throw new RangeError(
      `"${object?.name}" is not an area of world.level: only named cells, areas and lifts can change`,
    );
  }

  private doorIn(x: Cell, y: Cell): number {
    const door = doorAt(this.level, this.toCell(x), this.toCell(y));
    if (door >= 0) return door;
    throw new RangeError(`there is no door in cell (${x}, ${y})`);
  }
}
