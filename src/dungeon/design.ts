/** The generator's kernel: from a seeded site to cells, tiles and furniture. */
import type { DraftTiles } from "../level/draft.js";
import { TILE_FIELDS } from "../level/layout.js";
import { clamp } from "../numbers/integer.js";
import { SIDE } from "./area.js";
import { furnish } from "./furnish.js";
import { digRooms } from "./rooms.js";
import { addLoops, chooseExit, lockRoute, stepsFromStart } from "./routes.js";
import { shapeRoom } from "./shapes.js";
import {
  type Site,
  ceilingOf,
  clear,
  floorOf,
  isWall,
  packHeights,
} from "./site.js";
import { WALL } from "./theme.js";

const LEAST_ROOMS = 8;
const LEAST_EXIT_STEPS = 22;

/** Room for a level's tiles, and what each of them stands for. */
export interface TileStore extends DraftTiles {
  /** The theme's tile for each number that a site's cell can have. */
  readonly looks: Uint16Array;
  /** Each tile's look, and its heights in the high byte. */
  readonly keys: Uint16Array;
}

/**
 * Digs until a layout is good enough. The site's cells are then numbers of tiles
 * in `store`, and this returns how many tiles there are. @kernel
 */
export function design(site: Site, store: TileStore): number {
  for (;;) {
    clear(site);
    const secrets = digRooms(site, clamp(10 + site.difficulty, 10, 14));
    const exit = chooseExit(site);
    if (
      site.roomCount < LEAST_ROOMS ||
      secrets === 0 ||
      stepsFromStart(site, exit) < LEAST_EXIT_STEPS
    ) {
      continue;
    }
    lockRoute(site, exit);
    if (addLoops(site) === 0) continue;
    for (let room = 1; room < site.roomCount; room++) shapeRoom(site, room);
    furnish(site, exit);
    const tiles = makeTiles(site, store);
    if (tiles > 0) return tiles;
  }
}

/** Makes a tile for each look at each of its heights, and one for the border. 0 if they do not fit. */
function makeTiles(site: Site, store: TileStore): number {
  const { cells, heights } = site;
  const { keys } = store;
  const level = packHeights(0, 0) << 8;
  let count = 0;
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const key = cells[cell] | (isWall(site, cell) ? level : heights[cell] << 8);
    let tile = 0;
    while (tile < count && keys[tile] !== key) tile++;
    if (tile === keys.length - 1) return 0;
    if (tile === count) addTile(store, count++, key);
    cells[cell] = tile;
  }
  addTile(store, count, WALL | level);
  return count + 1;
}

function addTile(store: TileStore, tile: number, key: number): void {
  const look = (key & 0xff) * TILE_FIELDS;
  for (let i = 0; i < TILE_FIELDS; i++) {
    store.tiles[tile * TILE_FIELDS + i] = store.looks[look + i];
  }
  store.keys[tile] = key;
  store.floors[tile] = floorOf(key >> 8);
  store.ceilings[tile] = ceilingOf(key >> 8);
}
