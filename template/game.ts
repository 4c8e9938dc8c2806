/**
 * Find the key, open the door and reach the exit, against the clock.
 *
 * On a board, `tick` and `draw` should make no objects and no fractions: use
 * `idiv` for `/`. The module is frozen into flash, so keep state in the function.
 */
import {
  type Game,
  Menu,
  Screens,
  Stage,
  StatusBar,
  TICKS_PER_SECOND,
  idiv,
  layOut,
} from "pococaster";

const CHIME = Object.freeze({
  fromHertz: 600,
  toHertz: 1200,
  milliseconds: 150,
});

const game: Game = (machine) => {
  // All that is in here is saved with the stage, and kept when the page reloads.
  const state = { bestTimes: [] as number[] };
  const best = () => state.bestTimes[stage.levelNumber] ?? 0;
  const save = () => machine.save("game", stage.snapshot());

  // The stage plays the levels in turn, with their doors, keys and lights.
  const stage: Stage = new Stage(machine, {
    state,
    view: layOut(machine.screen),
    onTake: () => machine.play(CHIME),
    onExit() {
      machine.play(CHIME);
      const { levelNumber, ticks } = stage;
      if (!best() || ticks < best()) state.bestTimes[levelNumber] = ticks;
      stage.next();
      save();
    },
  });
  stage.restore(machine.load("game"));

  const screens = new Screens(machine);
  const pause = new Menu(screens, [
    "Carry on",
    { text: "Save", choose: save },
    { text: "Restart", ask: "Start again?", choose: () => stage.restart() },
  ]);
  const bar = new StatusBar(machine, [
    { text: "TIME", value: () => idiv(stage.ticks, TICKS_PER_SECOND) },
    { text: "BEST", value: () => idiv(best(), TICKS_PER_SECOND) },
  ]);
  const buttons = { Use: "Open", Map: "Pause" };

  return screens.app({ ...stage.app, buttons, pause, bar });
};

export default game;
