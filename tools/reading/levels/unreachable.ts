/** Warns of each key and exit that a player cannot walk to. */
import type { Level } from "../../../src/level/level.js";
import { Role } from "../../../src/level/plan.js";
import { cellOf } from "../../../src/numbers/fixed.js";
import type { Place, Warn } from "../../problem.js";
import { Need, type Way, findReach } from "./reach.js";

export interface BuiltLevel {
  /** In a pack, which keeps no names, its number. */
  name: string;
  level: Level;
  place: Place;
  thingPlaces: readonly Place[];
}

interface Target {
  role: "key" | "exit";
  cell: [number, number];
}

/**
 * Gives those, and also the ones that are `dependent` on an area that the game must move.
 * Such a one has a warning only if it is known that the game `movesNothing`.
 */
export function findUnreachable(
  built: BuiltLevel,
  warn: Warn,
  movesNothing = false,
) {
  const { name, level, place, thingPlaces } = built;
  const { prizes } = findReach(level);
  const unreachable: Target[] = [];
  const dependent: (Target & { area: string })[] = [];
  const foundKeys = [...prizes]
    .filter(([, way]) => way.need <= Need.Area)
    .map(([index]) => level.thing(index))
    .flatMap(({ role, value }) => (role === Role.Key ? value : []));
  for (let i = 0; i < level.thingCount; i++) {
    const { role, x, y, value } = level.thing(i);
    if (role !== Role.Key && role !== Role.Exit) continue;
    const way = prizes.get(i);
    const target: Target = {
      role: role === Role.Key ? "key" : "exit",
      cell: [cellOf(x), cellOf(y)],
    };
    const what = role === Role.Key ? `key ${value}` : "the exit";
    const where = thingPlaces[i] ? "" : ` of level ${name}`;
    const say = (fault: string) =>
      warn(
        thingPlaces[i] ?? place,
        `${what} in cell (${target.cell.join(", ")})${where} ${fault}`,
      );
    if (!way || way.need > Need.Area) {
      unreachable.push(target);
      say(`cannot be reached from the start${causeOf(way, foundKeys)}`);
    } else if (way.need === Need.Area) {
      dependent.push({ ...target, area: `${way.what}` });
      if (movesNothing)
        say(
          `depends on the area "${way.what}" moving, and no game here calls moveFloor or moveCeiling`,
        );
    }
  }
  return { unreachable, dependent };
}

function causeOf(way: Way | undefined, foundKeys: number[]): string {
  switch (way?.need) {
    case Need.Jump:
      return " without a jump, and a board's own controls have no Jump";
    case Need.NoObstacle:
      return "; an obstacle is in the way";
    case Need.Key:
      return foundKeys.includes(Number(way.what))
        ? `; key ${way.what} is past a drop or a push wall with no way back to its door`
        : `; a door on the way may need key ${way.what}`;
    case Need.NoPushWall:
      return "; a push wall cannot slide out of the way";
    case Need.NoLedge:
      return "; a ledge or a low ceiling is in the way";
    case Need.Reach:
      return "; it hangs too high to take";
    default:
      return "";
  }
}
