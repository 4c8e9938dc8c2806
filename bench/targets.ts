/** What the engine must reach. Unlike the budgets, these do not follow the code. */
import { DEMO_BUDGET } from "../boards/frame-rate.js";
import { CALLS } from "./programs/calls.js";
import { type Row, findRow, isOurs } from "./rows.js";

export interface Target {
  name: string;
  /** NaN if the rows that it needs were not measured. */
  value: number;
  atLeast?: number;
  atMost?: number;
}

const [MEAN, WORST] = ["meanInstructions", "worstInstructions"] as const;

/** One call of those in programs/calls.ts, less its turn of the loop. */
export function costOfCall(
  rows: Row[],
  from: "script" | "kernel",
  call: string,
) {
  const [all, empty] = [call, "empty"].map((name) =>
    Number(findRow(rows, "calls", `${from}: ${name}`)?.meanInstructions),
  );
  return (all - empty) / CALLS;
}

export function targetsOf(rows: Row[]): Target[] {
  const read = (name: string, field: keyof Row = MEAN, variant?: string) =>
    Number(findRow(rows, name, variant)?.[field]);
  const loading = (name: string) => read(name, WORST, "pococaster-loading");
  const atLeast = (bound: number, name: string, value: number) => ({
    name,
    value,
    atLeast: bound,
  });
  const atMost = (bound: number, name: string, value: number) => ({
    name,
    value,
    atMost: bound,
  });
  const faster = (
    bound: number,
    name: string,
    baseline: string,
    ours = "pococaster",
  ) =>
    atLeast(
      bound,
      `${name}: ${baseline} ÷ ${ours}`,
      read(name, MEAN, baseline) / read(name, MEAN, ours),
    );
  const perPixel = (bound: number, name: string, variant?: string) =>
    atMost(
      bound,
      `${name}: instructions a pixel`,
      read(name, "instructionsPerPixel", variant),
    );

  /** The painter walks the columns itself, so a frame is its set-up and its painting. */
  const frameOf = (scene: string) =>
    read(`cast/${scene}`, MEAN, "pococaster-set-up") + read(`paint/${scene}`);

  const fromScript = (bound: number, call: string) =>
    atMost(bound, `${call}, from script`, costOfCall(rows, "script", call));

  return [
    atMost(550_000, "rooms: cast and paint", frameOf("rooms")),
    atMost(480_000, "hall: cast and paint", frameOf("hall")),
    atMost(
      300_000,
      "cast/sparse-256: worst pose",
      read("cast/sparse-256", WORST),
    ),
    atMost(
      1.05,
      "cast/rooms-in-256 ÷ cast/rooms",
      read("cast/rooms-in-256") / read("cast/rooms"),
    ),

    perPixel(12, "paint/rooms"),
    perPixel(12, "paint/hall"),
    perPixel(DEMO_BUDGET.perPixel, "paint/everything"),
    perPixel(34, "paint/hills"),
    perPixel(24, "paint/terraces"),
    perPixel(30, "paint/storeys"),
    atMost(
      48,
      "paint/terraces: instructions a pixel, worst pose",
      read("paint/terraces", WORST) / (320 * 200),
    ),
    perPixel(DEMO_BUDGET.perPixel, "demo/frame", "pococaster-pixels"),
    atMost(250_000, "demo/frame: mean", read("demo/frame")),
    atMost(900_000, "heist/frame: worst", read("heist/frame", WORST)),
    atMost(700_000, "demo/frame: worst", read("demo/frame", WORST)),
    atMost(900_000, "arena/frame: worst", read("arena/frame", WORST)),
    atMost(5_000_000, "demo/frame: worst loading", loading("demo/frame")),

    ...["scene/crowd", "scene/walled-crowd", "scene/guards-and-lift"].map(
      (name) => atMost(900_000, `${name}: worst`, read(name, WORST)),
    ),
    fromScript(1500, "world.isSolid(x, y)"),
    fromScript(1500, "world.floorAt(x, y)"),
    fromScript(3500, "view.addSprite(…)"),
    atMost(
      30_000,
      "a game's kernel that rewrites 2,000 integers",
      read("calls", MEAN, "rewrite"),
    ),
    atMost(500_000, "scene/sparks: worst", read("scene/sparks", WORST)),
    atMost(100_000, "text/screen: script", read("text/screen", WORST)),
    ...["four-voices", "with-music", "board-midi", "board-recorded"].map(
      (name) =>
        atMost(100_000, `sound/${name}: worst`, read(`sound/${name}`, WORST)),
    ),
    atMost(
      2000,
      "sound/board-silent: worst",
      read("sound/board-silent", WORST),
    ),

    atMost(100_000, "image/screen: mean", read("image/screen")),
    atMost(4_000_000, "heist/frame: worst loading", loading("heist/frame")),
    atMost(5_000_000, "load/generated: worst", loading("load/generated")),
    // A frame's time, on a board.
    atMost(
      4_000_000,
      "save/twenty-levels: a snapshot and its record",
      read("save/twenty-levels", WORST, "pococaster-saving"),
    ),

    faster(1.6, "circle/16", "bounding-box"),
    faster(20, "circle/16", "bounding-box", "pococaster-spans"),
    faster(3, "sight/rooms", "rot-js-recursive"),
    faster(3, "sight/hall", "rot-js-recursive"),
  ];
}

export function isMet({ value, atLeast = 0, atMost = Infinity }: Target) {
  return value >= atLeast && value <= atMost;
}

/**
 * A line for each target that is missed, and for each row of ours that
 * makes a double or allocates.
 * After a `whole` run, a target that could not be worked out is missed too.
 */
export function missedTargets(rows: Row[], whole = false): string[] {
  const nothing = rows
    // A tick that loads a level or saves a game makes its objects: it is no frame of play.
    .filter((row) => isOurs(row) && !/-(loading|saving)/.test(row.variant))
    .flatMap((row) =>
      (["floatOps", "bytesAllocated"] as const).map((field) => ({
        name: `${row.case} ${row.variant}: ${field}`,
        value: row[field],
        atMost: 0,
      })),
    );
  return [...targetsOf(rows), ...nothing]
    .filter(
      (target) => !isMet(target) && (whole || !Number.isNaN(target.value)),
    )
    .map(({ name, value, atLeast, atMost }: Target) => {
      const bound = atLeast ? `least ${atLeast}` : `most ${atMost}`;
      return `${name} is ${+value.toFixed(3)}, and must be at ${bound}`;
    });
}
