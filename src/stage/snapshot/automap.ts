/**
 * What is kept of an automap. Each cell is guessed from those before it, and only
 * a wrong guess takes room. So a level costs little whether it is unseen or all seen.
 */
import { CELL_WALL } from "../../level/layout.js";
import type { Level } from "../../level/level.js";
import { isSeen } from "../../map/cells.js";
import type { World } from "../../world/world.js";
import { type Tape, keepFlag } from "./tape.js";

export function keepAutomap(tape: Tape, { automap, level }: World): void {
  if (tape.isReading) automap?.load();
  if (!keepFlag(tape, automap !== undefined, false)) return;
  // An update of the game may have taken its automap away.
  const seen = automap?.seen ?? new Uint8Array((level.nodeCount + 7) >> 3);
  keepSeen(tape, level, seen);
}

/** Floor is usually as the floor before it is, and a wall is seen if it touches floor that is. @kernel */
function keepSeen(tape: Tape, level: Level, seen: Uint8Array): void {
  const { cells, stride } = level;
  let last = false;
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] >= CELL_WALL) continue;
    if (cells[at - 1] >= CELL_WALL && cells[at - stride] < CELL_WALL)
      last = isSeen(seen, at - stride);
    last = keepCell(tape, seen, at, last);
  }
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] < CELL_WALL) continue;
    const usual =
      showsFloor(level, seen, at - stride) ||
      showsFloor(level, seen, at) ||
      showsFloor(level, seen, at + stride);
    keepCell(tape, seen, at, usual);
  }
  for (let node = cells.length; node < level.nodeCount; node++)
    last = keepCell(tape, seen, node, last);
}

function keepCell(
  tape: Tape,
  seen: Uint8Array,
  at: number,
  usual: boolean,
): boolean {
  const isKept = keepFlag(tape, isSeen(seen, at), usual);
  if (isKept) seen[at >> 3] |= 1 << (at & 7);
  return isKept;
}

/** Whether a cell, or one to its west or east, is floor that has been seen. */
function showsFloor({ cells }: Level, seen: Uint8Array, at: number): boolean {
  const end = Math.min(at + 2, cells.length);
  for (let i = Math.max(at - 1, 0); i < end; i++)
    if (cells[i] < CELL_WALL && isSeen(seen, i)) return true;
  return false;
}
