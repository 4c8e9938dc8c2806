import type { Game, Replay, Screen } from "pococaster";

/** What benchmark mode plays, and the game's `hash()` once it has. */
export interface Benchmark {
  readonly replay: Replay;
  readonly hash: number;
}

/**
 * Runs a game on this board, with the resource game.pack. A build that has the
 * setting `benchmark=1` plays `benchmark` in its place, and reports on it.
 */
export function run(game: Game, benchmark?: Benchmark): void;

/**
 * A screen that draws one area inside an app's own drawing, between its
 * `poco.begin` and `poco.end`. The display must be RGB565.
 */
export function embed(poco: { width: number; height: number }): Screen;
