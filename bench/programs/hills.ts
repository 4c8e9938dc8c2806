/** A walk over gentle hills, under a sky and in fog, as `pococaster bench` would take it. */
import { ONE, Stage, layOut } from "../../src/index.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { walker } from "../../tools/running/bench/guest/walker.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { machineOf } from "./playthrough.js";

const TICKS = 450;

export default function (rig: Rig): void {
  const machine = machineOf(rig);
  const { screen } = machine;
  const stage: Stage = new Stage(machine, {
    view: layOut(screen),
    kinds: {
      rat: { think: (rat) => void stage.actors.chase(rat, ONE >> 5) },
      coin: { take() {} },
    },
  });
  const walk = walker();
  stage.draw();
  for (let tick = 0; tick < TICKS; tick++) {
    stage.tick(walk(stage.player));
    if (tick % 5 !== 0) continue;
    rig.measure("pococaster", () => stage.draw());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
}
