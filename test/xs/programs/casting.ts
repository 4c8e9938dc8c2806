import {
  ColumnHit,
  Frame,
  HASH_SEED,
  Hit,
  ONE,
  TURN,
  View,
  castRay,
  centreOf,
  paintFlat,
  rgb,
} from "../../../src/index.js";
import { randomMap, seeded, testPack, worldOf } from "../../support/levels.js";
import { randomTerraces } from "../../support/random-terraces.js";
import { reportAll } from "./results.js";

const SHARES = { "#": 0.12, D: 0.03, G: 0.03, P: 0.02, W: 0.02 };
const SETTINGS = [
  [{ width: 96, height: 60 }, {}],
  [{ width: 61, height: 47, fov: 140 }, { ambient: 12 }],
  [
    { width: 120, height: 40, fov: 25 },
    { fogDistance: 9 * ONE, fogColour: 0x1234 },
  ],
  // With no settings, the level has heights.
  [{ width: 100, height: 60, fov: 75 }],
];

const nobody = () => false;
const fields = (hit) => Object.values(hit);

/** Every other pose is on a cell's corner or edge, and looks along an axis or a diagonal. */
function randomPose(random, world, special) {
  const { width, height } = world.level;
  for (;;) {
    const grain = special ? ONE / 2 : 1;
    const [x, y] = [width, height].map(
      (cells) => (Math.floor((random() * cells * ONE) / grain) * grain) | 0,
    );
    const angle = (random() * TURN) & (special ? 0xe000 : 0xffff);
    if (!world.isSolid(x >> 12, y >> 12)) return { x, y, angle };
  }
}

export default function (rig) {
  const random = seeded(2);
  const pack = testPack({ bits: 3, count: 60 });
  const column = new ColumnHit();
  const hit = new Hit();
  const screen = rig.openScreen(120, 60);

  // A screen's list of fills grows once, to what its busiest area needs.
  screen.begin(0, 0, 120, 60);
  for (let i = 0; i < 1200; i++) screen.fill(0, i % 120, 0, 1, 60);
  screen.end();
  const strip = new Frame(6, 60);

  for (const [options, extra] of SETTINGS) {
    const world = extra
      ? worldOf(randomMap(random, 18, 14, SHARES), extra)
      : randomTerraces(random, 14, 1).world;
    const view = new View(pack, options);
    view.cast(world, world.level.spawn);
    reportAll(rig, "the level's tables", (add) =>
      add(...world.level.words.slice(0, 2000)),
    );

    for (let frame = 0; frame < 16; frame++) {
      for (let x = 0; x < 18; x++) world.openDoor(x, frame % 14, 0);
      const pose = randomPose(random, world, frame % 2);
      world.use(pose, 0, nobody);
      rig.measure("frame", () => {
        world.tick(nobody);
        view.cast(world, pose);
        view.look(frame - 8, (ONE >> 1) + frame * 40);
        view.setGlow(frame, 4 * ONE);
        view.setFlash(rgb(255, 0, 0), frame & 3);
        for (let i = 0; i < 14; i++)
          view.addSprite(8, centreOf(i), centreOf((i * 5) % 14));
        view.addStamp(7, 20, 20, 24);
        view.facingOf(world.level.spawn);
      });
      screen.begin(0, 0, view.width, view.height);
      screen.drawView(view, 0, 0);
      screen.end();
      rig.report("pixels", rig.hashPixels(HASH_SEED));

      // Interpreted, the screen has only fills, so this is how the textured painter runs.
      strip.drawView(view, -frame * 2, 0);
      rig.report("textured pixels", strip.hash());

      screen.begin(0, 0, view.width, view.height);
      rig.measure("flat painter", () => paintFlat(screen, view, 0, 0));
      screen.end();
      rig.report("flat pixels", rig.hashPixels(HASH_SEED));

      reportAll(rig, "columns and rays", (add) => {
        for (let i = 0; i < view.width; i += 5) {
          rig.measure("column", () => view.readColumn(i, column));
          const angle = i << 11;
          rig.measure("ray", () => castRay(world, pose.x, pose.y, angle, hit));
          add(...fields(column), ...fields(hit));
        }
      });
    }
  }
}
