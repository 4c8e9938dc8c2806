/** The cells of a level that change: doors, grates, and walls that move or break. */
import {
  CELL_FIXTURE,
  CELL_TILE,
  CORNER_MASK,
  CORNER_Y_SHIFT,
  FIXTURE_CORNERS,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KIND,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import {
  PUSH_REACH,
  STEP_X,
  STEP_Y,
  type Side,
  TileKind,
} from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { allocate } from "../numbers/memory.js";
import { BOX_SIZE, EMPTY_BOX, FULL_BOX, panelBox, shiftedBox } from "./box.js";

/** Whether anybody is in a cell, even in part. No door closes on them, and no wall moves onto them. */
export type IsOccupied = (x: Cell, y: Cell) => boolean;

// Speeds are in 128ths of a cell a tick.
const DOOR_SPEED = 8;
const PUSH_SPEED = 4;
const DOOR_OPEN_TICKS = 120;

// A door goes Resting → Opening → Open → Closing → Resting. A push wall goes
// Resting → Sliding, from cell to cell, → Spent.
const RESTING = 0;
const OPENING = 1;
const OPEN = 2;
const CLOSING = 3;
const SPENT = 4;
/** Plus the side that it slides toward, plus 4 for each further cell that it may go. */
const SLIDING = 8;

export const FixtureState = Object.freeze({ Open: OPEN, Spent: SPENT });

/** The RAM that one fixture takes. */
const FIXTURE_BYTES = 10;

export class Fixtures {
  /** Each fixture's `Box`. */
  boxes!: Int32Array;
  /** The tile whose textures each box has: a push wall takes its own along. */
  skins!: Uint16Array;
  /** Goes up whenever a cell starts or stops blocking. */
  changes = 0;

  private level!: Level;
  states!: Uint8Array;
  /** How far a fixture has moved; for an open door, the ticks before it closes. */
  private progress!: Uint8Array;
  private moving!: Uint16Array;
  private movingCount = 0;

  /** Puts everything as it is when a level starts. */
  load(level: Level): void {
    const count = level.fixtureCount;
    if (!this.boxes || this.boxes.length < count) {
      const memory = allocate(count * FIXTURE_BYTES);
      this.boxes = new Int32Array(memory, 0, count);
      this.skins = new Uint16Array(memory, count * 4, count);
      this.moving = new Uint16Array(memory, count * 6, count);
      this.states = new Uint8Array(memory, count * 8, count);
      this.progress = new Uint8Array(memory, count * 9, count);
    }
    this.level = level;
    this.movingCount = 0;
    this.changes++;
    this.states.fill(RESTING);
    this.progress.fill(0);
    for (let fixture = 0; fixture < count; fixture++) {
      this.skins[fixture] = fixture;
      const kind = this.kindOf(fixture);
      if (kind === TileKind.Door || kind === TileKind.Grate) {
        this.slidePanel(fixture, 0);
      } else {
        this.boxes[fixture] = kind === TileKind.Floor ? EMPTY_BOX : FULL_BOX;
      }
    }
  }

  /** The number of the fixture in a cell, or −1. */
  at(x: Cell, y: Cell): number {
    if (!this.level.contains(x, y)) return -1;
    const cell = this.level.cells[this.level.indexOf(x, y)];
    return cell & CELL_FIXTURE ? cell & CELL_TILE : -1;
  }

  /** What a fixture is now. It is floor once a wall has left it; an open door is still a door. */
  kindOf(fixture: number): TileKind {
    const traits = this.skins[fixture] * TILE_FIELDS + TILE_TRAITS;
    return this.states[fixture] === SPENT
      ? this.boxes[fixture] === EMPTY_BOX
        ? TileKind.Floor
        : TileKind.Wall
      : this.level.tiles[traits] & TRAIT_KIND;
  }

  /** Starts to open a door, or keeps it open. True if it was shut or closing. */
  open(door: number): boolean {
    const state = this.states[door];
    if (state === OPEN) this.progress[door] = DOOR_OPEN_TICKS;
    if (state === OPEN || state === OPENING) return false;
    if (state === RESTING) this.moving[this.movingCount++] = door;
    this.states[door] = OPENING;
    return true;
  }

  /** Starts a resting push wall toward a side. False if it has no room. */
  push(wall: number, side: Side, isOccupied: IsOccupied): boolean {
    if (this.states[wall] !== RESTING) return false;
    if (!this.slideOn(wall, side, PUSH_REACH, isOccupied)) return false;
    this.moving[this.movingCount++] = wall;
    return true;
  }

  /** Empties a fixture for good. */
  clear(fixture: number): void {
    this.boxes[fixture] = EMPTY_BOX;
    this.states[fixture] = SPENT;
    this.changes++;
  }

  /** Moves what is moving. A fixture at rest costs nothing. */
  tick(isOccupied: IsOccupied): void {
    for (let i = this.movingCount - 1; i >= 0; i--) {
      const fixture = this.moving[i];
      const next =
        this.states[fixture] >= SLIDING
          ? this.tickWall(fixture, isOccupied)
          : this.tickDoor(fixture, isOccupied);
      if (next !== fixture) {
        this.moving[i] = next >= 0 ? next : this.moving[--this.movingCount];
      }
    }
  }

  /** Folds the state of every fixture into a hash. */
  hash(hash: number): number {
    for (let i = 0; i < this.level.fixtureCount; i++) {
      hash = mix(hash, this.boxes[i]);
      hash = mix(hash, (this.states[i] << 8) | this.progress[i]);
    }
    return hash;
  }

  /** Returns the door while it is still busy, and −1 once it is shut. */
  private tickDoor(door: number, isOccupied: IsOccupied): number {
    const progress = this.progress[door];
    switch (this.states[door]) {
      case OPENING:
        this.slidePanel(door, progress + DOOR_SPEED);
        if (progress + DOOR_SPEED >= BOX_SIZE) {
          this.states[door] = OPEN;
          this.progress[door] = DOOR_OPEN_TICKS;
          this.changes++;
        }
        return door;
      case OPEN:
        if (progress > 0) {
          this.progress[door] = progress - 1;
        } else if (isOccupied(this.xOf(door), this.yOf(door))) {
          this.progress[door] = DOOR_OPEN_TICKS >> 2;
        } else {
          this.states[door] = CLOSING;
          this.slidePanel(door, BOX_SIZE - DOOR_SPEED);
          this.changes++;
        }
        return door;
      default:
        this.slidePanel(door, progress - DOOR_SPEED);
        if (progress > DOOR_SPEED) return door;
        this.states[door] = RESTING;
        return -1;
    }
  }

  private slidePanel(fixture: number, open: number): void {
    const traits = this.level.tiles[fixture * TILE_FIELDS + TILE_TRAITS];
    this.boxes[fixture] = panelBox((traits & TRAIT_ALONG_Y) !== 0, open);
    this.progress[fixture] = open;
  }

  /** Returns the fixture that the wall is leaving, or −1 once it has stopped. */
  private tickWall(wall: number, isOccupied: IsOccupied): number {
    const side = this.states[wall] & 3;
    const further = (this.states[wall] - SLIDING) >> 2;
    const ahead = this.beside(wall, side);
    const moved = this.progress[wall] + PUSH_SPEED;
    this.slideWall(wall, ahead, side, moved);
    if (moved < BOX_SIZE) return wall;
    this.clear(wall);
    return further > 0 && this.slideOn(ahead, side, further, isOccupied)
      ? ahead
      : -1;
  }

  /** Starts a wall into the next cell, which blocks from this moment. */
  private slideOn(
    wall: number,
    side: Side,
    cells: Cell,
    isOccupied: IsOccupied,
  ): boolean {
    const ahead = this.beside(wall, side);
    if (
      ahead < 0 ||
      this.kindOf(ahead) !== TileKind.Floor ||
      isOccupied(this.xOf(ahead), this.yOf(ahead))
    ) {
      return false;
    }
    this.states[wall] = SLIDING + side + (cells - 1) * 4;
    this.states[ahead] = SPENT;
    this.skins[ahead] = this.skins[wall];
    this.slideWall(wall, ahead, side, PUSH_SPEED);
    this.changes++;
    return true;
  }

  private slideWall(wall: number, ahead: number, side: Side, moved: number) {
    const dx = STEP_X[side];
    const dy = STEP_Y[side];
    const short = moved - BOX_SIZE;
    this.progress[wall] = moved;
    this.boxes[wall] = shiftedBox(dx * moved, dy * moved);
    this.boxes[ahead] = shiftedBox(dx * short, dy * short);
  }

  private beside(fixture: number, side: Side): number {
    const x = this.xOf(fixture) + STEP_X[side];
    return this.at(x, this.yOf(fixture) + STEP_Y[side]);
  }

  // A fixture's first corner is the north-east one of its cell.

  private xOf(fixture: number): Cell {
    return (this.level.corners[fixture * FIXTURE_CORNERS] & CORNER_MASK) - 1;
  }

  private yOf(fixture: number): Cell {
    const corner = this.level.corners[fixture * FIXTURE_CORNERS];
    return (corner >> CORNER_Y_SHIFT) & CORNER_MASK;
  }
}
