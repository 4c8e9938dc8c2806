import type { Game, Screen } from "pococaster";

/**
 * Runs a game on this board, with the resource game.pack. A build that has the
 * setting `benchmark=1` times the game in place of that, and reports on it.
 */
export function run(game: Game): void;

/**
 * A screen that draws one area inside an app's own drawing, between its
 * `poco.begin` and `poco.end`. The display must be RGB565.
 */
export function embed(poco: { width: number; height: number }): Screen;
