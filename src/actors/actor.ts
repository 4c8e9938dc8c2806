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
  /** Change these through `Actors`, which keeps track of who is where. */
  declare readonly x: Fixed;
  declare readonly y: Fixed;
  readonly radius: Fixed = ONE >> 2;
  /** Bodies, shots and blasts pass one that is not, such as a corpse. */
  solid = true;
  /** How many ticks `Actors.tick` will skip it for. */
  wait = 0;

  // These three are the game's to use.
  health = 0;
  state = 0;
  timer = 0;

  /** The tick at which `Actors.chase` will choose a heading again. */
  steerAt = 0;
  /** The speed that it was chosen for. */
  speed: Fixed = 0;
  /** One tick's walk on that heading: x in the high half, and y in the low. */
  stride = 0;
  /** The cells that `Crowd` has it in, or −1. */
  span = -1;
  /** Its bit in a set of actors. */
  readonly bit: number;

  constructor(slot: number) {
    super();
    this.bit = 1 << slot;
  }
}

/** What a shot or a blast can hit. */
export type Body =
  Actor | (Player & { solid?: undefined; span?: undefined; bit?: undefined });
