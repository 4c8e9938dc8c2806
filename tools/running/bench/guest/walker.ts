/** Runs on XS: plays a game of which it knows nothing, the same way every time. */
import { Button, type Input } from "../../../../src/input/input.js";
import type { Pose } from "../../../../src/level/plan.js";
import { ONE } from "../../../../src/numbers/fixed.js";
import { HASH_SEED, mix } from "../../../../src/numbers/hash.js";
import { abs } from "../../../../src/numbers/integer.js";

/** It first taps Fire, to get past a title and its menus, and then looks all round. */
const TAPPING_TICKS = 24;
const LOOKING_TICKS = 105;

/** It walks for this long, and longer if the player is getting somewhere. */
const STRIDE_TICKS = 15;
const LEAST_STRIDE = ONE >> 1;

/** Gives the input for each tick, from where the player is, if the game says. */
export function walker(): (player: Pose | undefined) => Input {
  let tick = 0;
  let random = HASH_SEED;
  let turn = 0;
  let turning = 0;
  let walking = 0;
  let fromX = 0;
  let fromY = 0;

  return (player) => {
    if (++tick <= TAPPING_TICKS) return tick % 8 === 4 ? Button.Fire : 0;
    if (tick <= TAPPING_TICKS + LOOKING_TICKS) return Button.TurnRight;
    const taps = tick % 8 === 0 ? (tick % 16 ? Button.Fire : Button.Use) : 0;
    if (turning > 0) {
      turning--;
      return turn | taps;
    }
    const x = player?.x ?? 0;
    const y = player?.y ?? 0;
    if (++walking % STRIDE_TICKS === 0) {
      const isStuck = abs(x - fromX) + abs(y - fromY) < LEAST_STRIDE;
      // A second stride gives a door the time to open.
      if (isStuck && walking > STRIDE_TICKS) {
        random = mix(random, tick);
        turn = random & 32 ? Button.TurnLeft : Button.TurnRight;
        turning = 15 + (random & 31);
        walking = 0;
      }
      fromX = x;
      fromY = y;
    }
    return Button.Forward | taps;
  };
}
