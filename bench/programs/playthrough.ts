/** What the programs that play a whole game share. */
import type { App, Machine } from "../../src/app/app.js";
import { Pack } from "../../src/pack/pack.js";
import { Playback, type Replay } from "../../src/replay/replay.js";
import type { Rig } from "../../tools/running/rig/rig.js";

/** A silent machine with keys, the job's pack, and no saves. */
export function machineOf(rig: Rig): Machine {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  screen.pack = pack;
  return {
    screen,
    pack,
    controls: "keys",
    play() {},
    load: () => undefined,
    save: () => true,
  };
}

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
