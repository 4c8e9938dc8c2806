import {
  Actor,
  Button,
  type Game,
  ONE,
  Stage,
  drawNumber,
  drawText,
  label,
  layOut,
  rgb,
} from "pococaster";

const RED = rgb(255, 0, 0);
const BAR = rgb(24, 20, 40);
const WHITE = rgb(255, 255, 255);
const ESCAPES = label("ESCAPES");
const CHIME = Object.freeze({
  fromHertz: 500,
  toHertz: 1000,
  milliseconds: 200,
});

const game: Game = (machine) => {
  const layout = layOut(machine.screen);
  let fright = 0;
  let escapes = machine.load("escapes")?.[0] ?? 0;
  let shownEscapes = -1;

  const stage: Stage = new Stage(machine, {
    view: layout,
    kinds: {
      ghost: {
        think(ghost) {
          if (!stage.actors.isNear(ghost, 6 * ONE)) return;
          if (stage.actors.chase(ghost, ONE >> 5) !== stage.player) return;
          fright = 24;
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
      machine.save("escapes", [++escapes]);
    },
  });
  stage.view.setGlow(12, 4 * ONE);

  function drawBar(): void {
    const { screen } = machine;
    const top = layout.height;
    const y = top + (layout.barHeight >> 1) - 7;
    screen.begin(0, top, screen.width, layout.barHeight);
    screen.fill(BAR, 0, top, screen.width, layout.barHeight);
    const x = drawText(screen, ESCAPES, 8, y, WHITE, 2);
    drawNumber(screen, escapes, x + 12, y, WHITE, 2);
    screen.end();
    shownEscapes = escapes;
  }

  return {
    ...stage.app,
    tick(input) {
      if (fright > 0) fright--;
      stage.tick(input);
      if (stage.pressed & Button.Fire) stage.launch("spark");
    },
    draw() {
      stage.view.setFlash(RED, fright);
      stage.draw();
      if (shownEscapes !== escapes) drawBar();
    },
  };
};

export default game;
