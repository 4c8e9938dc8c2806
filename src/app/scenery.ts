import type { Level } from "../level/level.js";
import { Role } from "../level/plan.js";
import { type Fixed, ONE, distance } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { Sprite, type View } from "../view/view.js";
import { moveDisc } from "../world/move.js";
import type { Player } from "../world/player.js";
import type { World } from "../world/world.js";

const Y = 1;
const TEXTURE = 2;
const SIZE = 3;
const LIFT = 4;
const ROLE = 5;
const VALUE = 6;
const WORDS = 7;

/** The player takes a key, finds an exit or bumps into an obstacle within this distance. */
const REACH: Fixed = (ONE * 9) >> 4;

/** A level's things as the viewer has them: they stand still, and only keys can be taken. */
export class Scenery {
  /** The set of keys taken. */
  keys = 0;
  private things: Int32Array = new Int32Array(0);
  private end = 0;

  load(level: Level): void {
    this.keys = 0;
    this.end = level.thingCount * WORDS;
    if (this.things.length < this.end) {
      this.things = new Int32Array(allocate(this.end * 4));
    }
    for (let i = 0; i < level.thingCount; i++) {
      const { x, y, texture, size, lift, role, value, light } = level.thing(i);
      const look = texture && light ? texture | Sprite.Bright : texture;
      this.things.set([x, y, look, size, lift, role, value], i * WORDS);
    }
  }

  /** Takes the keys within reach, and keeps the player out of obstacles. True at an exit. */
  meet(world: World, player: Player): boolean {
    const { things, end } = this;
    let isAtExit = false;
    for (let at = 0; at < end; at += WORDS) {
      const dx = player.x - things[at];
      if (dx >= REACH || dx + REACH <= 0) continue;
      const dy = player.y - things[at + Y];
      if (dy >= REACH || dy + REACH <= 0) continue;
      const gap = distance(dx, dy);
      if (gap >= REACH) continue;

      const role = things[at + ROLE];
      if (role === Role.Exit) isAtExit = true;
      if (role === Role.Key) {
        this.keys |= 1 << (things[at + VALUE] - 1);
        things[at + TEXTURE] = 0;
      } else if (role === Role.Obstacle && gap > 0) {
        const pushX = imuldiv(dx, REACH - gap, gap);
        moveDisc(world.isSolid, player, pushX, imuldiv(dy, REACH - gap, gap));
      }
    }
    return isAtExit;
  }

  draw(view: View): void {
    const { things, end } = this;
    for (let at = 0; at < end; at += WORDS) {
      const texture = things[at + TEXTURE];
      if (!texture) continue;
      const size = things[at + SIZE];
      view.addSprite(
        texture,
        things[at],
        things[at + Y],
        size,
        things[at + LIFT],
      );
    }
  }
}
