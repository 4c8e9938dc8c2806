/** Warns of each key and exit that a player cannot get to. */
import type { Level } from "../../../src/level/level.js";
import { Role } from "../../../src/level/plan.js";
import { cellOf } from "../../../src/numbers/fixed.js";
import type { Place, Warn } from "../../problem.js";
import { findFooting } from "./footing.js";
import { findReach } from "./reach.js";

export interface BuiltLevel {
  /** In a pack, which keeps no names, its number. */
  name: string;
  level: Level;
  place: Place;
  thingPlaces: readonly Place[];
}

export function findUnreachable(built: BuiltLevel, warn: Warn) {
  const { name, level, place, thingPlaces } = built;
  const reach = findReach(level);
  const unblocked = findReach(level, false);
  const hasFooting = findFooting(level);
  const { missingKeys } = unblocked;
  const causeAt = (x: number, y: number) => {
    if (reach.has(x, y)) {
      return "; a ledge, a low ceiling or a drop with no way back is in the way";
    }
    if (unblocked.has(x, y)) return "; an obstacle is in the way";
    if (missingKeys.length === 0) return "";
    return `; a door on the way may need key ${missingKeys.join(" or ")}`;
  };
  const found: { role: "key" | "exit"; cell: [number, number] }[] = [];
  for (let i = 0; i < level.thingCount; i++) {
    const { role, x, y, value } = level.thing(i);
    if (role !== Role.Key && role !== Role.Exit) continue;
    const cell: [number, number] = [cellOf(x), cellOf(y)];
    if (reach.has(...cell) && hasFooting(...cell)) continue;
    found.push({ role: role === Role.Key ? "key" : "exit", cell });
    const what = role === Role.Key ? `key ${value}` : "the exit";
    const where = thingPlaces[i] ? "" : ` of level ${name}`;
    warn(
      thingPlaces[i] ?? place,
      `${what} in cell (${cell.join(", ")})${where} cannot be reached from the start${causeAt(...cell)}`,
    );
  }
  return found;
}
