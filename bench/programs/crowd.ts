/** A busy scene, written as a user would: with the public API, and default settings. */
import {
  Button,
  HASH_SEED,
  ONE,
  Pack,
  Stage,
  TEXT_HEIGHT,
  drawMap,
  drawText,
  label,
  rgb,
} from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const TICKS = 300;
const { Forward, TurnLeft, TurnRight } = Button;
/** Two ticks each: down the middle of the field, looking a little to each side. */
const TURNS = [TurnRight, 0, TurnLeft, TurnLeft, 0, TurnRight];
const WHITE = rgb(255, 255, 255);
const LINE = label("THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG 01234567");

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  const stage: Stage = new Stage(
    { pack, screen },
    {
      view: { height: 200 },
      kinds: {
        chaser: { think: (actor) => stage.actors.chase(actor, ONE >> 4) },
      },
    },
  );
  stage.load(0);

  function drawOver(): void {
    drawMap(screen, stage.view, 252, 4, 64, 64, 4);
    for (let i = 0; i < 4; i++) {
      drawText(screen, LINE, 4, 150 + i * (TEXT_HEIGHT + 2), WHITE);
    }
  }

  stage.draw(drawOver);
  for (let tick = 0; tick < TICKS; tick++) {
    const input = Forward | TURNS[(tick >> 1) % TURNS.length];
    rig.measure("pococaster", () => {
      stage.tick(input);
      stage.draw(drawOver);
    });
    if (tick % 50 !== 49) continue;
    rig.report(`state ${tick}`, stage.hash());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
}
