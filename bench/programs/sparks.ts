/** Sparks, smoke and bouncing grenades, written as a user would: with the public API, and default settings. */
import {
  GRAVITY,
  HASH_SEED,
  ONE,
  Pack,
  Random,
  Stage,
  centreOf,
  rgb,
} from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const TICKS = 300;
const WARM_UP = 100;
const PARTICLES = 200;
/** A few fly past the sides of the view. */
const OUT_OF_VIEW = 12;
const GRENADES = 10;
const BURST = 16;
const FUSE = 50;

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 240);
  const texture = pack.texture("sprite");
  const stage: Stage = new Stage(
    { pack, screen },
    {
      view: { height: 200 },
      kinds: {
        grenade: {
          texture,
          size: ONE >> 2,
          speed: ONE >> 2,
          gravity: GRAVITY,
          bounce: (ONE * 5) >> 3,
          fuse: FUSE,
          land({ x, y, z }) {
            stage.emit("spark", x, y, z, BURST);
            stage.emit("smoke", x, y, z, 2);
            toss();
          },
        },
      },
      particles: {
        spark: {
          colour: rgb(255, 240, 160),
          endColour: rgb(160, 32, 0),
          isBright: true,
          life: 40,
          speed: ONE >> 3,
          rise: ONE >> 3,
          gravity: GRAVITY >> 1,
          drag: ONE >> 5,
          bounce: ONE >> 1,
        },
        smoke: { texture, life: 40, speed: ONE >> 6, gravity: -4 },
      },
    },
  );
  const { view, particles, projectiles, player } = stage;
  const random = new Random(1);

  function toss(): void {
    const angle = random.between(-1500, 1500);
    stage.launch("grenade", player, angle, random.between(ONE >> 2, ONE));
  }

  /** A shower makes up the number, between the bursts of the grenades. */
  function frame(): void {
    stage.tick(0);
    const missing = PARTICLES + OUT_OF_VIEW - particles.count;
    if (missing > 0) stage.emit("spark", centreOf(8), player.y, ONE, missing);
    stage.draw();
  }

  stage.load(0);
  for (let tick = 0; tick < WARM_UP; tick++) {
    if (tick < FUSE && tick % (FUSE / GRENADES) === 0) toss();
    stage.tick(0);
  }
  frame();
  for (let tick = 0; tick < TICKS; tick++) {
    rig.measure("pococaster", frame);
    const inView = view.scene.spriteCount;
    if (projectiles.count !== GRENADES || inView < PARTICLES + GRENADES)
      throw new Error(`only ${inView} sprites show on tick ${tick}`);
    if (view.spritesDropped > 0) throw new Error("a sprite was dropped");
    if (tick % 50 !== 49) continue;
    rig.report(`state ${tick}`, stage.hash());
    rig.report(`frame ${tick}`, rig.hashPixels(HASH_SEED));
  }
}
