/** Places the start, the exit, keys, torches, obstacles, enemies and pickups, each in a cell of its own. */
import type { Side } from "../level/plan.js";
import { clamp } from "../numbers/integer.js";
import {
  STEP,
  cellIn,
  centreCell,
  contains,
  heightOf,
  stepsBetween,
  widthOf,
} from "./area.js";
import { wallCell } from "./rooms.js";
import { canFill, listAt } from "./shapes.js";
import { type Site, isFloor, isWall } from "./site.js";
import { DOOR, List } from "./theme.js";

const MAX_ENEMIES = 12;
/** No enemy starts nearer than this to the player. */
const SAFE_STEPS = 8;

export function furnish(site: Site, exit: number): void {
  const { rooms, roomCount, pickupCount } = site;
  chooseStart(site);
  put(site, List.Exit, 0, middleOf(site, exit), 0);
  for (let room = 0; room < roomCount; room++) {
    const key = rooms.at(room).key;
    if (key > 0) put(site, List.Keys, key - 1, middleOf(site, room), 0);
  }
  for (let room = 0; room < roomCount; room++) {
    if (rooms.at(room).isSecret) placeTreasures(site, room);
    else if (site.hasTorch) placeTorches(site, room);
  }
  if (site.obstacleCount > 0) placeObstacles(site);
  if (site.enemyCount > 0) placeEnemies(site, exit);

  let left = pickupCount > 0 ? clamp(12 - (site.difficulty >> 1), 7, 12) : 0;
  for (let room = 1; left > 0; room = (room + 1) % roomCount) {
    if (rooms.at(room).isSecret) continue;
    const cell = freeCell(site, room);
    if (cell > 0)
      put(site, List.Pickups, site.random.below(pickupCount), cell, 0);
    left--;
  }
}

function put(
  site: Site,
  list: number,
  index: number,
  cell: number,
  side: Side,
): void {
  const piece = site.placed.at(site.placedCount++);
  piece.list = list;
  piece.index = index;
  piece.cell = cell;
  piece.side = side;
}

function isFree(site: Site, cell: number): boolean {
  return (
    isFloor(site, cell) && cell !== site.startCell && listAt(site, cell) < 0
  );
}

/** A random free cell of a room, or 0 if it has none. */
function freeCell(site: Site, room: number): number {
  const area = site.rooms.at(room).area;
  const width = widthOf(area);
  const height = heightOf(area);
  const firstX = site.random.below(width);
  const firstY = site.random.below(height);
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) {
      const cell = cellIn(area, (firstX + dx) % width, (firstY + dy) % height);
      if (isFree(site, cell)) return cell;
    }
  }
  return 0;
}

function middleOf(site: Site, room: number): number {
  const cell = centreCell(site.rooms.at(room).area);
  return isFree(site, cell) ? cell : freeCell(site, room);
}

/** A random room that is not secret, from number `first` on. */
function openRoom(site: Site, first: number): number {
  let room: number;
  do room = first + site.random.below(site.roomCount - first);
  while (site.rooms.at(room).isSecret);
  return room;
}

/** The player starts in line with a way out of the first room, and faces it. */
function chooseStart(site: Site): void {
  const area = site.rooms.at(0).area;
  for (;;) {
    const side = site.random.below(4);
    const mouth = wallCell(site, 0, side);
    if (!isFloor(site, mouth) && site.cells[mouth] !== DOOR) continue;
    const across = side & 1 ? heightOf(area) : widthOf(area);
    site.startCell = mouth - STEP[side] * across;
    site.startSide = side;
    return;
  }
}

function placeTorches(site: Site, room: number): void {
  const area = site.rooms.at(room).area;
  let left = widthOf(area) * heightOf(area) > 32 ? 2 : 1;
  for (
    let side = site.random.below(4), tries = 0;
    left > 0 && tries < 12;
    tries++
  ) {
    const wall = wallCell(site, room, side);
    const cell = wall - STEP[side];
    const fits = isWall(site, wall) && isFree(site, cell);
    if (fits) {
      put(site, List.Torch, 0, cell, side);
      left--;
    }
    side = (side + (fits ? 2 : 1)) & 3;
  }
}

/** They line the far wall, which is beyond the reach of a push wall. */
function placeTreasures(site: Site, room: number): void {
  if (site.treasureCount === 0) return;
  const area = site.rooms.at(room).area;
  let cell = site.rooms.at(room).entrance;
  let side = 0;
  while (!contains(area, cell + STEP[side])) side++;
  while (isFloor(site, cell + STEP[side])) cell += STEP[side];
  for (let i = -1; i <= 1; i++) {
    const index = site.random.below(site.treasureCount);
    put(site, List.Treasures, index, cell + STEP[(side + 1) & 3] * i, 0);
  }
}

function placeObstacles(site: Site): void {
  const { random } = site;
  for (let tries = 0, left = 7; tries < 16 && left > 0; tries++) {
    const area = site.rooms.at(openRoom(site, 0)).area;
    const dx = random.below(2) * (widthOf(area) - 1);
    const cell = cellIn(area, dx, random.below(2) * (heightOf(area) - 1));
    if (!isFree(site, cell) || !canFill(site, cell)) continue;
    put(site, List.Obstacles, random.below(site.obstacleCount), cell, 0);
    left--;
  }
}

/** The exit and the keys are guarded first. Deeper levels have more enemies, and stronger. */
function placeEnemies(site: Site, exit: number): void {
  let left = clamp(5 + site.difficulty, 5, MAX_ENEMIES);
  for (let room = site.roomCount - 1; room >= 0; room--) {
    const isGuarded = room === exit || site.rooms.at(room).key > 0;
    if (isGuarded && placeEnemy(site, room)) left--;
  }
  for (let tries = 0; left > 0 && tries < 60; tries++) {
    if (placeEnemy(site, openRoom(site, 1))) left--;
  }
}

function placeEnemy(site: Site, room: number): boolean {
  const cell = freeCell(site, room);
  if (cell === 0 || stepsBetween(site.startCell, cell) < SAFE_STEPS) {
    return false;
  }
  const odds = clamp(15 + site.difficulty * 6, 0, 60);
  let rank = 0;
  while (rank < site.enemyCount - 1 && site.random.chance(odds)) rank++;
  put(site, List.Enemies, rank, cell, site.random.below(4));
  return true;
}
