/** A shooter's first volleys, in a dark level that places no actor. */
import {
  GRAVITY,
  HASH_SEED,
  ONE,
  Stage,
  buildLevel,
  centreOf,
} from "../../../src/index.js";
import { planOf, testPack } from "../../support/levels.js";

export default function (rig) {
  const plan = planOf(Array(12).fill(".".repeat(12)), { ambient: 8 });
  const pack = testPack({ levels: [{ name: "pit", level: buildLevel(plan) }] });
  const lit = { texture: 8, light: 2 };
  let landed = 0;
  const land = ({ x, y, z }) => {
    stage.emit("spark", x, y, z, 12);
    stage.add("crater", x, y);
    landed++;
  };
  const stage = new Stage(
    { pack, screen: rig.openScreen(80, 50) },
    {
      kinds: {
        tank: { ...lit, think: (tank) => stage.actors.chase(tank, 100) },
        shell: { ...lit, speed: 300, gravity: GRAVITY, bounce: 2000, land },
        crater: { texture: 7 },
      },
      particles: { spark: { gravity: GRAVITY, bounce: ONE >> 1 } },
    },
  );
  stage.load(0);
  stage.draw();

  function frame() {
    const { ticks } = stage;
    if (ticks < 8) {
      stage.spawn("tank", centreOf(10), centreOf(ticks + 2));
      for (let i = 0; i < 4; i++)
        stage.launch("shell", stage.player, ticks * 1500 + i * 300, ONE);
    }
    stage.tick(0);
    stage.draw();
  }
  for (let tick = 1; tick <= 80; tick++) {
    rig.measure("frame", frame);
    if (tick === 8 && stage.projectiles.count !== 32) throw new Error("few");
    if (tick % 10 > 0) continue;
    rig.report("state", stage.hash());
    rig.report("pixels", rig.hashPixels(HASH_SEED));
  }
  if (landed !== 32) throw new Error(`${landed} shells landed`);
}
