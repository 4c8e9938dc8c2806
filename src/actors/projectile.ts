import type { Fixed } from "../numbers/fixed.js";
import { type Kind, Member } from "./pool.js";

export interface ProjectileKind extends Kind {
  /** How far it goes in a tick, on the map. */
  readonly speed: Fixed;
  /** How far it goes before it lands. By default, until it hits something. */
  readonly range?: Fixed;
  /** What each tick adds to the speed of its fall. */
  readonly gravity?: Fixed;
  /** The share of its speed with which it comes back off a floor, a wall or a ceiling. With none, it lands there. */
  readonly bounce?: Fixed;
  /** It lands after this many ticks, wherever it is. */
  readonly fuse?: number;
}

/**
 * Its `z` is the height at which it flies. With gravity its `lift` counts from
 * there, and otherwise from half a tile below, where the floor is for a level shot.
 */
export class Projectile extends Member {
  speed: Fixed = 0;
  /** How far it rises for each tile that it goes. Gravity and bounces turn this into `zSpeed`. */
  slope: Fixed = 0;
  /** How far it rises in a tick, besides. */
  zSpeed: Fixed = 0;
  gravity: Fixed = 0;
  bounce: Fixed = 0;
  /** The ticks until it lands; 0 if it has no fuse. */
  fuse = 0;
  /** How far it may still go. */
  range: Fixed = 0;
  /** The `id` of the actor that shot it, 0 for the player, or −1 for a removed actor. It does not hit them. */
  owner = 0;
}
