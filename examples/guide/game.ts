import {
  Actor,
  Button,
  type Game,
  Menu,
  ONE,
  Screens,
  Stage,
  StatusBar,
  layOut,
  rgb,
} from "pococaster";

const RED = rgb(255, 0, 0);
const CHIME = Object.freeze({
  fromHertz: 500,
  toHertz: 1000,
  milliseconds: 200,
});

const game: Game = (machine) => {
  const state = { fright: 0, escapes: machine.load("escapes")?.[0] ?? 0 };
  const stage: Stage = new Stage(machine, {
    view: layOut(machine.screen),
    state,
    kinds: {
      ghost: {
        think(ghost) {
          if (!stage.actors.isNear(ghost, 6 * ONE)) return;
          if (stage.actors.chase(ghost, ONE >> 5) !== stage.player) return;
          state.fright = 24;
          stage.restart();
        },
      },
      spark: {
        size: ONE >> 2,
        lift: ONE >> 2,
        speed: ONE >> 2,
        land(_spark, target) {
          if (target instanceof Actor) stage.actors.remove(target);
        },
      },
    },
    onTake: () => machine.play(CHIME),
    onExit() {
      machine.play(CHIME);
      machine.save("escapes", [++state.escapes]);
    },
  });
  stage.view.setGlow(12, 4 * ONE);

  const screens = new Screens(machine);
  return screens.app({
    ...stage.app,
    buttons: { Fire: "Spark", Map: "Pause" },
    pause: new Menu(screens, ["Carry on"], { title: "Paused" }),
    bar: new StatusBar(machine, [
      { text: "ESCAPES", value: () => state.escapes },
    ]),
    tick(input) {
      if (state.fright > 0) state.fright--;
      stage.tick(input);
      if (stage.pressed & Button.Fire) stage.launch("spark");
    },
    draw(over) {
      stage.view.setFlash(RED, state.fright);
      stage.draw(over);
    },
  });
};

export default game;
