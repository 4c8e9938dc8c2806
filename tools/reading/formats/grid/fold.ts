/** Cuts a flat array into rows, where its lines are not its rows. */
import { MAX_LEVEL_SIDE } from "../../../../src/level/plan.js";
import type { Legend } from "../../tilemap/legend.js";
import type { Span } from "../../lines.js";
import { readSymbols } from "./symbols.js";

/** The share of a map's edge that must be wall for its width to be plain. */
const CLOSED = 0.95;

/**
 * The rows at the width that walls the map in, or else at the one that the program states.
 * Undefined if its lines will do.
 */
export function refold(
  lines: Span[][],
  constants: ReadonlyMap<string, string>,
  given: Legend,
): Span[][] | undefined {
  const isEven = lines.every((line) => line.length === lines[0].length);
  const { legend, closed, hasFloor } = readSymbols(lines, given);
  const hasRows = isEven && lines.length > 2;
  if (!hasFloor || (hasRows && closed >= CLOSED)) return undefined;

  const cells = lines.flat();
  const isWall = cells.map(({ text }) => legend.get(text)?.is !== "floor");
  const widths: number[] = [];
  for (let width = 3; width <= MAX_LEVEL_SIDE; width++) {
    const height = cells.length / width;
    if (height % 1 === 0 && height >= 3 && height <= MAX_LEVEL_SIDE)
      widths.push(width);
  }
  const closedAt = (width: number) => {
    const edge = [...isWall.slice(0, width), ...isWall.slice(-width)];
    for (let at = width; at < cells.length - width; at += width) {
      edge.push(isWall[at], isWall[at + width - 1]);
    }
    return edge.filter(Boolean).length / edge.length;
  };
  const stated = [...constants]
    .filter(([name]) => /(^w|width|col(umn)?s|(map|_)[wx]|size)$/i.test(name))
    .map(([, value]) => +value);
  const width =
    widths
      .filter((w) => closedAt(w) >= CLOSED)
      .sort((a, b) => closedAt(b) - closedAt(a))[0] ??
    (hasRows ? undefined : stated.find((w) => widths.includes(w)));
  if (!width) return undefined;
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width),
  );
}
