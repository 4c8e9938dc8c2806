import {
  Button,
  FULL_LEAN,
  type Input,
  steerOf,
  strafeOf,
  turnOf,
  walkOf,
} from "../input/input.js";
import { type LevelObject, areaEntered, covers } from "../level/objects.js";
import { BODY_HEIGHT, MAX_HEIGHT, MAX_STEP, type Pose } from "../level/plan.js";
import {
  ANY_RANGE,
  checkLength,
  checkNumber,
  checkPlace,
  speedOf,
} from "../level/units.js";
import {
  type Angle,
  QUARTER_TURN,
  TURN,
  turnBetween,
} from "../numbers/angle.js";
import {
  type Cell,
  type Fixed,
  ONE,
  cellOf,
  distance,
} from "../numbers/fixed.js";
import {
  abs,
  checkRange,
  clamp,
  idiv,
  imuldiv,
  max,
  min,
} from "../numbers/integer.js";
import { UNIT, atan2, cos, sin } from "../numbers/trig.js";
import {
  type Walker,
  fall,
  hasRoom,
  jump,
  rideZ,
  roofOver,
  travel,
  walk,
} from "./body.js";
import { type IsSolid, checkRadius, discTouches } from "./move.js";
import type { World } from "./world.js";

/** The eye is half a tile above `eyeZ`, and keeps a sixteenth of a tile under the roof. */
const EYE_ROOM: Fixed = (ONE >> 1) + (ONE >> 4);

/** A body that walks, strafes, turns and jumps, a tick at a time. */
export class Player implements Pose, Walker {
  x: Fixed = 0;
  y: Fixed = 0;
  /** The height of its feet. */
  z: Fixed = 0;
  /** As `z`, but it follows a step smoothly. The eye is half a tile above it. */
  eyeZ: Fixed = 0;
  /** Upward, in a tick. It is 0 only while the player stands. */
  zSpeed: Fixed = 0;
  angle: Angle = QUARTER_TURN;
  radius: Fixed = ONE >> 2;
  height: Fixed = BODY_HEIGHT;
  /** An eighth of a tile a tick. */
  walkSpeed: Fixed = ONE >> 3;
  /** 3° a tick. */
  turnSpeed: Angle = 546;
  /** Enough for a counter of half a tile. With 0, `Button.Jump` does nothing. */
  jumpHeight: Fixed = (ONE * 9) >> 4;

  /** Each is −1, 0 or 1: forward, to the right, and clockwise are 1. */
  walkDirection = 0;
  strafeDirection = 0;
  turnDirection = 0;

  /** The area that the last tick took the player into: the smallest, if there were several. */
  entered: LevelObject | undefined = undefined;

  /** @internal The walk that `steer` has chosen. */
  stepX: Fixed = 0;
  /** @internal */
  stepY: Fixed = 0;

  /** @internal The cells of the last tick, and of the one before. */
  cellX: Cell = -1;
  /** @internal */
  cellY: Cell = -1;
  /** @internal */
  lastX: Cell = -1;
  /** @internal */
  lastY: Cell = -1;
  /** The settings as they were when they were last found sound. An array's items take none of XS's slots. */
  private readonly sound = [NaN, NaN, NaN, NaN, NaN];
  private readonly world: World;

  /** Stands at the start of the world's level. */
  constructor(world: World) {
    this.world = world;
    world.admit(this);
    world.rider = this;
    this.place(world.level.spawn);
  }

  /** Stands on the floor at a pose, stepping clear of any wall that is too near. False if there is no room. */
  place(pose: Pose): boolean {
    const { world, x, y, z, zSpeed } = this;
    this.checkSettings();
    checkPlace("a pose", pose.x, pose.y, world.level);
    checkNumber("a pose's angle", pose.angle);
    const isFar = abs(pose.x) + abs(pose.y) > ANY_RANGE;
    if (isFar || world.isSolid(cellOf(pose.x), cellOf(pose.y))) return false;
    this.x = pose.x | 0;
    this.y = pose.y | 0;
    this.z = world.floorAt(cellOf(this.x), cellOf(this.y));
    this.stepX = this.stepY = this.zSpeed = 0;
    walkPlayer(world, this);
    if (!this.hasRoom()) {
      Object.assign(this, { x, y, z, zSpeed });
      return false;
    }
    this.angle = pose.angle & (TURN - 1);
    this.eyeZ = this.z;
    this.cellX = this.cellY = this.lastX = this.lastY = -1;
    this.entered = undefined;
    return true;
  }

