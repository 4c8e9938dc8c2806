/** A level's staircases, ramps and lifts: rectangles of cells, drawn as one or as a patch of equal tiles. */
import {
  BODY_HEIGHT,
  type Texture,
  type LiftPlan,
  type OnStorey,
  STEP_X,
  STEP_Y,
  type StairsPlan,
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
import type { Cells } from "./cells.js";
import type { Zone } from "./vocabulary.js";
import type { Properties } from "./properties.js";

export const THIS_ZONE: Record<Zone, string> = {
  stairs: "these stairs",
  ramp: "this ramp",
  lift: "this lift",
};

/** What is on the ground needs no `z`. */
export function onStorey(z: Fixed): OnStorey {
  return z ? { z } : {};
}

function heightOf(
  properties: Properties,
  name: "from" | "to" | "floorTo" | "ceilingTo",
  base: Fixed,
) {
  const own = properties.length(name);
  return own === undefined ? undefined : base + own;
}

/** What a staircase says of itself. `completeStairs` finds the rest. */
export type DrawnStairs = Rectangle &
  Pick<StairsPlan, "to"> &
  Partial<StairsPlan>;

export function stairsOf(
  properties: Properties,
  area: Rectangle,
  base: Fixed,
): DrawnStairs | undefined {
  const to =
    heightOf(properties, "to", base) ?? heightOf(properties, "floorTo", base);
  if (to === undefined) return undefined;
  return {
    ...area,
    from: heightOf(properties, "from", base),
    to,
    toward: properties.get("toward"),
    headroom: properties.length("headroom"),
  };
}

export function liftOf(
  properties: Properties,
  area: Rectangle,
  base: Fixed,
): LiftPlan | undefined {
  const floorTo =
    heightOf(properties, "floorTo", base) ?? heightOf(properties, "to", base);
  const ceilingTo = heightOf(properties, "ceilingTo", base);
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
export function completeStairs(drawn: DrawnStairs, cells: Cells): StairsPlan {
  const { x, y, width, height, to, z = 0 } = drawn;
  const from = drawn.from ?? z + (cells.tileAt(x, y, z)?.floorHeight ?? 0);

  const gapBeyond = (side: number, step: Fixed) => {
    const left = STEP_X[side] > 0 ? x + width : x + STEP_X[side];
    const top = STEP_Y[side] > 0 ? y + height : y + STEP_Y[side];
    let least = DEAD_END;
    for (let i = 0; i < (side & 1 ? width : height); i++) {
      const [column, row] = side & 1 ? [left + i, top] : [left, top + i];
      for (const floor of cells.floorsAt(column, row)) {
        least = Math.min(least, Math.abs((floor ?? step) - step));
      }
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

/** A ceiling is one tile high unless it is raised, which is easy to forget over stairs and lifts.  */
export function warnOfLowCeiling(
  zone: DrawnStairs | LiftPlan,
  [kind, place]: [Zone, Place],
  cells: Cells,
  sky: Texture | undefined,
  warn: Warn,
): void {
  const { x, y, width = 1, height = 1, z = 0 } = zone;
  const isStairs = "to" in zone;
  const top = isStairs ? Math.max(zone.to, zone.from ?? zone.to) : zone.floorTo;
  const isRaised = (isStairs ? zone.headroom : zone.ceilingTo) !== undefined;
  // The engine opens a stairwell to a storey.
  if (top === undefined || isRaised || cells.hasLanding(z, top)) return;
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const tile = cells.tileAt(column, row, z)!;
      const { ceiling, ceilingHeight = z ? Infinity : -Infinity } = tile;
      if ((sky && ceiling === sky) || z + ceilingHeight - top >= BODY_HEIGHT)
        return;
    }
  }
  warn(
    place,
    `nobody can stand at the top of ${THIS_ZONE[kind]}: it needs a ceilingHeight of at least ${Math.ceil(fromFixed(top - z + BODY_HEIGHT) * 100) / 100}`,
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
