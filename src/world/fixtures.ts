/** The cells of a level that change: doors, grates, and walls that move or break. */
import { fixtureX, fixtureY } from "../level/corners.js";
import {
  CELL_FIXTURE,
  CELL_TILE,
  TRAIT_ALONG_Y,
  TRAIT_KIND,
} from "../level/layout.js";
import { type Level, cellAt } from "../level/level.js";
import { TileKind } from "../level/plan.js";
import { adjoinAtStart, floorAtStart, nearestAtStart } from "../level/start.js";
import type { Cell } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { allocate, roomFor } from "../numbers/memory.js";
import { EMPTY_BOX, FULL_BOX, panelBox } from "./box.js";
import { FixtureState, fixtureKind, traitsOf } from "./cells.js";
import type { IsOccupied } from "./occupants.js";
import type { World } from "./world.js";

/** The RAM that one fixture takes. */
const FIXTURE_BYTES = 11;

export class Fixtures {
  /** @internal Each fixture's `Box`. */
  boxes!: Int32Array;
  /** @internal The tile whose textures each box has: a push wall takes its own along. */
  skins!: Uint16Array;
  /** @internal Each one's `FixtureState`. */
  states!: Uint8Array;
  /** @internal How far a fixture has moved; for an open door, the ticks before it closes. */
  progress!: Uint8Array;
  /** @internal 1 for a door that is held open. */
  holds!: Uint8Array;
  /** @internal The fixtures that are not at rest: the others cost nothing. */
  moving!: Uint16Array;
  /** @internal */
  movingCount = 0;

  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** @internal Puts everything as it is when the world's level starts. */
  load(): void {
    const { fixtureCount } = this.world.level;
    if (!this.boxes || this.boxes.length < fixtureCount) {
      const count = roomFor(fixtureCount, this.boxes?.length ?? 0);
      const memory = allocate(count * FIXTURE_BYTES);
      this.boxes = new Int32Array(memory, 0, count);
      this.skins = new Uint16Array(memory, count * 4, count);
      this.moving = new Uint16Array(memory, count * 6, count);
      this.states = new Uint8Array(memory, count * 8, count);
      this.progress = new Uint8Array(memory, count * 9, count);
      this.holds = new Uint8Array(memory, count * 10, count);
    }
    this.movingCount = 0;
    resetFixtures(this.world);
  }

  /** What a fixture is now, by its number below `level.fixtureCount`. */
  kindOf(fixture: number): TileKind {
    return fixtureKind(this.world, fixture);
  }

  /** Folds the state of every door and movable wall into a hash. */
  hash(hash: number): number {
    return hashFixtures(this, this.world.level.fixtureCount, hash);
  }
}

/** The fixture that is so many cells from another, on the same storey; or −1. @kernel */
export function fixtureBeside(
  level: Level,
  fixture: number,
  dx: Cell,
  dy: Cell,
): number {
  const x = fixtureX(level, fixture) + dx;
  const cell = cellAt(level, x, fixtureY(level, fixture) + dy);
  const gap = nearestAtStart(level, cell, floorAtStart(level, fixture));
  const isBeside =
    (gap & CELL_FIXTURE) !== 0 && adjoinAtStart(level, gap, fixture);
  return isBeside ? gap & CELL_TILE : -1;
}

/** Whether anybody is in a fixture's gap. */
export function isFixtureOccupied(
  { level, floors }: World,
  fixture: number,
  isOccupied: IsOccupied,
): boolean {
  const x = fixtureX(level, fixture);
  return isOccupied(x, fixtureY(level, fixture), floors[fixture]);
}

/** A fixture's box as its level starts. */
export function restingBox(traits: number): number {
  const kind = traits & TRAIT_KIND;
  if (kind === TileKind.Door || kind === TileKind.Grate)
    return panelBox((traits & TRAIT_ALONG_Y) !== 0, 0);
  return kind === TileKind.Floor ? EMPTY_BOX : FULL_BOX;
}

/** @kernel */
export function resetFixtures(world: World): void {
  const { boxes, skins, states, progress, holds } = world.fixtures;
  for (let i = 0; i < world.level.fixtureCount; i++) {
    boxes[i] = restingBox(traitsOf(world, i));
    skins[i] = i;
    states[i] = FixtureState.Resting;
    progress[i] = 0;
    holds[i] = 0;
  }
}

/** @kernel */
export function hashFixtures(
  fixtures: Fixtures,
  count: number,
  hash: number,
): number {
  const { boxes, states, progress, holds } = fixtures;
  for (let i = 0; i < count; i++) {
    hash = mix(hash, boxes[i]);
    hash = mix(hash, (holds[i] << 16) | (states[i] << 8) | progress[i]);
  }
  return hash;
}
