/** How fast a board could draw, from counts of instructions. */
import type { Board } from "./table.js";

/** What a frame costs the processor, in instructions. */
export interface FrameCost {
  readonly script: number;
  readonly perPixel: number;
}

/** The most that the demo may cost before its benchmark fails. */
export const DEMO_BUDGET: FrameCost = { script: 300_000, perPixel: 27 };

/** An assumption: it stands for the flash cache's misses too. */
export const CYCLES_PER_INSTRUCTION = 2;

/**
 * An estimate of the frames a second that a board could send, of `pixels` each.
 * Painting overlaps sending, and the script does not. A game draws no more
 * frames than it has ticks, whatever this says.
 */
export function estimateFrameRate(
  board: Board,
  pixels: number,
  cost: FrameCost = DEMO_BUDGET,
): number {
  const instruction = CYCLES_PER_INSTRUCTION / board.processorHertz;
  const sending = (pixels * 16) / (board.bus.bits * board.bus.hertz);
  const painting = pixels * cost.perPixel * instruction;
  return 1 / (cost.script * instruction + Math.max(sending, painting));
}
