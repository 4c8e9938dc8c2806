/**
 * Twenty guards, each of whom walks to a far goal of its own. All search in the first
 * tick. `pococaster bench` counts that as part of the start; here it has a row of its own.
 */
import { ONE, Pack, Stage, centreOf, layOut } from "../../src/index.js";
import { walker } from "../../tools/running/bench/guest/walker.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const TICKS = 450;

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  const stage: Stage = new Stage(
    { pack, screen },
    {
      view: layOut(screen),
      kinds: {
        rat: {
          think(rat) {
            const x = centreOf(((rat.id * 14) % 60) + 1);
            const y = centreOf(((rat.id * 22) % 60) + 1);
            stage.actors.walkTo(rat, x, y, ONE >> 5);
          },
        },
      },
    },
  );
  const walk = walker();
  stage.draw();
  for (let tick = 0; tick < TICKS; tick++) {
    const input = walk(stage.player);
    rig.measure(tick === 0 ? "pococaster-setting-out" : "pococaster", () => {
      stage.tick(input);
      stage.draw();
    });
    if (tick % 50 === 49) rig.report(`state ${tick}`, stage.hash());
  }
}
