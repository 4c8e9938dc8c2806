/** Benchmark mode: plays a replay a tick a frame, as fast as it can, and reports. */
import type { Game } from "../../src/app/app.js";
import type { Screen } from "../../src/paint/screen.js";
import { Playback } from "../../src/replay/replay.js";
import { openPack } from "../device/launch.js";
import { type Step, loop } from "../device/loop.js";
import { showMessage } from "../device/message.js";
import type { Benchmark } from "../exports/host.js";
import { HASHED_FRAMES, STROLL } from "./benchmark-plan.js";
import {
  hashPixels,
  measureMemory,
  microseconds,
  microsecondsSince,
  pixelHash,
} from "./meter.js";
import type { NativeScreen } from "./screen.js";

/** Memory is measured once in this many frames, while the clock is stopped. */
const MEMORY_FRAMES = 64;
/** About ten seconds on a board. */
const PROGRESS_FRAMES = 300;

export function runBenchmark(
  screen: Screen,
  game: Game,
  benchmark: Benchmark | undefined,
): void {
  let step: Step | undefined;
  loop(screen, () => (step ??= start(screen, game, benchmark))());
}

function start(screen: Screen, game: Game, benchmark?: Benchmark): Step {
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
    showMessage(screen, ["POCOCASTER BENCHMARK", ...lines]);
    trace(`${lines.join("\n")}\n`);
    return undefined;
  };
}

function verdict(hash: number | undefined, benchmark?: Benchmark): string {
  if (!benchmark) return String(hash ?? "none");
  return hash === benchmark.hash
    ? "right"
    : `WRONG, ${hash} and not ${benchmark.hash}`;
}
