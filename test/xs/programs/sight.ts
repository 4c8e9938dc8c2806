import {
  Automap,
  HASH_SEED,
  Lights,
  Player,
  View,
  cellOf,
  centreOf,
  discTouches,
  drawMap,
  drawNumber,
  drawText,
  fieldOfView,
  fieldOfViewCone,
  label,
  lineOfSight,
  mixAll,
} from "../../../src/index.js";
import { randomMap, seeded, testPack, worldOf } from "../../support/levels.js";
import { reportAll } from "./results.js";

const CAPTION = label("Keys: 2!");

export default function (rig) {
  const random = seeded(4);
  const map = randomMap(random, 22, 18, { "#": 0.12, D: 0.04, G: 0.02 });
  const world = worldOf(map, { ambient: 4 });
  const { isOpaque } = world;
  const ignore = () => {};

  for (let i = 0; i < 24; i++) {
    const [x, y] = [(random() * 22) | 0, (random() * 18) | 0];
    const [radius, facing] = [i % 12, i * 4096];
    reportAll(rig, `sight from ${x}, ${y}`, (add) => {
      fieldOfView(x, y, radius + 0.5, isOpaque, add);
      fieldOfViewCone(x, y, radius, facing, i * 2000, isOpaque, add);
      for (let to = 0; to < 18; to++) add(lineOfSight(x, y, i, to, isOpaque));
    });
    rig.measure("sight", () => {
      fieldOfView(x, y, radius, isOpaque, ignore);
      fieldOfViewCone(x, y, radius, facing, i * 2000, isOpaque, ignore);
      lineOfSight(x, y, i, 9, isOpaque);
    });
  }

  const player = new Player(world);
  const isOccupied = (x, y) => discTouches(player, x, y);
  const lights = new Lights(world);
  const automap = new Automap(world);
  const view = new View(testPack());
  const surface = rig.openScreen(320, 200);
  const torch = lights.add(player.x, player.y, 5);
  // A view's first cast and first map set it up.
  view.cast(world, player);
  surface.begin(0, 0, 64, 48);
  drawMap(surface, view, 0, 0, 64, 48);
  surface.end();

  for (let tick = 0, input = 0; tick < 300; tick++) {
    if (tick % 10 === 0) input = 1 | ((random() * 4) << 2);
    rig.measure("light and automap", () => {
      player.tick(input);
      world.openDoor(cellOf(player.x) + 1, tick % 18, 0);
      world.tick(isOccupied);
      lights.move(torch, player.x, player.y);
      if (tick % 50 === 0) lights.add(centreOf(tick % 22), centreOf(9), 7, 20);
      lights.tick();
      automap.tick(player);
    });
    if (tick % 20 > 0) continue;
    surface.begin(0, 0, 320, 200);
    rig.measure("maps and text", () => {
      view.cast(world, player);
      drawMap(surface, view, 0, 0, 160, 200);
      drawMap(surface, view, 4, 4, 64, 48, 4);
      automap.draw(surface, player, 160, 0, 160, 200);
      drawText(surface, CAPTION, 0, 0, 0xffff, 2);
      drawNumber(surface, 100 - tick, 0, 0, 0xffff);
    });
    surface.end();
    rig.report("light", mixAll(HASH_SEED, world.light));
    rig.report("seen", automap.hash(HASH_SEED));
    rig.report("maps and text", rig.hashPixels(HASH_SEED));
  }
}
