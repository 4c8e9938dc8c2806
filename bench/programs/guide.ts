/** The guide's game, from the start to the exit. */
import game from "../../examples/guide/game.js";
import { Button } from "../../src/input/input.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { playThrough } from "./playthrough.js";

const { Fire, Forward, TurnLeft, TurnRight } = Button;
/** Ticks and inputs: shoot the ghost as it comes, take the key, and go back to the locked door. */
// prettier-ignore
const ESCAPE = [
  52, Forward, 1, Fire, 30, 0, 60, Forward, 60, TurnRight, 76, Forward, 30, TurnLeft, 50, Forward,
];

export default function (rig: Rig): void {
  let escapes = 0;
  const app = game({
    screen: rig.openScreen(320, 240),
    pack: new Pack(rig.file("pack")),
    controls: "keys",
    play() {},
    load: () => undefined,
    save: () => ++escapes > 0,
  });
  playThrough(rig, app, ESCAPE, (tick) => {
    if (tick % 50 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("final state", app.hash!());
  if (escapes !== 1) throw new Error("the player did not escape");
}
