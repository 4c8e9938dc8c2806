import type { Game } from "../../src/app/app.js";
import { FlatScreen } from "../device/flat-screen.js";
import { launch } from "../device/launch.js";
import { openPoco } from "../device/poco.js";
import { isOn, settings } from "../device/settings.js";
import type { Benchmark } from "../exports/host.js";
import { runBenchmark } from "./benchmark.js";
import { nativeScreen } from "./screen.js";

/** See ../exports/host.d.ts. */
export function run(game: Game, benchmark?: Benchmark): void {
  const isFlat = isOn(settings.flat) || !settings.format.startsWith("RGB565");
  const screen = isFlat ? new FlatScreen() : nativeScreen(openPoco(), false);
  if (isOn(settings.benchmark)) runBenchmark(screen, game, benchmark);
  else launch(screen, game);
}
