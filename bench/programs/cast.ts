/** A frame up to the pixel loop: `View.cast`, and the painter's set-up. */
import type { Pose } from "../../src/level/plan.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { View } from "../../src/view/view.js";
import { World } from "../../src/world/world.js";
import type { Rig } from "../rig/rig.js";

export default function (rig: Rig): void {
  const { poses } = rig.input as { poses: Pose[] };
  const pack = new Pack(rig.file("pack"));
  const world = new World(pack.level(0));
  const view = new View(pack);
  const screen = rig.openScreen(view.width, view.height);
  screen.begin(0, 0, view.width, view.height);

  // A level's first frame binds its tables and makes the painter: that is loading.
  view.cast(world, world.level.spawn);
  screen.drawView(view, 0, 0);

  for (const pose of poses) {
    rig.measure("pococaster", () => {
      view.cast(world, pose);
      screen.drawView(view, 0, 0);
    });
    rig.paint(true);
    rig.show();
    rig.report("pixels", rig.hashPixels(HASH_SEED));
    rig.measure("pococaster-set-up", () => screen.drawView(view, 0, 0));
  }
}
