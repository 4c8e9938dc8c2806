/** What the frames of a game cost, from the rig's logs. */
import {
  CYCLES_PER_INSTRUCTION,
  estimateFrameRate,
} from "../../../boards/frame-rate.js";
import type { Board } from "../../../boards/table.js";
import { TICKS_PER_SECOND } from "../../../src/app/app.js";
import {
  MAX_TICKS_A_FRAME,
  QUICK_FRAME,
  SHORTEST_FRAME,
} from "../../../src/app/clock.js";
import type { Pose } from "../../../src/level/plan.js";
import { type Log, entriesOf, samplesIn } from "../rig/engines.js";
import type { Cost, Sample } from "../rig/rig.js";
import { LOADING, PARTS, type Part } from "./guest/plan.js";

export interface Frame extends Cost {
  /** How many ticks have been played, with this one. */
  tick: number;
  /** The instructions of each part of the script. */
  parts: Record<Part, number>;
  painting: Sample["painting"];
  /** It is the first, or it loads a level. */
  isLoading: boolean;
  /** A stage has been drawn by now. */
  hasStage: boolean;
  pose: Pose | undefined;
}

export function sumOf<T>(all: T[], value: (each: T) => number): number {
  return all.reduce((sum, each) => sum + value(each), 0);
}

export function meanOf<T>(all: T[], value: (each: T) => number): number {
  return sumOf(all, value) / all.length;
}

/** The instructions of the game's start, and each frame after it. */
export function framesIn(log: Log): { start: number; frames: Frame[] } {
  const [[, start], ...labelled] = samplesIn(log);
  const frames = entriesOf(log, "report").map(([, pose], i): Frame => {
    const own = labelled.slice(i * PARTS.length, (i + 1) * PARTS.length);
    const samples = own.map(([, sample]) => sample);
    const [tick, sound, draw] = samples.map((each) => each.instructions);
    const [hasStage, x, y, angle] = pose.split(" ").map(Number);
    return {
      tick: i + 1,
      parts: { tick, sound, draw },
      instructions: tick + sound + draw,
      floatOps: sumOf(samples, (each) => each.floatOps),
      bytes: sumOf(samples, (each) => each.bytes),
      painting: {
        instructions: sumOf(samples, (each) => each.painting.instructions),
        pixels: sumOf(samples, (each) => each.painting.pixels),
      },
      isLoading: own.some(([label]) => label === LOADING),
      hasStage: hasStage === 1,
      pose: x === undefined ? undefined : { x, y, angle },
    };
  });
  return { start: start.instructions, frames };
}

export function secondsOf(board: Board, instructions: number): number {
  return (instructions * CYCLES_PER_INSTRUCTION) / board.processorHertz;
}

export function sendingSeconds(board: Board, { painting }: Frame): number {
  return (
    1 / estimateFrameRate(board, painting.pixels, { script: 0, perPixel: 0 })
  );
}

/** The longer of painting a frame's pixels and sending them. */
export function pixelSeconds(board: Board, { painting }: Frame): number {
  const perPixel = painting.instructions / (painting.pixels || 1);
  return 1 / estimateFrameRate(board, painting.pixels, { script: 0, perPixel });
}

/**
 * An estimate. A board that falls behind plays several ticks before it draws,
 * up to a limit, which makes its frames longer still.
 */
export function framesPerSecond(board: Board, frames: Frame[]): number {
  const [ticking, drawing] = secondsToTickAndDraw(board, frames);
  const withOneTick = 1 / (ticking + drawing);
  if (withOneTick >= TICKS_PER_SECOND) return withOneTick;
  return Math.max(
    keepingTime(board, frames),
    1 / (MAX_TICKS_A_FRAME * ticking + drawing),
  );
}

function secondsToTickAndDraw(board: Board, frames: Frame[]) {
  return [
    secondsOf(
      board,
      meanOf(frames, ({ parts }) => parts.tick + parts.sound),
    ),
    meanOf(
      frames,
      (frame) =>
        secondsOf(board, frame.parts.draw) + pixelSeconds(board, frame),
    ),
  ];
}

/** How many frames fit in what a second's ticks leave of it. */
function keepingTime(board: Board, frames: Frame[]): number {
  const [ticking, drawing] = secondsToTickAndDraw(board, frames);
  return (1 - TICKS_PER_SECOND * ticking) / drawing;
}

/** An estimate of the frames a second that a board draws with a stage that it shows between ticks; 0 if it has no time to. */
export function drawnPerSecond(board: Board, frames: Frame[]): number {
  if (!frames.at(-1)?.hasStage) return 0;
  if (framesPerSecond(board, frames) < 1000 / QUICK_FRAME) return 0;
  return Math.min(keepingTime(board, frames), 1000 / SHORTEST_FRAME);
}
