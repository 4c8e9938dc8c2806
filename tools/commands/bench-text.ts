/** What `bench` finds, for people to read. */
import type { Report } from "../running/bench/report.js";
import { printable } from "../reading/lines.js";
import { stanceOf } from "./target.js";
import { counted, describeStance, grouped, tabulate } from "./wording.js";

export function describeReport(report: Report): string {
  return [frameTable, speed, memoryTable, lineTable]
    .map((part) => part(report))
    .filter(Boolean)
    .join("\n\n");
}

function frameTable(report: Report): string {
  const row = (what: string, ...counts: number[]) =>
    [what, ...counts.map(grouped), ""].slice(0, 3);
  const some = (what: string, mean: number, frames: number) =>
    row(frames > 0 ? `${what}, in ${counted(frames, "frame")}` : what, mean);
  const { tick, sound, draw } = report.parts;
  return tabulate(
    [
      [`a frame, of ${grouped(report.frames)} measured`, "mean", "worst"],
      row(
        "instructions of script",
        report.meanInstructions,
        report.worstInstructions,
      ),
      row("  in tick", tick),
      row("  in draw", draw),
      ...(sound > 0 ? [row("  in mixing sound", sound)] : []),
      row(
        "instructions of painting",
        report.paintingInstructions,
        report.worstPaintingInstructions,
      ),
      some("operations on doubles", report.floatOps, report.framesWithFloatOps),
      some(
        "bytes of garbage",
        report.bytesAllocated,
        report.framesThatAllocate,
      ),
    ],
    [1, 2],
  );
}

function speed({
  framesPerSecond,
  milliseconds,
  slowest,
  startSeconds,
  loadSeconds,
}: Report): string {
  const rate = (frames: number) => +frames.toFixed(1);
  const where = slowest.pose
    ? `, at ${describeStance(stanceOf(slowest.pose))}`
    : "";
  const loading =
    loadSeconds > 0 ? `, and up to ${loadSeconds} s to load a level` : "";
  return [
    "  estimated speed",
    `  ${rate(framesPerSecond)} frames a second: ${milliseconds.script} ms of script, then ${milliseconds.pixels} ms to paint and send`,
    `  ${rate(slowest.framesPerSecond)} at the slowest, on tick ${slowest.tick}${where}`,
    `  ${startSeconds} s to start${loading}`,
  ].join("\n");
}

function memoryTable({ memory }: Report): string {
  const rows = memory.pools.map(({ name, used, has }) => [
    name,
    grouped(used),
    grouped(has),
    `${Math.round((100 * used) / has)}%`,
  ]);
  const table = tabulate(
    [["memory", "most used", "of", ""], ...rows],
    [1, 2, 3],
  );
  return `${table}\n  That is ${counted(memory.slots, "slot")}, ${counted(memory.chunkBytes, "byte")} of chunks, and ${counted(memory.outsideBytes, "byte")} outside XS's heaps.`;
}

function lineTable({ lines }: Report): string {
  if (lines.length === 0) return "";
  const rows = lines.map(
    ({ file, line, instructions, own, floatOps, bytes }) => [
      `${printable(file)}:${line}`,
      ...[instructions, own, floatOps, bytes].map(grouped),
    ],
  );
  const head = [
    "your dearest lines, a frame",
    "instructions",
    "its own",
    "doubles",
    "garbage",
  ];
  return `${tabulate([head, ...rows], [1, 2, 3, 4])}\n  A line's own part, its doubles and its garbage leave out your other lines that it calls.`;
}
