import { HASH_SEED, Pack, View, World } from "../../../src/index.js";

/** Draws the first level of each pack, while its doors open. */
export default function (rig) {
  const screen = rig.openScreen(48, 32);
  for (const name of rig.input) {
    const pack = new Pack(rig.file(name));
    const world = new World(pack.level(0));
    const view = new View(pack, { width: 48, height: 32 });
    for (let x = 0; x < world.level.width; x++) world.openDoor(x, 0, 0xff);
    for (let i = 0; i < 8; i++) world.tick(() => false);
    view.cast(world, world.level.spawn);
    screen.begin(0, 0, 48, 32);
    screen.drawView(view, 0, 0);
    screen.end();
    rig.report(name, rig.hashPixels(HASH_SEED));
  }
}
