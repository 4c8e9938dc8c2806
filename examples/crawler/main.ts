import { run } from "pococaster/host";
import game from "./game.js";

run(game);
