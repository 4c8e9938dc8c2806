/** What the world asks about the player and the actors, as its doors, walls and lifts move. */
import { AreaCursor, startArea } from "../level/areas.js";
import { covers } from "../level/objects.js";
import { type Cell, FIXED_BITS, type Fixed, cellOf } from "../numbers/fixed.js";
import { max } from "../numbers/integer.js";
import { file, firstIn, nextAfter } from "../things/buckets.js";
import { touchesTrial } from "../world/areas.js";
import {
  Figure,
  Room,
  isBodyIn,
  measureRoom,
  putBack,
  rideZ,
} from "../world/body.js";
import { carryPlayer } from "../world/player-moves.js";
import { type Tuck, shove } from "../world/shove.js";
import { discsMeet, moveFigure, readBody, selfOf } from "./collide.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";
import { Pile, narrowRoom, nextInPile } from "./piles.js";

/** A floor lifts a pile of at most so many bodies, and a shove goes down a queue as long. */
const MOST_IN_A_ROW = 12;
/** The most bodies that are moved to make way for one. */
const MOST_BARGES = 48;
/** One shove may call for another. After this many rounds of them, the floor waits. */
const MOST_ROUNDS = 3;

/** Whether any body is in a cell, even in part, on the storey at `z`. @kernel */
export function isAnybodyIn(crowd: Crowd, x: Cell, y: Cell, z: Fixed): boolean {
  const { world, buckets } = crowd;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      let slot = firstIn(buckets, column, row);
      for (; slot !== 0; slot = nextAfter(buckets, slot)) {
        if (isBodyIn(world, crowd.actors[slot - 1], x, y, z)) return true;
      }
    }
  }
  return isBodyIn(world, crowd.player, x, y, z);
}

/** One body as a trial move takes it along. */
class Rider {
  number = NOBODY;
  /** Its number for `moveFigure`. */
  self = NOBODY;
  /** How many bodies are under it, and the last of them where the move leaves that. */
  depth = 0;
  underX: Fixed = 0;
  underY: Fixed = 0;
  underRadius: Fixed = 0;
  underHead: Fixed = 0;
}

/** What came of a round. */
const Fit = Object.freeze({ Fits: 0, Shoved: 1, Squeezed: 2 });
type Fit = number;

/** Whether every body has room after the trial move, once those on its edge have been shoved. @kernel */
export function findRoomForAll(crowd: Crowd): boolean {
  let fit: Fit = Fit.Shoved;
  for (let round = 0; round < MOST_ROUNDS && fit === Fit.Shoved; round++) {
    fit = carryAll(crowd, false);
  }
  return fit === Fit.Fits;
}

/** Keeps each body on its floor and under its ceiling, once the trial move is kept. @kernel */
export function rideAll(crowd: Crowd): void {
  carryAll(crowd, true);
}

function carryAll(crowd: Crowd, isKept: boolean): Fit {
  const { world, actors } = crowd;
  const rider = new Rider();
  const body = new Figure();
  const area = new AreaCursor();
  startArea(area, world.level, world.trial);
  let fit: Fit = Fit.Fits;
  for (let i = 0; i <= actors.length; i++) {
    rider.number = rider.self = PLAYER;
    if (i > 0) {
      const actor = actors[i - 1];
      const x = actor.x >> FIXED_BITS;
      if (x < area.x || x > area.right || actor.id === 0) continue;
      const y = actor.y >> FIXED_BITS;
      if (y < area.y - 1 || y > area.bottom) continue;
      rider.number = i;
      rider.self = selfOf(actor);
    }
    readBody(crowd, rider.number, body);
    if (touchesTrial(world, body)) fit = max(fit, carry(crowd, rider, isKept));
  }
  return fit;
}

