/** Keeps each light with the thing, actor or projectile that gives it, and puts it out when that has gone. */
import type { Member } from "../actors/pool.js";
import { type Light, type Lights, NO_LIGHT } from "../light/lights.js";
import type { Fixed } from "../numbers/fixed.js";
import type { StageKind } from "./rules.js";

export class Lamps {
  private readonly lights: Lights;
  /** The lights of things, by their numbers. */
  private readonly standing: (Light | undefined)[] = [];
  // The first `count` of these are the members that carry a light, their ids then, and their lights.
  private readonly carriers: Member[] = [];
  private readonly ids: number[] = [];
  private readonly carried: Light[] = [];
  private count = 0;

  constructor(lights: Lights) {
    this.lights = lights;
  }

  clear(): void {
    this.standing.length = this.count = 0;
  }

  stand(kind: StageKind, thing: number, x: Fixed, y: Fixed): void {
    if (!kind.light) return;
    this.standing[thing] = this.lights.add(x, y, kind.light, kind.brightness);
  }

  putOut(thing: number): void {
    const light = this.standing[thing];
    if (light === undefined) return;
    this.lights.remove(light);
    this.standing[thing] = undefined;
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
