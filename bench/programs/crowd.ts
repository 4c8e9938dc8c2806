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
import type { Rig } from "../rig/rig.js";

const TICKS = 300;
const { Forward, TurnLeft, TurnRight } = Button;
/** Eight ticks each: across the field, weaving between its pillars. */
const WALK = [
  Forward,
  Forward | TurnRight,
  Forward | TurnLeft,
  Forward,
  Forward | TurnLeft,
  Forward | TurnRight,
];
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

  for (let tick = 1; tick <= TICKS; tick++) {
    const input = WALK[(tick >> 3) % WALK.length];
    rig.measure("pococaster", () => {
      stage.tick(input);
      stage.draw(drawOver);
    });
    if (tick % 50 !== 0) continue;
    rig.report(`state ${tick}`, stage.hash());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
}
