/** The screens for dying, clearing a level and winning. */
import {
  HALF_TURN,
  TICKS_PER_SECOND,
  TURN,
  clamp,
  idiv,
  rgb,
  withTurn,
} from "pococaster";
import { type Display, Mode } from "./display.js";
import { Ink } from "./ink.js";
import { FIRST_ENDLESS_STAGE, type Quest, depthOf } from "./quest.js";
import { STAGE_NAMES, Words } from "./words.js";

const BLOOD = rgb(160, 0, 0);
const PORTAL = rgb(32, 136, 240);
const GLORY = rgb(255, 224, 120);

export function writeEnding(
  display: Display,
  mode: Mode,
  quest: Quest,
  bestGold: number,
): void {
  const { stage, gold, secretsLeft } = quest;
  if (mode === Mode.Dead) {
    display.write(Words.died, Ink.Pink);
    display.write(Words.gold, Ink.Text, gold);
    if (stage < FIRST_ENDLESS_STAGE) {
      display.write(STAGE_NAMES[stage], Ink.Text);
    } else {
      display.write(Words.depth, Ink.Text, depthOf(stage));
    }
    display.write(Words.nothing, Ink.Text);
    display.write(Words.afterDying, Ink.Quiet);
  } else if (mode === Mode.Cleared) {
    display.write(Words.cleared, Ink.Gold);
    display.write(Words.seconds, Ink.Text, idiv(quest.ticks, TICKS_PER_SECOND));
    display.write(Words.foesLeft, Ink.Text, quest.foesLeft);
    display.write(Words.secretsMissed, Ink.Text, secretsLeft);
    display.write(Words.goOn, Ink.Quiet);
  } else {
    display.write(Words.won, Ink.Gold);
    display.write(Words.gold, Ink.Text, gold);
    display.write(Words.bestGold, Ink.Text, bestGold);
    display.write(Words.secretsMissed, Ink.Text, secretsLeft);
    display.write(Words.afterWinning, Ink.Quiet);
  }
}

/** The view behind the text, `age` ticks in. Only its flames still move. */
export function animateEnding(mode: Mode, quest: Quest, age: number): void {
  quest.shake = 0;
  quest.ticks++;
  if (mode === Mode.Dead) return quest.flash(BLOOD, clamp(age, 10, 16));

  // Under cover of a flash, the player turns to look slowly back over the room.
  quest.player.tick(
    withTurn(0, age === 1 ? HALF_TURN - (TURN >> 4) : TURN >> 10),
  );
  if (mode === Mode.Cleared)
    return quest.flash(PORTAL, clamp(33 - age, 10, 32));
  quest.flash(GLORY, clamp(29 - age, 0, 28));
  quest.pitch = clamp(age >> 1, 0, 14);
}
