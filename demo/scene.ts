/** What the player sees of a quest: the view, or the map. */
import {
  KEY_COLOURS,
  ONE,
  type Pixel,
  type Screen,
  Sprite,
  type View,
  TURN,
  idiv,
  rgb,
  sin,
} from "pococaster";
import { Type } from "./kinds.js";
import type { Quest } from "./quest.js";
import { Art } from "./textures.js";
import { RELOAD_TICKS } from "./weapons.js";

const SPRITE_RANGE = 9 * ONE;
const GLOW = 13;
const FLICKER = Object.freeze([0, 3, 1, 4, 2, 0, 3, 5]);
/** From −64 to 64 and back, over the ticks of a left step and a right. */
const SWING = Object.freeze(
  Array.from({ length: 24 }, (_, i) => sin(idiv(i * TURN, 24)) >> 14),
);
const EXIT_COLOUR = rgb(96, 255, 160);

/** Casts the view and adds its sprites. A dying player's eye has sunk by `fall` ticks. */
export function castScene(view: View, quest: Quest, fall: number): void {
  const { ticks, shake } = quest;
  const pitch =
    quest.pitch + fall + (shake & 1 ? shake >> 1 : 0 - (shake >> 1));
  const eye =
    (ONE >> 1) + SWING[(quest.steps * 2) % SWING.length] - fall * (ONE >> 6);
  const flare = quest.reload > RELOAD_TICKS - 3 ? 6 : 0;
  view.look((pitch * view.height) >> 6, eye);
  view.setGlow(GLOW + flare, 4 * ONE + FLICKER[(ticks >> 2) & 7] * (ONE >> 3));
  view.setFlash(quest.flashColour, quest.flashAmount);
  view.cast(quest.world, quest.player);
  quest.things.draw(view, ticks >> 2, SPRITE_RANGE);
  quest.actors.draw(view, SPRITE_RANGE);
  quest.shots.draw(view, SPRITE_RANGE);
}

/** The staff, held at the lower right of the first `rows` of the view. */
export function addStaff(view: View, quest: Quest, rows: Pixel): void {
  const { reload, steps } = quest;
  const size = (rows * 41) >> 6;
  const isFiring = reload > RELOAD_TICKS - 3;
  const swayX = SWING[steps % SWING.length] * size;
  const swayY = (64 + SWING[(steps * 2 + 6) % SWING.length]) * size;
  view.addStamp(
    (Art.staff + (isFiring ? 2 : (quest.ticks >> 2) & 1)) | Sprite.Bright,
    ((view.width * 25) >> 5) -
      (size >> 1) +
      (swayX >> 10) -
      ((reload * size) >> 6),
    rows - size + (swayY >> 11) + (size >> 4),
    size,
  );
}

export function addLogo(view: View, rows: Pixel): void {
  const isSmall = rows < 100;
  const size = isSmall ? 48 : view.width >= 300 ? 80 : 64;
  const left = (view.width - size * 3) >> 1;
  for (let part = 0; part < 3; part++) {
    view.addStamp(
      (Art.logo + part) | Sprite.Bright,
      left + part * size,
      isSmall ? -10 : 0,
      size,
    );
  }
}

export function addCrown(view: View, rows: Pixel, ticks: number): void {
  const size = (rows * 3) >> 2;
  const rise =
    (sin(ticks << 10) >> 18) + (ticks < 32 ? ((32 - ticks) * rows) >> 5 : 0);
  view.addStamp(
    Art.crown | Sprite.Bright,
    (view.width - size) >> 1,
    ((rows - size) >> 1) + rise,
    size,
  );
}

/** The map of what has been seen, with the exit and the keys that are still to be taken. */
export function drawAutomap(screen: Screen, quest: Quest, rows: Pixel): void {
  const { automap, goals } = quest;
  screen.begin(0, 0, screen.width, rows);
  automap.draw(
    screen,
    quest.player,
    0,
    0,
    screen.width,
    rows,
    rows < 160 ? 6 : 9,
  );
  for (let i = 0; i < goals.length; i++) {
    const { type, value, x, y } = goals[i];
    if (type >= Type.Crown) automap.mark(EXIT_COLOUR, x, y);
    else if (!(quest.keys & (1 << (value - 1))))
      automap.mark(KEY_COLOURS[value - 1], x, y);
  }
  screen.end();
}
