/** The painter's pixel loop, with bands that run along wall columns and across them. */
import type { Pose } from "../../src/level/plan.js";
import { rgb } from "../../src/numbers/colour.js";
import { ONE } from "../../src/numbers/fixed.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { View } from "../../src/view/view.js";
import { World } from "../../src/world/world.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export interface PaintInput {
  poses: Pose[];
  /** Sprites, a held picture, light at the eye, a flash and a tilt. */
  effects: boolean;
}

export default function (rig: Rig): void {
  const { poses, effects } = rig.input as PaintInput;
  const pack = new Pack(rig.file("pack"));
  const level = pack.level(0);
  const world = new World(level);
  const view = new View(pack);
  const things = Array.from({ length: level.thingCount }, (_, i) =>
    level.thing(i),
  );
  for (let i = 0; i < world.light.length; i++)
    world.light[i] = 8 + ((i * 7) % 24);

  poses.forEach((pose, i) => {
    view.cast(world, pose);
    if (effects) {
      view.look((i % 5) * 10 - 20, (ONE >> 1) + (i % 3) * 64);
      view.setGlow(12, 5 * ONE);
      view.setFlash(rgb(255, 0, 0), 6);
      for (const { texture, x, y } of things) view.addSprite(texture, x, y);
      view.addStamp(pack.texture("sprite"), 112, 104, 96);
    }
    for (const alongColumns of [true, false]) {
      const label = alongColumns ? "pococaster" : "pococaster-across";
      const screen = rig.openScreen(view.width, view.height, !alongColumns);
      screen.begin(0, 0, view.width, view.height);
      screen.drawView(view, 0, 0);
      rig.measure(label, () => screen.end());
      rig.report(label, rig.hashPixels(HASH_SEED));
    }
  });
}
