import type { Cell } from "../numbers/fixed.js";

/** Whether anybody is in a cell, even in part. No door closes on them, and no wall moves onto them. */
export type IsOccupied = (x: Cell, y: Cell) => boolean;

/** Bodies or things that a world takes care of as it moves. See `World.admit`. */
export interface Occupants {
  isIn(x: Cell, y: Cell): boolean;
  /** Asked after a floor or ceiling has moved: if any has no room, the move is undone. */
  hasRoom(): boolean;
  /** Heights have changed: each is to stay on its floor, and under its ceiling. */
  ride(): void;
}
