import type { LevelObject } from "../level/objects.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { max } from "../numbers/integer.js";
import type { Walker } from "../world/body.js";
import type { Player } from "../world/player.js";
import type { Crowd } from "./crowd.js";
import { type Kind, Member } from "./pool.js";
import type { Route } from "./route.js";

export interface ActorKind<Data = unknown> extends Kind {
  /** From 1/32 of a tile to half a tile; a quarter by default. */
  readonly radius?: Fixed;
  /** As tall as the player is at first, by default. */
  readonly height?: Fixed;
  /** A height on the storey that it is spawned on: the lowest by default. */
  readonly z?: Fixed;
  /** 1 by default. */
  readonly health?: number;
  /**
   * The first values of each one's own `data`: numbers, booleans and text. Each copy takes one
   * of XS's slots for each field, and one more. There is one for each member that is placed or
   * spare, and no field can be added to it.
   */
  readonly data?: Data;
  /** Called on each tick that the actor is not waiting. */
  think?(actor: Actor<Data>): void;
}

/** An upright cylinder that can move, be bumped into and be shot. */
export class Actor<Data = unknown> extends Member {
  /** Change its place through `Actors`, which keeps track of who is where. */
  declare x: Fixed;
  declare y: Fixed;
  /** The height of its feet. */
  declare z: Fixed;
  readonly radius: Fixed = ONE >> 2;
  readonly height: Fixed = 0;
  /** How fast it rises; negative as it falls, and 0 while it stands. */
  zSpeed: Fixed = 0;
  /** Bodies, shots and blasts pass one that is not, such as a corpse. */
  solid = true;
  /** How many ticks `Actors.tick` will skip it for. */
  wait = 0;

  // These three are the game's to use.
  /** These three are the game's own. They are hashed and saved. */
  health = 0;
  state = 0;
  timer = 0;

  /** At first its kind's. Another must be the `think` of some kind too, by which it is saved. */
  think: ActorKind<Data>["think"] = undefined;

  /** @internal Its number in the `Crowd`, from 1. It never changes. */
  readonly slot: number;
  /** @internal It inherits this: see `Crowd.enlist`. */
  declare readonly crowd: Crowd;

  /** @internal */
  constructor(slot: number) {
    super();
    this.slot = slot;
  }

  /** Its own copy of its kind's `data`, which is hashed and saved with it. */
  get data(): Data {
    return this.crowd.data?.[this.slot - 1] as Data;
  }

  /** What `Actors.follow` walks. A `Stage` takes it from the object's `route` property. */
  get route(): Route | undefined {
    return this.crowd.routes[this.slot - 1];
  }

  set route(route: Route | undefined) {
    this.crowd.setRoute(this.slot - 1, route);
  }

  /** In a `Stage`, the level's object that it was placed as, if that has a name or properties. */
  get object(): LevelObject | undefined {
    return this.crowd.objects[this.slot - 1];
  }

  set object(object: LevelObject | undefined) {
    this.crowd.objects[this.slot - 1] = object;
  }
}

/** What a shot or a blast can hit. */
export type Body = Actor | Player;

/** The height from which a body looks and shoots. */
export function eyeOf(body: Walker): Fixed {
  return body.z + max(body.height - (ONE >> 3), body.height >> 1);
}
