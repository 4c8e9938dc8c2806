/** Lighting each of a pack's levels from its lamps. */
import { HASH_SEED, Lights, Pack, World, mixAll } from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  for (let level = 0; level < pack.levelCount; level++) {
    const world = new World(pack.level(level));
    rig.measure("pococaster-loading", () => void new Lights(world));
    rig.report(`level ${level}`, mixAll(HASH_SEED, world.light));
  }
}
