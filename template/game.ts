/**
 * Find the key, open the door and reach the exit, against the clock.
 *
 * On a board, `tick` and `draw` should make no objects and no fractions: use
 * `idiv` for `/`. The module is frozen into flash, so keep state in the function.
 */
import {
  type Game,
  Stage,
  TICKS_PER_SECOND,
  drawNumber,
  drawText,
  idiv,
  label,
  layOut,
  rgb,
} from "pococaster";

const BAR = rgb(32, 24, 20);
const INK = rgb(240, 200, 120);
const TIME = label("TIME");
const BEST = label("BEST");
const CHIME = Object.freeze({
  fromHertz: 600,
  toHertz: 1200,
  milliseconds: 150,
});

const game: Game = (machine) => {
  const { screen } = machine;
  const layout = layOut(screen);
  let best = 0;
  let shownSeconds = -1;

  // The stage plays the levels in turn, with their doors, keys and lights.
  const stage: Stage = new Stage(machine, {
    view: layout,
    onLoad() {
      best = machine.load(`best${stage.levelNumber}`)?.[0] ?? 0;
      shownSeconds = -1;
    },
    onTake: () => machine.play(CHIME),
    onExit() {
      machine.play(CHIME);
      if (best > 0 && best <= stage.ticks) return;
      machine.save(`best${stage.levelNumber}`, [stage.ticks]);
    },
  });

  function draw(): void {
    stage.draw();
    // The bar is sent only when it changes, which leaves the bus to the view.
    const seconds = idiv(stage.ticks, TICKS_PER_SECOND);
    if (seconds === shownSeconds) return;
    shownSeconds = seconds;
    const y = layout.height + (layout.barHeight >> 1) - 7;
    const middle = screen.width >> 1;
    screen.begin(0, layout.height, screen.width, layout.barHeight);
    screen.fill(BAR, 0, layout.height, screen.width, layout.barHeight);
    drawText(screen, TIME, 12, y, INK, 2);
    drawNumber(screen, seconds, 72, y, INK, 2);
    drawText(screen, BEST, middle, y, INK, 2);
    drawNumber(screen, idiv(best, TICKS_PER_SECOND), middle + 60, y, INK, 2);
    screen.end();
  }

  return { ...stage.app, draw };
};

export default game;
