/** Starts a game on Node, for its picture and for the memory that it takes. */
import { Writable } from "node:stream";
import v8 from "node:v8";
import vm from "node:vm";
import { PICTURE } from "../../../host/player/cartridge.js";
import { headlessMachine } from "../../../sim/headless.js";
import { startGame } from "../../../sim/start-game.js";
import { type App, TICKS_PER_SECOND } from "../../../src/app/app.js";
import { viewer } from "../../../src/app/viewer.js";
import { resize } from "../../reading/images/fit.js";
import type { Forms } from "../../building/kernels/forms.js";
import { withLogsTo } from "../../logs.js";
import { compilePack } from "../../building/pack/compile.js";
import type { Project } from "../../building/project.js";
import {
  failureOf,
  gameOf,
  readGameModule,
} from "../../building/project/module.js";

/** Long enough for a title to fade in. */
const TICKS = TICKS_PER_SECOND;

export interface Trial {
  /** A pack whose one image is the screen. */
  picture: Uint8Array;
  /** Of every typed array that the game and the engine then hold. */
  bufferBytes: number;
}

/** What the game logs is dropped, since nobody is playing it. */
export function tryGame(project: Project, forms: Forms): Promise<Trial> {
  const nowhere = new Writable({ write: (_, __, done) => done() });
  return withLogsTo(nowhere, () => start(project, forms));
}

async function start({ game, pack }: Project, forms: Forms): Promise<Trial> {
  const module = game ? await readGameModule(game, forms) : undefined;
  const make = module ? await gameOf(module) : viewer;
  const machine = headlessMachine(pack, { controls: "touch" });
  const apps: App[] = [];
  const before = liveBufferBytes();
  try {
    apps.push(startGame(make, machine));
    for (let tick = 0; tick < TICKS; tick++) apps[0].tick(0);
    apps[0].draw();
  } catch (error) {
    throw module ? failureOf(module, error) : error;
  }
  const bufferBytes = liveBufferBytes() - before;
  // Until here, the game must not be collected.
  apps.pop();

  const { screen } = machine;
  const { width, height } = screen;
  const data = new Uint8Array(screen.toRgba().buffer);
  const picture = resize({ width, height, data }, PICTURE);
  const images = [{ name: "picture", picture }];
  return { picture: compilePack({ levels: [], images }), bufferBytes };
}

function liveBufferBytes(): number {
  v8.setFlagsFromString("--expose-gc");
  const collect = vm.runInNewContext("gc");
  // The buffers that one collection finds are freed by the start of the next.
  collect();
  collect();
  return process.memoryUsage().arrayBuffers;
}
