/** The start of the demo's playthrough on a quick host: what a second frame costs, half a tick behind. */
import game from "../../demo/game.js";
import { PLAYTHROUGH } from "../../demo/playthrough.js";
import { ONE } from "../../src/numbers/fixed.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Playback } from "../../src/replay/replay.js";
import { type Rig, UNCOUNTED } from "../../tools/running/rig/rig.js";
import { machineOf } from "./playthrough.js";

const TICKS = 400;

export default function (rig: Rig): void {
  const machine = machineOf(rig);
  const time = (machine.screen.time = { ticks: 0, lag: ONE, isHeeded: false });
  const app = game(machine);
  const playback = new Playback(PLAYTHROUGH);
  while (++time.ticks <= TICKS) {
    app.tick(playback.next());
    time.lag = ONE;
    app.draw();
    if (time.ticks % 5 !== 0) continue;
    time.lag = ONE >> 1;
    rig.measure(time.isHeeded ? "pococaster" : UNCOUNTED, () => app.draw());
    rig.report(`frame ${time.ticks}`, rig.hashPixels(HASH_SEED));
  }
}
