/** A frame but for its pixels: `View.cast`, the painter's set-up, and the walk of every column with nothing painted. */
import type { Pose } from "../../src/level/plan.js";
import { HASH_SEED } from "../../src/numbers/hash.js";
import { Pack } from "../../src/pack/pack.js";
import { keepSeen } from "../../src/view/hidden.js";
import { View } from "../../src/view/view.js";
import { World } from "../../src/world/world.js";
import { type Rig, UNCOUNTED } from "../../tools/running/rig/rig.js";

export default function (rig: Rig): void {
  const { poses } = rig.input as { poses: Pose[] };
  const pack = new Pack(rig.file("pack"));
  const world = new World(pack.level(0));
  const view = new View(pack);
  const screen = rig.openScreen(view.width, view.height);

  function setUp(pose: Pose): void {
    view.cast(world, pose);
    screen.drawView(view, 0, 0);
  }

  function walk(pose: Pose): void {
    view.cast(world, pose);
    keepSeen(view.scene);
  }

  // A level's first frame makes the painter's tables: that is loading.
  for (const [i, pose] of [world.level.spawn, ...poses].entries()) {
    rig.measure(i > 0 ? "pococaster" : UNCOUNTED, () => walk(pose));
    screen.begin(0, 0, view.width, view.height);
    rig.measure(i > 0 ? "pococaster-set-up" : UNCOUNTED, () => setUp(pose));
    screen.end();
    rig.report("pixels", rig.hashPixels(HASH_SEED));
  }
}
