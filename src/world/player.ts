import type { Input } from "../input/input.js";
import { isNodeInArea } from "../level/areas.js";
import type { Node } from "../level/nodes.js";
import type { LevelObject } from "../level/objects.js";
import {
  BODY_HEIGHT,
  MAX_HEIGHT,
  type OnStorey,
  type Pose,
} from "../level/plan.js";
import {
  ANY_RANGE,
  checkLength,
  checkNumber,
  checkPlace,
  speedOf,
} from "../level/units.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import { type Cell, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, checkRange, idiv } from "../numbers/integer.js";
import { touchesTrial } from "./areas.js";
import {
  Figure,
  Room,
  type Walker,
  copyBody,
  hasRoom,
  isBodyIn,
  measureRoom,
  putBack,
  rideZ,
} from "./body.js";
import { storeyOf } from "./cells.js";
import { type IsSolid, checkRadius, stepsIn } from "./move.js";
import {
  carryPlayer,
  enterNode,
  settlePlayer,
  solidsNear,
  standPlayer,
  steerPlayer,
  stepPlayer,
  tuckAlone,
  walkPlayer,
} from "./player-moves.js";
import { shove } from "./shove.js";
import type { World } from "./world.js";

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
  /** Lower it to duck: the eye sinks with it, and a counter then hides the player. */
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

  /** @internal The nodes of the last tick, and of the one before. */
  node: Node = -1;
  /** @internal */
  lastNode: Node = -1;
  /** The settings as they were when they were last checked. An array's items take none of XS's slots. */
  private readonly checked = [NaN, NaN, NaN, NaN, NaN];
  private readonly world: World;

  /** Stands at the start of the world's level. */
  constructor(world: World) {
    this.world = world;
    world.admit(this);
    world.rider = this;
    this.place(world.level.spawn);
  }

  /** Stands on the floor at a pose, on the storey at its `z`, and steps clear of any wall that is too near. False if there is no room. */
  place(pose: Pose & OnStorey): boolean {
    const { world } = this;
    const { x, y, angle } = pose;
    this.checkSettings();
    checkPlace("a pose", x, y, world.level);
    checkNumber("a pose's angle", angle);
    const z = storeyOf(pose.z);
    if (abs(x) + abs(y) > ANY_RANGE || !standPlayer(world, this, x, y, z)) {
      return false;
    }
    this.angle = angle & (TURN - 1);
    this.node = this.lastNode = -1;
    this.entered = undefined;
    return true;
  }

  /** Turns, walks and falls, as one tick's input says. `isSolid` is the world's by default. */
  tick(input: Input, isSolid?: IsSolid): void {
    const { world } = this;
    this.steer(input);
    if ((this.stepX | this.stepY) !== 0) {
      if (!isSolid || isSolid === world.isSolid) walkPlayer(world, this);
      else this.walkAsking(isSolid);
    }
    settlePlayer(world, this);
    this.noteArea();
  }

  /** Whether the last tick took the player into an area. */
  hasEntered({ level, index }: LevelObject): boolean {
    return (
      this.node !== this.lastNode &&
      isNodeInArea(level, index, this.node) &&
      !isNodeInArea(level, index, this.lastNode)
    );
  }

  /** @internal The first part of a tick: turns, jumps, and sets `stepX` and `stepY`. */
  steer(input: Input): void {
    this.checkSettings();
    steerPlayer(this, input);
  }

  /** @internal The last part of a tick, after the walk and the fall. */
  noteArea(): void {
    const { world } = this;
    if (world.areaCount === 0) return;
    const area = enterNode(world, this);
    this.entered = area < 0 ? undefined : world.level.object(area);
  }

  /** @internal With the next two, this makes it one of the world's `Occupants`. @kernel */
  isIn(x: Cell, y: Cell, z: Fixed): boolean {
    return isBodyIn(this.world, this, x, y, z);
  }

  /** @internal @kernel */
  findRoom(): boolean {
    const { world } = this;
    const body = new Figure();
    copyBody(this, body);
    if (!touchesTrial(world, body) || hasRoom(world, body)) return true;
    if (!shove(tuckAlone, hasRoom, world, world, body)) return false;
    putBack(this, body);
    return true;
  }

  /** @internal @kernel */
  ride(): void {
    const { world } = this;
    const body = new Figure();
    const room = new Room();
    copyBody(this, body);
    if (!touchesTrial(world, body)) return;
    measureRoom(world, body, room);
    carryPlayer(this, rideZ(body, room), room);
  }

  /** Kernels cannot call a game's `isSolid`, so each step first asks it about the cells within reach. */
  private walkAsking(isSolid: IsSolid): void {
    const { world, radius } = this;
    let { stepX: dx, stepY: dy } = this;
    // A diagonal may turn a step aside.
    const reach =
      world.level.shapes.length > 0 ? radius + (radius >> 1) : radius;
    for (let steps = stepsIn(radius, dx, dy); steps > 0; steps--) {
      const { x, y } = this;
      const stepX = idiv(dx, steps);
      const stepY = idiv(dy, steps);
      const head = this.z + this.height - 1;
      const solids = solidsNear(isSolid, x + stepX, y + stepY, head, reach);
      stepPlayer(world, this, stepX, stepY, solids);
      if (this.x === x && this.y === y) return;
      dx -= stepX;
      dy -= stepY;
    }
  }

  /** A game may set these at any time. Checking each in every tick would cost more than the walk. */
  private checkSettings(): void {
    const { radius, height, walkSpeed, turnSpeed, jumpHeight } = this;
    const { checked } = this;
    checkNumber("the player's place and angle", this.x + this.y + this.angle);
    if (
      radius === checked[0] &&
      height === checked[1] &&
      walkSpeed === checked[2] &&
      turnSpeed === checked[3] &&
      jumpHeight === checked[4]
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
    checked[0] = radius;
    checked[1] = height;
    checked[2] = walkSpeed;
    checked[3] = turnSpeed;
    checked[4] = jumpHeight;
  }
}
