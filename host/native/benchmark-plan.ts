/** What benchmark mode does to any game. It needs no SDK, so that Node can do the same. */
import { Button } from "../../src/input/input.js";
import type { Replay } from "../../src/replay/replay.js";

/**
 * The pixels of one frame in this many are hashed, starting with the first.
 * Hashing holds up the bus, so those frames are not timed.
 */
export const HASHED_FRAMES = 7;

/** For a game with no replay of its own: fire, to leave a title; look all round; then walk and turn. */
// prettier-ignore
export const STROLL: Replay = Object.freeze([
  10, 0,
  5, Button.Fire,
  105, Button.TurnRight,
  60, Button.Forward,
  30, Button.TurnLeft,
  90, Button.Forward | Button.TurnLeft,
]);
