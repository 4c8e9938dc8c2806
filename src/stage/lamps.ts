/** Keeps each light with the thing, actor or projectile that gives it, and puts it out when that has gone. */
import { Member } from "../actors/pool.js";
import { type Light, type Lights, NO_LIGHT } from "../light/lights.js";
import type { Fixed } from "../numbers/fixed.js";
import { Field } from "../things/table.js";
import type { Things } from "../things/things.js";
import type { StageKind } from "./rules.js";

/** How many carriers there is room for at first. */
const FIRST_CARRIERS = 8;

export class Lamps {
  private readonly lights: Lights;
  private readonly things: Things;
  // The first `count` of these are the members that carry a light, their ids then, and their lights.
  private readonly carriers = new Array<Member>(FIRST_CARRIERS).fill(new Member());
  private readonly ids = new Array<number>(FIRST_CARRIERS).fill(0);
  private readonly carried = new Array<Light>(FIRST_CARRIERS).fill(NO_LIGHT);
  private count = 0;

  constructor(lights: Lights, things: Things) {
    this.lights = lights;
    this.things = things;
    things.onRemove = (id) => lights.remove(things.read(id, Field.Light));
  }

  clear(): void {
    this.count = 0;
  }

  stand(kind: StageKind, thing: number, x: Fixed, y: Fixed): void {
    if (!kind.light) return;
    const light = this.lights.add(x, y, kind.light, kind.brightness);
    this.things.write(thing, Field.Light, light);
  }

  carry(kind: StageKind, member: Member): void {
    if (!kind.light) return;
    const light = this.lights.add(
      member.x,
      member.y,
      kind.light,
      kind.brightness,
    );
    if (light === NO_LIGHT) return;
    this.carriers[this.count] = member;
    this.ids[this.count] = member.id;
    this.carried[this.count++] = light;
  }

  /** Moves the lights that are carried, and then brings the level's light up to date. */
  tick(): void {
    const { lights, carriers, ids, carried } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const carrier = carriers[i];
      if (carrier.id === ids[i]) {
        lights.move(carried[i], carrier.x, carrier.y);
        continue;
      }
      lights.remove(carried[i]);
      const last = --this.count;
      carriers[i] = carriers[last];
      ids[i] = ids[last];
      carried[i] = carried[last];
    }
    lights.tick();
  }
}
