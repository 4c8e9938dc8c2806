/** Turns a tree of rooms into a journey: an exit, locks on the way to it, and loops that pass no lock. */
import { canBreach, type Job, wallCell } from "./rooms.js";
import {
  type Room,
  SIDE,
  STEP,
  areaBetween,
  centreCell,
  contains,
  stepsBetween,
} from "./site.js";
import { DOOR, GRATE, LOCKED } from "./theme.js";

/** The room that is farthest from the start, by the route and in a straight line together. */
export function chooseExit({ rooms }: Job): Room {
  const start = centreCell(rooms[0]);
  const score = (room: Room) =>
    room.secret ? -1 : room.depth + 2 * stepsBetween(start, centreCell(room));
  return rooms.reduce((best, room) =>
    score(room) > score(best) ? room : best,
  );
}

/**
 * Locks doors along the route to the exit, and returns the room for each key.
 * Key n lies behind fewer than n locks, and off that route if it can.
 */
export function lockRoute(job: Job, exit: Room): Room[] {
  const { site, rooms, difficulty } = job;
  const route: Room[] = [];
  for (let room = exit; room.parent; room = room.parent) route.unshift(room);

  let count = job.theme.locks?.length ?? 0;
  if (count > 1 + (difficulty >> 1)) count = 1 + (difficulty >> 1);
  if (count > route.length >> 1) count = route.length >> 1;
  // From the exit back, each lock leaves two rooms of the route for each before it.
  for (let key = count, last = route.length - 1; key > 0; key--) {
    const least = key * 2 - 1;
    const at = job.random.between((least + last + 1) >> 1, last);
    site.put(route[at].entrance, LOCKED + key - 1);
    route[at].zone = key;
    last = at - 2;
  }
  for (const room of rooms) room.zone ||= room.parent?.zone ?? 0;

  const keyRooms: Room[] = [];
  for (let zone = 0; zone < count; zone++) {
    const score = (room: Room) =>
      room.secret || room.zone !== zone
        ? -1
        : room.depth + (room.parent && !route.includes(room) ? 1000 : 0);
    keyRooms.push(
      rooms.reduce((best, room) => (score(room) > score(best) ? room : best)),
    );
  }
  return keyRooms;
}

const LONGEST_TUNNEL = 8;
const LONGEST_GRATED = 3;
const TRIES = 200;

/**
 * Tunnels straight between rooms. A tunnel is a way through if they are behind
 * the same locks; otherwise a grate shows what is to come. Returns how many loops it made.
 */
export function addLoops(job: Job): number {
  const { site, random, rooms } = job;
  const joined: number[] = [];
  let loops = 0;
  let grates = job.theme.grate ? 0 : 2;
  for (let tries = 0; tries < TRIES && (loops < 3 || grates < 2); tries++) {
    const from = random.pick(rooms);
    const side = random.below(4);
    const mouth = wallCell(random, from, side);
    if (from.secret) continue;
    const length = probe(job, mouth, side);
    if (length === 0) continue;
    const end = mouth + STEP[side] * (length - 1);
    const to = rooms.find((room) => contains(room, end + STEP[side]));
    if (!to || to.secret) continue;

    const pair = (1 << rooms.indexOf(from)) | (1 << rooms.indexOf(to));
    const neighbours = to.parent === from || from.parent === to;
    const open = loops < 3 && to.zone === from.zone && !neighbours;
    if (joined.includes(pair)) continue;
    if (!open && (grates === 2 || length > LONGEST_GRATED)) continue;
    joined.push(pair);
    site.dig(areaBetween(mouth, end), from.style);
    if (open) {
      if (random.chance(50)) site.put(end, DOOR);
      loops++;
    } else {
      site.put(end, GRATE);
      grates++;
    }
  }
  return loops;
}

/** How many cells of rock lie from a mouth to floor, with nothing dug beside them; 0 if too many. */
function probe({ site }: Job, mouth: number, side: number): number {
  for (let length = 0, cell = mouth; length <= LONGEST_TUNNEL; length++) {
    const x = cell & 31;
    const y = cell >> 5;
    if (x === 0 || y === 0 || x === SIDE - 1 || y === SIDE - 1) return 0;
    if (site.isFloor(cell)) return length;
    if (!canBreach(site, cell, side)) return 0;
    cell += STEP[side];
  }
  return 0;
}
