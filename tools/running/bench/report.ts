/** All that `pococaster bench` finds, as `--json` prints it. */
import type { Board } from "../../../boards/table.js";
import { TICKS_PER_SECOND } from "../../../src/app/app.js";
import type { Pose } from "../../../src/level/plan.js";
import type { Capacity } from "./capacity.js";
import {
  type Frame,
  framesIn,
  drawnPerSecond,
  framesPerSecond,
  meanOf,
  pixelSeconds,
  secondsOf,
  sendingSeconds,
} from "./frames.js";
import type { Part } from "./guest/plan.js";
import { type Line, type Loop, profileOf } from "./lines.js";
import { type Memory, memoryOf } from "./memory.js";
import type { Logs } from "./run.js";

/** A frame's time in the script, in painting, in sending, and in those two together, which overlap. */
export type Times = Record<
  "script" | "painting" | "sending" | "pixels",
  number
>;

/** Each figure for a frame is over the frames that load no level. */
export interface Report {
  board: string;
  frames: number;
  /** The script: a tick, its sound and its drawing, less the painting of pixels. */
  meanInstructions: number;
  worstInstructions: number;
  /** The mean of each of those three. */
  parts: Record<Part, number>;
  paintingInstructions: number;
  worstPaintingInstructions: number;
  /** These two are means, rounded up: 0 is none in any frame. */
  floatOps: number;
  bytesAllocated: number;
  framesWithFloatOps: number;
  framesThatAllocate: number;
  framesPerSecond: number;
  /** With those between ticks; 0 if the board has no time for them. */
  drawnPerSecond: number;
  /** The mean of a frame. */
  milliseconds: Times;
  slowest: {
    tick: number;
    framesPerSecond: number;
    milliseconds: Times;
    pose: Pose | undefined;
  };
  /** How many frames take longer than a tick lasts, and how many are slower than `LEAST_SMOOTH`. */
  lateFrames: number;
  jerkyFrames: number;
  startSeconds: number;
  /** The longest frame that loads a level, after the first; 0 if there is none. */
  loadSeconds: number;
  memory: Memory;
  lines: Line[];
  /** The game's own loops that a kernel would make much cheaper, the dearest first. */
  loops: Loop[];
}

/** Below this many frames a second, turning looks like a series of stills. */
export const LEAST_SMOOTH = 20;

/** So many lines are listed for all that they cost, and so many for their own part of that. */
const DEAREST_LINES = 8;
/** Beyond those, at most so many for their doubles or garbage. */
const WASTEFUL_LINES = 8;

/** What a loop's statements must cost in a frame to be worth a kernel: about a twentieth of the script's time. */
const DEAR_LOOP = 45_000;
const MOST_LOOPS = 3;

export function reportOf(logs: Logs, board: Board, capacity: Capacity): Report {
  const { start, frames: all } = framesIn(logs.counts);
  const frames = all.filter(({ isLoading }) => !isLoading);
  if (frames.length === 0) {
    throw new Error(
      "there is no frame to measure: the first does not count, nor one that loads a level",
    );
  }
  type Figure = (frame: Frame) => number;
  const mean = (figure: Figure) => meanOf(frames, figure);
  const worst = (figure: Figure) => Math.max(...frames.map(figure));
  const script: Figure = (frame) => frame.instructions;
  const painting: Figure = (frame) => frame.painting.instructions;
  const seconds: Figure = (frame) =>
    secondsOf(board, frame.instructions) + pixelSeconds(board, frame);
  const part = (name: Part) => Math.round(mean(({ parts }) => parts[name]));
  const slowest = frames.reduce((a, b) => (seconds(b) > seconds(a) ? b : a));
  const loads = all.slice(1).filter(({ isLoading }) => isLoading);
  const slowerThan = (rate: number) =>
    frames.filter((frame) => framesPerSecond(board, [frame]) < rate).length;
  const { lines, loops } = profileOf(logs, all);
  return {
    board: board.id,
    frames: frames.length,
    meanInstructions: Math.round(mean(script)),
    worstInstructions: worst(script),
    parts: { tick: part("tick"), sound: part("sound"), draw: part("draw") },
    paintingInstructions: Math.round(mean(painting)),
    worstPaintingInstructions: worst(painting),
    floatOps: Math.ceil(mean((frame) => frame.floatOps)),
    bytesAllocated: Math.ceil(mean((frame) => frame.bytes)),
    framesWithFloatOps: frames.filter((frame) => frame.floatOps > 0).length,
    framesThatAllocate: frames.filter((frame) => frame.bytes > 0).length,
    framesPerSecond: +framesPerSecond(board, frames).toFixed(2),
    drawnPerSecond: +drawnPerSecond(board, frames).toFixed(2),
    milliseconds: timesOf(board, frames),
    slowest: {
      tick: slowest.tick,
      framesPerSecond: +framesPerSecond(board, [slowest]).toFixed(2),
      milliseconds: timesOf(board, [slowest]),
      pose: slowest.pose,
    },
    lateFrames: slowerThan(TICKS_PER_SECOND),
    jerkyFrames: slowerThan(LEAST_SMOOTH),
    startSeconds: +(secondsOf(board, start) + seconds(all[0])).toFixed(2),
    loadSeconds: +Math.max(0, ...loads.map(seconds)).toFixed(2),
    memory: memoryOf(logs, capacity),
    lines: linesToList(lines),
    loops: loops
      .filter(({ interpreted }) => interpreted >= DEAR_LOOP)
      .slice(0, MOST_LOOPS),
  };
}

function timesOf(board: Board, frames: Frame[]): Times {
  const mean = (seconds: (frame: Frame) => number) =>
    +(1000 * meanOf(frames, seconds)).toFixed(1);
  return {
    script: mean((frame) => secondsOf(board, frame.instructions)),
    painting: mean((frame) => secondsOf(board, frame.painting.instructions)),
    sending: mean((frame) => sendingSeconds(board, frame)),
    pixels: mean((frame) => pixelSeconds(board, frame)),
  };
}

/** A chain of calls would fill a list of the dearest alone, and leave out the lines that do the work. */
function linesToList(lines: Line[]): Line[] {
  const busiest = [...lines].sort((a, b) => b.own - a.own);
  const listed = new Set([
    ...lines.slice(0, DEAREST_LINES),
    ...busiest.slice(0, DEAREST_LINES),
  ]);
  busiest
    .filter((line) => !listed.has(line) && (line.floatOps || line.bytes))
    .slice(0, WASTEFUL_LINES)
    .forEach((line) => listed.add(line));
  return lines.filter((line) => listed.has(line));
}
