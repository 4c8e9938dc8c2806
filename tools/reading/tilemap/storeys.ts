/** Sorts a map's layers into storeys, and makes room for the upper ones. docs/levels.md gives the rules. */

import {
  BODY_HEIGHT,
  MAX_HEIGHT,
  MAX_STOREYS,
} from "../../../src/level/plan.js";
import { type Fixed, ONE, fromFixed } from "../../../src/numbers/fixed.js";
import { quote } from "../lines.js";
import { Problem } from "../../problem.js";
import type { CellGrid } from "./cell-grid.js";
import type { Mapping } from "./mapping.js";
import { lengthOf } from "./properties.js";
import { type Resolver, isCalled, lineOf } from "./resolver.js";
import type { Layer, TileMap } from "./tile-map.js";
import { heightInName } from "./vocabulary.js";

export interface StoreyLayers {
  /** 0 for the ground. */
  height: Fixed;
  thickness?: Fixed;
  layers: Layer[];
}

/** The ground, and then each upper storey. A layer's own height comes before its group's. */
export function sortByStorey(
  map: TileMap,
  mapping: Mapping,
  resolver: Resolver,
): StoreyLayers[] {
  const settingsOf = (layer: Layer) => {
    const [, told] =
      Object.entries(mapping.storeys ?? {}).find(([name]) =>
        isCalled(layer, name),
      ) ?? [];
    const own = resolver.ofLayer(layer);
    return {
      height: told?.height ?? own.get("storey") ?? heightInName(layer.name),
      thickness: () => told?.thickness ?? own.get("thickness"),
    };
  };
  const storeys = new Map<Fixed, StoreyLayers>([
    [0, { height: 0, layers: [] }],
  ]);
  for (const layer of map.layers) {
    const line = lineOf(layer).map(settingsOf);
    const tiles = line.find(({ height }) => height !== undefined)?.height ?? 0;
    if (tiles > fromFixed(MAX_HEIGHT - ONE)) {
      throw new Problem(
        layer.place,
        `${quote(layer.path)} is a storey at a height of ${tiles} tiles; the limit is ${fromFixed(MAX_HEIGHT - ONE)}`,
      );
    }
    const height = lengthOf(tiles);
    const storey = storeys.get(height) ?? { height, layers: [] };
    if (storeys.set(height, storey).size > 1 + MAX_STOREYS) {
      throw new Problem(
        layer.place,
        `the map has more than ${MAX_STOREYS} storeys above the ground`,
      );
    }
    storey.layers.push(layer);
    const thickness =
      height && line.map((one) => one.thickness()).find(Boolean);
    if (thickness) storey.thickness = lengthOf(thickness);
  }
  return [...storeys.values()].sort((a, b) => a.height - b.height);
}

export interface LaidStorey {
  height: Fixed;
  thickness?: Fixed;
  grid: CellGrid;
}

/**
 * If the level's ceiling is too low for its upper storeys, the rooms that they
 * stand in grow to a tile above the highest, as far as their doors.
 */
export function makeRoom(
  ground: CellGrid,
  upper: LaidStorey[],
  usual: Fixed,
): void {
  const highest = upper.at(-1)?.height ?? -Infinity;
  if (usual >= highest + BODY_HEIGHT) return;
  const { ceiling, ceilingHeight, isZone, solid } = ground.parts;
  const isRoom = (i: number) =>
    i >= 0 && (ground.isOpen(i) || solid![i]!.diagonal !== undefined);
  const isUnder = (i: number) =>
    upper.some(({ grid }) => grid.isUsed(i) && grid.isOpen(i));
  const rooms = new Set<number>();
  for (let i = 0; i < ground.size; i++) {
    const isWayUp = isZone?.[i] && ground.neighboursOf(i).some(isUnder);
    if (isRoom(i) && (isWayUp || isUnder(i))) rooms.add(i);
  }
  for (const i of rooms) {
    if (ceilingHeight?.[i] !== undefined) continue;
    ground.set(i, "ceilingHeight", highest + ONE);
    for (const next of ground.neighboursOf(i)) {
      if (isRoom(next) && ceiling?.[next]?.() === ceiling?.[i]?.())
        rooms.add(next);
    }
  }
}
