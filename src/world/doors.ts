/**
 * Doors. Cells of door that stand side by side, and need the same key, are the
 * leaves of one door: they move together, and sliding ones part in the middle.
 * A door is known by the fixture of its west or north leaf.
 */
import { fixtureX, fixtureY } from "../level/corners.js";
import type { Gap } from "../level/gaps.js";
import {
  CELL_TILE,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_ALONG_Y,
  TRAIT_KEY,
  TRAIT_KEY_SHIFT,
  TRAIT_KIND,
  TRAIT_REVERSED,
  TRAIT_RISES,
} from "../level/layout.js";
import type { Level } from "../level/level.js";
import { TileKind } from "../level/plan.js";
import { BOX_BITS, BOX_SIZE, EMPTY_BOX, panelBox } from "./box.js";
import { FixtureState, kindIn, traitsOf } from "./cells.js";
import { noteChange } from "./changes.js";
import { fixtureBeside, isFixtureOccupied } from "./fixtures.js";
import type { IsOccupied } from "./occupants.js";
import type { World } from "./world.js";

/** In 128ths of the way a tick. */
const DOOR_SPEED = 8;
const OPEN_TICKS = 120;

/** The key of a door that no key opens. */
export const NO_KEY = 15;

/** The traits that the leaves of one door share. */
const DOOR_TRAITS = TRAIT_KIND | TRAIT_KEY | TRAIT_ALONG_Y | TRAIT_RISES;

function builtTraits(level: Level, fixture: number): number {
  return level.tiles[fixture * TILE_FIELDS + TILE_TRAITS] & DOOR_TRAITS;
}

/** The leaf that is one cell further on (`step` 1) or back (−1) in the same door; or −1. */
function nextLeaf(level: Level, leaf: number, step: number): number {
  const traits = builtTraits(level, leaf);
  const alongY = (traits & TRAIT_ALONG_Y) !== 0;
  const next = fixtureBeside(level, leaf, alongY ? 0 : step, alongY ? step : 0);
  // Leaves are numbered in order. Holding to that ends every walk, even in a damaged level.
  const isInOrder = next >= 0 && (next - leaf) * step > 0;
  return isInOrder && builtTraits(level, next) === traits ? next : -1;
}

/** The door that has a leaf in a gap, or −1. @kernel */
export function doorIn(world: World, gap: Gap): number {
  const { level } = world;
  if (kindIn(world, gap) !== TileKind.Door) return -1;
  let door = gap & CELL_TILE;
  while (nextLeaf(level, door, -1) >= 0) door = nextLeaf(level, door, -1);
  return door;
}

/** Shuts every door, and marks the leaves that slide back. @kernel */
export function hangDoors(world: World): void {
  const { level, tiles } = world;
  for (let door = 0; door < level.fixtureCount; door++) {
    const isDoor = (builtTraits(level, door) & TRAIT_KIND) === TileKind.Door;
    if (!isDoor || nextLeaf(level, door, -1) >= 0) continue;
    let leaves = 0;
    for (let leaf = door; leaf >= 0; leaf = nextLeaf(level, leaf, 1)) leaves++;
    for (let i = 0, leaf = door; i < leaves >> 1; i++) {
      tiles[leaf * TILE_FIELDS + TILE_TRAITS] |= TRAIT_REVERSED;
      leaf = nextLeaf(level, leaf, 1);
    }
    poseDoor(world, door, FixtureState.Resting, 0);
  }
}

/** Gives every leaf a state, and moves it `open` 128ths of the way. @kernel */
export function poseDoor(
  world: World,
  door: number,
  state: number,
  open: number,
): void {
  const { level, floors, ceilings } = world;
  const { boxes, states, progress } = world.fixtures;
  const wasOpen = states[door] === FixtureState.Open;
  for (let leaf = door; leaf >= 0; leaf = nextLeaf(level, leaf, 1)) {
    const traits = traitsOf(world, leaf);
    if (traits & TRAIT_RISES) {
      const rise = level.ceilings[leaf] - level.floors[leaf];
      ceilings[leaf] = floors[leaf] + ((rise * open) >> BOX_BITS);
      boxes[leaf] = EMPTY_BOX;
    } else {
      const slid = traits & TRAIT_REVERSED ? 0 - open : open;
      boxes[leaf] = panelBox((traits & TRAIT_ALONG_Y) !== 0, slid);
    }
    states[leaf] = state;
  }
  progress[door] = state === FixtureState.Open ? OPEN_TICKS : open;
  if (wasOpen === (state === FixtureState.Open)) return;
  if (traitsOf(world, door) & TRAIT_KEY) world.gateChanges++;
  noteDoor(world, door);
}

