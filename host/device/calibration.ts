/** Asks for a touch on a cross in each corner. Three give the placement, and the fourth checks it. */
import type { Screen } from "../../src/paint/screen.js";
import { idiv } from "../../src/numbers/integer.js";
import { drawText, textWidth } from "../../src/text/text.js";
import { INK, PAPER } from "./message.js";
import { CROSS_INSET, calibratedPlacement } from "../input/placement.js";
import type { Touches } from "../input/touch.js";

const CROSSES = 4;
const ARM = 8;
/** The fourth touch may be this many pixels from its cross, on each axis. */
const TOLERANCE = 20;
/** A finger has lifted once it has been gone for this many frames: contact can flicker. */
const LIFT_FRAMES = 4;
/** Later samples of a long press are not needed. */
const MAX_SAMPLES = 64;

/** Call the result once a frame, until it gives the readings for `calibratedPlacement`. */
export function startCalibration(
  screen: Screen,
  touches: Touches,
): () => number[] | undefined {
  let readings: number[] = [];
  // A finger that is down at the start is not on a cross.
  let ready = false;
  let gone = 0;
  let samples = 0;
  let sumX = 0;
  let sumY = 0;
  const visit = (x: number, y: number) => {
    gone = 0;
    if (!ready || samples === MAX_SAMPLES) return;
    samples++;
    sumX += x;
    sumY += y;
  };

  drawCross(screen, 0, "TOUCH THE CROSS");
  return () => {
    gone++;
    touches(visit);
    if (gone < LIFT_FRAMES) return undefined;
    ready = true;
    if (samples === 0) return undefined;
    readings.push(idiv(sumX, samples), idiv(sumY, samples));
    samples = sumX = sumY = 0;
    if (readings.length < CROSSES * 2) {
      drawCross(screen, readings.length >> 1, "TOUCH THE CROSS");
      return undefined;
    }
    if (agree(readings, screen)) return readings.slice(0, 6);
    readings = [];
    drawCross(screen, 0, "THOSE DID NOT AGREE: TRY AGAIN");
    return undefined;
  };
}

function agree(readings: number[], screen: Screen): boolean {
  const placement = calibratedPlacement(readings.slice(0, 6), screen);
  if (!placement) return false;
  const [x, y] = readings.slice(6);
  const dx = placement.x(x, y) - (screen.width - CROSS_INSET);
  const dy = placement.y(x, y) - (screen.height - CROSS_INSET);
  return Math.abs(dx) <= TOLERANCE && Math.abs(dy) <= TOLERANCE;
}

function drawCross(screen: Screen, corner: number, text: string): void {
  const { width, height } = screen;
  const x = corner & 1 ? width - CROSS_INSET : CROSS_INSET;
  const y = corner & 2 ? height - CROSS_INSET : CROSS_INSET;
  screen.begin(0, 0, width, height);
  screen.fill(PAPER, 0, 0, width, height);
  screen.fill(INK, x - ARM, y, ARM * 2 + 1, 1);
  screen.fill(INK, x, y - ARM, 1, ARM * 2 + 1);
  drawText(screen, text, (width - textWidth(text)) >> 1, height >> 1, INK);
  screen.end();
}
