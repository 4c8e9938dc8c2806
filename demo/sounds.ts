import type { Sound } from "pococaster";

function tone(
  fromHertz: number,
  toHertz: number,
  milliseconds: number,
  noise = false,
): Sound {
  return Object.freeze({ fromHertz, toHertz, milliseconds, noise });
}

/** The pack's tunes, by chapter. music/compose.ts writes them. */
export const MUSIC = Object.freeze(["gatehouse", "crypt", "throne"]);

export const Sounds = Object.freeze({
  choose: tone(660, 660, 40),
  enter: tone(220, 880, 400),
  victory: tone(440, 1480, 500),
  death: tone(330, 50, 500),
  hurt: tone(200, 110, 140),
  door: tone(120, 220, 260, true),
  locked: tone(110, 90, 140),
  secret: tone(520, 1040, 450),
  coin: tone(990, 1320, 90),
  key: tone(660, 1320, 260),
  potion: tone(330, 660, 200),
  fire: tone(900, 250, 110, true),
  toss: tone(300, 450, 90),
  blast: tone(400, 40, 500, true),
  alert: tone(150, 300, 160),
  swing: tone(1200, 500, 90, true),
  hex: tone(1100, 440, 200),
  hit: tone(260, 180, 60),
  slain: tone(700, 90, 300, true),
});
