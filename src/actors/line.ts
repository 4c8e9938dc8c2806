import { type Cell, FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";

/** Whether a line may not go from one cell to its neighbour. */
type Stops<State> = (
  state: State,
  x: Cell,
  y: Cell,
  fromX: Cell,
  fromY: Cell,
) => boolean;

/** Whether a straight line enters no cell that `stops`, its last cell included. */
export function walkLine<State>(
  stops: Stops<State>,
  state: State,
  fromX: Fixed,
  fromY: Fixed,
  toX: Fixed,
  toY: Fixed,
): boolean {
  const stepX = toX < fromX ? -1 : 1;
  const stepY = toY < fromY ? -1 : 1;
  let spanX = (toX - fromX) * stepX;
  let spanY = (toY - fromY) * stepY;
  // Past 64 tiles, a span times a tile would not fit 31 bits.
  if ((spanX | spanY) >> 18 !== 0) {
    spanX >>= 5;
    spanY >>= 5;
  }
  const insideX = fromX & (ONE - 1);
  const insideY = fromY & (ONE - 1);
  let error =
    (stepX < 0 ? insideX : ONE - insideX) * spanY -
    (stepY < 0 ? insideY : ONE - insideY) * spanX;

  const endX = toX >> FIXED_BITS;
  const endY = toY >> FIXED_BITS;
  let x = fromX >> FIXED_BITS;
  let y = fromY >> FIXED_BITS;
  while (x !== endX || y !== endY) {
    const lastX = x;
    const lastY = y;
    if (y === endY || (error < 0 && x !== endX)) {
      x += stepX;
      if (y !== endY) error += spanY << FIXED_BITS;
    } else {
      y += stepY;
      if (x !== endX) error -= spanX << FIXED_BITS;
    }
    if (stops(state, x, y, lastX, lastY)) return false;
  }
  return true;
}
