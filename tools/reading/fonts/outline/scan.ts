/** Fills an outline with whole pixels. */
import type { Shape } from "../../../../src/text/font.js";
import {
  AXES,
  type Axis,
  type Contours,
  extentOf,
  sidesOf,
} from "./contours.js";

/** So that an edge through the very middle of a pixel falls the same way everywhere. */
const MIDDLE = 0.5 + 1e-6;

/** A stroke that is thinner than this, in pixels, is a sliver where two contours nearly meet. */
const THINNEST = 0.2;

/** A pixel is ink if its middle is inside. A stroke that passes between two middles takes the nearer. */
export function scan(contours: Contours): Pick<Shape, "rows" | "left" | "top"> {
  if (contours.length === 0) return { rows: [], left: 0, top: 0 };
  const [[left, width], [top, height]] = AXES.map((axis) => {
    const [low, high] = extentOf(contours, axis);
    return [Math.floor(low), Math.floor(high) + 1 - Math.floor(low)];
  });
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  const thin: [x: number, y: number, axis: Axis, other: number][] = [];

  for (const axis of AXES) {
    const [first, count] = axis === 0 ? [top, height] : [left, width];
    for (const [i, spans] of spansOf(contours, axis, first, count).entries()) {
      for (const [from, to] of spans) {
        const start = Math.ceil(from - MIDDLE);
        const end = Math.ceil(to - MIDDLE);
        if (axis === 0) rows[i].fill("#", start - left, end - left);
        if (start < end || to - from < THINNEST) continue;
        const nearer = Math.floor((from + to) / 2);
        const other = nearer === start ? -1 : 1;
        if (axis === 0) thin.push([nearer - left, i, axis, other]);
        else thin.push([i, nearer - top, axis, other]);
      }
    }
  }
  for (const [x, y, axis, other] of thin) {
    const beside = axis === 0 ? rows[y][x + other] : rows[y + other]?.[x];
    if (beside !== "#") rows[y][x] = "#";
  }
  return { rows: rows.map((row) => row.join("")), left, top };
}

/** For each line of pixels that runs along an axis, the stretches of it that the outline winds round. */
function spansOf(contours: Contours, axis: Axis, first: number, count: number) {
  const crossings = Array.from(
    { length: count },
    () => [] as { at: number; turn: number }[],
  );
  for (const [a, b] of contours.flatMap(sidesOf)) {
    const [from, to] = [a[1 - axis], b[1 - axis]];
    const start = Math.ceil(Math.min(from, to) - MIDDLE);
    for (let line = start; line + MIDDLE < Math.max(from, to); line++) {
      const share = (line + MIDDLE - from) / (to - from);
      const at = a[axis] + (b[axis] - a[axis]) * share;
      crossings[line - first].push({ at, turn: Math.sign(to - from) });
    }
  }
  return crossings.map((line) => {
    const spans: [from: number, to: number][] = [];
    let winding = 0;
    for (const { at, turn } of line.sort((a, b) => a.at - b.at)) {
      if (winding === 0) spans.push([at, at]);
      winding += turn;
      spans.at(-1)![1] = at;
    }
    return spans;
  });
}
