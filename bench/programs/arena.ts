/** The arena's battle, with its own kernels compiled. */
import game from "../../examples/arena/game.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { machineOf, playThrough } from "./playthrough.js";

export default function (rig: Rig): void {
  const app = game(machineOf(rig));
  playThrough(rig, app, rig.input as number[], (tick) => {
    if (tick % 20 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("final state", app.hash!());
}
