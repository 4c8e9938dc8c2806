/** Bodies that are over each other. One that comes down on another lands on its head, and slides off. */
import { FIXED_BITS, type Fixed, ONE, distance } from "../numbers/fixed.js";
import { idiv, imuldiv, min } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import { file, firstIn, nextAfter } from "../things/buckets.js";
import {
  Figure,
  Room,
  type Walker,
  copyBody,
  fall,
  measureRoom,
  putBack,
} from "../world/body.js";
import { dropPlayer } from "../world/player-moves.js";
import { GHOST, discsMeet, moveFigure, readBody, selfOf } from "./collide.js";
import { type Crowd, NOBODY, PLAYER } from "./crowd.js";

/** How far a body slides in a tick: farther than most walk, so that none can stay up there. */
const SLIDE: Fixed = ONE >> 2;

/** Goes through the other solid bodies whose discs overlap a body's, at any height. */
export class Pile {
  self = NOBODY;
  /** Which of the nine cells round the body comes next; before those, the player does. */
  cell = -1;
  /** The body that it has come to: its number, and the heights of its feet and its head. */
  number = NOBODY;
  feet: Fixed = 0;
  head: Fixed = 0;
}

/** False after the last. */
export function nextInPile(crowd: Crowd, body: Figure, pile: Pile): boolean {
  const { buckets } = crowd;
  if (pile.self === GHOST) return false;
  if (pile.cell < 0) {
    pile.cell = 0;
    pile.number = PLAYER;
    if (isInPile(body, crowd.player, pile)) return true;
  }
  for (;;) {
    pile.number = pile.number > 0 ? nextAfter(buckets, pile.number) : NOBODY;
    for (; pile.number === NOBODY; pile.cell++) {
      if (pile.cell === 9) return false;
      const x = (body.x >> FIXED_BITS) + (pile.cell % 3) - 1;
      const y = (body.y >> FIXED_BITS) + idiv(pile.cell, 3) - 1;
      pile.number = firstIn(buckets, x, y);
    }
    const other = crowd.actors[pile.number - 1];
    if (other.solid && isInPile(body, other, pile)) return true;
  }
}

function isInPile(body: Figure, other: Walker, pile: Pile): boolean {
  if (pile.number === pile.self || !discsMeet(body, other, body)) return false;
  pile.feet = other.z;
  pile.head = pile.feet + other.height;
  return true;
}

/** Narrows a body's room to between the heads under it and the feet over it. Returns whose head is its floor, if any. */
export function narrowRoom(
  crowd: Crowd,
  body: Figure,
  self: number,
  room: Room,
): number {
  const pile = new Pile();
  let under = NOBODY;
  for (pile.self = self; nextInPile(crowd, body, pile);) {
    if (pile.feet >= body.z + body.height) {
      room.roof = min(room.roof, pile.feet);
    } else if (pile.head <= body.z && pile.head > room.floor) {
      room.floor = pile.head;
      under = pile.number;
    }
  }
  return under;
}

/** Narrows the room that a body has to fall in. If it stands on somebody, it first slides away from them. */
function findFall(crowd: Crowd, body: Figure, self: number, room: Room): void {
  const under = narrowRoom(crowd, body, self, room);
  if (under === NOBODY || !isOnFloor(body, room)) return;

  const other = new Figure();
  readBody(crowd, under, other);
  slideOff(crowd, body, self, other);
  measureRoom(crowd.world, body, room);
  narrowRoom(crowd, body, self, room);
}

/** Moves a body toward the nearest of eight places round another that it can get to, if there is one. */
function slideOff(
  crowd: Crowd,
  body: Figure,
  self: number,
  under: Figure,
): void {
  const from = { x: body.x, y: body.y, z: body.z };
  const reach = body.radius + under.radius + 8;
  const nearest = (atan2(from.y - under.y, from.x - under.x) + (1 << 12)) >> 13;
  for (let i = 0; i < 8; i++) {
    const angle = (nearest + (i & 1 ? (i + 1) >> 1 : 0 - (i >> 1))) << 13;
    const dx = under.x + imuldiv(reach, cos(angle), UNIT) - from.x;
    const dy = under.y + imuldiv(reach, sin(angle), UNIT) - from.y;
    moveFigure(crowd, body, self, dx, dy);
    const getsOff = !discsMeet(body, under, body);
    const length = distance(dx, dy);
    if (getsOff && length <= SLIDE) return;
    putBack(body, from);
    if (!getsOff) continue;
    const stepX = imuldiv(dx, SLIDE, length);
    moveFigure(crowd, body, self, stepX, imuldiv(dy, SLIDE, length));
    return;
  }
}

function isOnFloor(body: Figure, room: Room): boolean {
  return body.zSpeed === 0 && body.z === room.floor;
}

/** One tick of gravity. @kernel */
export function dropActors(crowd: Crowd): void {
  const { world, actors } = crowd;
  const body = new Figure();
  const room = new Room();
  for (const actor of actors) {
    const mayFall = world.hasHeights || actor.zSpeed !== 0 || actor.z !== 0;
    if (!mayFall || actor.id === 0) continue;
    copyBody(actor, body);
    measureRoom(world, body, room);
    if (isOnFloor(body, room)) continue;
    findFall(crowd, body, selfOf(actor), room);
    fall(body, room);
    putBack(actor, body);
    actor.zSpeed = body.zSpeed;
    file(crowd.buckets, actor.slot, body.x, body.y);
  }
}

/** The player's walk and fall in one tick. Returns who was in the way. @kernel */
export function stepThePlayer(crowd: Crowd): number {
  const { player } = crowd;
  const { stepX, stepY } = player;
  const body = new Figure();
  const room = new Room();
  copyBody(player, body);
  const isWalking = (stepX | stepY) !== 0;
  const met = isWalking
    ? moveFigure(crowd, body, PLAYER, stepX, stepY)
    : NOBODY;
  measureRoom(crowd.world, body, room);
  if (!isOnFloor(body, room)) findFall(crowd, body, PLAYER, room);
  putBack(player, body);
  dropPlayer(player, room);
  return met;
}
