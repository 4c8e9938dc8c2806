/** The tables of docs/contributing/performance.md, each as a heading and its lines. */
import { type FrameCost, estimateFrameRate } from "../../boards/frame-rate.js";
import { BOARDS, type Board } from "../../boards/table.js";
import { VIEW_PIXELS } from "../cases.js";
import { grouped } from "../print.js";
import { NAMES } from "../programs/calls.js";
import { TURNS } from "../programs/operations.js";
import { type Row, findRow, isOurs, requireRow, timesOurs } from "../rows.js";
import { costOfCall } from "../targets.js";
import { rivals } from "./rivals.js";

type Table = string[][];

const code = (text: string) => `\`${text}\``;
const ofCase = (rows: Row[], name: string) =>
  rows.filter((row) => row.case === name);

function times(rows: Row[], row: Row | undefined): string {
  const ratio = row && timesOurs(rows, row);
  return ratio ? `${ratio.toFixed(ratio < 10 ? 2 : 1)}×` : "";
}

function everyVariant(rows: Row[], names: string[]): Table {
  return [
    [
      "Case",
      "Variant",
      "Mean",
      "Worst",
      "Against ours",
      "Float operations",
      "Bytes",
    ],
    ...names.flatMap((name) =>
      ofCase(rows, name).map((row, i) => [
        i === 0 ? code(name) : "",
        code(row.variant),
        grouped(row.meanInstructions),
        grouped(row.worstInstructions),
        times(rows, row),
        grouped(row.floatOps),
        grouped(row.bytesAllocated),
      ]),
    ),
  ];
}

const MAIN_SCENES = ["cast/rooms", "cast/hall"];

function otherLevels(rows: Row[]): Table {
  return [
    ["Case", "Mean", "Worst", code("integer-dda"), code("float-dda")],
    ...rows
      .filter(
        (row) => row.case.startsWith("cast/") && row.variant === "pococaster",
      )
      .filter((row) => !MAIN_SCENES.includes(row.case))
      .map((row) => [
        code(row.case),
        grouped(row.meanInstructions),
        grouped(row.worstInstructions),
        times(rows, findRow(rows, row.case, "integer-dda")),
        times(rows, findRow(rows, row.case, "float-dda")),
      ]),
  ];
}

function painting(rows: Row[]): Table {
  const perPixel = (row?: Row) =>
    [row?.meanInstructions, row?.worstInstructions].map((count) =>
      count ? (count / VIEW_PIXELS).toFixed(1) : "",
    );
  return [
    ["Case", "Along: mean", "Along: worst", "Across: mean", "Across: worst"],
    ...rows
      .filter(
        (row) => row.case.startsWith("paint/") && row.variant === "pococaster",
      )
      .map((row) => [
        code(row.case),
        ...perPixel(row),
        ...perPixel(findRow(rows, row.case, "pococaster-across")),
      ]),
  ];
}

/** Every case that has no table of its own. */
function frames(rows: Row[]): Table {
  const isFrame = (row: Row) =>
    isOurs(row) &&
    !/^(cast|paint|circle|sight)\//.test(row.case) &&
    !row.variant.endsWith("-pixels");
  return [
    ["Case", "Script: mean", "Worst", "Painters: mean", "Worst"],
    ...rows.filter(isFrame).map((row) => {
      const kind = row.variant.replace("pococaster", "");
      const painters = findRow(rows, row.case, `${row.variant}-pixels`);
      return [
        code(row.case) + kind.replace("-", ", ").replaceAll("-", " "),
        grouped(row.meanInstructions),
        grouped(row.worstInstructions),
        painters?.instructionsPerPixel?.toFixed(1) ?? "",
        painters?.worstPerPixel?.toFixed(1) ?? "",
      ];
    }),
  ];
}

function frameRates(rows: Row[]): Table {
  const frame = requireRow(rows, "demo/frame");
  const { instructionsPerPixel } = requireRow(
    rows,
    "demo/frame",
    "pococaster-pixels",
  );
  const costs: FrameCost[] = [
    { script: 0, perPixel: 0 },
    {
      script: requireRow(rows, "cast/hall", "pococaster-set-up")
        .meanInstructions,
      perPixel: requireRow(rows, "paint/hall").instructionsPerPixel!,
    },
    { script: frame.meanInstructions, perPixel: instructionsPerPixel! },
    { script: frame.p99Instructions, perPixel: instructionsPerPixel! },
  ];

  const fasterSpi: Board["bus"] = { bits: 1, hertz: 80e6 };
  const buses = [...BOARDS.map((board) => board.bus), fasterSpi];
  buses.sort((a, b) => a.bits * a.hertz - b.bits * b.hertz);
  const nameOf = ({ bits, hertz }: Board["bus"]) =>
    `${bits === 1 ? "SPI" : `${bits}-bit parallel`}, ${hertz / 1e6} MHz`;
  return [
    [
      "Bus",
      "The wire alone",
      code("hall"),
      "Demo, mean",
      "Demo, 99th percentile",
    ],
    ...[...new Map(buses.map((bus) => [nameOf(bus), bus]))].map(
      ([name, bus]) => {
        const board = { ...BOARDS[0], bus, processorHertz: 240e6 };
        const rate = (cost: FrameCost) =>
          estimateFrameRate(board, VIEW_PIXELS, cost);
        return [name, ...costs.map((cost) => rate(cost).toFixed(0))];
      },
    ),
  ];
}

function operations(rows: Row[]): Table {
  const [empty, ...others] = ofCase(rows, "operations");
  const each = (count: number) => grouped(count / TURNS);
  return [
    ["Statement", "Instructions", "Float operations", "Bytes"],
    ["A turn of a `for` loop", each(empty.meanInstructions), "0", "0"],
    ...others.map((row) => [
      code(row.variant),
      each(row.meanInstructions - empty.meanInstructions),
      each(row.floatOps),
      each(row.bytesAllocated),
    ]),
  ];
}

function calls(rows: Row[]): Table {
  return [
    ["Instructions for", "In script", "In a kernel"],
    ...NAMES.slice(1).map((name) => [
      code(name),
      grouped(costOfCall(rows, "script", name)),
      grouped(costOfCall(rows, "kernel", name)),
    ]),
  ];
}

/** By the names that mark their places in the page. */
export const TABLES: Record<string, (rows: Row[]) => Table> = {
  casting: (rows) => everyVariant(rows, MAIN_SCENES),
  levels: otherLevels,
  rivals,
  painting,
  sight: (rows) =>
    everyVariant(rows, ["circle/16", "sight/rooms", "sight/hall"]),
  frames,
  rates: frameRates,
  operations,
  calls,
};
