/**
 * Which gaps of a cell a source lights. Its masks have only a bit for each cell,
 * which stands for the gap that is level with it. Any gap that opens on a fully lit
 * one has half. This goes by the heights as they were built, so that the light which
 * is taken away is always what was added.
 */
import { type Gap, stackOnSide, stackWith } from "../level/gaps.js";
import { cellAt } from "../level/level.js";
import { STEP_X, STEP_Y } from "../level/plan.js";
import { adjoinAtStart, nearestAtStart } from "../level/start.js";
import type { Cell } from "../numbers/fixed.js";
import { max } from "../numbers/integer.js";
import { OUTLOOK_ROWS } from "../sight/outlook.js";
import { MASK_WORDS, type Sources } from "./sources.js";

/** `Half` has the low bit, as `shareOf` wants. */
export const Lighting = Object.freeze({ Full: 0, Half: 1, None: 2 });
export type Lighting = number;

/** One gap of one cell. */
export interface Spot {
  readonly x: Cell;
  readonly y: Cell;
  readonly gap: Gap;
}

export function lightingOf(
  sources: Sources,
  number: number,
  { x, y, gap }: Spot,
): Lighting {
  const { level } = sources.world;
  const isFull = hasBit(sources, number, OUTLOOK_ROWS, x, y);
  if (!isFull && !hasBit(sources, number, 0, x, y)) return Lighting.None;
  if (level.shapes.length === 0) return isFull ? Lighting.Full : Lighting.Half;

  const z = sources.list.at(number).shownZ;
  const cell = cellAt(level, x, y);
  const main = nearestAtStart(level, cell, z);
  if (isFull && gap === main) return Lighting.Full;
  const stack = stackWith(level, cell, gap);
  if (isFull && stack !== cell && adjoinAtStart(level, gap, main)) {
    return gap === nearestAtStart(level, stack, z)
      ? Lighting.Full
      : Lighting.Half;
  }
  for (let side = 0; side < 4; side++) {
    const nextX = x + STEP_X[side];
    const nextY = y + STEP_Y[side];
    if (!hasBit(sources, number, OUTLOOK_ROWS, nextX, nextY)) continue;
    const next = cellAt(level, nextX, nextY);
    const isOpen =
      stackOnSide(level, cell, side) === stack &&
      stackOnSide(level, next, side ^ 2) === next &&
      adjoinAtStart(level, gap, nearestAtStart(level, next, z));
    if (isOpen) return Lighting.Half;
  }
  return Lighting.None;
}

/** Whether a cell is in the mask of a source that starts at word `mask`. @inline */
function hasBit(
  sources: Sources,
  number: number,
  mask: number,
  x: Cell,
  y: Cell,
): boolean {
  const { shownX, shownY, shownRadius: radius } = sources.list.at(number);
  const column = x - shownX + radius;
  const row = y - shownY + radius;
  if ((column | row) < 0 || max(column, row) > radius * 2) return false;
  return (
    ((sources.masks[number * MASK_WORDS + mask + row] >> column) & 1) !== 0
  );
}
