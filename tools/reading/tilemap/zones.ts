/** A level's staircases and lifts: rectangles of cells, drawn as one or as a patch of equal tiles. */
import {
  BODY_HEIGHT,
  type Texture,
  type LevelPlan,
  type LiftPlan,
  STEP_X,
  STEP_Y,
  type StairsPlan,
  TileKind,
} from "../../../src/level/plan.js";
import {
  type Fixed,
  ONE,
  fromFixed,
  toFixed,
} from "../../../src/numbers/fixed.js";
import { TICKS_PER_SECOND } from "../../../src/app/app.js";
import type { Place, Warn } from "../../problem.js";
import type { Rectangle } from "./tile-map.js";
import type { Properties } from "./properties.js";

type Cells = Pick<LevelPlan, "width" | "height" | "cells" | "tiles">;

/** What a staircase says of itself. `completeStairs` finds the rest. */
export type DrawnStairs = Rectangle &
  Pick<StairsPlan, "to"> &
  Partial<StairsPlan>;

export function stairsOf(
  properties: Properties,
  area: Rectangle,
): DrawnStairs | undefined {
  const to = properties.length("to") ?? properties.length("floorTo");
  if (to === undefined) return undefined;
  return {
    ...area,
    from: properties.length("from"),
    to,
    toward: properties.get("toward"),
    headroom: properties.length("headroom"),
  };
}

export function liftOf(
  properties: Properties,
  area: Rectangle,
): LiftPlan | undefined {
  const floorTo = properties.length("floorTo") ?? properties.length("to");
  const ceilingTo = properties.length("ceilingTo");
  if ((floorTo ?? ceilingTo) === undefined) return undefined;
  const speed = properties.get("speed");
  return {
    ...area,
    floorTo,
    ceilingTo,
    speed: speed && toFixed(speed / TICKS_PER_SECOND),
    repeats: properties.get("repeats"),
  };
}

/** Worse than any difference of heights: the stairs would end at a wall. */
const DEAD_END = 64 * ONE;

/** Without a `toward`, stairs go the way in which their ends best meet the floors beyond them. */
export function completeStairs(drawn: DrawnStairs, map: Cells): StairsPlan {
  const { x, y, width, height, to } = drawn;
  const tileAt = (column: number, row: number) =>
    column >= 0 && column < map.width
      ? map.tiles[map.cells[row * map.width + column]]
      : undefined;
  const from = drawn.from ?? tileAt(x, y)?.floorHeight ?? 0;

  const gapBeyond = (side: number, step: Fixed) => {
    const left = STEP_X[side] > 0 ? x + width : x + STEP_X[side];
    const top = STEP_Y[side] > 0 ? y + height : y + STEP_Y[side];
    let least = DEAD_END;
    for (let i = 0; i < (side & 1 ? width : height); i++) {
      const tile = side & 1 ? tileAt(left + i, top) : tileAt(left, top + i);
      if (!tile || tile.kind === TileKind.Wall) continue;
      const usual = tile.kind === TileKind.Floor ? 0 : step;
      least = Math.min(least, Math.abs((tile.floorHeight ?? usual) - step));
    }
    return least;
  };
  const misfit = (side: number) => {
    const steps = side & 1 ? height : width;
    const rise = Math.abs(to - from) / Math.max(steps - 1, 1 / 2);
    return gapBeyond(side, to) + gapBeyond(side ^ 2, from) + rise;
  };
  const [best] = [0, 1, 2, 3].sort((a, b) => misfit(a) - misfit(b));
  return { ...drawn, from, toward: drawn.toward ?? best };
}

/** A ceiling is one tile high unless it is raised, which is easy to forget over stairs and lifts. */
export function warnOfLowCeiling(
  zone: DrawnStairs | LiftPlan,
  map: Cells,
  sky: Texture | undefined,
  place: Place,
  warn: Warn,
): void {
  const { x, y, width = 1, height = 1 } = zone;
  const isStairs = "to" in zone;
  if ((isStairs ? zone.headroom : zone.ceilingTo) !== undefined) return;
  const top = isStairs
    ? Math.max(zone.to, zone.from ?? zone.to)
    : zone.floorTo!;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const { ceiling, ceilingHeight = -Infinity } =
        map.tiles[map.cells[row * map.width + column]];
      if ((sky && ceiling === sky) || ceilingHeight - top >= BODY_HEIGHT)
        return;
    }
  }
  warn(
    place,
    `nobody can stand at the top of ${isStairs ? "these stairs" : "this lift"}: it needs a ceilingHeight of at least ${Math.ceil(fromFixed(top + BODY_HEIGHT) * 100) / 100}`,
  );
}

/** The box round some cells of a map that is `stride` wide. */
export function boxOf(cells: number[], stride: number): Rectangle {
  let [x, y, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    const [column, row] = [cell % stride, Math.floor(cell / stride)];
    [x, right] = [Math.min(x, column), Math.max(right, column + 1)];
    [y, bottom] = [Math.min(y, row), Math.max(bottom, row + 1)];
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** Cuts cells into rectangles. One `isWhole` if it touches no other. */
export function* rectanglesOf(cells: Iterable<number>, stride: number) {
  const left = new Set([...cells].sort((a, b) => a - b));
  for (const first of left) {
    const [x, y] = [first % stride, Math.floor(first / stride)];
    const has = (dx: number, dy: number) =>
      x + dx >= 0 && x + dx < stride && left.has(first + dy * stride + dx);
    const row: number[] = [];
    while (has(row.length, 0)) row.push(row.length);
    let height = 0;
    let isWhole = true;
    for (; row.every((dx) => has(dx, height)); height++) {
      for (const dx of row) left.delete(first + height * stride + dx);
      isWhole &&= !has(-1, height) && !has(row.length, height);
    }
    isWhole &&= !row.some((dx) => has(dx, height));
    yield { first, area: { x, y, width: row.length, height }, isWhole };
  }
}
