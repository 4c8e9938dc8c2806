/** All that changes in a game, besides its levels. The stage saves it, hashes it, and keeps it over a reload. */
import { type Actor, Random } from "pococaster";
import type { Move } from "./grid.js";
import { ITEMS } from "./items.js";

export const FULL_HEALTH = 20;

/** What each actor has of its own. One with no `attack` is harmless. */
export interface Data extends Move {
  name: string;
  attack: number;
  gold: number;
  /** It stands still for so many of the hero's steps. */
  dazed: number;
}

export const firstState = () => ({
  health: FULL_HEALTH,
  gold: 0,
  /** How many there are of each of `ITEMS`. */
  bag: ITEMS.map(({ atFirst = 0 }) => atFirst),
  dice: new Random(7),
  foe: undefined as Actor<Data> | undefined,
  move: { x: 0, y: 0, turn: 0 },
  /** The last tick's buttons, and a press that waits for the move to end. */
  held: 0,
  waiting: 0,
});

export type State = ReturnType<typeof firstState>;
