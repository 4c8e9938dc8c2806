import {
  HASH_SEED,
  ONE,
  View,
  World,
  allocate,
  buildLevel,
  withOpacity,
} from "../../../src/index.js";
import { testPack } from "../../support/levels.js";
import { Art, randomStoreys } from "../../support/random-storeys.js";
import { reportAll } from "./results.js";

/** Builds levels with every shape, all in one piece of memory, and draws each. */
export default function (rig) {
  const pack = testPack({ bits: 3, count: Art.Count });
  const screen = rig.openScreen(48, 32);
  const view = new View(pack, { width: 48, height: 32 });
  const ghost = withOpacity(Art.Sprite, ONE >> 1);
  const memory = allocate(1 << 15);
  for (let seed = 0; seed < 4; seed++) {
    const plan = randomStoreys(seed, { side: 8, storeys: seed, sky: seed > 0 });
    const world = new World(buildLevel(plan, memory));
    reportAll(rig, "the level's tables", (add) =>
      world.level.words.forEach((word) => add(word)),
    );
    view.cast(world, plan.spawn);
    for (let angle = 0; angle < 16384; angle += 5000) {
      const pose = { ...plan.spawn, angle };
      screen.begin(0, 0, view.width, view.height);
      rig.measure("frame", () => {
        view.cast(world, pose);
        view.addSprite(ghost, 2 * ONE, 2 * ONE);
      });
      screen.drawView(view, 0, 0);
      screen.end();
      rig.report("pixels", rig.hashPixels(HASH_SEED));
    }
  }
}
