import { type Fixed, ONE } from "../numbers/fixed.js";
import type { Player } from "../world/player.js";
import { type Kind, Member } from "./pool.js";

export interface ActorKind extends Kind {
  /** From 1/32 of a tile to half a tile; a quarter by default. */
  readonly radius?: Fixed;
  /** 1 by default. */
  readonly health?: number;
}

/** A disc that can move, be bumped into and be shot. */
export class Actor extends Member {
  radius: Fixed = ONE >> 2;
  /** Bodies, shots and blasts pass one that is not, such as a corpse. */
  solid = true;
  /** How many ticks `Actors.tick` will skip it for. */
  wait = 0;
  /** The tick at which `Actors.chase` will choose its heading again. */
  steerAt = 0;

  // These three are the game's to use.
  health = 0;
  state = 0;
  timer = 0;
}

/** What a shot or a blast can hit. */
export type Body = Actor | (Player & { readonly solid?: undefined });
