/** Grows a tree of rooms. Each is dug from an earlier one, so all are connected. */
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import type { Random } from "../numbers/random.js";
import {
  type Area,
  type Room,
  SIDE,
  STEP,
  type Site,
  areaBetween,
  centreCell,
  indexOf,
  stepsBetween,
} from "./site.js";
import { DOOR, PUSH_WALL, type Theme, WEAK_WALL } from "./theme.js";

/** What each step of making one level works on. */
export interface Job {
  readonly site: Site;
  readonly random: Random;
  readonly theme: Theme;
  readonly difficulty: number;
  /** The start is the first. */
  readonly rooms: Room[];
}

const TRIES = 220;

/** Digs up to `wanted` rooms, and one or two secret ones besides. */
export function digRooms(job: Job, wanted: number): void {
  const { site, random, rooms } = job;
  const width = random.between(4, 5);
  const height = random.between(4, 5);
  const inset = () => random.between(1, 6);
  const start = roomOf({
    x: random.chance(50) ? inset() : SIDE - width - inset(),
    y: random.chance(50) ? inset() : SIDE - height - inset(),
    width,
    height,
  });
  start.style = random.below(job.theme.styles.length);
  site.dig(start, start.style);
  rooms.push(start);

  let secrets = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    const open = rooms.length - secrets;
    if (open === wanted) return;
    // Growing mostly from the newest rooms makes long routes, with side branches.
    const back = random.below(random.chance(60) ? 2 : rooms.length);
    const parent = rooms[back < rooms.length ? rooms.length - 1 - back : 0];
    if (parent.secret) continue;
    if (open >= 4 + secrets * 6 && random.chance(60)) {
      if (digSecret(job, parent)) secrets++;
    } else {
      digBranch(job, parent);
    }
  }
}

/** A random cell of the wall on one side of an area. */
export function wallCell(random: Random, area: Area, side: Side): number {
  const { x, y, width, height } = area;
  return side & 1
    ? indexOf(
        x + alongWall(random, width),
        STEP_Y[side] > 0 ? y + height : y - 1,
      )
    : indexOf(
        STEP_X[side] > 0 ? x + width : x - 1,
        y + alongWall(random, height),
      );
}

/** Openings keep out of corners. */
function alongWall(random: Random, length: Cell): Cell {
  return random.between(1, length - 2);
}

function roomOf(area: Area, parent?: Room, entrance = 0): Room {
  const { x, y, width, height } = area;
  const depth = parent
    ? parent.depth +
      stepsBetween(centreCell(parent), entrance) +
      stepsBetween(entrance, centreCell(area))
    : 0;
  const style = parent?.style ?? 0;
  // prettier-ignore
  return { x, y, width, height, parent, entrance, depth, zone: 0, style, secret: false };
}

/** The area entered by going through a cell toward a side, with `offset` cells to one hand. */
function areaBeyond(
  entrance: number,
  side: Side,
  deep: Cell,
  wide: Cell,
  offset: Cell,
): Area {
  const x = entrance & 31;
  const y = entrance >> 5;
  return side & 1
    ? {
        x: x - offset,
        y: STEP_Y[side] > 0 ? y + 1 : y - deep,
        width: wide,
        height: deep,
      }
    : {
        x: STEP_X[side] > 0 ? x + 1 : x - deep,
        y: y - offset,
        width: deep,
        height: wide,
      };
}

/** Whether a passage may start in a cell of a wall: nothing opens there or beside it. */
export function canBreach(site: Site, cell: number, side: Side): boolean {
  const aside = STEP[(side + 1) & 3];
  return (
    site.isWall(cell) && site.isWall(cell + aside) && site.isWall(cell - aside)
  );
}

/** Tries for a room at the end of a corridor, which may bend once, or straight through a wall. */
function digBranch(job: Job, parent: Room): void {
  const { site, random } = job;
  let side = random.below(4);
  const mouth = wallCell(random, parent, side);
  if (!canBreach(site, mouth, side)) return;

  const legs: Area[] = [];
  let entrance = mouth;
  for (let count = random.pick(LEG_COUNTS); count > 0; count--) {
    if (legs.length > 0) side = (side + (random.chance(50) ? 1 : 3)) & 3;
    const length = random.between(2, 4);
    const leg = areaBeyond(entrance, side, length, 1, 0);
    if (!site.isRock(leg)) return;
    legs.push(leg);
    entrance += STEP[side] * length;
  }

  const shape = random.pick(SHAPES);
  const turned = random.chance(50) ? 2 : 0;
  const deep = random.between(shape[turned], shape[turned + 1]);
  const wide = random.between(shape[2 - turned], shape[3 - turned]);
  const area = areaBeyond(entrance, side, deep, wide, alongWall(random, wide));
  if (!site.isRock(area)) return;

  const room = roomOf(area, parent, entrance);
  if (random.chance(70)) room.style = random.below(job.theme.styles.length);
  site.dig(areaBetween(mouth, mouth), parent.style);
  for (const leg of legs) site.dig(leg, parent.style);
  site.dig(room, room.style);
  if (random.chance(legs.length > 0 ? 55 : 80)) site.put(entrance, DOOR);
  job.rooms.push(room);
}

const LEG_COUNTS = Object.freeze([0, 0, 1, 1, 1, 2, 2, 2]);

/** The least and most of each of a room's two lengths: a closet, chambers, a gallery and halls. */
const SHAPES = Object.freeze([
  Object.freeze([3, 4, 3, 4]),
  Object.freeze([4, 6, 4, 5]),
  Object.freeze([5, 6, 4, 6]),
  Object.freeze([7, 10, 3, 4]),
  Object.freeze([7, 9, 5, 7]),
  Object.freeze([7, 9, 7, 7]),
]);

/**
 * Tries for a dead end behind one cell of wall. A push wall comes to rest two
 * cells in, with floor all round it.
 */
function digSecret(job: Job, parent: Room): boolean {
  const { site, random } = job;
  const side = random.below(4);
  const mouth = wallCell(random, parent, side);
  const area = areaBeyond(mouth, side, random.between(3, 4), 3, 1);
  if (!canBreach(site, mouth, side) || !site.isRock(area)) return false;
  const room = roomOf(area, parent, mouth);
  room.secret = true;
  site.dig(room, room.style);
  const weak = job.theme.weakWall !== undefined && random.chance(40);
  site.put(mouth, weak ? WEAK_WALL : PUSH_WALL + parent.style);
  job.rooms.push(room);
  return true;
}
