/** A level in a real `World`, which can be put in any state that a player might bring it to. */
import {
  columnOf,
  floorOfNode,
  middleX,
  middleY,
  rowOf,
} from "../../../src/actors/places.js";
import { fixtureX, fixtureY } from "../../../src/level/corners.js";
import { isGap } from "../../../src/level/gaps.js";
import { CELL_FIXTURE, CELL_TILE } from "../../../src/level/layout.js";
import { type Level, cellAt } from "../../../src/level/level.js";
import { type Node, nextGapOfCell } from "../../../src/level/nodes.js";
import {
  MAX_KEY,
  PUSH_REACH,
  Role,
  STEP_X,
  STEP_Y,
  type Side,
  TileKind,
} from "../../../src/level/plan.js";
import { QUARTER_TURN } from "../../../src/numbers/angle.js";
import type { Cell } from "../../../src/numbers/fixed.js";
import { Things } from "../../../src/things/things.js";
import { BOX_SIZE } from "../../../src/world/box.js";
import { FixtureState, fixtureKind, keyIn } from "../../../src/world/cells.js";
import { poseDoor } from "../../../src/world/doors.js";
import { Player } from "../../../src/world/player.js";
import { tickFixtures } from "../../../src/world/tick.js";
import { clearWall } from "../../../src/world/walls.js";
import { World } from "../../../src/world/world.js";

/** The box, state and skin of each fixture that a push or a blow has changed. */
export type Walls = ReadonlyMap<number, readonly number[]>;

/** A key or an exit. */
export interface Prize {
  /** Its number in the level, and in the rehearsal's things. */
  index: number;
  id: number;
  /** The set of keys that it gives. */
  keys: number;
}

export function setOfKey(key: number): number {
  return key >= 1 && key <= MAX_KEY ? 1 << (key - 1) : 0;
}

export class Rehearsal {
  readonly world: World;
  readonly player: Player;
  readonly things: Things;
  readonly prizes: Prize[] = [];
  private readonly lockedDoors: number[] = [];
  private readonly atFirst: (readonly number[])[] = [];
  private keys = 0;
  private walls: Walls = new Map();

  /** Every door that needs no key is open. So is every weak wall, unless a push wall could slide there. */
  constructor(level: Level) {
    const world = (this.world = new World(level));
    world.hasHeights ||= world.areaCount > 0;
    this.player = new Player(world);
    this.things = new Things(world, this.player);
    for (let index = 0; index < level.thingCount; index++) {
      const thing = level.thing(index);
      if (thing.role === Role.Prop) continue;
      const id = this.things.add(thing, thing.x, thing.y);
      const keys = thing.role === Role.Key ? setOfKey(thing.value) : 0;
      if (thing.role !== Role.Obstacle) this.prizes.push({ index, id, keys });
    }
    const inLine = new Set<number>();
    const fixtures = Array.from({ length: level.fixtureCount }, (_, i) => i);
    const ofKind = (kind: TileKind) =>
      fixtures.filter((fixture) => fixtureKind(world, fixture) === kind);
    for (const wall of ofKind(TileKind.PushWall)) {
      const [x, y] = [fixtureX(level, wall), fixtureY(level, wall)];
      for (let side = 0; side < 4; side++)
        for (const next of this.fixturesAhead(x, y, side)) inLine.add(next);
    }
    for (const wall of ofKind(TileKind.WeakWall)) {
      if (!inLine.has(wall)) clearWall(world, wall);
    }
    for (const door of ofKind(TileKind.Door)) {
      if (keyIn(world, door)) this.lockedDoors.push(door);
      else this.poseDoor(door, true);
    }
    this.atFirst = fixtures.map((fixture) => this.read(fixture));
  }

  /** Takes some keys, opens their doors, and moves some walls. All else is as it was at first. */
  setUp(keys: number, walls: Walls): void {
    if (walls !== this.walls) {
      for (const at of this.walls.keys()) this.write(at, this.atFirst[at]);
      for (const [at, values] of walls) this.write(at, values);
      this.walls = walls;
    }
    if (keys === this.keys) return;
    this.keys = keys;
    for (const door of this.lockedDoors) {
      this.poseDoor(door, (setOfKey(keyIn(this.world, door)) & keys) !== 0);
    }
    // No wall slides over a key while that is there.
    for (const prize of this.prizes) {
      if (prize.keys === 0) continue;
      const role = prize.keys & keys ? Role.Prop : Role.Key;
      this.things.records.at(prize.id).role = role;
    }
  }

  /** Stands the player in the middle of a node. */
  stand(node: Node): Player {
    const { world, player } = this;
    player.x = middleX(world.level, node, player.radius);
    player.y = middleY(world.level, node, player.radius);
    player.z = floorOfNode(world, node);
    player.zSpeed = 0;
    return player;
  }

  /** Pushes or breaks the wall in a node, from the one beside it. Gives the walls as they then are, unless nothing came of it. */
  shift(from: Node, side: Side, wall: Node): Walls | undefined {
    const { world, things } = this;
    const { level } = world;
    const [x, y] = [columnOf(level, wall), rowOf(level, wall)];
    const line = this.fixturesAhead(x, y, side);
    const before = line.map((fixture) => `${this.read(fixture)}`);
    const player = this.stand(from);
    player.angle = side * QUARTER_TURN;
    if (!world.breakWall(x, y, floorOfNode(world, wall))) world.use(player);
    while (world.fixtures.movingCount > 0) {
      tickFixtures(world, (x, y, z) => things.holds(x, y, z));
    }
    const changed = line.filter((at, i) => `${this.read(at)}` !== before[i]);
    if (changed.length === 0) return undefined;
    const walls = new Map(this.walls);
    for (const at of changed) walls.set(at, this.read(at));
    return (this.walls = walls);
  }

  /** The fixtures in a cell, and in those to which a wall could slide from it toward a side. */
  private fixturesAhead(x: Cell, y: Cell, side: Side): number[] {
    const { level } = this.world;
    const found = [];
    for (let n = 0; n <= PUSH_REACH; n++) {
      const word = cellAt(level, x + STEP_X[side] * n, y + STEP_Y[side] * n);
      for (let gap = word; isGap(gap); gap = nextGapOfCell(level, word, gap)) {
        const fixture = gap & CELL_TILE;
        const isDoor = () => fixtureKind(this.world, fixture) === TileKind.Door;
        if (gap & CELL_FIXTURE && !isDoor()) found.push(fixture);
      }
    }
    return found;
  }

  private poseDoor(door: number, isOpen: boolean): void {
    const state = isOpen ? FixtureState.Open : FixtureState.Resting;
    poseDoor(this.world, door, state, isOpen ? BOX_SIZE : 0);
  }

  private read(fixture: number): number[] {
    const { boxes, states, skins } = this.world.fixtures;
    return [boxes[fixture], states[fixture], skins[fixture]];
  }

  private write(fixture: number, values: readonly number[]): void {
    const { boxes, states, skins } = this.world.fixtures;
    [boxes[fixture], states[fixture], skins[fixture]] = values;
  }
}
