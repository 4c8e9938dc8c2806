/** What survives power-off. */
import { type Machine, clamp } from "pococaster";
import { MAX_BOMBS, MAX_GOLD } from "./pickups.js";
import { LAST_STAGE, type Quest, depthOf } from "./quest.js";

export const SAVE_NAME = "emberkeep";

/** The places in the saved list. The first three say where Continue starts, and with what. */
export const Saved = Object.freeze({
  Stage: 0,
  Gold: 1,
  Bombs: 2,
  BestDepth: 3,
  BestGold: 4,
});

const MAX_DEPTH = 9999;

const LIMITS = Object.freeze([
  LAST_STAGE,
  MAX_GOLD,
  MAX_BOMBS,
  MAX_DEPTH,
  MAX_GOLD,
]);

/** A record that this game could not have written counts as none. */
export function loadProgress(machine: Machine): number[] {
  const saved = machine.load(SAVE_NAME) ?? [];
  const isSound =
    saved.length === LIMITS.length &&
    saved.every((value, i) => value >= 0 && value <= LIMITS[i]);
  return LIMITS.map((_, i) => (isSound ? saved[i] : 0));
}

/** Records that the quest's level has been cleared. */
export function saveProgress(
  machine: Machine,
  progress: number[],
  quest: Quest,
): void {
  const { stage, gold } = quest;
  if (stage < LAST_STAGE) {
    progress[Saved.Stage] = stage + 1;
    progress[Saved.Gold] = gold;
    progress[Saved.Bombs] = quest.bombs;
  } else if (stage === LAST_STAGE) {
    progress[Saved.Stage] = 0;
    progress[Saved.BestGold] = clamp(gold, progress[Saved.BestGold], MAX_GOLD);
  } else {
    const best = progress[Saved.BestDepth];
    progress[Saved.BestDepth] = clamp(depthOf(stage), best, MAX_DEPTH);
  }
  machine.save(SAVE_NAME, progress);
}
