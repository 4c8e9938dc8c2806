import {
  Actor,
  Button,
  HASH_SEED,
  ONE,
  QUARTER_TURN,
  Random,
  Role,
  Stage,
  TileKind,
  blast,
  breakWalls,
  buildLevel,
  nameId,
} from "../../../src/index.js";
import { LEGEND, planOf, poseOf, testPack } from "../../support/levels.js";

const MAP = `
  ############
  #@...qrr...#
  #.#..#rr#..#
  #....D..G..#
  ##W###..#..#
  #....1.....#
  ############`;

const floor = (floorHeight) => ({
  kind: TileKind.Floor,
  floorHeight,
  ceilingHeight: 2 * ONE,
});
const thing = (name, x, y, fields = {}) => ({
  ...poseOf(x, y),
  type: nameId(name),
  texture: 8,
  ...fields,
});

export default function (rig) {
  const plan = planOf(
    MAP,
    {
      ambient: 10,
      things: [
        thing("guard", 9.5, 1.5, { properties: { route: { object: "beat" } } }),
        thing("hound", 9.5, 5.5),
        thing("hound", 10.5, 5.5),
        thing("key", 2.5, 1.5, { role: Role.Key, value: 1, light: 2 }),
        thing("lever", 3.5, 1.5),
      ],
      routes: [{ name: "beat", points: [poseOf(10.5, 4.5), poseOf(1.5, 3.5)] }],
      lifts: [{ x: 9, y: 3, floorTo: ONE >> 2, repeats: true }],
    },
    { ...LEGEND, ".": floor(0), q: floor(ONE >> 2), r: floor(ONE >> 1) },
  );
  const pack = testPack({
    levels: [{ name: "vault", level: buildLevel(plan) }],
  });
  const counts = { seen: 0, caught: 0, hurt: 0, used: 0, taken: 0 };
  const hurt = (body) => {
    if (body instanceof Actor && ++counts.hurt === 9) actors.remove(body);
  };
  const stage = new Stage(
    { pack, screen: rig.openScreen(80, 50) },
    {
      kinds: {
        guard: {
          light: 3,
          think(guard) {
            actors.follow(guard, ONE >> 4);
            if (actors.sees(guard, 9 * ONE, QUARTER_TURN)) counts.seen++;
          },
        },
        hound: {
          height: ONE >> 2,
          think: (hound) =>
            actors.chase(hound, 200) === player && counts.caught++,
        },
        lever: { use: () => counts.used++ },
        bomb: {
          texture: 7,
          light: 2,
          speed: ONE >> 2,
          land({ x, y, z }) {
            blast(actors, x, y, 1, hurt, z);
            breakWalls(stage.world, x, y, 1, z);
          },
        },
      },
      onTake: () => counts.taken++,
    },
  );
  const { actors, player } = stage;
  stage.load(0);
  stage.draw();

  const random = new Random(5);
  let input = Button.Forward;
  for (let tick = 1; tick <= 600; tick++) {
    if (tick > 12 && tick % 8 === 0) input = random.below(64) & ~Button.Back;
    rig.measure("frame", () => {
      stage.tick(tick & 3 ? input : input | Button.Use);
      if (tick % 40 === 0) stage.launch("bomb");
      if (tick % 10 === 0) stage.draw();
    });
    if (tick % 10 > 0) continue;
    rig.report("state", stage.hash());
    rig.report("pixels", rig.hashPixels(HASH_SEED));
  }
  if (Object.values(counts).includes(0)) {
    throw new Error(`something never happened: ${JSON.stringify(counts)}`);
  }
}
