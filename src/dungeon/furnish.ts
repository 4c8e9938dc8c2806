/** Places the start, the exit, keys, torches, obstacles, enemies and pickups, each in a cell of its own. */
import { Role } from "../level/plan.js";
import { clamp } from "../numbers/integer.js";
import { Furniture, type Start } from "./furniture.js";
import { type Job, wallCell } from "./rooms.js";
import { canFill } from "./shapes.js";
import {
  type Room,
  STEP,
  centreCell,
  contains,
  indexOf,
  stepsBetween,
} from "./site.js";
import { DOOR } from "./theme.js";

const MAX_ENEMIES = 12;
/** No enemy starts nearer than this to the player. */
const SAFE_STEPS = 8;

interface Furnishing extends Job {
  readonly furniture: Furniture;
}

export function furnish(job: Job, exit: Room, keyRooms: Room[]): Furniture {
  const { random, theme, rooms, difficulty } = job;
  const furniture = new Furniture(chooseStart(job));
  const work: Furnishing = { ...job, furniture };
  const open = rooms.filter((room) => !room.secret);

  furniture.put(theme.exit, middleOf(work, exit), Role.Exit);
  theme.locks?.slice(0, keyRooms.length).forEach(({ key }, i) => {
    furniture.put(key, middleOf(work, keyRooms[i]), Role.Key);
  });
  for (const room of rooms) {
    if (room.secret) placeTreasures(work, room);
    else placeTorches(work, room);
  }
  placeObstacles(work, open);
  placeEnemies(work, open.slice(1), [exit, ...keyRooms]);

  const { pickups = [] } = theme;
  const count = pickups.length && clamp(12 - (difficulty >> 1), 7, 12);
  for (let i = 0; i < count; i++) {
    const cell = freeCell(work, open[(i + 1) % open.length]);
    if (cell) furniture.put(random.pick(pickups), cell);
  }
  return furniture;
}

function isFree({ site, furniture }: Furnishing, cell: number): boolean {
  return site.isFloor(cell) && !furniture.cells.includes(cell);
}

/** A random free cell of a room, or 0 if it has none. */
function freeCell(work: Furnishing, room: Room): number {
  const { x, y, width, height } = room;
  const firstX = work.random.below(width);
  const firstY = work.random.below(height);
  for (let dy = 0; dy < height; dy++) {
    for (let dx = 0; dx < width; dx++) {
      const cell = indexOf(
        x + ((firstX + dx) % width),
        y + ((firstY + dy) % height),
      );
      if (isFree(work, cell)) return cell;
    }
  }
  return 0;
}

function middleOf(work: Furnishing, room: Room): number {
  const cell = centreCell(room);
  return isFree(work, cell) ? cell : freeCell(work, room);
}

/** The player starts in line with a way out of the first room, and faces it. */
function chooseStart({ site, random, rooms }: Job): Start {
  for (;;) {
    const side = random.below(4);
    const mouth = wallCell(random, rooms[0], side);
    if (!site.isFloor(mouth) && site.cells[mouth] !== DOOR) continue;
    const cell =
      mouth - STEP[side] * (side & 1 ? rooms[0].height : rooms[0].width);
    return { cell, side };
  }
}

function placeTorches(work: Furnishing, room: Room): void {
  const { site, random, theme } = work;
  if (!theme.torch) return;
  let left = room.width * room.height > 32 ? 2 : 1;
  for (let side = random.below(4), tries = 0; left > 0 && tries < 12; tries++) {
    const wall = wallCell(random, room, side);
    const cell = wall - STEP[side];
    const fits = site.isWall(wall) && isFree(work, cell);
    if (fits) {
      work.furniture.putByWall(theme.torch, cell, side);
      left--;
    }
    side = (side + (fits ? 2 : 1)) & 3;
  }
}

/** They line the far wall, which is beyond the reach of a push wall. */
function placeTreasures(work: Furnishing, room: Room): void {
  const { site, random, theme } = work;
  const treasures = theme.treasures ?? theme.pickups ?? [];
  if (treasures.length === 0) return;
  const side = STEP.findIndex((step) => contains(room, room.entrance + step));
  let cell = room.entrance;
  while (site.isFloor(cell + STEP[side])) cell += STEP[side];
  for (let i = -1; i <= 1; i++) {
    work.furniture.put(random.pick(treasures), cell + STEP[(side + 1) & 3] * i);
  }
}

function placeObstacles(work: Furnishing, rooms: Room[]): void {
  const { site, random } = work;
  const { obstacles = [] } = work.theme;
  const filled: number[] = [];
  for (
    let tries = obstacles.length && 16;
    tries > 0 && filled.length < 7;
    tries--
  ) {
    const { x, y, width, height } = random.pick(rooms);
    const cell = indexOf(
      x + random.below(2) * (width - 1),
      y + random.below(2) * (height - 1),
    );
    if (!isFree(work, cell) || !canFill(site, cell, filled)) continue;
    work.furniture.put(random.pick(obstacles), cell, Role.Obstacle);
    filled.push(cell);
  }
}

/** The exit and the keys are guarded first. Deeper levels have more enemies, and stronger. */
function placeEnemies(work: Furnishing, rooms: Room[], guarded: Room[]): void {
  const { random, difficulty } = work;
  const { enemies = [] } = work.theme;
  const start = work.furniture.start.cell;
  let left = enemies.length && clamp(5 + difficulty, 5, MAX_ENEMIES);
  for (let tries = 0; left > 0 && tries < 60; tries++) {
    const cell = freeCell(work, guarded[tries] ?? random.pick(rooms));
    if (!cell || stepsBetween(start, cell) < SAFE_STEPS) continue;
    const odds = clamp(15 + difficulty * 6, 0, 60);
    let rank = 0;
    while (rank < enemies.length - 1 && random.chance(odds)) rank++;
    work.furniture.put(enemies[rank], cell, Role.Prop, random.below(4));
    left--;
  }
}
