import type { Cell, Fixed } from "../numbers/fixed.js";

/**
 * Whether anybody is in a cell, even in part, on the storey whose floor is at `z`.
 * No door closes on them, and no wall moves onto them.
 * @inline
 */
export type IsOccupied = (x: Cell, y: Cell, z: Fixed) => boolean;

/** Bodies or things that a world takes care of as it moves. See `World.admit`. */
export interface Occupants {
  isIn(x: Cell, y: Cell, z: Fixed): boolean;
  /** Asked after a floor or ceiling has moved. They may be shoved aside; if any still has no room, the move is undone. */
  findRoom?(): boolean;
  /** The move is kept: each is to stay on its floor, and under its ceiling. */
  ride?(): void;
}
