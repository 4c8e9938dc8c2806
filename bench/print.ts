/** Results as text for a terminal. */
import { type Cost, addCost } from "../tools/running/rig/rig.js";
import { type Row, timesOurs } from "./rows.js";

export function grouped(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

/** The first `textColumns` are aligned left, and the rest right. */
function aligned(lines: string[][], textColumns: number): string {
  const widths = lines[0].map((_, i) =>
    Math.max(...lines.map((line) => line[i].length)),
  );
  const pad = (cell: string, i: number) =>
    i < textColumns ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return lines.map((line) => line.map(pad).join("  ").trimEnd()).join("\n");
}

export function formatRows(rows: Row[]): string {
  const note = (row: Row) => {
    if (row.instructionsPerPixel) {
      return `${row.instructionsPerPixel.toFixed(2)} a pixel`;
    }
    const times = timesOurs(rows, row);
    return times ? `${times.toFixed(2)}× ours` : "";
  };
  const lines = rows.map((row, i) => [
    row.case === rows[i - 1]?.case ? "" : row.case,
    row.variant,
    grouped(row.meanInstructions),
    grouped(row.p99Instructions),
    grouped(row.worstInstructions),
    grouped(row.floatOps),
    grouped(row.bytesAllocated),
    note(row),
  ]);
  const head = ["case", "variant", "mean", "99th", "worst", "floats", "bytes"];
  return aligned([[...head, ""], ...lines], 2);
}

const DEAREST_FILES = 12;
const DEAREST_LINES = 30;

/** The dearest files and lines of one row, and every line that makes a double or allocates. */
export function formatProfile(row: Row, costs: Map<string, Cost>): string {
  const files = new Map<string, Cost>();
  for (const [place, cost] of costs) addCost(files, place.split(":")[0], cost);
  const dearest = (places: Map<string, Cost>, count: number) =>
    [...places]
      .sort(([, a], [, b]) => b.instructions - a.instructions)
      .filter(([, cost], rank) => rank < count || cost.floatOps || cost.bytes)
      .map(([place, cost]) => [
        place,
        grouped(cost.instructions / row.samples),
        grouped(cost.floatOps),
        grouped(cost.bytes),
      ]);
  const title = `${row.case} ${row.variant}`;
  return aligned(
    [
      [title, "mean instructions", "all floats", "all bytes"],
      ...dearest(files, DEAREST_FILES),
      ...dearest(costs, DEAREST_LINES),
    ],
    1,
  );
}
