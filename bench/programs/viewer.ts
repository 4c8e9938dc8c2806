/** A walk through a plain level in the viewer, which is what runs a level by itself. */
import { Button } from "../../src/input/input.js";
import { viewer } from "../../src/app/viewer.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const TICKS = 300;
const { Forward, TurnLeft, TurnRight } = Button;
const WALK = [Forward, Forward | TurnRight, Forward, Forward, TurnLeft];

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);

  function walk(variant: string, mapPresses: number): void {
    const app = viewer({
      screen,
      pack,
      controls: "touch",
      play() {},
      load: () => undefined,
      save: () => true,
    });
    app.draw();
    for (let i = 0; i < mapPresses * 2; i++) app.tick(i & 1 ? 0 : Button.Map);
    for (let tick = 1; tick <= TICKS; tick++) {
      const input = WALK[(tick >> 4) % WALK.length];
      rig.measure(variant, () => {
        app.tick(input);
        app.draw();
      });
      if (tick % 50 === 0) rig.report(variant, rig.hashPixels(HASH_SEED));
    }
  }

  walk("pococaster", 0);
  walk("pococaster-no-map", 2);
}
