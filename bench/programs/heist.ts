/** The heist's playthrough, drawn after every tick. */
import game from "../../examples/heist/game.js";
import { replay } from "../../examples/heist/playthrough.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/rig/rig.js";
import { playThrough } from "./playthrough.js";

export default function (rig: Rig): void {
  let best = 0;
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  screen.pack = pack;
  const app = game({
    screen,
    pack,
    controls: "keys",
    play() {},
    load: () => undefined,
    save: (_name, values) => void (best = Number(values[0])),
  });
  playThrough(rig, app, replay, (tick) => {
    if (tick % 50 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("best time", best);
  rig.report("final state", app.hash!());
}
