import { STEP_X, STEP_Y } from "../../../../src/level/plan.js";

/**
 * Spreads north, south, east and west from a cell. `enter` is asked about each
 * neighbour of a cell that was entered, and must allow a cell only once.
 */
export function flood(
  startX: number,
  startY: number,
  enter: (x: number, y: number) => boolean,
): void {
  const queue = [startX, startY];
  for (let next = 0; next < queue.length;) {
    const fromX = queue[next++];
    const fromY = queue[next++];
    for (let side = 0; side < 4; side++) {
      const x = fromX + STEP_X[side];
      const y = fromY + STEP_Y[side];
      if (enter(x, y)) queue.push(x, y);
    }
  }
}
