/** Benchmark mode: plays a replay a tick a frame, as fast as it can, and reports. */
import Modules from "modules";
import type { Game } from "../../src/app/app.js";
import type { Screen } from "../../src/paint/screen.js";
import { Playback, type Replay } from "../../src/replay/replay.js";
import { checkBoard } from "../device/check-board.js";
import { openPack } from "../device/launch.js";
import { type Step, loop } from "../device/loop.js";
import { settings } from "../device/settings.js";
import { HASHED_FRAMES, STROLL } from "./benchmark-plan.js";
import {
  hashPixels,
  measureMemory,
  microseconds,
  microsecondsSince,
  pixelHash,
  stopInstruments,
} from "./meter.js";
import type { NativeScreen } from "./screen.js";

/** Memory is measured once in this many frames, while the clock is stopped. */
const MEMORY_FRAMES = 64;
/** About ten seconds on a board. */
const PROGRESS_FRAMES = 300;

/** The game's benchmark.ts: what is played, and the game's `hash()` once it has been. */
interface Benchmark {
  readonly replay: Replay;
  readonly hash: number;
}

/** The build makes this module from it: see tools/sdk/benchmark.ts. */
const MODULE = "game-benchmark";

export function runBenchmark(screen: Screen, game: Game): void {
  let step: Step | undefined;
  loop(screen, () => (step ??= start(screen, game))());
}

function start(screen: Screen, game: Game): Step {
  const benchmark = Modules.has(MODULE)
    ? (Modules.importNow(MODULE) as Benchmark)
    : undefined;

  // Totals in microseconds. They may pass 31 bits and become doubles.
  let total = 0;
  let sending = 0;
  let painting = 0;
  let frames = 0;
  let timed = 0;
  let isHashing = false;

  const end = screen.end.bind(screen);
  const takePaintTime = () =>
    (screen as Partial<NativeScreen>).takePaintTime?.() ?? 0;
  const timedEnd = () => {
    const early = takePaintTime();
    const began = microseconds();
    end();
    const painted = takePaintTime();
    if (isHashing) return;
    sending += microsecondsSince(began) - painted;
    painting += early + painted;
  };
  // An assignment would fail: the class is frozen in flash.
  Object.defineProperty(screen, "end", { value: timedEnd });

  // Nothing of this board but its screen may change the game.
  const pack = (screen.pack = openPack());
  const app = game({
    screen,
    pack,
    controls: "keys",
    play() {},
    load: () => undefined,
    save() {},
  });
  const playback = new Playback(benchmark?.replay ?? STROLL);
  const most = measureMemory();

  const noteMemory = () => {
    const now = measureMemory();
    most.chunkBytes = Math.max(most.chunkBytes, now.chunkBytes);
    most.slots = Math.max(most.slots, now.slots);
    most.freeBytes &&= Math.min(most.freeBytes, now.freeBytes ?? 0);
  };

  const figures = () => {
    const each = (time: number) => `${(time / timed / 1000).toFixed(2)} ms`;
    const lines = [
      `frames: ${frames}`,
      `frames a second: ${((timed * 1e6) / total).toFixed(1)}`,
      `script: ${each(total - painting - sending)}`,
      `painting: ${each(painting)}`,
      `waiting: ${each(sending)}`,
      `chunks: ${most.chunkBytes} bytes`,
      `slots: ${most.slots}`,
    ];
    if (most.freeBytes) lines.push(`system heap free: ${most.freeBytes} bytes`);
    return lines;
  };

  return () => {
    isHashing = hashPixels(frames % HASHED_FRAMES === 0);
    const began = microseconds();
    app.tick(playback.next());
    app.draw();
    if (!isHashing) {
      total += microsecondsSince(began);
      timed++;
    }
    if (++frames % MEMORY_FRAMES === 0 || playback.done) noteMemory();
    if (frames % PROGRESS_FRAMES === 0)
      trace(`so far, ${figures().join(", ")}\n`);
    if (!playback.done) return 0;

    hashPixels(false);
    const lines = figures();
    if (timed < frames) lines.push(`pixel hash: ${pixelHash()}`);
    lines.push(`state hash: ${verdict(app.hash?.(), benchmark)}`);
    report(screen, lines);
    return undefined;
  };
}

/** The console's is to be pasted into a bug, so nothing is printed after it. */
function report(screen: Screen, figures: string[]): void {
  const { about = [], format, rotation } = settings;
  const lines = [
    "\n--- benchmark report ---",
    ...about,
    `screen: ${screen.width}x${screen.height}, ${format}, rotation ${rotation}`,
    ...figures,
  ];
  stopInstruments();
  trace(`${lines.join("\n")}\n`);
  checkBoard(screen, [figures.join(", ")]);
}

function verdict(hash: number | undefined, benchmark?: Benchmark): string {
  if (!benchmark) return String(hash ?? "none");
  return hash === benchmark.hash
    ? "right"
    : `WRONG, ${hash} and not ${benchmark.hash}`;
}
