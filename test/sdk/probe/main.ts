/** Runs the game that a test names in the preferences, on a board that it may dress up. */
import { run } from "pococaster/host";
import Preference from "preference";
import games from "./games.js";

const board = Preference.get("probe", "board");
if (board === "buttons") {
  // As m5stack's set-up leaves them: 0 is pressed.
  const pin = (level) => ({ read: () => level });
  globalThis.button = { a: pin(0), b: pin(1), c: pin(1) };
  screen.onMessage = () => globalThis.button.a.onChanged();
} else if (board === "sensor") {
  class Touch {
    sample() {
      return [{ x: 230, y: 160, id: 0 }];
    }
  }
  globalThis.device = { sensor: { Touch } };
}
run(games[Preference.get("probe", "game")]);
