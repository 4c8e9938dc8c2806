/** What survives power-off. */
import type { Machine } from "pococaster";
import { MAX_BOMBS, MAX_GOLD } from "./pickups.js";
import { FIRST_ENDLESS_STAGE } from "./quest.js";

export const SAVE_NAME = "emberkeep";

/** The places in the saved list. The first three say where Continue starts, and with what. */
export const Saved = Object.freeze({
  Stage: 0,
  Gold: 1,
  Bombs: 2,
  BestDepth: 3,
  BestGold: 4,
});

export const MAX_DEPTH = 9999;

const LIMITS = Object.freeze([
  FIRST_ENDLESS_STAGE - 1,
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
