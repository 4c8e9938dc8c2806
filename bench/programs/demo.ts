/** The demo's playthrough, drawn after every tick. */
import game from "../../demo/game.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { Playback } from "../../src/replay/replay.js";
import type { Rig } from "../../tools/rig/rig.js";

export interface DemoInput {
  /** The ticks after which to report, in order. */
  checks: number[];
}

const [WIDTH, HEIGHT] = [320, 240];

export default function (rig: Rig): void {
  const { checks } = rig.input as DemoInput;
  const screen = rig.openScreen(WIDTH, HEIGHT);
  const app = game({
    screen,
    pack: new Pack(rig.file("pack")),
    controls: "keys",
    play() {},
    load: () => undefined,
    save() {},
  });
  app.draw();

  const world = app.view!.world!;
  const playback = new Playback(PLAYTHROUGH);
  for (let tick = 1, next = 0; !playback.done; tick++) {
    const input = playback.next();
    const { loads } = world;
    rig.measure("pococaster", () => {
      app.tick(input);
      app.draw();
      if (world.loads !== loads) return "pococaster-loading";
    });

    if (tick !== checks[next]) continue;
    next++;
    rig.report(`state ${tick}`, app.hash!());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
  rig.report("final state", app.hash!());
}
