/** What the engine must reach. Unlike the budgets, these do not follow the code. */
import { DEMO_BUDGET } from "../host/boards.js";
import { type Row, findRow, isOurs } from "./rows.js";

export interface Target {
  name: string;
  /** Undefined if the rows that it needs were not measured. */
  value: number | undefined;
  atLeast?: number;
  atMost?: number;
}

/** How much dearer than an integer ray for each column any level may be. */
const MUCH_SLOWER = 1.25;

export function targetsOf(rows: Row[]): Target[] {
  const ratio = (a?: Row, b?: Row, field: keyof Row = "meanInstructions") =>
    a && b && Number(a[field]) / Number(b[field]);
  const gain = (name: string, baseline: string, variant?: string) =>
    ratio(findRow(rows, name, baseline), findRow(rows, name, variant));
  const limit = (name: string, field: keyof Row, atMost: number): Target => ({
    name: `${name}: ${field}`,
    value: findRow(rows, name)?.[field] as number | undefined,
    atMost,
  });
  const faster = (name: string, baseline: string, atLeast: number): Target => ({
    name: `${name}: times fewer instructions than ${baseline}`,
    value: gain(name, baseline),
    atLeast,
  });

  return [
    faster("cast/rooms", "float-dda", 40),
    faster("cast/hall", "float-dda", 25),
    limit("cast/rooms", "worstInstructions", 900_000),
    limit("cast/hall", "worstInstructions", 900_000),
    {
      name: "cast/rooms-in-256: times the instructions of cast/rooms",
      value: ratio(
        findRow(rows, "cast/rooms-in-256"),
        findRow(rows, "cast/rooms"),
      ),
      atMost: 1.05,
    },
    ...rows
      .filter((row) => row.variant === "integer-dda")
      .flatMap((row) =>
        (["meanInstructions", "worstInstructions"] as const).map((field) => ({
          name: `${row.case}: times the ${field} of integer-dda`,
          value: ratio(findRow(rows, row.case), row, field),
          atMost: MUCH_SLOWER,
        })),
      ),

    limit("paint/rooms", "instructionsPerPixel", 12),
    limit("paint/hall", "instructionsPerPixel", 12),
    limit("paint/everything", "instructionsPerPixel", DEMO_BUDGET.perPixel),
    limit("demo/paint", "instructionsPerPixel", DEMO_BUDGET.perPixel),
    limit("demo/frame", "meanInstructions", DEMO_BUDGET.script),
    limit("demo/frame", "p99Instructions", 900_000),

    faster("circle/16", "bounding-box", 1.6),
    {
      name: "circle/16: by span, times fewer instructions than bounding-box",
      value: gain("circle/16", "bounding-box", "pococaster-spans"),
      atLeast: 20,
    },
    ...["sight/rooms", "sight/hall"].flatMap((name) => [
      faster(name, "rot-js-recursive", 3),
      faster(name, "rot-js-precise", 3),
    ]),
  ];
}

/** A line for each target that is missed, and for each row of ours that makes a double or allocates. */
export function missedTargets(rows: Row[]): string[] {
  const nothing = rows.filter(isOurs).flatMap((row) =>
    (["floatOps", "bytesAllocated"] as const).map((field) => ({
      name: `${row.case} ${row.variant}: ${field}`,
      value: row[field],
      atMost: 0,
    })),
  );
  return [...targetsOf(rows), ...nothing].flatMap((target: Target) => {
    const { name, value, atLeast = 0, atMost = Infinity } = target;
    if (value === undefined || (value >= atLeast && value <= atMost)) return [];
    const bound = value < atLeast ? `least ${atLeast}` : `most ${atMost}`;
    return `${name} is ${+value.toFixed(3)}, and must be at ${bound}`;
  });
}
