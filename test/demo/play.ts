/** The demo on a machine with no display. */
import { Emberkeep } from "../../demo/game.js";
import levels from "../../demo/levels/index.js";
import { Pack } from "../../src/index.js";
import { compilePack, headlessMachine } from "../../tools/index.js";

export const pack = new Pack(compilePack({ levels }));

/** Takes the options of `headlessMachine`. */
export function switchOn(options = {}) {
  const machine = headlessMachine(pack, options);
  return { machine, app: new Emberkeep(machine) };
}

/** Ticks until `isDone`, and returns how many ticks that took. Throws after `limit`. */
export function playUntil(app, nextInput, isDone, limit = 30000) {
  for (let ticks = 0; ticks < limit; ticks++) {
    if (isDone()) return ticks;
    app.tick(nextInput());
  }
  const { stage, player } = app.quest;
  throw new Error(
    `not done after ${limit} ticks: mode ${app.mode}, stage ${stage}, cell ${player.x >> 12},${player.y >> 12}`,
  );
}
