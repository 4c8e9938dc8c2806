/** Ten lights of radius 5 that all enter new cells in the same ticks, and a mini-map, on a field of pillars. */
import {
  Automap,
  HASH_SEED,
  Lights,
  ONE,
  Pack,
  TileKind,
  View,
  World,
  buildLevel,
  centreOf,
  drawMap,
  mixAll,
} from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export interface LightInput {
  /** Whether there are also steps, counters and sills. */
  hasHeights: boolean;
}

const SIDE = 40;
const [FLOOR, WALL, STEP, SILL] = [0, 1, 2, 3];

function fieldOf({ hasHeights }: LightInput): World {
  const cells = Array.from({ length: SIDE * SIDE }, (_, i) => {
    const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
    if (x % 4 === 0 && y % 4 === 0) return WALL;
    if (hasHeights && x % 8 === 2 && y % 4 === 0) return SILL;
    return hasHeights && x % 8 > 5 && y % 8 > 3 ? STEP : FLOOR;
  });
  const raised = [ONE >> 2, (ONE * 3) >> 2].map((floorHeight) => ({
    kind: TileKind.Floor,
    floorHeight,
  }));
  const plain = [{ kind: TileKind.Floor }, { kind: TileKind.Wall }];
  return new World(
    buildLevel({
      width: SIDE,
      height: SIDE,
      cells,
      tiles: hasHeights ? [...plain, ...raised] : plain,
      spawn: { x: centreOf(10), y: centreOf(18), angle: 0 },
      ambient: 4,
    }),
  );
}

export default function (rig: Rig): void {
  const world = fieldOf(rig.input as LightInput);
  const eye = { ...world.level.spawn };
  const view = new View(new Pack(rig.file("pack")));
  const screen = rig.openScreen(64, 64);
  const lights = new Lights(world);
  const automap = new Automap(world);
  const rows = [9, 10, 13, 15, 17, 19, 22, 25, 27, 30].map(centreOf);
  const torches = rows.map((y) => lights.add(eye.x, y, 5));
  const drawMiniMap = () => {
    screen.begin(0, 0, 64, 64);
    drawMap(screen, view, 0, 0, 64, 64);
    screen.end();
  };
  lights.tick();
  view.cast(world, eye);
  drawMiniMap();

  for (let tick = 0; tick < 32; tick++) {
    eye.x += ONE >> 2;
    view.cast(world, eye);
    rig.measure("pococaster", () => {
      for (let i = 0; i < 10; i++) lights.move(torches[i], eye.x, rows[i]);
      lights.tick();
    });
    rig.measure("pococaster-mini-map", drawMiniMap);
    rig.measure("pococaster-automap", () => automap.tick(eye));
  }
  rig.report("light", mixAll(HASH_SEED, world.light));
  rig.report("map", rig.hashPixels(HASH_SEED));
  rig.report("seen", automap.hash(HASH_SEED));
}
