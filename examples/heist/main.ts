import { run } from "pococaster/host";
import game from "./game.js";
import { hash, replay } from "./playthrough.js";

run(game, { replay, hash });
