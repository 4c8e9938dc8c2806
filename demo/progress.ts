/** What survives power-off. */
import { type Machine, clamp } from "pococaster";
import { LAST_CHAPTER, MAX_BOMBS, MAX_GOLD, type Quest } from "./quest.js";

export const SAVE_NAME = "emberkeep";

/** The places in the saved list. All but the bests say where Continue starts, and with what. */
export const Saved = Object.freeze({
  Chapter: 0,
  Gold: 1,
  Bombs: 2,
  BestDepth: 3,
  BestGold: 4,
  Secrets: 5,
});

const MOST = 9999;

// prettier-ignore
const LIMITS = Object.freeze([LAST_CHAPTER, MAX_GOLD, MAX_BOMBS, MOST, MAX_GOLD, MOST]);

/** A record that this game could not have written counts as none. */
export function loadProgress(machine: Machine): number[] {
  const saved = Array.from(machine.load(SAVE_NAME) ?? []);
  // Version 0.1.0 saved no secrets, and the last depth cleared: one less than that reached.
  if (saved.length === Saved.Secrets) {
    const cleared = saved[Saved.BestDepth];
    if (cleared > 0 && cleared < MOST) saved[Saved.BestDepth]++;
    saved.push(0);
  }
  const isSound =
    saved.length === LIMITS.length &&
    saved.every(
      (value, i) => value === (value | 0) && value >= 0 && value <= LIMITS[i],
    );
  return isSound ? saved : LIMITS.map(() => 0);
}

/** Records that the quest's level has been cleared. A portal of the endless mode reaches the next depth. */
export function saveCleared(
  machine: Machine,
  progress: number[],
  quest: Quest,
): void {
  const { chapter, depth, gold } = quest;
  if (depth > 0) return saveDepth(machine, progress, depth + 1);
  if (chapter < LAST_CHAPTER) {
    progress[Saved.Chapter] = chapter + 1;
    progress[Saved.Gold] = gold;
    progress[Saved.Bombs] = quest.bombs;
    progress[Saved.Secrets] = quest.secretsFound;
  } else {
    progress[Saved.Chapter] = 0;
    progress[Saved.BestGold] = clamp(gold, progress[Saved.BestGold], MAX_GOLD);
  }
  machine.save(SAVE_NAME, progress);
}

export function saveDepth(
  machine: Machine,
  progress: number[],
  depth: number,
): void {
  if (depth <= progress[Saved.BestDepth] || depth > MOST) return;
  progress[Saved.BestDepth] = depth;
  machine.save(SAVE_NAME, progress);
}
