/** Whether a game fits a board, in plain words. */
import { TICKS_PER_SECOND } from "../../src/app/app.js";
import type { Report } from "./report.js";

export interface Verdict {
  /** False if the game would stop on the board. A slow one still runs. */
  runs: boolean;
  sentences: string[];
}

/** Below this many frames a second, turning looks like a series of stills. */
const LEAST_SMOOTH = 20;
/** The memory figures are not exact, and a heap that is nearly full is always being collected. */
const NEARLY_FULL = 0.85;
/** A save or a new line of text may allocate. In more frames than this, it is a habit. */
const HABIT = 0.1;

/** `refusals` counts the things in its code that a board would refuse. */
export function verdictOf(
  report: Report,
  boardName: string,
  refusals: number,
): Verdict {
  const { pools } = report.memory;
  const over = pools.filter(({ used, has }) => used > has);
  const causes = over.map(({ name }) => `it needs more ${name} than there are`);
  if (refusals > 0) causes.push("its code does what a board refuses");
  if (causes.length > 0) {
    return {
      runs: false,
      sentences: [
        `It would not run on the ${boardName}: ${causes.join(", and ")}.`,
      ],
    };
  }

  const isHabit = (frames: number) => frames > report.frames * HABIT;
  const habits = [
    isHabit(report.framesThatAllocate) && "garbage",
    isHabit(report.framesWithFloatOps) && "doubles",
  ].filter(Boolean);
  const sentences = [
    speedOf(report, boardName),
    ...pools
      .filter(({ used, has }) => used > has * NEARLY_FULL)
      .map(({ name }) => `It leaves few ${name} to spare.`),
  ];
  if (habits.length > 0) {
    sentences.push(
      `It makes ${habits.join(" and ")} frame after frame, and would be quicker with none.`,
    );
  }
  return { runs: true, sentences };
}

function speedOf(
  { framesPerSecond, milliseconds }: Report,
  boardName: string,
): string {
  if (framesPerSecond >= TICKS_PER_SECOND) {
    return `It fits the ${boardName}, and should keep up the full ${TICKS_PER_SECOND} frames a second.`;
  }
  const rate = `about ${+framesPerSecond.toPrecision(2)} frames a second`;
  const { script, painting, pixels } = milliseconds;
  const cause =
    script > pixels
      ? "the script"
      : pixels > painting
        ? "sending pixels to the screen"
        : "painting pixels";
  const judgement =
    framesPerSecond >= LEAST_SMOOTH
      ? `It fits the ${boardName}, at ${rate}`
      : `It is too slow for the ${boardName}: ${rate}`;
  return `${judgement}. Most of the time goes on ${cause}.`;
}
