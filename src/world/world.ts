import { checkHeight } from "../level/check-plan.js";
import type { Gap } from "../level/gaps.js";
import { CELL_TILE } from "../level/layout.js";
import type { Level } from "../level/level.js";
import type { LevelObject } from "../level/objects.js";
import { LOWEST } from "../level/placings.js";
import {
  LIFT_SPEED,
  MAX_HEIGHT,
  MAX_KEY,
  MAX_TEXTURES,
  TINY_EXTENT,
  type Texture,
  type OnStorey,
  type Pose,
  TileKind,
  sideToward,
} from "../level/plan.js";
import {
  checkLength,
  checkNumber,
  offsetOf,
  wholeTexture,
} from "../level/units.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { NO_WORDS, allocate } from "../numbers/memory.js";
import { Motion, aim, isMoving } from "./areas.js";
import type { Walker } from "./body.js";
import {
  ceilingAt,
  floorAt,
  floorOf,
  gapAt,
  gapOfCell,
  isOpaque,
  isSolid,
  keyIn,
  kindAt,
  kindIn,
  storeyOf,
} from "./cells.js";
import { LOGGED_CHANGES } from "./changes.js";
import {
  NO_KEY,
  doorIn,
  hangDoors,
  setKey,
  startClosing,
  startOpening,
} from "./doors.js";
import { makeDecals, placeDecal } from "./decals.js";
import type { Hit } from "./hit.js";
import { Fixtures } from "./fixtures.js";
import type { IsOccupied, Occupants } from "./occupants.js";
import { NO_GAP } from "./steps.js";
import { type Look, hashTables, loadTables, setTextures } from "./tables.js";
import { tickAreas, tickFixtures } from "./tick.js";
import { fixtureFaced, objectFaced } from "./use.js";
import { clearWall, pushWall } from "./walls.js";

