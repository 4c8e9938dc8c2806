import type { App, Game, Machine } from "../src/index.js";

/** Starts a user's game, whose types nothing has checked. */
export function startGame(game: Game, machine: Machine): App {
  const app: Partial<App> | undefined = game(machine);
  if (typeof app?.tick !== "function" || typeof app.draw !== "function") {
    throw new TypeError("a Game must return an App, with tick and draw");
  }
  return app as App;
}
