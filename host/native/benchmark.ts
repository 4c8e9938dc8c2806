/** Benchmark mode: plays a replay a tick a frame, as fast as it can, and reports. */
import Modules from "modules";
import type { App, Game } from "../../src/app/app.js";
import type { Screen } from "../../src/paint/screen.js";
import { Playback, type Replay } from "../../src/replay/replay.js";
import { checkBoard } from "../device/check-board.js";
import { openPack } from "../device/launch.js";
import { loop } from "../device/loop.js";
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

/** The build makes this module from it: see tools/boards/sdk/benchmark.ts. */
const MODULE = "game-benchmark";

/** Nothing of this board but its screen may change the game. */
const SEALED = Object.freeze({
  controls: "keys" as const,
  play() {},
  load: () => undefined,
  save: () => true,
});

export function runBenchmark(screen: Screen, game: Game): void {
  let run: Run | undefined;
  loop(screen, () => (run ??= new Run(screen, game)).step());
}

/** It has methods and not closures, which would take XS slots from the game that it measures. */
class Run {
  // Totals in microseconds. They may pass 31 bits and become doubles.
  private total = 0;
  private sending = 0;
  private painting = 0;
  private frames = 0;
  private timed = 0;
  private isHashing = false;

  private readonly screen: Screen & Partial<NativeScreen>;
  private readonly app: App;
  private readonly playback = new Playback(findBenchmark()?.replay ?? STROLL);
  private readonly most: ReturnType<typeof measureMemory>;

  constructor(screen: Screen, game: Game) {
    const { end } = screen;
    this.screen = screen;
    // An assignment would fail: the class is frozen in flash.
    Object.defineProperty(screen, "end", { value: () => this.time(end) });
    const pack = (screen.pack = openPack());
    this.app = game({ screen, pack, ...SEALED });
    this.most = measureMemory();
  }

  step(): number | undefined {
    const { app, playback } = this;
    this.isHashing = hashPixels(this.frames % HASHED_FRAMES === 0);
    const began = microseconds();
    app.tick(playback.next());
    app.draw();
    if (!this.isHashing) {
      this.total += microsecondsSince(began);
      this.timed++;
    }
    const frames = ++this.frames;
    if (frames % MEMORY_FRAMES === 0 || playback.done) this.noteMemory();
    if (frames % PROGRESS_FRAMES === 0)
      trace(`so far, ${this.figures().join(", ")}\n`);
    if (!playback.done) return 0;

    hashPixels(false);
    const lines = this.figures();
    if (this.timed < frames) lines.push(`pixel hash: ${pixelHash()}`);
    lines.push(`state hash: ${verdict(app.hash?.(), findBenchmark())}`);
    report(this.screen, lines);
    return undefined;
  }

  /** Calls the screen's own `end`. */
  private time(end: Screen["end"]): void {
    const { screen } = this;
    const early = screen.takePaintTime?.() ?? 0;
    const began = microseconds();
    end.call(screen);
    const painted = screen.takePaintTime?.() ?? 0;
    if (this.isHashing) return;
    this.sending += microsecondsSince(began) - painted;
    this.painting += early + painted;
  }

  private noteMemory(): void {
    const { most } = this;
    const now = measureMemory();
    most.chunkBytes = Math.max(most.chunkBytes, now.chunkBytes);
    most.slots = Math.max(most.slots, now.slots);
    most.freeBytes &&= Math.min(most.freeBytes, now.freeBytes ?? 0);
  }

  private figures(): string[] {
    const { total, sending, painting, frames, timed, most } = this;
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
  }
}

function findBenchmark(): Benchmark | undefined {
  return Modules.has(MODULE)
    ? (Modules.importNow(MODULE) as Benchmark)
    : undefined;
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
