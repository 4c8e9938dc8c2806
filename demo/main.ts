/** The demo on a board: ../manifest.json builds this. */
import { run } from "pococaster/host";
import game from "./game.js";

run(game);
