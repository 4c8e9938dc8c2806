/** The view, and what is held or shown in front of it. */
import {
  ONE,
  type Pixel,
  type Screen,
  Sprite,
  TURN,
  type View,
  clamp,
  idiv,
  rgb,
  sin,
} from "pococaster";
import { Mode } from "./modes.js";
import type { Quest } from "./quest.js";
import { Art } from "./textures.js";
import { RELOAD_TICKS } from "./weapons.js";

const GLOW = 13;
const FLICKER = Object.freeze([0, 3, 1, 4, 2, 0, 3, 5]);
/** From −64 to 64 and back, over the ticks of a left step and a right. */
const SWING_TICKS = 24;
const SWING = Object.freeze(
  Array.from(
    { length: SWING_TICKS },
    (_, i) => sin(idiv(i * TURN, SWING_TICKS)) >> 14,
  ),
);
const FALL_TICKS = 22;

const BLOOD = rgb(160, 0, 0);
const PORTAL = rgb(32, 136, 240);
const GLORY = rgb(255, 224, 120);

/** Sends the first `rows` of the view, `age` ticks into a mode. */
export function drawScene(
  screen: Screen,
  quest: Quest,
  mode: Mode,
  age: number,
  rows: Pixel,
  over: () => void,
): void {
  const { stage, shake } = quest;
  const { view } = stage;
  const fall = mode === Mode.Dead ? clamp(age, 0, FALL_TICKS) : 0;
  // In 64ths of the view's height. At rest it looks up a little, at the towers.
  const tilt = 4 + fall + (shake & 1 ? shake >> 1 : 0 - (shake >> 1));
  const bob = SWING[(quest.steps * 2) % SWING_TICKS];
  stage.look(
    ((tilt * rows) >> 6) - ((view.height - rows) >> 2),
    bob - fall * (ONE >> 6),
  );
  const isFiring = quest.reload > RELOAD_TICKS - 3;
  const flicker = FLICKER[(stage.ticks >> 2) & 7] * (ONE >> 3);
  view.setGlow(isFiring ? GLOW + 6 : GLOW, 4 * ONE + flicker);
  if (mode === Mode.Dead) view.setFlash(BLOOD, clamp(age, 10, 16));
  else if (mode === Mode.Cleared)
    view.setFlash(PORTAL, clamp(33 - age, 10, 32));
  else if (mode === Mode.Won) view.setFlash(GLORY, 29 - age);
  else view.setFlash(quest.flashColour, quest.flashAmount);

  stage.cast();
  if (mode === Mode.Playing) addStaff(view, quest, isFiring);
  else if (mode === Mode.Won) addCrown(view, rows, age);
  else if (mode === Mode.Title) addLogo(view, rows);
  screen.begin(0, 0, view.width, rows);
  screen.drawView(view, 0, 0);
  over();
  screen.end();
}

/** The staff is held at the lower right. */
function addStaff(view: View, quest: Quest, isFiring: boolean): void {
  const { reload, steps, stage } = quest;
  const size = (view.height * 37) >> 6;
  const swayX = (SWING[steps % SWING_TICKS] * size) >> 10;
  const swayY = ((64 + SWING[(steps * 2 + 6) % SWING_TICKS]) * size) >> 11;
  view.addStamp(
    (Art.staff + (isFiring ? 2 : (stage.ticks >> 2) & 1)) | Sprite.Bright,
    ((view.width * 25) >> 5) - (size >> 1) + swayX - ((reload * size) >> 6),
    view.height - size + swayY + (size >> 4),
    size,
  );
}

function addLogo(view: View, rows: Pixel): void {
  const isSmall = rows < 100;
  const size = isSmall ? 40 : 64;
  const left = (view.width - size * 3) >> 1;
  for (let part = 0; part < 3; part++) {
    const texture = (Art.logo + part) | Sprite.Bright;
    view.addStamp(texture, left + part * size, isSmall ? -8 : -4, size);
  }
}

function addCrown(view: View, rows: Pixel, ticks: number): void {
  const size = (rows * 3) >> 2;
  const rise = ticks < 32 ? ((32 - ticks) * rows) >> 5 : 0;
  view.addStamp(
    Art.crown | Sprite.Bright,
    (view.width - size) >> 1,
    ((rows - size) >> 1) + rise + (sin((ticks & 63) << 10) >> 18),
    size,
  );
}