/** Makes a door need a key: 0 for none, or `NO_KEY`. @kernel */
export function setKey(world: World, door: number, key: number): void {
  const { level, tiles } = world;
  for (let leaf = door; leaf >= 0; leaf = nextLeaf(level, leaf, 1)) {
    const at = leaf * TILE_FIELDS + TILE_TRAITS;
    tiles[at] = (tiles[at] & ~TRAIT_KEY) | (key << TRAIT_KEY_SHIFT);
  }
  world.gateChanges++;
  noteDoor(world, door);
}

function noteDoor(world: World, door: number): void {
  const { level } = world;
  let last = door;
  while (nextLeaf(level, last, 1) >= 0) last = nextLeaf(level, last, 1);
  const left = fixtureX(level, door);
  const top = fixtureY(level, door);
  noteChange(world, left, top, fixtureX(level, last), fixtureY(level, last));
}

/** Starts to open a door, or keeps it open for longer. True if it was shut or closing. @kernel */
export function startOpening(world: World, door: number): boolean {
  const { fixtures } = world;
  const state = fixtures.states[door];
  if (state === FixtureState.Open) fixtures.progress[door] = OPEN_TICKS;
  if (state === FixtureState.Open || state === FixtureState.Opening) {
    return false;
  }
  if (state === FixtureState.Resting) {
    fixtures.moving[fixtures.movingCount++] = door;
  }
  poseDoor(world, door, FixtureState.Opening, fixtures.progress[door]);
  return true;
}

/** Lets go of a door, and has it close as soon as it is clear. */
export function startClosing(world: World, door: number): void {
  const { states, progress, holds } = world.fixtures;
  holds[door] = 0;
  if (states[door] === FixtureState.Open) progress[door] = 0;
  if (states[door] === FixtureState.Opening) {
    poseDoor(world, door, FixtureState.Closing, progress[door]);
  }
}

/** Whether an open door has waited long enough. */
export function isDueToClose(world: World, door: number): boolean {
  const { states, progress, holds } = world.fixtures;
  return (
    states[door] === FixtureState.Open &&
    holds[door] === 0 &&
    progress[door] === 0
  );
}

/** Starts to close a door that is due to; or, if somebody is in it, waits again. */
export function tryToClose(
  world: World,
  door: number,
  isOccupied: IsOccupied,
): void {
  if (isDoorwayOccupied(world, door, isOccupied)) {
    world.fixtures.progress[door] = OPEN_TICKS >> 2;
  } else {
    poseDoor(world, door, FixtureState.Closing, BOX_SIZE - DOOR_SPEED);
  }
}

/** Moves any other door that is not at rest. False once it is shut. */
export function tickDoor(world: World, door: number): boolean {
  const { states, progress, holds } = world.fixtures;
  const now = progress[door];
  switch (states[door]) {
    case FixtureState.Opening:
      if (now + DOOR_SPEED < BOX_SIZE) {
        poseDoor(world, door, FixtureState.Opening, now + DOOR_SPEED);
      } else {
        poseDoor(world, door, FixtureState.Open, BOX_SIZE);
      }
      return true;
    case FixtureState.Open:
      if (holds[door] === 0) progress[door] = now - 1;
      return true;
    default:
      if (now > DOOR_SPEED) {
        poseDoor(world, door, FixtureState.Closing, now - DOOR_SPEED);
      } else {
        poseDoor(world, door, FixtureState.Resting, 0);
      }
      return now > DOOR_SPEED;
  }
}

function isDoorwayOccupied(
  world: World,
  door: number,
  isOccupied: IsOccupied,
): boolean {
  for (let leaf = door; leaf >= 0; leaf = nextLeaf(world.level, leaf, 1)) {
    if (isFixtureOccupied(world, leaf, isOccupied)) return true;
  }
  return false;
}
