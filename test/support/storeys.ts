/** Levels with storeys, diagonals and ramps, drawn in ASCII. Heights here are in tiles. */
import {
  ONE,
  TileKind,
  World,
  buildLevel,
  centreOf,
  toFixed,
} from "../../src/index.js";
import { gapAbove, isGap, riseAt, stackAt } from "../../src/level/gaps.js";
import {
  CELL_TILE,
  TILE_CEILING,
  TILE_FIELDS,
} from "../../src/level/layout.js";
import { cellAt } from "../../src/level/level.js";
import { Corner, NO_TILE } from "../../src/level/plan.js";
import { LEGEND, planOf } from "./levels.js";
import { SKY } from "./terraces.js";

export { SKY };

const diagonal = (corner) => ({ ...LEGEND["#"], diagonal: corner });

/**
 * `LEGEND`, and: `,` floor under the sky; `H` floor under a ceiling 4 tiles up;
 * `o` a wall half a tile high; `g` glass; `=` floor with a slab from 1 to 1.25,
 * under the sky; and `◢ ◣ ◤ ◥`, diagonal walls whose dark half is solid.
 */
export const SHAPES = {
  ...LEGEND,
  ",": { kind: TileKind.Floor, ceiling: SKY },
  H: { kind: TileKind.Floor, ceilingHeight: 4 * ONE },
  o: { ...LEGEND["#"], height: ONE / 2 },
  g: { ...LEGEND.G, opacity: ONE / 2 },
  "=": {
    kind: TileKind.Floor,
    texture: 6,
    ceiling: SKY,
    slabs: [{ bottom: ONE, top: ONE * 1.25 }],
  },
  "◢": diagonal(Corner.SouthEast),
  "◣": diagonal(Corner.SouthWest),
  "◤": diagonal(Corner.NorthWest),
  "◥": diagonal(Corner.NorthEast),
};

/**
 * A plan from maps drawn side by side: the ground, and then each storey, where `-`
 * is no tile. The storeys are at `heights`, by default each 1.25 above the last.
 * It starts at `@`, on any storey, or else in the ground's first `.`, `,` or `H`.
 * `extra` is the rest of the plan, in `Fixed` lengths.
 *
 *     storeyPlan(`
 *       ,,,,,  --.--
 *       ,,,,,  --.--`)
 */
export function storeyPlan(
  drawing,
  { heights = [], ...extra } = {},
  legend = {},
) {
  const all = { ...SHAPES, ...legend };
  const keys = Object.keys(all);
  const lines = drawing
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const maps = lines[0].map((_, i) => lines.map((parts) => parts[i]));
  const storeys = maps.slice(1).map((rows, i) => ({
    height: toFixed(heights[i] ?? (i + 1) * 1.25),
    cells: Array.from(rows.join(""), (letter) => {
      if (letter !== "-" && !all[letter]) throw new Error(`no tile ${letter}`);
      return letter === "-" ? NO_TILE : keys.indexOf(letter);
    }),
  }));
  const plan = planOf(maps[0], { sky: SKY, storeys }, all);
  const upstairs = maps.findIndex((rows) => rows.join("").includes("@"));
  const start = maps[Math.max(upstairs, 0)]
    .join("")
    .search(upstairs < 0 ? /[.,H]/ : /@/);
  plan.spawn = {
    x: centreOf(start % plan.width),
    y: centreOf(Math.floor(start / plan.width)),
    angle: 0,
    ...(upstairs > 0 && { z: storeys[upstairs - 1].height }),
  };
  return { ...plan, ...extra };
}

export function storeyWorld(drawing, extra = {}, legend = {}) {
  return new World(buildLevel(storeyPlan(drawing, extra, legend)));
}

/** The open gaps at a point of a level as it starts, lowest first: each `[floor, roof]`, where the sky is Infinity. */
export function gapsAt(level, x, y) {
  const [fx, fy] = [toFixed(x), toFixed(y)];
  const found = [];
  let gap = stackAt(level, cellAt(level, fx >> 12, fy >> 12), fx, fy);
  for (; isGap(gap); gap = gapAbove(level, gap)) {
    const tile = gap & CELL_TILE;
    const isSky =
      level.sky && level.tiles[tile * TILE_FIELDS + TILE_CEILING] === level.sky;
    const floor =
      (level.floors[tile] ?? 0) + riseAt(level, gap, fx % ONE, fy % ONE);
    const roof = isSky ? Infinity : (level.ceilings[tile] ?? ONE);
    if (roof > floor) found.push([floor / ONE, roof / ONE]);
  }
  return found;
}
