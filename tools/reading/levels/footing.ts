/** Finds where a level's heights let a player walk. A drop is one-way, so a key counts only for what lies beyond it. */
import { LiftField, ObjectField } from "../../../src/level/layout.js";
import { type Level, tileAt } from "../../../src/level/level.js";
import {
  type LevelObject,
  ObjectKind,
  objectField,
} from "../../../src/level/objects.js";
import {
  BODY_HEIGHT,
  MAX_HEIGHT,
  MAX_KEY,
  Role,
  STEP_X,
  STEP_Y,
  TileKind,
} from "../../../src/level/plan.js";
import { type Cell, cellOf } from "../../../src/numbers/fixed.js";
import { clamp } from "../../../src/numbers/integer.js";
import { openRoofOf } from "../../../src/world/cells.js";
import { isStep } from "../../../src/world/steps.js";
import { World } from "../../../src/world/world.js";

/** Push walls and weak walls count as open. Nobody jumps. */
export function findFooting(level: Level): (x: Cell, y: Cell) => boolean {
  const world = new World(level);
  if (!world.hasHeights) return () => true;
  const steps = STEP_X.map((dx, side) => dx + STEP_Y[side] * level.stride);
  const { exits, locks } = waysOf(world);
  const keysIn = new Uint8Array(level.cells.length);
  for (let i = 0; i < level.thingCount; i++) {
    const { role, x, y, value } = level.thing(i);
    if (role !== Role.Key || value < 1 || value > MAX_KEY) continue;
    keysIn[level.indexOf(cellOf(x), cellOf(y))] |= 1 << (value - 1);
  }

  // One flood for each set of keys, from wherever that set can first be held.
  const starts = Array.from({ length: 1 << MAX_KEY }, (): number[] => []);
  const floodOf = new Int16Array(level.cells.length).fill(-1);
  starts[0].push(level.indexOf(cellOf(level.spawn.x), cellOf(level.spawn.y)));
  starts.forEach((stack, keys) => {
    for (let cell; (cell = stack.pop()) !== undefined;) {
      if (floodOf[cell] === keys || locks[cell] & ~keys) continue;
      floodOf[cell] = keys;
      if (keysIn[cell] & ~keys) {
        starts[keys | keysIn[cell]].push(cell);
        continue;
      }
      for (let side = 0; side < 4; side++) {
        if (exits[cell] & (1 << side)) stack.push(cell + steps[side]);
      }
    }
  });
  return (x, y) => floodOf[level.indexOf(x, y)] >= 0;
}

/** For each cell, the set of sides by which it can be left, and the key that it needs, as a set. */
function waysOf(world: World) {
  const { level } = world;
  const { lowest, highest, roofs } = rangesOf(world);
  const exits = new Uint8Array(level.cells.length);
  const locks = new Uint8Array(level.cells.length);
  for (let y = 0; y < level.height; y++) {
    for (let x = 0; x < level.width; x++) {
      const cell = level.indexOf(x, y);
      const from = tileAt(level, x, y);
      const key = level.kindAt(x, y) === TileKind.Door ? level.keyAt(x, y) : 0;
      locks[cell] = key && 1 << (key - 1);
      for (let side = 0; side < 4; side++) {
        const [toX, toY] = [x + STEP_X[side], y + STEP_Y[side]];
        const kind = level.kindAt(toX, toY);
        if (kind === TileKind.Wall || kind === TileKind.Grate) continue;
        // The next floor is as low as it goes, and this one as near to that as it goes.
        const to = tileAt(level, toX, toY);
        const floor = clamp(lowest[to], lowest[from], highest[from]);
        const roof = Math.min(roofs[from], roofs[to]);
        if (isStep({ z: floor, height: BODY_HEIGHT, roof }, lowest[to], roof)) {
          exits[cell] |= 1 << side;
        }
      }
    }
  }
  return { exits, locks };
}

/**
 * How low and how high each tile's floor can be, and how high its roof. A game may
 * move a named area anywhere; but one that has several heights is taken to be a
 * mere place on the map, since a move would flatten it.
 */
function rangesOf(world: World) {
  const { level } = world;
  const lowest = world.floors.slice();
  const highest = world.floors.slice();
  const roofs = world.ceilings.map((_, tile) => openRoofOf(world, tile));
  for (let i = 0; i < world.areaCount; i++) {
    const area = level.object(i);
    const { kind } = area;
    const tiles = openTilesOf(area);
    const isEven = [world.floors, world.ceilings].every((heights) =>
      tiles.every((tile) => heights[tile] === heights[tiles[0]]),
    );
    const details = objectField(level.objects, i, ObjectField.Details);
    const endsOf = (part: number) => {
      if (kind === ObjectKind.Lift) {
        return level.objects.subarray(details + part, details + part + 2);
      }
      return isEven ? [-MAX_HEIGHT, MAX_HEIGHT] : [];
    };
    const floors = endsOf(LiftField.Floor);
    const ceilings = endsOf(LiftField.Ceiling);
    for (const tile of tiles) {
      lowest[tile] = Math.min(lowest[tile], ...floors);
      highest[tile] = Math.max(highest[tile], ...floors);
      roofs[tile] = Math.max(roofs[tile], ...ceilings);
    }
  }
  return { lowest, highest, roofs };
}

/** The tiles of an area's cells, but for its walls. */
function openTilesOf(area: LevelObject): number[] {
  const { level, cellX, cellY, width, height } = area;
  const tiles = new Set<number>();
  for (let y = cellY; y < cellY + height; y++) {
    for (let x = cellX; x < cellX + width; x++) {
      if (level.kindAt(x, y) !== TileKind.Wall) tiles.add(tileAt(level, x, y));
    }
  }
  return [...tiles];
}
