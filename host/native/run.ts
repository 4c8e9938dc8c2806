import type { Game } from "../../src/app/app.js";
import type { Screen } from "../../src/paint/screen.js";
import { checkBoard } from "../device/check-board.js";
import { FlatScreen } from "../device/flat-screen.js";
import { launch } from "../device/launch.js";
import { loop } from "../device/loop.js";
import { openPoco } from "../device/poco.js";
import { isOn, settings } from "../device/settings.js";
import { runBenchmark } from "./benchmark.js";
import { nativeScreen } from "./screen.js";

/** An area is one record in Poco's display list, which is smaller than this on every host. */
const LIST_BYTES = 64;

function isRgb565(): boolean {
  return settings.format.startsWith("RGB565");
}

export function openScreen() {
  const isFlat = isOn(settings.flat) || !isRgb565();
  return isFlat ? new FlatScreen() : nativeScreen(openPoco(LIST_BYTES), false);
}

// See ../exports/host.d.ts for these two.

export function embed(poco: Pick<Screen, "width" | "height">): Screen {
  if (isRgb565()) return nativeScreen(poco, true);
  throw new RangeError(`embed needs an RGB565 display, not ${settings.format}`);
}

export function run(game: Game): void {
  const screen = openScreen();
  if (isOn(settings.benchmark)) runBenchmark(screen, game);
  else if (isOn(settings.testCard))
    loop(screen, () => void checkBoard(screen, settings.about ?? []));
  else launch(screen, game);
}
