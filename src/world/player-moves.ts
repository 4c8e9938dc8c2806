/** The kernels that turn and move the player. */
import {
  Button,
  FULL_LEAN,
  type Input,
  steerOf,
  strafeOf,
  turnOf,
  walkOf,
} from "../input/input.js";
import { areaEntered } from "../level/areas.js";
import { type Gap, isGap } from "../level/gaps.js";
import { MAX_STEP } from "../level/plan.js";
import { TURN, turnBetween } from "../numbers/angle.js";
import {
  type Cell,
  FIXED_BITS,
  type Fixed,
  ONE,
  distance,
} from "../numbers/fixed.js";
import { clamp, idiv, imuldiv, max, min } from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import {
  Figure,
  Room,
  copyBody,
  fall,
  jump,
  measureRoom,
  putBack,
} from "./body.js";
import { nodeAt } from "./cells.js";
import { type Footprint, WHOLE_CELL } from "./footprint.js";
import type { IsSolid } from "./move.js";
import type { Player } from "./player.js";
import type { Tuck } from "./shove.js";
import { isSolidPiece, stand, takeStep, walk } from "./stride.js";
import type { World } from "./world.js";

/** The eye is half a tile above `eyeZ`, and keeps a sixteenth of a tile under the roof. */
const EYE_ROOM: Fixed = (ONE >> 1) + (ONE >> 4);

function sign(lean: number): number {
  return clamp(lean, -1, 1);
}

/** @kernel */
export function steerPlayer(player: Player, input: Input): void {
  const ahead = walkOf(input);
  const aside = strafeOf(input);
  const turn = steerOf(input);
  const turned =
    idiv(turn * turnBetween(0, player.turnSpeed), FULL_LEAN) + turnOf(input);
  player.walkDirection = sign(ahead);
  player.strafeDirection = sign(aside);
  player.turnDirection = sign(turn);
  player.angle = ((player.angle & (TURN - 1)) + turned) & (TURN - 1);
  if (input & Button.Jump) jump(player, player.jumpHeight);

  // Walking on a slant is no faster.
  const lean = min(distance(ahead, aside), FULL_LEAN);
  const speed = imuldiv(player.walkSpeed, lean, FULL_LEAN);
  const heading = player.angle + atan2(aside, ahead);
  player.stepX = imuldiv(speed, cos(heading), UNIT);
  player.stepY = imuldiv(speed, sin(heading), UNIT);
}

/** @kernel */
export function standPlayer(
  world: World,
  player: Player,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const body = new Figure();
  copyBody(player, body);
  putBack(body, { x, y, z });
  if (!stand(isSolidPiece, world, world, body)) return false;
  putBack(player, body);
  player.eyeZ = body.z;
  player.stepX = player.stepY = player.zSpeed = 0;
  return true;
}

/** @kernel */
export function walkPlayer(world: World, player: Player): void {
  const body = new Figure();
  copyBody(player, body);
  walk(isSolidPiece, world, world, body, player.stepX, player.stepY);
  putBack(player, body);
}

export function tuckAlone(world: World, body: Figure, tuck: Tuck): void {
  walk(isSolidPiece, world, world, body, tuck.dx, tuck.dy);
}

/** Which of the cells within `reach` of a point are solid: a bit for each of the nine round it, row by row. */
export function solidsNear(
  isSolid: IsSolid,
  x: Fixed,
  y: Fixed,
  z: Fixed,
  reach: Fixed,
): number {
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  const right = (x + reach) >> FIXED_BITS;
  const bottom = (y + reach) >> FIXED_BITS;
  let solids = 0;
  for (let v = (y - reach) >> FIXED_BITS; v <= bottom; v++) {
    for (let u = (x - reach) >> FIXED_BITS; u <= right; u++) {
      if ((u === cellX && v === cellY) || !isSolid(u, v, z)) continue;
      solids |= 1 << ((v - cellY) * 3 + u - cellX + 4);
    }
  }
  return solids;
}

/** One short step, among the `solidsNear` its end. @kernel */
export function stepPlayer(
  world: World,
  player: Player,
  dx: Fixed,
  dy: Fixed,
  solids: number,
): void {
  const body = new Figure();
  copyBody(player, body);
  const x = (body.x + dx) >> FIXED_BITS;
  const y = (body.y + dy) >> FIXED_BITS;
  takeStep(isAmongSolids, { x, y, solids }, world, body, dx, dy);
  putBack(player, body);
}

function isAmongSolids(
  near: { readonly x: Cell; readonly y: Cell; readonly solids: number },
  piece: Footprint,
  gap: Gap,
): boolean {
  const bit = (piece.cellY - near.y) * 3 + piece.cellX - near.x + 4;
  const isWall = piece.corner !== WHOLE_CELL && !isGap(gap);
  return isWall || ((near.solids >> (bit & 31)) & 1) !== 0;
}

/** @kernel */
export function settlePlayer(world: World, player: Player): void {
  const room = new Room();
  measureRoom(world, player, room);
  dropPlayer(player, room);
}

/** Falls, and brings the eye a quarter of the way to where it belongs. */
export function dropPlayer(player: Player, room: Room): void {
  const before = player.z;
  const wasInAir = player.zSpeed !== 0;
  fall(player, room);
  const lag = player.eyeZ - (wasInAir ? before : player.z);
  placeEye(player, idiv(lag * 3, 4), room.roof);
}

/** A floor or a ceiling takes the player to a height, and the eye as far. */
export function carryPlayer(player: Player, z: Fixed, room: Room): void {
  const lag = player.eyeZ - player.z;
  player.z = z;
  placeEye(player, lag, room.roof);
}

/** The eye lags by no more than a step, and stays between floor and roof. */
function placeEye(player: Player, lag: Fixed, roof: Fixed): void {
  const { z } = player;
  player.eyeZ = z;
  if (lag === 0 && player.height >= EYE_ROOM) return;
  const eyeZ = z + clamp(lag, 0 - MAX_STEP, MAX_STEP);
  player.eyeZ = max(min(eyeZ, roof - EYE_ROOM), z - MAX_STEP);
}

/** Notes the node that the player is in. Returns the smallest area that they have entered, or −1. @kernel */
export function enterNode(world: World, player: Player): number {
  player.lastNode = player.node;
  player.node = nodeAt(world, player.x, player.y, player.z);
  return areaEntered(world.level, player.node, player.lastNode);
}