  /** Turns, walks and falls, as one tick's input says. `isSolid` is the world's by default. */
  tick(input: Input, isSolid?: IsSolid): void {
    const { world } = this;
    this.steer(input);
    if ((this.stepX | this.stepY) !== 0) {
      if (!isSolid || isSolid === world.isSolid) walkPlayer(world, this);
      else travel(ask, isSolid, false, world, this, this.stepX, this.stepY);
    }
    this.settle();
  }

  /** Whether the last tick took the player into an area. */
  hasEntered(area: LevelObject): boolean {
    const { objects } = area.level;
    return (
      covers(objects, area.index, this.cellX, this.cellY) &&
      !covers(objects, area.index, this.lastX, this.lastY)
    );
  }

  /** @internal The first part of a tick: turns, jumps, and sets `stepX` and `stepY`. */
  steer(input: Input): void {
    this.checkSettings();
    steerPlayer(this, input);
  }

  /** @internal The last part of a tick, after the walk. */
  settle(): void {
    const { world } = this;
    settlePlayer(world, this);
    if (world.areaCount === 0) return;
    const fromX = (this.lastX = this.cellX);
    const fromY = (this.lastY = this.cellY);
    const x = (this.cellX = cellOf(this.x));
    const y = (this.cellY = cellOf(this.y));
    const area = areaEntered(world.level.objects, x, y, fromX, fromY);
    this.entered = area < 0 ? undefined : world.level.object(area);
  }

  /** @internal */
  isIn(x: Cell, y: Cell): boolean {
    return discTouches(this, x, y);
  }

  /** @internal */
  hasRoom(): boolean {
    const { x, y, radius, height } = this;
    return hasRoom(this.world, x, y, radius, height);
  }

  /** @internal */
  ride(): void {
    ridePlayer(this.world, this);
  }

  /** A game may set these at any time. Checking each in every tick would cost more than the walk. */
  private checkSettings(): void {
    const { radius, height, walkSpeed, turnSpeed, jumpHeight } = this;
    const { sound } = this;
    checkNumber("the player's place and angle", this.x + this.y + this.angle);
    if (
      radius === sound[0] &&
      height === sound[1] &&
      walkSpeed === sound[2] &&
      turnSpeed === sound[3] &&
      jumpHeight === sound[4]
    ) {
      return;
    }
    checkRadius(radius);
    checkLength("the player's height", height, 1, MAX_HEIGHT);
    checkNumber("the player's walkSpeed", walkSpeed);
    const speed = speedOf("the player's walkSpeed", walkSpeed);
    checkRange("the player's walkSpeed", speed, 1 - ANY_RANGE, ANY_RANGE - 1);
    checkLength("the player's jumpHeight", jumpHeight, 0, MAX_HEIGHT);
    checkNumber("the player's turnSpeed", turnSpeed);
    sound[0] = radius;
    sound[1] = height;
    sound[2] = walkSpeed;
    sound[3] = turnSpeed;
    sound[4] = jumpHeight;
  }
}

function ask(isSolid: IsSolid, x: Cell, y: Cell): boolean {
  return isSolid(x, y);
}

function nothing(): boolean {
  return false;
}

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
export function walkPlayer(world: World, player: Player): void {
  walk(nothing, 0, world, player, player.stepX, player.stepY);
}

/** Falls, and brings the eye a quarter of the way to where it belongs. @kernel */
export function settlePlayer(world: World, player: Player): void {
  const before = player.z;
  const wasInAir = player.zSpeed !== 0;
  fall(world, player);
  const lag = player.eyeZ - (wasInAir ? before : player.z);
  placeEye(world, player, idiv(lag * 3, 4));
}

/** @kernel */
export function ridePlayer(world: World, player: Player): void {
  const { z } = player;
  player.z = rideZ(world, player);
  placeEye(world, player, player.eyeZ - z);
}

/** The eye lags by no more than a step, and stays between floor and roof. */
function placeEye(world: World, player: Player, lag: Fixed): void {
  const { z } = player;
  player.eyeZ = z;
  if (lag === 0 && player.height >= EYE_ROOM) return;
  const roof = roofOver(world, player.x, player.y, player.radius);
  const eyeZ = z + clamp(lag, 0 - MAX_STEP, MAX_STEP);
  player.eyeZ = max(min(eyeZ, roof - EYE_ROOM), z - MAX_STEP);
}
