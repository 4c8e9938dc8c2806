/** The heist's playthrough, drawn after every tick. */
import game from "../../examples/heist/game.js";
import { replay } from "../../examples/heist/playthrough.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { machineOf, playThrough } from "./playthrough.js";

export default function (rig: Rig): void {
  let best = 0;
  const app = game({
    ...machineOf(rig),
    save: (_name, values) => (best = Number(values[0])) >= 0,
  });
  playThrough(rig, app, replay, (tick) => {
    if (tick % 50 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("best time", best);
  rig.report("final state", app.hash!());
}
