import type { Game, Screen } from "pococaster";

/**
 * Runs a game on this board, with the resource game.pack. A build that has the
 * setting `benchmark=1` times the game in place of that, and reports on it.
 */
export function run(game: Game): void;

/**
 * A screen that draws one area inside an app's own drawing, between its `poco.begin` and
 * `poco.end`. The display must be RGB565. Poco's clip applies, but its origin does not. At a
 * rotation other than 90 it takes more RAM, and painting can take twice as long.
 */
export function embed(poco: { width: number; height: number }): Screen;
