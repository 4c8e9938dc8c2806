/** What the stage is told: each kind, joined to what it does. */
import {
  type Body,
  type Fixed,
  Role,
  type Rules,
  type Screen,
  type StageKind,
  layOut,
} from "pococaster";
import { enlist, think } from "./enemies.js";
import {
  leave,
  takeBombs,
  takeGold,
  takeKey,
  takePotion,
  use,
} from "./hero.js";
import { KINDS, type KindName } from "./kinds.js";
import type { Quest } from "./quest.js";
import {
  burn,
  explode,
  landBolt,
  landBomb,
  landHex,
  scorch,
} from "./weapons.js";

export function rulesOf(quest: Quest, screen: Screen): Rules {
  const enemy: StageKind = {
    start: (actor) => enlist(quest, actor),
    think: (actor) => think(quest, actor),
  };
  const gold: StageKind = { take: (value) => takeGold(quest, value) };
  const hurt = (body: Body, away: Fixed) => scorch(quest, body, away);
  const placed: Partial<Record<KindName, StageKind>> = {
    skeleton: enemy,
    warlock: enemy,
    king: enemy,
    coins: gold,
    chest: gold,
    potion: { take: (value) => takePotion(quest, value) },
    bombs: { take: (value) => takeBombs(quest, value) },
  };
  const spawned: typeof placed = {
    bolt: { land: (bolt, target) => landBolt(quest, bolt, target) },
    hex: { land: (_, target) => landHex(quest, target) },
    bomb: { land: (bomb, target) => landBomb(quest, bomb, target) },
    fuse: { think: (fuse) => explode(quest, fuse, hurt) },
    spark: { think: (spark) => burn(quest, spark, 1) },
    blast: { think: (blast) => burn(quest, blast, 3) },
  };
  const kinds = { ...KINDS };
  for (const name of Object.keys(placed) as KindName[])
    kinds[name] = { ...KINDS[name], ...placed[name] };
  // What no level places can inherit its figures, which then stay in flash.
  for (const name of Object.keys(spawned) as KindName[])
    kinds[name] = Object.setPrototypeOf(spawned[name], KINDS[name]);

  // A view more than twice as wide as it is tall would otherwise cut off heads.
  const { width, height } = layOut(screen);
  return {
    view: { width, height, fov: width > height * 2 ? 74 : 64 },
    kinds,
    spare: { actors: 3, projectiles: 8 },
    hasBombs: true,
    onTake: (_, value, role) => role === Role.Key && takeKey(quest, value),
    onUse: (used, _, x, y) => use(quest, used, x, y),
    onExit: () => leave(quest),
  };
}
