/** The rule of the .cub format that walls must close the map. */
import { STEP_X, STEP_Y, TileKind } from "../../../../src/level/plan.js";
import type { Locate, Span } from "../../lines.js";
import { Problem, type Warn } from "../../../problem.js";
import { TAB_STOP } from "./rows.js";
import { flood } from "./flood.js";
import { kindOf } from "../../tilemap/legend.js";
import type { Mark, SymbolMap } from "../../tilemap/symbol-map.js";

/** Refuses a gap that the player can get to, and warns of any other. */
export function checkClosed(
  map: SymbolMap,
  start: { x: number; y: number },
  rows: Span[],
  locate: Locate,
  warn: Warn,
): void {
  const tabbed = rows.find((row) => row.text.includes("\t"));
  const tab = tabbed && locate(tabbed.at + tabbed.text.indexOf("\t"));
  const leaks = map.flatMap((row, y) =>
    row.filter(
      (mark, x) =>
        isPassable(mark) &&
        STEP_X.some((dx, side) => !map[y + STEP_Y[side]]?.[x + dx]?.meaning),
    ),
  );
  if (tab && leaks.length > 0) {
    throw new Problem(
      tab,
      `the map has a tab, and is not closed with tab stops every ${TAB_STOP} columns: use spaces`,
    );
  }
  if (tab)
    warn(
      tab,
      `the map has a tab: stops are taken as every ${TAB_STOP} columns`,
    );
  if (leaks.length === 0) return;

  const reached = reachedFrom(map, Math.floor(start.x), Math.floor(start.y));
  const leak = leaks.find((mark) => reached.has(mark));
  if (leak) {
    throw new Problem(
      locate(leak.at),
      "the map is open here: floor that the player can reach touches the outside",
    );
  }
  warn(
    locate(leaks[0].at),
    "the map is open here, but the player cannot reach this floor",
  );
}

function isPassable(mark: Mark | undefined): boolean {
  const kind = mark?.meaning ? kindOf(mark.meaning) : TileKind.Wall;
  return kind !== TileKind.Wall && kind !== TileKind.Grate;
}

function reachedFrom(
  map: SymbolMap,
  startX: number,
  startY: number,
): Set<Mark> {
  const reached = new Set<Mark>();
  const enter = (x: number, y: number) => {
    const mark = map[y]?.[x];
    if (!isPassable(mark) || reached.has(mark)) return false;
    reached.add(mark);
    return true;
  };
  if (enter(startX, startY)) flood(startX, startY, enter);
  return reached;
}
