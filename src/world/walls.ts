/** Walls that are pushed or broken. */
import { fixtureX, fixtureY } from "../level/corners.js";
import {
  PUSH_REACH,
  STEP_X,
  STEP_Y,
  type Side,
  TileKind,
} from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { BOX_SIZE, EMPTY_BOX, shiftedBox } from "./box.js";
import { FixtureState, fixtureKind, isRamp, roofOf } from "./cells.js";
import { noteChange } from "./changes.js";
import { fixtureBeside, isFixtureOccupied } from "./fixtures.js";
import type { IsOccupied } from "./occupants.js";
import type { World } from "./world.js";

/** In 128ths of a cell a tick. */
const PUSH_SPEED = 4;

/** Starts a resting push wall toward a side. False if it has no room. */
export function pushWall(
  world: World,
  wall: number,
  side: Side,
  isOccupied: IsOccupied,
): boolean {
  const { fixtures } = world;
  if (fixtures.states[wall] !== FixtureState.Resting) return false;
  if (!slideOn(world, wall, side, PUSH_REACH, isOccupied)) return false;
  fixtures.moving[fixtures.movingCount++] = wall;
  return true;
}

/** Empties a fixture for good. */
export function clearWall(world: World, wall: number): void {
  world.fixtures.boxes[wall] = EMPTY_BOX;
  world.fixtures.states[wall] = FixtureState.Spent;
  noteFixture(world, wall);
}

/** Moves a sliding wall. Returns the fixture that it is leaving, or −1 once it has stopped. */
export function tickWall(
  world: World,
  wall: number,
  isOccupied: IsOccupied,
): number {
  const { states, progress } = world.fixtures;
  const side = states[wall] & 3;
  const further = (states[wall] - FixtureState.Sliding) >> 2;
  const ahead = beside(world, wall, side);
  const moved = progress[wall] + PUSH_SPEED;
  slide(world, wall, ahead, side, moved);
  if (moved < BOX_SIZE) return wall;
  clearWall(world, wall);
  return further > 0 && slideOn(world, ahead, side, further, isOccupied)
    ? ahead
    : -1;
}

/** Starts a wall into the next cell, which blocks from this moment. It keeps to one floor. */
function slideOn(
  world: World,
  wall: number,
  side: Side,
  cells: Cell,
  isOccupied: IsOccupied,
): boolean {
  const { floors } = world;
  const { states, skins } = world.fixtures;
  const ahead = beside(world, wall, side);
  if (
    ahead < 0 ||
    fixtureKind(world, ahead) !== TileKind.Floor ||
    floors[ahead] !== floors[wall] ||
    isRamp(world, ahead) ||
    roofOf(world, ahead) <= floors[ahead] ||
    isFixtureOccupied(world, ahead, isOccupied)
  ) {
    return false;
  }
  states[wall] = FixtureState.Sliding + side + (cells - 1) * 4;
  states[ahead] = FixtureState.Spent;
  skins[ahead] = skins[wall];
  slide(world, wall, ahead, side, PUSH_SPEED);
  noteFixture(world, ahead);
  return true;
}

function slide(
  world: World,
  wall: number,
  ahead: number,
  side: Side,
  moved: number,
): void {
  const { boxes, progress } = world.fixtures;
  const dx = STEP_X[side];
  const dy = STEP_Y[side];
  const short = moved - BOX_SIZE;
  progress[wall] = moved;
  boxes[wall] = shiftedBox(dx * moved, dy * moved);
  boxes[ahead] = shiftedBox(dx * short, dy * short);
}

function beside({ level }: World, fixture: number, side: Side): number {
  return fixtureBeside(level, fixture, STEP_X[side], STEP_Y[side]);
}

function noteFixture(world: World, fixture: number): void {
  const x = fixtureX(world.level, fixture);
  const y = fixtureY(world.level, fixture);
  world.gateChanges++;
  noteChange(world, x, y, x, y);
}
