/** Runs on XS: plays a game as a board would, a tick to a frame, and measures each frame. */
import "../../../../host/device/console.js";
import { openStorage } from "../../../../host/device/storage.js";
import type { App, Game } from "../../../../src/app/app.js";
import { Pack } from "../../../../src/pack/pack.js";
import { Playback } from "../../../../src/replay/replay.js";
import { World } from "../../../../src/world/world.js";
import type { Rig } from "../../rig/rig.js";
import { LOADING, PARTS, type Plan, START } from "./plan.js";
import { openUnheard } from "./sound.js";
import { walker } from "./walker.js";
// tools/running/bench/run.ts leads this name to the user's module.
// @ts-expect-error -- so there is no such package
import game from "the game";

/** See tools/running/rig/machine/memory.c. */
interface Meters {
  actAsBoard(stackSlots: number): void;
  noteMemory(): void;
}

export default function (rig: Rig & Meters): void {
  const plan = rig.input as Plan;
  const packBytes = rig.file("pack");
  const replay = plan.hasReplay && new Int32Array(rig.file("replay"));
  const playback = replay && new Playback(replay);
  const walk = walker();
  const preferences = emptyPreferences();
  Object.assign(globalThis, { trace() {} });

  let app: App;
  let input = 0;
  let hasLoaded = false;
  const { load } = World.prototype;
  World.prototype.load = function (level) {
    hasLoaded = true;
    load.call(this, level);
  };

  rig.actAsBoard(plan.stackSlots);
  const pack = new Pack(packBytes);
  const { play, feed } = openUnheard(pack, plan.sampleRate);
  const screen = rig.openScreen(plan.width, plan.height);
  screen.pack = pack;
  const time = (screen.time = { ticks: 0, lag: 0, isHeeded: false });
  const machine = {
    screen,
    pack,
    controls: plan.controls,
    play,
    // Nothing here is full or damaged, so a save that fails is a fault.
    ...openStorage(preferences, [""], (message) => {
      throw new Error(message);
    }),
  };
  rig.measure(START, () => void (app = start(machine)));
  rig.noteMemory();

  const work = {
    tick: () => void app.tick(input),
    sound: feed,
    draw: () => (app.draw(), hasLoaded ? LOADING : undefined),
  };
  for (let tick = 0; tick < plan.ticks; tick++) {
    const { player } = app!;
    input = playback ? playback.next() : walk(player);
    // The first frame finishes the start: it draws what is drawn only once.
    hasLoaded = tick === 0;
    for (let i = 0; i < PARTS.length; i++)
      rig.measure(PARTS[i], work[PARTS[i]]);
    rig.report(
      "pose",
      player
        ? `${+time.isHeeded} ${player.x} ${player.y} ${player.angle}`
        : `${+time.isHeeded}`,
    );
    if (hasLoaded || tick === plan.ticks - 1) rig.noteMemory();
  }
}

const start: Game = (machine) => {
  if (typeof game !== "function") {
    throw new TypeError("its default export must be a Game");
  }
  const app = game(machine);
  if (typeof app?.tick !== "function" || typeof app.draw !== "function") {
    throw new TypeError("a Game must return an App, with tick and draw");
  }
  return app;
};

/** Those of a board that has saved nothing yet. */
function emptyPreferences() {
  const records = new Map<string, ArrayBuffer>();
  return {
    get: (_: string, key: string) => records.get(key),
    set: (_: string, key: string, record: ArrayBuffer) =>
      records.set(key, record),
    delete: (_: string, key: string) => records.delete(key),
  };
}
