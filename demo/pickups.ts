import { clamp, rgb } from "pococaster";
import { FULL_HEALTH } from "./hero.js";
import { Type } from "./kinds.js";
import type { Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { Words } from "./words.js";

export const MAX_BOMBS = 9;
export const MAX_GOLD = 99999;

const GLINT = rgb(255, 224, 120);

export function earn(quest: Quest, gold: number): void {
  quest.gold = clamp(quest.gold + gold, 0, MAX_GOLD);
}

/** The player has touched a thing. True takes it away. */
export function pickUp(quest: Quest, type: number, value: number): boolean {
  const { narrator } = quest;
  switch (type) {
    case Type.GoldKey:
    case Type.BlueKey:
      quest.keys |= 1 << (value - 1);
      narrator.play(Sounds.key);
      narrator.say(value === 1 ? Words.goldKey : Words.blueKey);
      break;
    case Type.Potion:
      if (quest.health === FULL_HEALTH) return false;
      quest.health = clamp(quest.health + value, 0, FULL_HEALTH);
      narrator.play(Sounds.potion);
      break;
    case Type.Bomb:
      if (quest.bombs === MAX_BOMBS) return false;
      if (quest.bombs === 0) narrator.say(Words.bombs);
      quest.bombs = clamp(quest.bombs + value, 0, MAX_BOMBS);
      narrator.play(Sounds.potion);
      break;
    case Type.Coins:
    case Type.Chest:
      earn(quest, value);
      narrator.play(Sounds.coin);
      break;
    case Type.Crown:
      if (quest.isKingAlive) {
        narrator.say(Words.crownBurns);
        return false;
      }
      earn(quest, value);
      quest.isCleared = true;
      break;
    case Type.Exit:
      quest.isCleared = true;
      return false;
    default:
      return false;
  }
  quest.flash(GLINT, 4);
  return true;
}
