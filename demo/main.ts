/** The demo on a board: ../manifest.json builds this. */
import { run } from "pococaster/host";
import game from "./game.js";
import { FINAL_HASH, PLAYTHROUGH } from "./playthrough.js";

run(game, { replay: PLAYTHROUGH, hash: FINAL_HASH });
