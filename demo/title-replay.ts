/** Written by `npm run demo:record`. */
import type { Replay } from "pococaster";

/** What the title screen plays: the first level. */
export const TITLE_REPLAY: Replay = Object.freeze([
  30, 0, 62, 1, 27, 256, 20, 1, 27, 8, 1, 1024, 42, 0, 2, 9, 16, 1, 46, 256, 25,
  1, 5, 5, 20, 1, 2, 4, 3, 5, 4, 4, 21, 5, 2, 1, 41, 4, 15, 5, 2, 1, 2, 9, 8, 8,
  1, 9, 4, 8, 15, 9, 32, 1, 4, 9, 1, 8, 20, 9, 8, 1, 3, 9, 1, 1, 2, 9, 24, 1,
]);
