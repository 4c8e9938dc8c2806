/** Turns a tree of rooms into a journey: an exit, locks on the way to it, and loops that pass no lock. */
import type { Side } from "../level/plan.js";
import {
  SIDE,
  STEP,
  centreCell,
  columnOf,
  contains,
  rowOf,
  stepsBetween,
} from "./area.js";
import { wallCell } from "./rooms.js";
import { type Site, canBreach, digStep, isFloor } from "./site.js";
import { DOOR, GRATE, LOCKED } from "./theme.js";

/** From the middle of the first room to that of another, even through rock. */
export function stepsFromStart(site: Site, room: number): number {
  return stepsBetween(
    centreCell(site.rooms.at(0).area),
    centreCell(site.rooms.at(room).area),
  );
}

/** The room that is farthest from the start, by the route and in a straight line together. */
export function chooseExit(site: Site): number {
  let best = 0;
  let most = 0;
  for (let room = 1; room < site.roomCount; room++) {
    const score = site.rooms.at(room).depth + 2 * stepsFromStart(site, room);
    if (site.rooms.at(room).isSecret || score <= most) continue;
    best = room;
    most = score;
  }
  return best;
}

/**
 * Locks doors along the route to the exit, and chooses the room for each key.
 * Key n lies behind fewer than n locks, and off that route if it can.
 */
export function lockRoute(site: Site, exit: number): void {
  const { rooms } = site;
  // The route is a set of rooms. They are numbered along it from 0, after the start.
  let route = 1;
  let length = 0;
  for (let room = exit; room > 0; room = rooms.at(room).parent) {
    route |= 1 << room;
    length++;
  }
  const most = Math.min(1 + (site.difficulty >> 1), length >> 1);
  const count = Math.min(site.lockCount, most);

  // From the exit back, each lock leaves two rooms of the route for each before it.
  for (let key = count, last = length - 1; key > 0; key--) {
    const at = site.random.between((key * 2 + last) >> 1, last);
    let room = exit;
    for (let i = length - 1; i > at; i--) {
      room = rooms.at(room).parent;
    }
    site.cells[rooms.at(room).entrance] = LOCKED + key - 1;
    rooms.at(room).zone = key;
    last = at - 2;
  }
  for (let room = 1; room < site.roomCount; room++) {
    const { zone, parent } = rooms.at(room);
    if (zone === 0) rooms.at(room).zone = rooms.at(parent).zone;
  }
  for (let zone = 0; zone < count; zone++) {
    rooms.at(hidingPlace(site, zone, route)).key = zone + 1;
  }
}

/** The deepest room of a zone, off the route if there is one. */
function hidingPlace(site: Site, zone: number, route: number): number {
  let best = 0;
  let most = -1;
  for (let room = 0; room < site.roomCount; room++) {
    const { isSecret, depth, zone: own } = site.rooms.at(room);
    if (isSecret || own !== zone) continue;
    const score = depth + (route & (1 << room) ? 0 : 1000);
    if (score <= most) continue;
    best = room;
    most = score;
  }
  return best;
}

const LONGEST_TUNNEL = 8;
const LONGEST_GRATED = 3;
const TRIES = 200;

/**
 * Tunnels straight between rooms. A tunnel is a way through if they are behind
 * the same locks; otherwise a grate shows what is to come. Returns how many loops it made.
 */
export function addLoops(site: Site): number {
  const { random, rooms } = site;
  let loops = 0;
  let grates = site.hasGrate ? 0 : 2;
  for (let tries = 0; tries < TRIES && (loops < 3 || grates < 2); tries++) {
    const from = random.below(site.roomCount);
    const side = random.below(4);
    const mouth = wallCell(site, from, side);
    const length = rooms.at(from).isSecret ? 0 : probe(site, mouth, side);
    if (length === 0) continue;
    const end = mouth + STEP[side] * (length - 1);
    const to = roomAt(site, end + STEP[side]);
    if (to < 0 || areJoined(site, from, to)) continue;
    const here = rooms.at(from);
    const there = rooms.at(to);
    if (there.isSecret || Math.abs(there.floor - here.floor) > length) continue;

    const isOpen =
      loops < 3 &&
      there.zone === here.zone &&
      there.parent !== from &&
      here.parent !== to;
    if (!isOpen && (grates === 2 || length > LONGEST_GRATED)) continue;
    here.tunnels |= 1 << to;
    for (let steps = 0; steps < length; steps++) {
      digStep(site, mouth + STEP[side] * steps, from, there.floor, steps);
    }
    if (isOpen) {
      if (random.chance(50)) site.cells[end] = DOOR;
      loops++;
    } else {
      site.cells[end] = GRATE;
      grates++;
    }
  }
  return loops;
}

function areJoined(site: Site, a: number, b: number): boolean {
  const fromA = site.rooms.at(a).tunnels & (1 << b);
  return (fromA | (site.rooms.at(b).tunnels & (1 << a))) !== 0;
}

function roomAt(site: Site, cell: number): number {
  let room = site.roomCount - 1;
  while (room >= 0 && !contains(site.rooms.at(room).area, cell)) room--;
  return room;
}

/** How many cells of rock lie from a mouth to floor, with nothing dug beside them; 0 if too many. */
function probe(site: Site, mouth: number, side: Side): number {
  for (let length = 0, cell = mouth; length <= LONGEST_TUNNEL; length++) {
    const x = columnOf(cell);
    const y = rowOf(cell);
    if (x === 0 || y === 0 || x === SIDE - 1 || y === SIDE - 1) return 0;
    if (isFloor(site, cell)) return length;
    if (!canBreach(site, cell, side)) return 0;
    cell += STEP[side];
  }
  return 0;
}
