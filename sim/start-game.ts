import type { App, Game, Machine } from "../src/index.js";
import { PLAIN_NAMES } from "../src/input/help.js";

/** Starts a user's game, whose types nothing has checked. */
export function startGame(game: Game, machine: Machine): App {
  const app: Partial<App> | undefined = game(machine);
  if (typeof app?.tick !== "function" || typeof app.draw !== "function") {
    throw new TypeError("a Game must return an App, with tick and draw");
  }
  for (const [button, name] of Object.entries(app.buttons ?? {})) {
    if (button in PLAIN_NAMES && (!name || typeof name === "string")) continue;
    const known = Object.keys(PLAIN_NAMES).join(", ");
    throw new TypeError(
      `a game's buttons give words for any of ${known}, and not ${name} for ${button}`,
    );
  }
  return app as App;
}
