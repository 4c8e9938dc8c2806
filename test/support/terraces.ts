/** Levels with heights, for tests. */
import { ONE, TileKind, World, buildLevel, toFixed } from "../../src/index.js";
import { LEGEND, planOf } from "./levels.js";

export const SKY = 9;

/** `LEGEND`, with `a` to `h` for floors 1 to 8 quarters of a tile high, all under a ceiling 4 tiles up. */
export const TERRACES = {
  ...LEGEND,
  ...Object.fromEntries(
    [...".abcdefgh"].map((letter, i) => [letter, floorOf(i / 4, 4)]),
  ),
  "@": floorOf(0, 4),
  R: { kind: TileKind.Door, texture: 5, rises: true },
};

/** A floor tile, from heights in tiles. */
export function floorOf(floor, ceiling, more = {}) {
  return {
    kind: TileKind.Floor,
    floorHeight: toFixed(floor),
    ceilingHeight: toFixed(ceiling),
    ...more,
  };
}

export function terraced(map, extra = {}, legend = {}) {
  return new World(buildLevel(planOf(map, extra, { ...TERRACES, ...legend })));
}

/** A plan in which every cell has heights of its own, in 16ths of a tile. It starts in cell (0, 0). */
export function randomTerraces(random, width, height, others = {}) {
  const pick = (count) => Math.floor(random() * count);
  const tileAt = (_, cell) => {
    let roll = cell === 0 ? 1 : random();
    for (const [letter, share] of Object.entries(others)) {
      if ((roll -= share) < 0) return TERRACES[letter];
    }
    const floor = (pick(3) ? pick(7) : pick(40) - 20) / 16;
    const room = cell === 0 ? 1 : (pick(4) ? 14 + pick(30) : pick(16)) / 16;
    return floorOf(floor, floor + room, pick(8) ? {} : { ceiling: SKY });
  };
  const tiles = Array.from({ length: width * height }, tileAt);
  const spawn = { x: ONE / 2, y: ONE / 2, angle: 0 };
  return { width, height, cells: [...tiles.keys()], tiles, spawn, sky: SKY };
}

/** A cell's floor and roof now, in tiles. The plan says where the sky is. */
export function spanOf(plan, world, x, y) {
  const isOpen = plan.tiles[y * plan.width + x].ceiling === SKY;
  const roof = isOpen ? Infinity : world.ceilingAt(x, y) / ONE;
  return { floor: world.floorAt(x, y) / ONE, roof };
}
