/**
 * Moves a smooth outline onto the pixel grid. Without this, and with no grey to hide
 * it, one leg of an "n" may be twice as thick as the other. Lengths are in pixels.
 */
import {
  AXES,
  type Axis,
  type Contours,
  extentOf,
  moved,
  sidesOf,
} from "./contours.js";

/** What is at `from` goes to `to`. What lies between two anchors is stretched. */
interface Anchor {
  from: number;
  to: number;
}

/** A stretch of outline that is nearly square to an axis. It lies `at` a place on that, and runs from `start` to `end` on the other. */
interface Edge {
  at: number;
  start: number;
  end: number;
  /** The ink is on its greater side. */
  opens: boolean;
}

const STEEPEST_EDGE = 1 / 7;

/** As shares of the font's size: how far a round letter stands out past a flat one, and the thickest stroke. */
const OVERSHOOT = 0.03;
const THICKEST_STEM = 0.3;

/** No letter has so many. More are the grain of a rough outline, which has nothing to line up. */
const MOST_EDGES = 200;

/** A stem this near to the font's usual one, as a share of that, is drawn as thick. */
const ALIKE = 0.2;

/** What all of a font's letters keep to. For each axis there are lines, and the usual width of a stem. */
interface Hints {
  size: number;
  lines: readonly Anchor[][];
  stems: readonly number[];
}

export function hintsOf(letters: Map<string, Contours>, size: number): Hints {
  // The line that letters stand on, and the tops of small letters and of capitals. Small ones gain by rounding up.
  const lines = [{ from: 0, to: 0 }];
  for (const [letter, bias] of [
    ["z", 0.2],
    ["H", 0],
  ] as const) {
    const [from] = extentOf(letters.get(letter) ?? [], 1);
    const to = Math.round(from - bias);
    if (from < lines.at(-1)!.from - 0.5 && to <= lines.at(-1)!.to) {
      lines.push({ from, to });
    }
  }
  const stems = AXES.map((axis) => {
    const widths = [...letters.values()]
      .flatMap((letter) => stemsOf(edgesOf(letter, axis), size).slice(0, 1))
      .map(({ low, high }) => high - low)
      .sort((a, b) => a - b);
    return widths[widths.length >> 2] ?? 0;
  });
  return { size, lines: [[], lines], stems };
}

export function hint(contours: Contours, hints: Hints): Contours {
  const [across, down] = AXES.map((axis) => anchorsOf(contours, axis, hints));
  return moved(contours, ([x, y]) => [warp(across, x), warp(down, y)]);
}

/** Each stem, the longest first, takes a whole number of pixels, as near to its place as the others let it. */
function anchorsOf(
  contours: Contours,
  axis: Axis,
  { size, lines, stems }: Hints,
): Anchor[] {
  const anchors = [...lines[axis]];
  const near = (at: number) =>
    anchors.find(({ from }) => Math.abs(from - at) <= size * OVERSHOOT);
  const keepsOrder = (one: Anchor) =>
    anchors.every(({ from, to }) =>
      Math.abs(one.from - from) < 0.5
        ? (one.from - from) * (one.to - to) >= 0
        : (one.from - from) * (one.to - to) > 0,
    );

  for (const { low, high } of stemsOf(edgesOf(contours, axis), size)) {
    const isUsual = Math.abs(high - low - stems[axis]) <= stems[axis] * ALIKE;
    const width = Math.max(1, Math.round(isUsual ? stems[axis] : high - low));
    const [first, last] = [near(low), near(high)];
    const ideal = (low + high - width) / 2;
    const start = first?.to ?? (last && last.to - width);
    const nearest = Math.round(ideal);
    const starts =
      start === undefined
        ? [nearest, nearest + (nearest > ideal ? -1 : 1)]
        : [start];
    const placed = starts
      .map((to) => [
        { from: low, to },
        { from: high, to: last?.to ?? to + width },
      ])
      .find(([a, b]) => a.to < b.to && keepsOrder(a) && keepsOrder(b));
    anchors.push(...(placed ?? []));
  }
  return anchors.sort((a, b) => a.from - b.from);
}

/** A stem is the ink between an edge and the nearest that faces it. */
function stemsOf(edges: Edge[], size: number) {
  if (edges.length > MOST_EDGES) return [];
  edges.sort((a, b) => a.at - b.at);
  const shared = (a: Edge, b: Edge) =>
    Math.min(a.end, b.end) - Math.max(a.start, b.start);
  return edges
    .flatMap((low) => {
      const high = edges.find(
        (one) => !one.opens && one.at > low.at && shared(low, one) > 0,
      );
      return low.opens && high && high.at - low.at <= size * THICKEST_STEM
        ? [{ low: low.at, high: high.at, length: shared(low, high) }]
        : [];
    })
    .sort((a, b) => b.length - a.length);
}

function edgesOf(contours: Contours, axis: Axis): Edge[] {
  const other = 1 - axis;
  // TrueType runs round its ink one way, and PostScript the other.
  const area = contours
    .flatMap(sidesOf)
    .reduce((sum, [a, b]) => sum + a[axis] * b[other] - b[axis] * a[other], 0);
  const edges: Edge[] = [];
  for (const contour of contours) {
    let edge: Edge | undefined;
    for (const [a, b] of sidesOf(contour)) {
      const run = b[other] - a[other];
      const length = Math.abs(run);
      if (Math.abs(b[axis] - a[axis]) > length * STEEPEST_EDGE) {
        edge = undefined;
      } else if (length > 0) {
        const opens = run * area < 0;
        if (edge?.opens !== opens) {
          edge = { at: 0, start: a[other], end: a[other], opens };
          edges.push(edge);
        }
        const before = edge.end - edge.start;
        const at = (a[axis] + b[axis]) / 2;
        edge.at = (edge.at * before + at * length) / (before + length);
        edge.start = Math.min(edge.start, b[other]);
        edge.end = Math.max(edge.end, b[other]);
      }
    }
  }
  return edges;
}

function warp(anchors: readonly Anchor[], at: number): number {
  const next = anchors.findIndex(({ from }) => from > at);
  if (next <= 0) {
    const { from, to } = anchors.at(next) ?? { from: 0, to: 0 };
    return at + to - from;
  }
  const [a, b] = [anchors[next - 1], anchors[next]];
  return a.to + ((at - a.from) * (b.to - a.to)) / (b.from - a.from);
}
