import { Button, type Input, turnOf } from "../input/input.js";
import type { Pose } from "../level/plan.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import { type Fixed, ONE, cellOf } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { type Disc, type IsSolid, moveDisc } from "./move.js";
import type { World } from "./world.js";

/** The heading, in eighths of a turn from straight ahead, for each (walk + 1) × 3 + strafe + 1. */
const HEADINGS = Object.freeze([5, 4, 3, 6, 0, 2, 7, 0, 1]);

/** A disc that walks, strafes and turns, a tick at a time. */
export class Player implements Pose, Disc {
  x: Fixed = 0;
  y: Fixed = 0;
  angle: Angle = QUARTER_TURN;
  radius: Fixed = ONE >> 2;
  /** An eighth of a tile a tick. */
  walkSpeed: Fixed = ONE >> 3;
  /** 3° a tick. */
  turnSpeed: Angle = 546;

  /** Each is −1, 0 or 1: forward, to the right, and clockwise are 1. */
  walkDirection = 0;
  strafeDirection = 0;
  turnDirection = 0;

  private readonly world: World;

  /** Stands at the start of the world's level. */
  constructor(world: World) {
    this.world = world;
    this.place(world.level.spawn);
  }

  /** Stands at a pose, stepping clear of any wall that is too near. False if it is inside one. */
  place(pose: Pose): boolean {
    const { isSolid } = this.world;
    if (isSolid(cellOf(pose.x), cellOf(pose.y))) return false;
    this.x = pose.x;
    this.y = pose.y;
    this.angle = pose.angle & (TURN - 1);
    moveDisc(isSolid, this, 0, 0);
    return true;
  }

  /** Turns and then walks, as one tick's input says. `isSolid` is the world's by default. */
  tick(input: Input, isSolid?: IsSolid): void {
    this.walkDirection = axis(input, Button.Forward, Button.Back);
    this.strafeDirection = axis(input, Button.StrafeRight, Button.StrafeLeft);
    this.turnDirection = axis(input, Button.TurnRight, Button.TurnLeft);
    const turn = this.turnDirection * this.turnSpeed + turnOf(input);
    this.angle = (this.angle + turn) & (TURN - 1);
    if ((this.walkDirection | this.strafeDirection) === 0) return;

    const eighths = HEADINGS[this.walkDirection * 3 + this.strafeDirection + 4];
    const heading = this.angle + eighths * (TURN >> 3);
    const dx = imuldiv(this.walkSpeed, cos(heading), UNIT);
    const dy = imuldiv(this.walkSpeed, sin(heading), UNIT);
    moveDisc(isSolid ?? this.world.isSolid, this, dx, dy);
  }
}

function axis(input: Input, plus: number, minus: number): number {
  return (input & plus ? 1 : 0) - (input & minus ? 1 : 0);
}
