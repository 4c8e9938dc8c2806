/** The demo's playthrough, drawn after every tick. */
import game from "../../demo/game.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import type { Screen } from "../../src/app/app.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { clamp } from "../../src/numbers/integer.js";
import { Pack } from "../../src/pack/pack.js";
import { Playback } from "../../src/replay/replay.js";
import { type Rig, UNCOUNTED } from "../rig/rig.js";

export interface DemoInput {
  /** The ticks after which to paint the frame and report, in order. */
  checks: number[];
}

const [WIDTH, HEIGHT, VIEW_HEIGHT] = [320, 240, 200];

export default function (rig: Rig): void {
  const { checks } = rig.input as DemoInput;
  const screen = rig.openScreen(WIDTH, HEIGHT);
  const { begin, end } = screen;

  // The script that a device runs round each area: see host/native/screen.ts.
  screen.begin = function (this: Screen, x, y, width, height) {
    const left = clamp(x, 0, this.width);
    const top = clamp(y, 0, this.height);
    const right = clamp(x + width, left, this.width);
    const bottom = clamp(y + height, top, this.height);
    begin.call(this, left, top, right - left, bottom - top);
  };
  screen.end = function (this: Screen) {
    end.call(this);
  };

  const app = game({
    screen,
    pack: new Pack(rig.file("pack")),
    controls: "keys",
    play() {},
    load: () => undefined,
    save() {},
  });
  app.draw();
  rig.paint(true);
  rig.show();

  // A frame with no view, or a shorter one, would flatter the cost of a pixel.
  const paint = () =>
    rig.paint(true) === WIDTH * VIEW_HEIGHT ? undefined : UNCOUNTED;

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

    const painted = tick === checks[next];
    if (painted) rig.measure("pococaster-pixels", paint);
    rig.show();
    if (!painted) continue;
    next++;
    rig.report(`state ${tick}`, app.hash!());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
  rig.report("final state", app.hash!());
}
