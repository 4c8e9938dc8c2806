/** Keeps each light with the thing, actor or projectile that gives it, and puts it out when that has gone. */
import { Member } from "../actors/pool.js";
import { type Light, type Lights, NO_LIGHT } from "../light/lights.js";
import { moveSource } from "../light/sources.js";
import type { Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { floorOfThing } from "../things/table.js";
import type { Things } from "../things/things.js";
import type { StageKind } from "./rules.js";

/** How many carriers there is room for at first. */
const FIRST_CARRIERS = 8;
const NOBODY: Member = Object.freeze(new Member());

export class Lamps {
  readonly lights: Lights;
  /** The first `count` are the members that carry a light. */
  readonly carriers = new Array<Member>(FIRST_CARRIERS).fill(NOBODY);
  /** Two words for each: its `id`, by which it is known to be still in play, and its light. */
  carried: Int32Array = new Int32Array(FIRST_CARRIERS * 2);
  count = 0;

  private readonly things: Things;

  constructor(lights: Lights, things: Things) {
    this.lights = lights;
    this.things = things;
    things.lights = lights;
  }

  clear(): void {
    this.count = 0;
  }

  /** Takes the memory for so many more lights, and for as many to be carried. */
  reserve(more: number): void {
    if (this.lights.reserve(more))
      this.makeRoom((this.count + more + 15) & ~15);
  }

  stand(kind: StageKind, thing: number, x: Fixed, y: Fixed): void {
    if (!kind.light) return;
    const z = floorOfThing(this.things, thing);
    const light = this.lights.add(x, y, kind.light, kind.brightness, z);
    giveLight(this.things, thing, light);
  }

  carry(kind: StageKind, member: Member): void {
    if (!kind.light) return;
    const { x, y, z, id } = member;
    const light = this.lights.add(x, y, kind.light, kind.brightness, z);
    if (light !== NO_LIGHT) this.attach(member, id, light);
  }

  /** Without a member that has the `id`, the light goes out in the next tick. */
  attach(member: Member | undefined, id: number, light: Light): void {
    const { count } = this;
    if (count === this.carriers.length) this.makeRoom(count * 2);
    this.carriers[this.count++] = member ?? NOBODY;
    this.carried[count * 2] = id;
    this.carried[count * 2 + 1] = light;
  }

  /** Moves the lights that are carried, and then brings the level's light up to date. */
  tick(): void {
    const { lights, carriers, carried } = this;
    for (let i = this.count; i > 0 && (i = moveLights(this, i)) >= 0;) {
      lights.remove(carried[i * 2 + 1]);
      const last = --this.count;
      carriers[i] = carriers[last];
      carried[i * 2] = carried[last * 2];
      carried[i * 2 + 1] = carried[last * 2 + 1];
    }
    lights.tick();
  }

  private makeRoom(room: number): void {
    const { carriers, carried } = this;
    if (room <= carriers.length) return;
    while (carriers.length < room) carriers.push(NOBODY);
    this.carried = new Int32Array(allocate(room * 8));
    this.carried.set(carried);
  }
}

/** Moves the lights of the carriers before `end`, from the last. It stops at one that has gone, and returns its place; or else −1. @kernel */
export function moveLights(lamps: Lamps, end: number): number {
  const { carriers, carried } = lamps;
  for (let i = end - 1; i >= 0; i--) {
    const carrier = carriers[i];
    if (carrier.id !== carried[i * 2]) return i;
    const { x, y, z } = carrier;
    moveSource(lamps.lights.sources, carried[i * 2 + 1], x, y, z);
  }
  return -1;
}

/** @kernel */
export function giveLight(things: Things, id: number, light: Light): void {
  things.records.at(id).light = light;
}
