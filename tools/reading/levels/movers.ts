/** What a level's lifts and named areas add to where a player can go. */
import { liftOfNode } from "../../../src/actors/passage.js";
import { floorOfNode } from "../../../src/actors/places.js";
import { AreaCursor, nextGap, startArea } from "../../../src/level/areas.js";
import { type Gap, gapAbove, isGap } from "../../../src/level/gaps.js";
import { CELL_TILE, LiftField } from "../../../src/level/layout.js";
import type { Level } from "../../../src/level/level.js";
import { type Node, gapOfNode } from "../../../src/level/nodes.js";
import { type LevelObject, ObjectKind } from "../../../src/level/objects.js";
import { MAX_STEP } from "../../../src/level/plan.js";
import type { Fixed } from "../../../src/numbers/fixed.js";
import { NO_ROOF, openRoofOf, roofOf } from "../../../src/world/cells.js";
import { liftField } from "../../../src/world/lifts.js";
import type { World } from "../../../src/world/world.js";
import type { Edge } from "./neighbours.js";

/** An area that a game may move, and the least floor and the greatest roof that the storeys round it leave one of its gaps. */
interface Leeway {
  area: LevelObject;
  lowest: Fixed;
  highest: Fixed;
}

export class Movers {
  private readonly world: World;
  /** The tiles of each lift. */
  private readonly lifts: number[][] = [];
  private readonly repeaters: number[] = [];
  private readonly leeways = new Map<Gap, Leeway>();

  /** An area that has several heights is taken to be a mere place on the map, since a move would flatten it. */
  constructor(world: World) {
    const { level, floors, ceilings } = (this.world = world);
    for (let index = 0; index < world.areaCount; index++) {
      const area = level.object(index);
      const gaps = gapsOf(level, index);
      const tiles = [...gaps.keys()].map((gap) => gap & CELL_TILE);
      if (area.kind === ObjectKind.Lift) {
        this.lifts.push(tiles);
        if (liftField(level, index, LiftField.Repeats))
          this.repeaters.push(index);
        continue;
      }
      const isEven = [floors, ceilings].every((heights) =>
        tiles.every((tile) => heights[tile] === heights[tiles[0]]),
      );
      for (const [gap, stack] of isEven ? gaps : []) {
        this.leeways.set(gap, { area, ...limitsOf(world, stack, gap) });
      }
    }
  }

  /** An area by whose moving a body of some height could take a step, if there is one. */
  areaThatOpens({ from, to }: Edge, height: Fixed): LevelObject | undefined {
    const { world } = this;
    const [near, far] = [from, to].map((node) => {
      const gap = gapOfNode(world.level, node);
      const lowest = floorOfNode(world, node);
      const still = {
        area: undefined,
        lowest,
        highest: openRoofOf(world, gap),
      };
      return this.leeways.get(gap) ?? still;
    });
    const top = near.area ? near.highest - height : near.lowest;
    const isStep =
      far.lowest - top <= MAX_STEP &&
      Math.max(near.lowest, far.lowest) + height <=
        Math.min(near.highest, far.highest);
    return isStep ? (far.area ?? near.area) : undefined;
  }

  /**
   * Whether something `holds` for a player in a node, with the lifts at either end: the
   * one that they are on, and those that come and go by themselves.
   */
  some(node: Node, holds: () => boolean): boolean {
    const own = liftOfNode(this.world, node);
    const sets = [this.repeaters, own < 0 ? [] : [own]];
    if (own >= 0 && this.repeaters.length > 0) sets.push(sets.flat());
    return (
      holds() ||
      sets.some((lifts) => lifts.length > 0 && this.atFarEnds(lifts, holds))
    );
  }

  private atFarEnds(lifts: number[], holds: () => boolean): boolean {
    const { level, floors, ceilings } = this.world;
    const moved: [Int32Array, number, Fixed][] = [];
    for (const lift of lifts) {
      for (const part of [LiftField.Floor, LiftField.Ceiling]) {
        const heights = part === LiftField.Floor ? floors : ceilings;
        const far = liftField(level, lift, part + 1);
        if (far === liftField(level, lift, part)) continue;
        for (const tile of this.lifts[lift]) {
          moved.push([heights, tile, heights[tile]]);
          heights[tile] = far;
        }
      }
    }
    const result = holds();
    for (const [heights, tile, was] of moved.reverse()) heights[tile] = was;
    return result;
  }
}

/** Each gap of an area, and the lowest of its stack. */
function gapsOf(level: Level, area: number): Map<Gap, Gap> {
  const gaps = new Map<Gap, Gap>();
  const cursor = new AreaCursor();
  for (startArea(cursor, level, area); nextGap(cursor, level);) {
    if (isGap(cursor.gap)) gaps.set(cursor.gap, cursor.stack);
  }
  return gaps;
}

function limitsOf(world: World, stack: Gap, gap: Gap) {
  const { level, floors } = world;
  let lowest = -NO_ROOF;
  for (let below = stack; below !== gap; below = gapAbove(level, below)) {
    lowest = roofOf(world, below);
  }
  const above = gapAbove(level, gap);
  return {
    lowest,
    highest: isGap(above) ? floors[above & CELL_TILE] : NO_ROOF,
  };
}
