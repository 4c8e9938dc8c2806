/** The heist's playthrough, drawn after every tick. */
import game from "../../examples/heist/game.js";
import { replay } from "../../examples/heist/playthrough.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { Playback } from "../../src/replay/replay.js";
import type { Rig } from "../../tools/rig/rig.js";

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
  app.draw();
  // The view has no world until the title has been left.
  const view = app.view!;
  const playback = new Playback(replay);
  for (let tick = 1; !playback.done; tick++) {
    const input = playback.next();
    const loads = view.world?.loads;
    rig.measure("pococaster", () => {
      app.tick(input);
      app.draw();
      if (view.world?.loads !== loads) return "pococaster-loading";
    });
    if (tick % 50 === 0) rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
  rig.report("best time", best);
  rig.report("final state", app.hash!());
}
