/** Remembers how a column's open rows narrow with depth, in order to clip its sprites and grates. */
import type { Fixed, Pixel } from "../numbers/fixed.js";
import { idiv, max, min } from "../numbers/integer.js";
import { rowOf } from "../view/eye.js";
import {
  type Drop,
  MAX_SCALE,
  type Scale,
  type Scene,
  WindowField,
} from "../view/scene.js";

/** A first row, and in the high half the row after the last. */
export type Rows = number;

export function rowsOf(top: Pixel, bottom: Pixel): Rows {
  return top | (bottom << 16);
}

/** Notes a change of height, the floor and ceiling before it, and the rows that are open beyond it. */
export function addWindow(
  scene: Scene,
  scale: Scale,
  floor: Drop,
  ceiling: Drop,
  top: Pixel,
  bottom: Pixel,
): void {
  const { windows } = scene;
  const at = scene.windowCount * WindowField.Words;
  const rows = rowsOf(top, bottom);
  if (at > 0 && windows[at - WindowField.Words + WindowField.Rows] === rows) {
    return;
  }
  windows[at + WindowField.Depth] = idiv(scene.plane, scale);
  windows[at + WindowField.Floor] = floor;
  windows[at + WindowField.Ceiling] = ceiling;
  windows[at + WindowField.Rows] = rows;
  scene.windowCount++;
}

/** The part of `rows` in which something at a depth shows, in the column that was walked last. */
export function openRows(scene: Scene, rows: Rows, depth: Fixed): Rows {
  const { windows, horizon } = scene;
  const end = scene.windowCount * WindowField.Words;
  for (let at = 0; at < end; at += WindowField.Words) {
    if (depth > windows[at + WindowField.Depth]) {
      rows = windows[at + WindowField.Rows];
      continue;
    }
    const scale = min(idiv(scene.plane, depth || 1), MAX_SCALE);
    const floor = windows[at + WindowField.Floor];
    const ceiling = windows[at + WindowField.Ceiling];
    let top = rows & 0xffff;
    let bottom = rows >> 16;
    if (floor > 0) bottom = min(bottom, rowOf(horizon, floor, scale));
    if (ceiling < 0) top = max(top, rowOf(horizon, ceiling, scale));
    return top < bottom ? rowsOf(top, bottom) : 0;
  }
  return rows;
}
