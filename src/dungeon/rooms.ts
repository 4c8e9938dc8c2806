/** Grows a tree of rooms. Each is dug from an earlier one, so all are connected. */
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import type { Cell } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import {
  type Area,
  SIDE,
  STEP,
  areaBeyond,
  areaOf,
  breadthOf,
  cellIn,
  centreCell,
  heightOf,
  stepsBetween,
  widthOf,
} from "./area.js";
import {
  MAX_RISES,
  type Site,
  canBreach,
  dig,
  digStep,
  isRock,
  packHeights,
} from "./site.js";
import { DOOR, PUSH_WALL, WEAK_WALL } from "./theme.js";

const TRIES = 220;

/** How many straight legs a corridor has: each entry is as likely as another. */
const LEG_COUNTS = Object.freeze([0, 0, 1, 1, 1, 2, 2, 2]);

/** The least and most of each of a room's two lengths: a closet, chambers, a gallery and halls. */
// prettier-ignore
const SHAPES = Object.freeze([
  3, 4, 3, 4,
  4, 6, 4, 5,
  5, 6, 4, 6,
  7, 10, 3, 4,
  7, 9, 5, 7,
  7, 9, 7, 7,
]);

/** Digs up to `wanted` rooms, and one or two secret ones besides. Returns how many are secret. */
export function digRooms(site: Site, wanted: number): number {
  const { random } = site;
  const width = random.between(4, 5);
  const height = random.between(4, 5);
  const x = nearEdge(site, width);
  const y = nearEdge(site, height);
  const style = random.below(site.styleCount);
  addRoom(site, areaOf(x, y, width, height), -1, 0, style, 0);

  let secrets = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    const count = site.roomCount;
    const open = count - secrets;
    if (open === wanted) break;
    // Growing mostly from the newest rooms makes long routes, with side branches.
    const back = random.below(random.chance(60) ? 2 : count);
    const parent = back < count ? count - 1 - back : 0;
    if (site.rooms.at(parent).isSecret) continue;
    if (open >= 4 + secrets * 6 && random.chance(60)) {
      if (digSecret(site, parent)) secrets++;
    } else {
      digBranch(site, parent);
    }
  }
  return secrets;
}

function nearEdge(site: Site, length: Cell): Cell {
  const inset = site.random.between(1, 6);
  return site.random.chance(50) ? inset : SIDE - length - inset;
}

/** A random cell of the wall on one side of a room. */
export function wallCell(site: Site, room: number, side: Side): number {
  const area = site.rooms.at(room).area;
  const width = widthOf(area);
  const height = heightOf(area);
  const along = alongWall(site, side & 1 ? width : height);
  return side & 1
    ? cellIn(area, along, STEP_Y[side] > 0 ? height : -1)
    : cellIn(area, STEP_X[side] > 0 ? width : -1, along);
}

/** Openings keep out of corners. */
function alongWall(site: Site, length: Cell): Cell {
  return site.random.between(1, length - 2);
}

/** How many rises higher than one tile a room is: a broader room is taller. */
export function spareOf(site: Site, area: Area): number {
  return site.isFlat ? 0 : clamp(breadthOf(area) - 3, 0, 4);
}

/** Digs a room. */
function addRoom(
  site: Site,
  area: Area,
  parent: number,
  entrance: number,
  style: number,
  floor: number,
): void {
  const room = site.rooms.at(site.roomCount++);
  room.area = area;
  room.parent = parent;
  room.entrance = entrance;
  room.style = style;
  room.floor = floor;
  if (parent >= 0) {
    const before = site.rooms.at(parent);
    room.depth =
      before.depth +
      stepsBetween(centreCell(before.area), entrance) +
      stepsBetween(entrance, centreCell(area));
  }
  dig(site, area, style, packHeights(floor, spareOf(site, area)));
}

/** Tries for a room at the end of a corridor, which may bend once, or straight through a wall. */
function digBranch(site: Site, parent: number): void {
  const { random } = site;
  const firstSide = random.below(4);
  const mouth = wallCell(site, parent, firstSide);
  if (!canBreach(site, mouth, firstSide)) return;

  const legs = LEG_COUNTS[random.below(LEG_COUNTS.length)];
  let side = firstSide;
  let entrance = mouth;
  let bend = 0;
  let length = 0;
  for (let leg = 0; leg < legs; leg++) {
    if (leg > 0) side = (side + (random.chance(50) ? 1 : 3)) & 3;
    const cells = random.between(2, 4);
    if (!isRock(site, areaBeyond(entrance, side, cells, 1, 0))) return;
    entrance += STEP[side] * cells;
    length += cells;
    if (leg === 0) bend = cells;
  }

  const shape = random.below(SHAPES.length >> 2) * 4;
  const turned = random.chance(50) ? 2 : 0;
  const deep = random.between(
    SHAPES[shape + turned],
    SHAPES[shape + turned + 1],
  );
  const other = shape + 2 - turned;
  const wide = random.between(SHAPES[other], SHAPES[other + 1]);
  const area = areaBeyond(entrance, side, deep, wide, alongWall(site, wide));
  if (!isRock(site, area)) return;

  let floor = site.rooms.at(parent).floor;
  if (!site.isFlat && random.chance(70)) {
    const most = Math.min(length + 1, 4);
    floor = clamp(floor + random.between(-most, most), -MAX_RISES, MAX_RISES);
  }
  for (let steps = 0, cell = mouth; steps <= length; steps++) {
    digStep(site, cell, parent, floor, steps);
    cell += STEP[steps < bend ? firstSide : side];
  }
  const style = random.chance(70)
    ? random.below(site.styleCount)
    : site.rooms.at(parent).style;
  addRoom(site, area, parent, entrance, style, floor);
  if (random.chance(legs > 0 ? 55 : 80)) site.cells[entrance] = DOOR;
}

/**
 * Tries for a dead end behind one cell of wall. A push wall comes to rest two
 * cells in, with level floor all round it.
 */
function digSecret(site: Site, parent: number): boolean {
  const { random } = site;
  const side = random.below(4);
  const mouth = wallCell(site, parent, side);
  const area = areaBeyond(mouth, side, random.between(3, 4), 3, 1);
  if (!canBreach(site, mouth, side) || !isRock(site, area)) return false;
  const { style, floor } = site.rooms.at(parent);
  site.rooms.at(site.roomCount).isSecret = true;
  addRoom(site, area, parent, mouth, style, floor);
  digStep(site, mouth, parent, floor, 0);
  const isWeak = site.hasWeakWall && random.chance(40);
  site.cells[mouth] = isWeak ? WEAK_WALL : PUSH_WALL + style;
  return true;
}
