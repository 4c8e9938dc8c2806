import { type Game, Stage } from "pococaster";

const game: Game = (machine) => new Stage(machine).app;

export default game;