/** What came of using a cell. @enum */
export const Used = Object.freeze({
  Nothing: 0,
  /** A door has started to open. */
  Opened: 1,
  /** A door needs a key that the player lacks. */
  Locked: 2,
  /** A push wall has started to slide, or a weak wall has broken. */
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
  /** @internal */
  readonly fixtures: Fixtures = new Fixtures(this);

  /**
   * @internal The light in each cell's lowest gap, by `level.indexOf`, and then in the
   * others; more than `FULL_LIGHT` shows as that. It is empty, and takes no RAM, if
   * the level's ambient light is full.
   */
  light!: Uint8Array;

  /** @internal Goes up with each `load`. */
  loads = 0;
  /** The ticks since the last `load`. */
  ticks = 0;
  /** @internal Goes up whenever something changes what stops bodies, sight or light. */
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
  /** @internal The area whose move is being tried, or −1; and how far that has moved each of its heights. */
  trial = -1;
  /** @internal */
  floorMoves!: Int32Array;
  /** @internal */
  ceilingMoves!: Int32Array;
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
   * Whether a cell stops every body and shot, on the storey at `z`. A door does until it is fully open.
   * @kernel @cut toCell
   */
  readonly isSolid = (x: Cell, y: Cell, z: Fixed = LOWEST): boolean =>
    isSolid(this, x, y, z);

  /**
   * Whether a cell stops all sight and light: as `isSolid`, but for grates.
   * @kernel @cut toCell
   */
  readonly isOpaque = (x: Cell, y: Cell, z: Fixed = LOWEST): boolean =>
    isOpaque(this, x, y, z);

  private readonly isOccupied: IsOccupied = (x, y, z) => {
    const { occupants } = this;
    for (let i = 0; i < occupants.length; i++) {
      if (occupants[i].isIn(x, y, z)) return true;
    }
    return this.isAlsoOccupied?.(x, y, z) ?? false;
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

  /** @internal From now on, takes care of some occupants, in place of any earlier ones of their class, and of one that they `include`. */
  admit(newcomers: Occupants, includes?: Occupants): void {
    const { occupants } = this;
    const included = occupants.indexOf(includes!);
    if (included >= 0) occupants.splice(included, 1);
    const at = occupants.findIndex(
      (old) => old.constructor === newcomers.constructor,
    );
    occupants[at < 0 ? occupants.length : at] = newcomers;
  }

  /**
   * Moves doors, push walls and lifts by one tick. They take care of the world's
   * player, things and actors; `isOccupied` tells doors and walls of anybody else. A
   * door opens in 16 ticks, and shuts after 4 seconds.
   */
  tick(isOccupied?: IsOccupied): void {
    this.ticks++;
    this.isAlsoOccupied = isOccupied;
    if (this.fixtures.movingCount > 0) tickFixtures(this, this.isOccupied);
    if (this.areaCount > 0) tickAreas(this, this.occupants);
  }

  /** What a cell is now, on the storey at `z`. An open door is still a door. @kernel @cut toCell */
  kindAt(x: Cell, y: Cell, z: Fixed = LOWEST): TileKind {
    return kindAt(this, x, y, z);
  }

  /** The height of a cell's floor now, on the storey at `z`. Of a ramp, it is that of the cell's middle. @kernel @cut toCell */
  floorAt(x: Cell, y: Cell, z: Fixed = LOWEST): Fixed {
    return floorAt(this, x, y, z);
  }

  /** The height of its ceiling. Under open sky, that is the height of the walls beside it. @kernel @cut toCell */
  ceilingAt(x: Cell, y: Cell, z: Fixed = LOWEST): Fixed {
    return ceilingAt(this, x, y, z);
  }

  /** The height of the floor at a point, on the storey at `z`. It follows ramps and diagonals. @kernel @cut toPoint */
  floorUnder(x: Fixed, y: Fixed, z: Fixed = LOWEST): Fixed {
    return floorOf(this, gapAt(this, x, y, z), x, y);
  }

  /**
   * Opens the door, or pushes the push wall, that `user` faces on their own storey;
   * and sets `used`. `keys` has bit `key - 1` for each.
   */
  use(user: Pose & OnStorey, keys = 0, isOccupied?: IsOccupied): Used {
    const { x, y, angle } = user;
    checkNumber("the user's place and angle", x + y + angle);
    const z = storeyOf(user.z);
    const side = sideToward(angle);
    const object = objectFaced(this, x, y, z, side);
    this.used = object < 0 ? undefined : this.level.object(object);

    const gap = fixtureFaced(this, x, y, z, side);
    if (gap === NO_GAP) return Used.Nothing;
    const kind = kindIn(this, gap);
    if (kind === TileKind.Door) return this.open(doorIn(this, gap), keys);
    this.isAlsoOccupied = isOccupied;
    return kind === TileKind.PushWall &&
      pushWall(this, gap & CELL_TILE, side, this.isOccupied)
      ? Used.Pushed
      : Used.Nothing;
  }

  /**
   * Opens the door in a cell, on the storey at `z`, if the set `keys` allows. It closes by
   * itself. Doors that stand side by side and need the same key act as one, which parts in the
   * middle.
   */
  openDoor(x: Cell, y: Cell, keys = 0, z?: Fixed): Used {
    return this.open(doorIn(this, this.gapOf(x, y, z)), keys);
  }

  /** Opens a door, locked or not, and keeps it open until `shutDoor`. */
  holdDoor(x: Cell, y: Cell, z?: Fixed): void {
    const door = this.doorOf(x, y, z);
    this.fixtures.holds[door] = 1;
    startOpening(this, door);
  }

  /** Shuts a door, as soon as nobody is in it. */
  shutDoor(x: Cell, y: Cell, z?: Fixed): void {
    startClosing(this, this.doorOf(x, y, z));
  }

  /** Makes a door need a key. Without one, no key opens it. */
  lockDoor(x: Cell, y: Cell, key?: number, z?: Fixed): void {
    if (key !== undefined) checkRange("a door's key", key, 1, MAX_KEY);
    setKey(this, this.doorOf(x, y, z), key ?? NO_KEY);
  }

  /** Makes a door need no key. */
  unlockDoor(x: Cell, y: Cell, z?: Fixed): void {
    setKey(this, this.doorOf(x, y, z), 0);
  }

  /** Removes the weak wall in a cell, on the storey at `z`. False if there is none. */
  breakWall(x: Cell, y: Cell, z?: Fixed): boolean {
    const gap = this.gapOf(x, y, z);
    if (kindIn(this, gap) !== TileKind.WeakWall) return false;
    clearWall(this, gap & CELL_TILE);
    return true;
  }

  /** How many push walls and weak walls the level has at its start, on all its storeys. */
  countSecrets(): number {
    let count = 0;
    for (let i = 0; i < this.level.fixtureCount; i++) {
      const kind = this.fixtures.kindOf(i);
      if (kind === TileKind.PushWall || kind === TileKind.WeakWall) count++;
    }
    return count;
  }

  /**
   * Starts an area's floor toward a height, by `speed` a tick. It waits for anybody who would
   * be crushed. A lift that a game has moved no longer runs by itself.
   */
  moveFloor(area: Area, height: Fixed, speed: Fixed = LIFT_SPEED): void {
    this.move(area, Motion.Floor, height, speed);
  }

  /** As `moveFloor`, for its ceiling. */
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

  /**
   * Puts a picture with clear pixels on the face that a ray has hit, such as a scorch mark. It
   * is `size` a side: half a tile by default, and at most one. On a door or a lift it moves along.
   * The world keeps the last 32. False if the hit is on no wall, riser or door.
   */
  addDecal(texture: Texture, hit: Hit, size: Fixed = ONE >> 1): boolean {
    checkLength("a decal's size", size, TINY_EXTENT, ONE);
    if (this.decals.length === 0) this.decals = makeDecals();
    return placeDecal(
      this,
      wholeTexture(texture) & (MAX_TEXTURES - 1),
      hit,
      size | 0,
    );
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

  /** @internal Makes a coordinate whole. */
  toPoint(value: number, name: string): Fixed {
    return name === "z"
      ? storeyOf(value)
      : offsetOf(`a point's ${name}`, value);
  }

  /** @kernel @cut toCell */
  private gapOf(x: Cell, y: Cell, z: Fixed = LOWEST): Gap {
    return gapOfCell(this, x, y, z);
  }

  private open(door: number, keys: number): Used {
    if (door < 0 || this.fixtures.holds[door]) return Used.Nothing;
    const key = keyIn(this, door);
    if (key > MAX_KEY || (key && !(keys & (1 << (key - 1))))) {
      return Used.Locked;
    }
    return startOpening(this, door) ? Used.Opened : Used.Nothing;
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

  private doorOf(x: Cell, y: Cell, z: Fixed | undefined): number {
    const door = doorIn(this, this.gapOf(x, y, z));
    if (door >= 0) return door;
    const storey =
      this.level.nodes.length === 0
        ? ""
        : z === undefined
          ? " on the lowest storey: give a height on the door's own"
          : ` on the storey at height ${z}`;
    throw new RangeError(`there is no door in cell (${x}, ${y})${storey}`);
  }
}
