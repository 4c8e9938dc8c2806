/* global trace */
import Modules from "modules";

// The first is from manifest-game.json, and the second from a list of the mod's own.
const start = ["game-start", "mod/main"].find((name) => Modules.has(name));
if (start) {
  Modules.importNow(start);
} else {
  trace("pococaster: there is no mod: install one with mcrun\n");
}
