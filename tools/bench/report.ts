/** All that `pococaster bench` finds, as `--json` prints it. */
import type { Board } from "../../host/boards.js";
import type { Pose } from "../../src/level/plan.js";
import type { Capacity } from "./capacity.js";
import {
  type Frame,
  framesIn,
  framesPerSecond,
  meanOf,
  pixelSeconds,
  secondsOf,
} from "./frames.js";
import type { Part } from "./guest/plan.js";
import { type Line, linesOf } from "./lines.js";
import { type Memory, memoryOf } from "./memory.js";
import type { Logs } from "./run.js";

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
  /** A frame's mean time in the script, in painting, and in painting and sending together. */
  milliseconds: { script: number; painting: number; pixels: number };
  slowest: { tick: number; framesPerSecond: number; pose: Pose | undefined };
  startSeconds: number;
  /** The longest frame that loads a level, after the first; 0 if there is none. */
  loadSeconds: number;
  memory: Memory;
  lines: Line[];
}

const DEAREST_LINES = 8;
/** Beyond those, as many again are listed for their doubles or garbage. */
const MOST_LINES = 16;

const tenths = (value: number) => +value.toFixed(1);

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
    milliseconds: {
      script: tenths(1000 * secondsOf(board, mean(script))),
      painting: tenths(1000 * secondsOf(board, mean(painting))),
      pixels: tenths(1000 * mean((frame) => pixelSeconds(board, frame))),
    },
    slowest: {
      tick: slowest.tick,
      framesPerSecond: +framesPerSecond(board, [slowest]).toFixed(2),
      pose: slowest.pose,
    },
    startSeconds: +(secondsOf(board, start) + seconds(all[0])).toFixed(2),
    loadSeconds: +Math.max(0, ...loads.map(seconds)).toFixed(2),
    memory: memoryOf(logs, capacity),
    lines: linesOf(logs, all)
      .filter(
        (line, rank) => rank < DEAREST_LINES || line.floatOps || line.bytes,
      )
      .slice(0, MOST_LINES),
  };
}
