/** What actors and projectiles share: a fixed set of objects that are used again. */
import type { Pose, Texture } from "../level/plan.js";
import type { Angle } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { mix } from "../numbers/hash.js";
import type { View } from "../view/view.js";
import type { Extent } from "./extent.js";
import { facingPicture } from "./pictures.js";

/** How something starts. A level's `Thing` is one; so is a constant of the game's. */
export interface Kind {
  readonly type?: number;
  readonly texture?: Texture;
  /** A whole tile by default. */
  readonly size?: Fixed;
  readonly lift?: Fixed;
  /** How many drawings from `texture` on show it from different sides. */
  readonly facings?: 1 | 5 | 8;
}

export class Member implements Pose {
  /** Counts up from 1 with each spawn; 0 once it has been removed. */
  id = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  angle: Angle = 0;
  type = 0;
  /** With 0, it is not drawn. */
  texture: Texture = 0;
  size: Fixed = 0;
  lift: Fixed = 0;
  facings: 1 | 5 | 8 = 1;
}

/** An offset's length squared, in eighths of a tile so that it fits 31 bits in any level. */
export function farness(dx: Fixed, dy: Fixed): number {
  return (dx >> 9) * (dx >> 9) + (dy >> 9) * (dy >> 9);
}

export abstract class Pool<T extends Member> {
  /** The first `count` are in play, oldest first. */
  readonly list: readonly T[];
  count = 0;
  /** Goes up with each `clear`, so that a loop can tell that its callback has started another level. */
  clears = 0;

  protected lastId = 0;
  private readonly centre: Pose;
  private readonly extent: Extent;

  constructor(centre: Pose, extent: Extent, list: T[]) {
    this.centre = centre;
    this.extent = extent;
    this.list = list;
  }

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
    member.id = 0;
    return true;
  }

  clear(): void {
    while (this.count > 0) this.remove(this.list[this.count - 1]);
    this.lastId = 0;
    this.clears++;
  }

  /** The place in `list` of the oldest member that came after `id`: where a loop goes on after removals. */
  after(id: number): number {
    let at = 0;
    while (at < this.count && this.list[at].id <= id) at++;
    return at;
  }

  /** Adds a sprite for each member within `range` to a view that has been cast. */
  draw(view: View, range: Fixed = 1 << 18): void {
    const count = this.count;
    if (count === 0) return;
    const list = this.list;
    const extent = this.extent.of(view, range);
    const x = (extent.left + extent.right) >> 1;
    const y = (extent.top + extent.bottom) >> 1;
    const halfWidth = extent.right - x;
    const halfHeight = extent.bottom - y;
    for (let i = 0, member, reach; i < count; i++) {
      member = list[i];
      reach = halfWidth + (member.size >> 1);
      if (member.x > x + reach || member.x < x - reach) continue;
      reach += halfHeight - halfWidth;
      if (member.y > y + reach || member.y < y - reach) continue;
      if (member.texture === 0) continue;
      view.addSprite(
        member.facings === 1
          ? member.texture
          : facingPicture(
              member.texture,
              view.facingOf(member),
              member.facings,
            ),
        member.x,
        member.y,
        member.size,
        member.lift,
      );
    }
  }

  /** Folds every member into a hash. */
  hash(hash: number): number {
    for (let i = 0; i < this.count; i++) {
      const { id, x, y, angle, type, texture, size, lift } = this.list[i];
      hash = mix(mix(mix(mix(hash, id), x), y), angle);
      hash = mix(mix(mix(mix(hash, type), texture), size), lift);
      hash = mix(hash, this.list[i].facings);
    }
    return mix(hash, this.lastId);
  }

  /** A new member. A full pool drops the farthest from the player; if that is the new one, there is none. */
  protected take(kind: Kind, x: Fixed, y: Fixed, angle: Angle): T | undefined {
    const { list, centre } = this;
    if (this.count === list.length) {
      let farthest: T | undefined;
      let most = farness(x - centre.x, y - centre.y) - 1;
      for (let i = 0; i < list.length; i++) {
        const far = farness(list[i].x - centre.x, list[i].y - centre.y);
        if (far <= most) continue;
        most = far;
        farthest = list[i];
      }
      if (!farthest) return undefined;
      this.remove(farthest);
    }
    const member = list[this.count++];
    member.id = ++this.lastId;
    member.x = x;
    member.y = y;
    member.angle = angle;
    member.type = kind.type ?? 0;
    member.texture = kind.texture ?? 0;
    member.size = kind.size ?? ONE;
    member.lift = kind.lift ?? 0;
    member.facings = kind.facings ?? 1;
    return member;
  }
}
