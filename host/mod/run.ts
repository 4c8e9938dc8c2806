import type { Game } from "../../src/app/app.js";
import { FlatScreen } from "../device/flat-screen.js";
import { launch } from "../device/launch.js";

/** `run` for a mod, which can hold no C. */
export function run(game: Game): void {
  launch(new FlatScreen(), game);
}
