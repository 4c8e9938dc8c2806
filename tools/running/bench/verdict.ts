/** Whether a game fits a board, in plain words. */
import { TICKS_PER_SECOND } from "../../../src/app/app.js";
import { printable } from "../../reading/lines.js";
import type { Loop } from "./lines.js";
import { LEAST_SMOOTH, type Report, type Times } from "./report.js";

export interface Verdict {
  /** False if the game would stop on the board. A slow one still runs. */
  runs: boolean;
  sentences: string[];
}

const FRAME_MILLISECONDS = 1000 / TICKS_PER_SECOND;
/** The script's share of a frame: what is left once a usual view has gone over a usual bus. */
const SCRIPT_MILLISECONDS = 7.5;
/** The slowest frame gets a sentence if its rate is under this share of the mean. */
const MUCH_SLOWER = 0.75;
/** A cause is named if it loses this share of the time that the greatest does. */
const LESSER_CAUSE = 0.25;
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
    ...speedOf(report, boardName),
    ...(report.drawnPerSecond
      ? [
          `It has the time to draw between ticks as well: about ${rounded(report.drawnPerSecond)} frames a second in all.`,
        ]
      : []),
    ...report.loops.map(suggestKernel),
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

/** For the report of a game that was played with its own kernels as script. */
export function cartridgeVerdictOf(
  report: Report,
  boardName: string,
  isFirstSecond: boolean,
): string {
  const [speed] = speedOf(report, boardName);
  const scope = isFirstSecond ? " That is for its first second." : "";
  return `As a cartridge, its own kernels are script. ${speed}${scope}`;
}

export function isTooSlow({ framesPerSecond }: Report): boolean {
  return framesPerSecond < LEAST_SMOOTH;
}

function speedOf(report: Report, boardName: string): string[] {
  const { framesPerSecond, slowest, frames, lateFrames, jerkyFrames } = report;
  const full = `the full ${TICKS_PER_SECOND} frames a second`;
  if (lateFrames === 0) {
    return [`It fits the ${boardName}, and should keep up ${full}.`];
  }
  const rate = `about ${rounded(framesPerSecond)} frames a second`;
  const isBehind = framesPerSecond < TICKS_PER_SECOND;
  const usually = isBehind ? rate : full;
  const sentences = [
    isTooSlow(report)
      ? `It is too slow for the ${boardName}: ${rate}.`
      : jerkyFrames > 0
        ? `It stutters on the ${boardName}: it averages ${usually}, but ${jerkyFrames} of its ${frames} frames would be slower than ${LEAST_SMOOTH}.`
        : isBehind
          ? `It fits the ${boardName}, at ${rate}.`
          : `It fits the ${boardName}, and should keep up ${full} in all but ${lateFrames} of its ${frames} frames.`,
  ];
  if (isBehind) {
    sentences.push(
      `It loses the ${TICKS_PER_SECOND} to ${causeOf(report.milliseconds)}.`,
    );
  }
  const stutters = jerkyFrames > 0 && !isTooSlow(report);
  const isUneven = slowest.framesPerSecond < framesPerSecond * MUCH_SLOWER;
  if (!isBehind || stutters || isUneven) {
    sentences.push(
      `On tick ${slowest.tick} it falls to about ${rounded(slowest.framesPerSecond)}, because of ${causeOf(slowest.milliseconds)}.`,
    );
  }
  return sentences;
}

/** Just under a whole number is not shown as that number: 29.8 has lost the 30. */
function rounded(framesPerSecond: number): number {
  return framesPerSecond < 10
    ? +framesPerSecond.toPrecision(2)
    : Math.floor(framesPerSecond);
}

/**
 * Names what takes more than its share of a frame. The longest part need not be
 * one: sending always is long, and painting costs nothing until it outlasts that.
 */
function causeOf({ script, painting, sending, pixels }: Times): string {
  const pixelShare = FRAME_MILLISECONDS - SCRIPT_MILLISECONDS;
  const causes = [
    {
      words: `the script (${script} ms of a frame's ${FRAME_MILLISECONDS.toFixed(1)})`,
      excess: script - SCRIPT_MILLISECONDS,
    },
    {
      words: `painting pixels (${painting} ms, where sending them takes ${sending})`,
      excess: pixels - Math.max(sending, pixelShare),
    },
    {
      words: `sending pixels (${sending} ms, which a smaller view would cut)`,
      excess: sending - pixelShare,
    },
  ].sort((a, b) => b.excess - a.excess);
  return causes
    .filter(
      ({ excess }, rank) =>
        rank === 0 || excess > causes[0].excess * LESSER_CAUSE,
    )
    .map(({ words }) => words)
    .join(", and ");
}

function suggestKernel({ file, line, instructions }: Loop): string {
  const cost = (+instructions.toPrecision(2)).toLocaleString("en-US");
  return `The loop at ${printable(file)}:${line} takes about ${cost} instructions a frame. In a function marked /** @kernel */ it would be compiled: see docs/kernels.md.`;
}
