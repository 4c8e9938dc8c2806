/** What actors and projectiles share: a set of objects that are used again. */
import type { Pose, Texture } from "../level/plan.js";
import {
  checkAngle,
  extentOf,
  liftOf,
  shareOf,
  wholeTexture,
} from "../level/units.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import { LOOK_CLARITY, opacityOf, withOpacity } from "../view/glass.js";

/** How something starts. A level's `Thing` is one; so is a constant of the game's. */
export interface Kind {
  readonly type?: number;
  readonly texture?: Texture;
  /** A whole tile by default. */
  readonly size?: Fixed;
  readonly lift?: Fixed;
  /**
   * How many drawings from `texture` on show it from different sides. They go from the front,
   * by its left, round to the back. With five, those that face right are mirrored.
   */
  readonly facings?: 1 | 5 | 8;
  /** How much of it shows, as a share of `ONE`: all by default. What is behind makes up the rest. */
  readonly opacity?: Fixed;
}

export class Member implements Pose {
  /** Counts up from 1 with each spawn; 0 once it has been removed. */
  id = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  angle: Angle = 0;
  type = 0;
  /** With 0, it is not drawn. */
  texture: Texture = 0;
  size: Fixed = 0;
  lift: Fixed = 0;
  /** @internal `facings`, and the bits of `LOOK_CLARITY`. Sharing a field saves an XS slot for each member. */
  style = 1;

  /** How many drawings from `texture` on show it from different sides. */
  get facings(): 1 | 5 | 8 {
    return (this.style & ~LOOK_CLARITY) as 1 | 5 | 8;
  }

  set facings(facings: 1 | 5 | 8) {
    this.style = (this.style & LOOK_CLARITY) | facings;
  }

  /** How much of it shows, as a share of `ONE`. It is kept in 32nds. */
  get opacity(): Fixed {
    return opacityOf(this.style);
  }

  set opacity(opacity: Fixed) {
    this.style = withOpacity(this.style, shareOf("an opacity", opacity));
  }
}

/** The `style` that a member of a kind starts with. */
export function styleOf({ facings = 1, opacity }: Kind): number {
  return opacity === undefined
    ? facings
    : withOpacity(facings, shareOf("an opacity", opacity));
}

/** The most members that a pool may be given room for. */
export const MAX_CAPACITY = 4096;

export abstract class Pool<T extends Member> {
  /** The first `count` are in play, oldest first. */
  readonly list: readonly T[] = [];
  count = 0;
  /** @internal Goes up with each `clear`, so that a loop can tell that its callback has started another level. */
  clears = 0;
  /** @internal Goes up with each `remove` and `clear`. */
  removals = 0;
  /** @internal The `id` of the newest member. */
  lastId = 0;

  /** Safe at any time. False if it is not in play in this pool. The object will be used for a later spawn. */
  remove(member: T): boolean {
    const list = this.list as T[];
    const last = this.count - 1;
    let at = 0;
    while (at <= last && list[at] !== member) at++;
    if (at > last) return false;
    for (; at < last; at++) list[at] = list[at + 1];
    list[last] = member;
    this.count = last;
    this.removals++;
    member.id = 0;
    return true;
  }

  /** Removes every member. Call it after `World.load`. */
  clear(): void {
    for (let i = 0; i < this.count; i++) this.list[i].id = 0;
    this.count = this.lastId = 0;
    this.removals++;
    this.clears++;
  }

  /** @internal The place in `list` of the oldest member that came after `id`, which was at `from`: where a loop goes on after removals. */
  after(id: number, from: number): number {
    let at = from < this.count ? from + 1 : this.count;
    while (at > 0 && this.list[at - 1].id > id) at--;
    return at;
  }

  /** Folds every member into a hash. */
  hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { id, x, y, z, angle, type, texture, size, lift, style } =
        this.list[i];
      hash = mix(mix(mix(mix(mix(hash, id), x), y), z), angle);
      hash = mix(mix(mix(mix(mix(hash, type), texture), size), lift), style);
    }
    return mix(hash, this.lastId);
  }

  /** @internal Makes the objects for so many more: in fours, so that few levels have to. */
  reserve(more: number): void {
    this.makeRoom((this.count + more + 3) & ~3);
  }

  /** @internal Makes objects until there are so many in all. */
  makeRoom(room: number): void {
    while (this.list.length < room) this.grow();
  }

  /** Adds one more object to the end of `list`. */
  protected abstract grow(): void;

  /** A new member, unless `limit` are in play already. */
  protected take(kind: Kind, angle: Angle, limit: number): T | undefined {
    const size = extentOf("a size", kind.size ?? ONE);
    const lift = liftOf("a lift", kind.lift ?? 0);
    const texture = wholeTexture(kind.texture);
    const style = styleOf(kind);
    checkAngle(angle);
    if (this.count >= limit) return undefined;
    if (this.count === this.list.length) this.grow();
    const member = this.list[this.count++];
    member.id = ++this.lastId;
    member.angle = angle | 0;
    member.type = kind.type ?? 0;
    member.texture = texture;
    member.size = size;
    member.lift = lift;
    member.style = style;
    return member;
  }
}
