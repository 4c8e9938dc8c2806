/* global trace */
import Modules from "modules";

/** The module that manifest-game.json starts with. */
const START = "game-start";

if (Modules.has(START)) Modules.importNow(START);
else trace("pococaster: there is no mod: install one with mcrun\n");
