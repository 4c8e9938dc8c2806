/** The arena's battle, with its own kernels compiled. */
import game from "../../examples/arena/game.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/rig/rig.js";
import { playThrough } from "./playthrough.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  screen.pack = pack;
  const app = game({
    screen,
    pack,
    controls: "keys",
    play() {},
    load: () => undefined,
    save() {},
  });
  playThrough(rig, app, rig.input as number[], (tick) => {
    if (tick % 20 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("final state", app.hash!());
}
