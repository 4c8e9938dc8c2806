/**
 * A plain wall hides all that is behind it, and is drawn as high as the cell before
 * it says. That will not do where something taller stands under the sky. There each
 * wall, door and upstairs room is given a top, with a gap of open sky on it.
 */
import { type Fixed, ONE } from "../numbers/fixed.js";
import { max, min } from "../numbers/integer.js";
import {
  type Column,
  hasPanel,
  isOpen,
  isShut,
  seamAt,
  sideOf,
} from "./column.js";
import type { Composed, Noted } from "./compose.js";
import { Note, isUnderSky } from "./notes.js";
import { LOWEST } from "./placings.js";
import { MAX_HEIGHT, NO_TILE, TileKind } from "./plan.js";
import { wordsOf } from "./rows.js";
import { forEachCell, layerAt } from "./zones.js";

/** Whether a column that is under the sky is higher than the walls of a plain level. */
export function standsOut({ gaps }: Column): boolean {
  const gap = gaps[gaps.length - 1];
  return gap?.isSky && gap.isTop && gap.floor > ONE;
}

export function seesSky({ gaps }: Column): boolean {
  return gaps[gaps.length - 1]?.isSky;
}

/** The highest ceiling in a cell that has no sky over it, or `LOWEST`. A door's does not count, so that one may open on to the top of a wall. */
export function highestCeiling({ columns }: Composed): Fixed {
  let highest = LOWEST;
  for (const { gaps } of columns) {
    const gap = gaps[gaps.length - 1];
    if (gap && !gap.isSky && isOpen(gap) && !hasPanel(gap)) {
      highest = max(highest, gap.ceiling);
    }
  }
  return highest;
}

/** The highest layer that has something in a cell. */
export function topLayerAt({ layers, notes }: Noted, at: number): number {
  let i = layers.length - 1;
  while (
    i > 0 &&
    layers[i].cells[at] === NO_TILE &&
    !(notes[i][at] & Note.IsWell)
  )
    i--;
  return i;
}

/** A level's tops as they are worked out. Each array has a word for each cell. */
interface Skyline {
  readonly width: number;
  readonly height: number;
  readonly tops: Int32Array;
  /** How high the cell would have the walls round it be. */
  readonly wanted: Int32Array;
  /** The highest layer that has something in the cell. */
  readonly layerOf: Int32Array;
}

/**
 * The height of the top for each cell: that of the highest ceiling round it, or of
 * the walls that its own storey asks for there. `ceilings` has `highestCeiling` for each.
 */
export function topsOf(noted: Noted, ceilings: Int32Array): Int32Array {
  const { width, height } = noted.plan;
  const tops = wordsOf(ceilings.length);
  const wanted = wordsOf(ceilings.length);
  const layerOf = ceilings.map((_, at) => topLayerAt(noted, at));
  const skyline = { width, height, tops, wanted, layerOf };
  noted.layers.forEach((layer, i) => {
    wanted.set(ceilings);
    addOwnWalls(noted, i, wanted);
    topLayer(skyline, i, layer.height + ONE);
  });
  return tops;
}

/** On their own storey, walls are as high as a doorway in them. Beside open sky they are as high as its tile says, and too high to climb. */
function addOwnWalls(noted: Noted, index: number, wanted: Int32Array): void {
  const { plan, tiles } = noted;
  const { cells, height } = noted.layers[index];
  for (let at = 0; at < wanted.length; at++) {
    const tile = tiles[cells[at]];
    if (tile?.kind > TileKind.Wall) {
      const floor = noted.notes[index][at] >> Note.Shift;
      wanted[at] = max(
        wanted[at],
        height + (tile.ceilingHeight ?? floor + ONE),
      );
    }
    if (tile?.kind !== TileKind.Floor) continue;
    const isBare =
      index > 0 && (tile.ceiling ?? tile.ceilingHeight) === undefined;
    if (!isBare && !isUnderSky(noted, tile)) continue;
    const floor = (tile.floorHeight ?? 0) + (tile.rise ?? 0);
    const top = height + max(tile.ceilingHeight ?? ONE, floor + ONE);
    wanted[at] = max(wanted[at], top);
  }
  for (const lift of plan.lifts ?? []) {
    forEachCell(plan, lift, (at) => {
      if (lift.floorTo === undefined || layerAt(noted, at, lift.z) !== index)
        return;
      if (isUnderSky(noted, tiles[cells[at]]))
        wanted[at] = max(wanted[at], lift.floorTo + ONE);
    });
  }
}

/** Sets the tops of the cells whose highest layer is `layer`. @kernel */
export function topLayer(skyline: Skyline, layer: number, usual: Fixed): void {
  const { width, height, tops, wanted, layerOf } = skyline;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (layerOf[at] !== layer) continue;
      let top = LOWEST;
      for (let v = max(y - 1, 0); v <= min(y + 1, height - 1); v++) {
        for (let u = max(x - 1, 0); u <= min(x + 1, width - 1); u++) {
          top = max(top, wanted[v * width + u]);
        }
      }
      // The inside of a thick wall goes on as it began.
      if (top === LOWEST && y > 0 && layerOf[at - width] === layer)
        top = tops[at - width];
      if (top === LOWEST && x > 0 && layerOf[at - 1] === layer)
        top = tops[at - 1];
      // Upstairs, the ceilings round a wall may all be below it.
      if (top === LOWEST || layer > 0) top = max(top, usual);
      tops[at] = min(top, MAX_HEIGHT);
    }
  }
}

/** Gives a column its top, unless it is open to the sky, or is only a room on the ground. */
export function addTop(
  column: Column,
  top: Fixed,
  isUpstairs: boolean,
  sky: number,
): void {
  const { gaps, over } = column;
  const last = gaps[gaps.length - 1];
  if (last?.isSky && isShut(last)) {
    // Nothing shows over a door or a movable wall, so it is set into a wall.
    last.isSky = false;
    last.ceilingTexture = sideOf(over, 0);
  }
  if (last && (last.isSky || !(isUpstairs || hasPanel(last)))) return;
  const floor = max(
    max(top, column.leastTop),
    last ? max(last.ceiling, last.floor) : LOWEST,
  );
  gaps.push({
    ...seamAt(floor, over),
    // A roof on the ground that lies behind a wall is level with that; but not with a tower.
    ceiling: isUpstairs ? min(floor, ONE) : floor,
    floorTexture: column.topTexture || last?.ceilingTexture || sideOf(over, 0),
    ceilingTexture: sky,
    isSky: true,
    isTop: true,
  });
}
