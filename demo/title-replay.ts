/** Written by `npm run demo:record`. */
import type { Replay } from "pococaster";

/** What the title screen plays: the first level. */
export const TITLE_REPLAY: Replay = Object.freeze([
  30, 0, 60, 1, 27, 256, 19, 1, 27, 8, 1, 1024, 42, 0, 2, 9, 16, 1, 29, 256, 1,
  4, 15, 256, 18, 1, 2, 9, 7, 1, 6, 5, 17, 1, 2, 4, 3, 5, 4, 4, 21, 5, 2, 1, 41,
  4, 15, 5, 2, 1, 1, 9, 5, 8, 1, 9, 3, 8, 1, 9, 4, 8, 16, 9, 34, 1, 2, 9, 2, 8,
  3, 9, 1, 8, 16, 9, 7, 1, 3, 9, 1, 1, 2, 9, 23, 1, 2, 9, 5, 1,
]);
