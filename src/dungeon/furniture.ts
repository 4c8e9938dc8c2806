/** What has been placed in a dungeon, as lists of numbers: an object for each would fill the XS heap. */
import {
  type Pose,
  Role,
  STEP_X,
  STEP_Y,
  type Side,
  type ThingPlan,
} from "../level/plan.js";
import { HALF_TURN, QUARTER_TURN } from "../numbers/angle.js";
import { type Fixed, ONE, centreOf } from "../numbers/fixed.js";
import type { Piece } from "./theme.js";

export interface Start {
  readonly cell: number;
  readonly side: Side;
}

// How a piece stands: the side that it faces in 2 bits, this flag, and its role.
const BY_WALL = 4;
const ROLE_SHIFT = 3;

/** From the middle of its cell toward the wall. */
const WALL_OFFSET: Fixed = (ONE * 5) >> 4;

export class Furniture {
  readonly start: Start;
  /** The start's cell, and then each piece's. */
  readonly cells: number[];
  private readonly pieces: Piece[] = [];
  private readonly stances: number[] = [];

  constructor(start: Start) {
    this.start = start;
    this.cells = [start.cell];
  }

  /** Keys are numbered in the order in which they are put. */
  put(
    piece: Piece,
    cell: number,
    role: Role = Role.Prop,
    facing: Side = 0,
  ): void {
    this.pieces.push(piece);
    this.cells.push(cell);
    this.stances.push(facing | (role << ROLE_SHIFT));
  }

  putByWall(piece: Piece, cell: number, wall: Side): void {
    this.put(piece, cell, Role.Prop, wall | BY_WALL);
  }

  spawn(): Pose {
    const { cell, side } = this.start;
    return {
      x: centreOf(cell & 31),
      y: centreOf(cell >> 5),
      angle: side * QUARTER_TURN,
    };
  }

  /** Each thing inherits from its piece, and holds only what differs. */
  things(): ThingPlan[] {
    let keys = 0;
    return this.pieces.map((piece, i) => {
      const cell = this.cells[i + 1];
      const stance = this.stances[i];
      const side = stance & 3;
      const role = stance >> ROLE_SHIFT;
      const offset = stance & BY_WALL ? WALL_OFFSET : 0;
      const angle = side * QUARTER_TURN + (offset && HALF_TURN);
      const thing: ThingPlan = {
        x: centreOf(cell & 31) + STEP_X[side] * offset,
        y: centreOf(cell >> 5) + STEP_Y[side] * offset,
      };
      if (angle !== (piece.angle ?? 0)) thing.angle = angle;
      if (role !== (piece.role ?? Role.Prop)) thing.role = role;
      if (role === Role.Key) thing.value = ++keys;
      return Object.setPrototypeOf(thing, piece);
    });
  }
}
