/** What the player opens, takes and suffers. */
import { type Sound, TileKind, Used, clamp, rgb } from "pococaster";
import { type Doer, FULL_HEALTH, MAX_BOMBS, type Quest } from "./quest.js";
import { Sounds } from "./sounds.js";
import { Words } from "./words.js";

const BLOOD = rgb(255, 16, 0);
const GLINT = rgb(255, 224, 120);
const CROWN_GOLD = 1000;

export function hurtHero(quest: Quest, damage: number): void {
  if (quest.health === 0) return;
  if (quest.isGentle) damage >>= 1;
  quest.health = clamp(quest.health - damage, 0, FULL_HEALTH);
  quest.flash(BLOOD, 12);
  quest.shake = 4;
  quest.play(Sounds.hurt);
}

export function use(quest: Quest, used: Used, what: TileKind, key: number) {
  if (used === Used.Opened) {
    quest.play(Sounds.door);
  } else if (used === Used.Pushed) {
    findSecrets(quest, 1);
  } else if (used === Used.Locked) {
    quest.play(Sounds.locked);
    quest.say(key === 1 ? Words.needsGold : Words.needsBlue);
  } else if (what === TileKind.WeakWall) {
    quest.say(Words.needsBomb);
  }
}

export function findSecrets(quest: Quest, count: number): void {
  quest.secretsLeft -= count;
  quest.secretsFound += count;
  quest.play(Sounds.secret);
  quest.say(Words.secret);
}

export function takeKey(quest: Quest, key: number): boolean {
  quest.say(key === 1 ? Words.goldKey : Words.blueKey);
  return taken(quest, Sounds.key);
}

export function takePotion(this: Doer, health: number): boolean {
  const { quest } = this;
  if (quest.health === FULL_HEALTH || quest.health === 0) return false;
  quest.health = clamp(quest.health + health, 0, FULL_HEALTH);
  return taken(quest, Sounds.potion);
}

export function takeBombs(this: Doer, bombs: number): boolean {
  const { quest } = this;
  if (quest.bombs === MAX_BOMBS) return false;
  if (quest.bombs === 0) quest.say(Words.bombs);
  quest.bombs = clamp(quest.bombs + bombs, 0, MAX_BOMBS);
  return taken(quest, Sounds.potion);
}

export function takeGold(this: Doer, gold: number): boolean {
  this.quest.earn(gold);
  return taken(this.quest, Sounds.coin);
}

function taken(quest: Quest, sound: Sound): true {
  quest.play(sound);
  quest.flash(GLINT, 4);
  return true;
}

/** At a portal, or the crown. The stage stays where it is, behind the result. */
export function leave(quest: Quest): false {
  if (quest.isKingAlive) {
    quest.say(Words.crownBurns);
  } else {
    if (quest.depth === 0) quest.earn(CROWN_GOLD);
    quest.isCleared = true;
    quest.ticksTaken = quest.stage.ticks;
  }
  return false;
}
