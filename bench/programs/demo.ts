/** The demo's playthrough, drawn after every tick. */
import game from "../../demo/game.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { playThrough } from "./playthrough.js";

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
    save: () => true,
  });
  let next = 0;
  playThrough(rig, app, PLAYTHROUGH, (tick) => {
    if (tick !== checks[next]) return;
    next++;
    rig.report(`state ${tick}`, app.hash!());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  });
  rig.report("final state", app.hash!());
}
