/** Random views with everything in them, for comparing painters. */
import { ONE, Sprite, TileKind, View } from "../../src/index.js";
import {
  LEGEND,
  openPose,
  randomMap,
  stir,
  testPack,
  worldOf,
} from "./levels.js";

const packs = [3, 4, 6, 7].map((bits) => testPack({ bits }));

export function randomView(random) {
  const below = (limit) => Math.floor(random() * limit);
  const maybe = (value) => (random() < 0.5 ? value : undefined);
  const hasFlats = random() < 0.6;
  const flats = () =>
    hasFlats ? { floor: maybe(below(10)), ceiling: maybe(below(3) + 7) } : {};
  const legend = Object.fromEntries(
    Object.entries({ ...LEGEND, ",": { kind: TileKind.Floor } }).map(
      ([letter, tile]) => [letter, { ...tile, ...flats() }],
    ),
  );
  const shares = { "#": random() / 4, ",": 0.3, D: 0.04, G: 0.04, P: 0.03 };
  const side = random() < 0.1 ? 90 : 14;
  const rows = randomMap(random, 1 + below(side), 1 + below(side), shares);
  const world = worldOf(
    rows,
    {
      floorColour: below(65536),
      ceilingColour: below(65536),
      sky: maybe(9),
      fogColour: maybe(below(65536)),
      fogDistance: maybe(maybe(below(20 * ONE))),
      ambient: maybe(below(32)),
    },
    legend,
  );
  world.light.forEach((_, i) => (world.light[i] = below(40)));
  stir(random, world);

  const view = new View(packs[below(packs.length)], {
    width: 1 + below(120),
    height: 1 + below(90),
    fov: [10, 60, 60, 90, 160][below(5)],
  });
  if (random() < 0.5) view.look(below(200) - 100, below(ONE));
  if (random() < 0.5) view.setGlow(below(32), below(6 * ONE));
  if (random() < 0.3) view.setFlash(below(65536), below(33));
  const eye = openPose(random, rows, world);
  view.cast(world, eye);
  for (let i = [0, 5, 30, 400][below(4)]; i > 0; i--) {
    const near = () => below(2 ** (9 + (i % 8))) * (below(2) ? 1 : -1);
    const look =
      below(11) | (maybe(Sprite.Mirrored) ?? 0) | (maybe(Sprite.Bright) ?? 0);
    view.addSprite(
      look,
      eye.x + near(),
      eye.y + near(),
      below(2 * ONE),
      below(ONE),
    );
  }
  if (random() < 0.3)
    view.addStamp(7, below(100) - 20, below(80) - 20, below(90));
  return view;
}