/** Finds room for a body, and for those over it; or if the move `isKept`, puts them there. */
function carry(crowd: Crowd, rider: Rider, isKept: boolean): Fit {
  const body = new Figure();
  const room = new Room();
  readBody(crowd, rider.number, body);
  if (!measureRide(crowd, rider, body, room) && !isKept)
    return shoveAside(crowd, rider, body);

  const z = rideZ(body, room);
  const pile = new Pile();
  const above = new Rider();
  above.depth = rider.depth + 1;
  above.underX = body.x;
  above.underY = body.y;
  above.underRadius = body.radius;
  above.underHead = z + body.height;
  for (pile.self = rider.self; z > body.z && nextInPile(crowd, body, pile);) {
    const isAbove = pile.feet >= body.z + body.height;
    if (!isAbove || pile.feet >= max(room.roof, above.underHead)) continue;
    if (above.depth === MOST_IN_A_ROW) return Fit.Squeezed;
    above.number = above.self = pile.number;
    const fit = carry(crowd, above, isKept);
    // One that it carries may have room only once it is off the area itself.
    if (fit === Fit.Squeezed && !isKept) return shoveAside(crowd, rider, body);
    if (fit !== Fit.Fits) return fit;
  }
  if (isKept && rider.number === PLAYER) carryPlayer(crowd.player, z, room);
  else if (isKept) crowd.actors[rider.number - 1].z = z;
  return Fit.Fits;
}

function shoveAside(crowd: Crowd, rider: Rider, body: Figure): Fit {
  const shoving = { crowd, rider };
  if (!shove(shoveAmongOthers, fitsAmongOthers, shoving, crowd.world, body))
    return Fit.Squeezed;
  writeBody(crowd, rider.number, body);
  return Fit.Shoved;
}

/** Measures the room that a body has on its floor, or on the heads under it. Returns whether that is enough. */
function measureRide(
  crowd: Crowd,
  rider: Rider,
  body: Figure,
  room: Room,
): boolean {
  measureRoom(crowd.world, body, room);
  const { roof } = room;
  if (body.z > room.floor) narrowRoom(crowd, body, rider.self, room);
  room.roof = roof;
  if (rider.depth > 0) {
    const under = new Figure();
    under.x = rider.underX;
    under.y = rider.underY;
    under.radius = rider.underRadius;
    if (discsMeet(body, under, body)) {
      room.floor = max(room.floor, rider.underHead);
    }
  }
  return room.floor + body.height <= roof;
}

interface Shoving {
  readonly crowd: Crowd;
  readonly rider: Rider;
}

function fitsAmongOthers(shoving: Shoving, body: Figure): boolean {
  return measureRide(shoving.crowd, shoving.rider, body, new Room());
}

/** A body that is shoved off the area barges those in its way; one that is shoved on to it disturbs no rider. */
function shoveAmongOthers(shoving: Shoving, body: Figure, tuck: Tuck): void {
  const { dx, dy, isOff } = tuck;
  const push = { dx, dy, barges: isOff ? MOST_BARGES : 0 };
  barge(shoving.crowd, body, shoving.rider.self, push, 1);
}

/** An offset, and how many more bodies may be moved by it. */
interface Push {
  readonly dx: Fixed;
  readonly dy: Fixed;
  barges: number;
}

function barge(
  crowd: Crowd,
  body: Figure,
  self: number,
  push: Push,
  depth: number,
): void {
  const from = { x: body.x, y: body.y, z: body.z };
  const other = new Figure();
  // A disc has at most three others in front of it.
  for (let tries = 0; ; tries++) {
    const met = moveFigure(crowd, body, self, push.dx, push.dy);
    if (met === NOBODY || tries === 3) return;
    if (depth === MOST_IN_A_ROW || push.barges === 0) return;
    readBody(crowd, met, other);
    // Only those ahead are barged, so that no push comes round to its start; and never a player who is aboard.
    const ahead = (other.x - from.x) * push.dx + (other.y - from.y) * push.dy;
    const { level, trial } = crowd.world;
    const isRider = covers(
      level.objects,
      trial,
      cellOf(other.x),
      cellOf(other.y),
    );
    if (ahead <= 0 || (isRider && met === PLAYER)) return;
    push.barges--;
    putBack(body, from);
    barge(crowd, other, met, push, depth + 1);
    writeBody(crowd, met, other);
  }
}

function writeBody(crowd: Crowd, number: number, body: Figure): void {
  if (number === PLAYER) {
    putBack(crowd.player, body);
    return;
  }
  putBack(crowd.actors[number - 1], body);
  file(crowd.buckets, number, body.x, body.y);
}
