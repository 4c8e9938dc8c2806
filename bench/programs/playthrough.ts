/** What the programs that play a whole game share. */
import type { App } from "../../src/app/app.js";
import { Playback, type Replay } from "../../src/replay/replay.js";
import type { Rig } from "../../tools/rig/rig.js";

/**
 * Plays a replay, and measures each tick with its drawing. One that loads a level
 * counts in a row of its own. `after` is given each tick's number, from 1.
 */
export function playThrough(
  rig: Rig,
  app: App,
  replay: Replay,
  after: (tick: number) => void,
): void {
  app.draw();
  // The view has no world while a game shows only its title.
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
    after(tick);
  }
}
