/** What a game's kernel may call in the engine, given any 32-bit numbers at all. */
import {
  Hit,
  Random,
  View,
  type World,
  atan2,
  blend,
  castRay,
  cellOf,
  centreOf,
  clamp,
  cos,
  distance,
  frameOf,
  isqrt,
  mix,
  rgb,
  sin,
  turnBetween,
  wrapAngle,
} from "../../../src/index.js";
import { awkward } from "../../native/programs.js";
import { poseOf, seeded, testPack } from "../../support/levels.js";
import { terraced } from "../../support/terraces.js";

const CALLS = 26;

interface Given {
  a: number;
  b: number;
  c: number;
  d: number;
}

/** @kernel */
function call(
  which: number,
  { a, b, c, d }: Given,
  world: World,
  view: View,
  random: Random,
): number {
  const hit = new Hit();
  // prettier-ignore
  switch (which) {
    case 0: return sin(a);
    case 1: return cos(a);
    case 2: return atan2(a, b);
    case 3: return distance(a, b);
    case 4: return isqrt(a);
    case 5: return clamp(a, b, c);
    case 6: return turnBetween(a, b);
    case 7: return wrapAngle(a);
    case 8: return cellOf(a);
    case 9: return centreOf(a);
    case 10: return mix(a, b);
    case 11: return rgb(a, b, c);
    case 12: return blend(a, b, c);
    case 13: return frameOf(a, b, c);
    case 14: return random.below(a);
    case 15: return random.between(a, b);
    case 16: return random.chance(a) ? 1 : 0;
    case 17: return new Random(a).state;
    case 18: return world.isSolid(a, b) ? 1 : 0;
    case 19: return world.isOpaque(a, b) ? 1 : 0;
    case 20: return world.kindAt(a, b);
    case 21: return world.floorAt(a, b) ^ world.ceilingAt(a, b);
    case 22: return castRay(world, a, b, c, hit, d) ? hit.x ^ hit.y : hit.distance;
    case 23: return castRay(world, view.x, view.y, a, hit, b, c, d) ? hit.x ^ hit.z : hit.distance;
    case 24: return view.addSprite(1, view.x ^ a, view.y ^ b, c, d), view.scene.spriteCount;
    case 25: return view.addSpriteAt(a & 0x3003, view.x, view.y + 5000, b, c), view.scene.spriteCount;
  }
  return 0;
}

export default function (rig) {
  const dice = seeded(7);
  const world = terraced("@.# .bD c..");
  const view = new View(testPack());
  const random = new Random();
  for (let which = 0; which < CALLS; which++) {
    view.cast(world, poseOf(0.5, 0.5, 90));
    for (let i = 0; i < 150; i++) {
      const [a, b, c, d] = [0, 1, 2, 3].map(() => awkward(dice));
      let outcome;
      try {
        outcome = call(which, { a, b, c, d }, world, view, random);
      } catch (error) {
        outcome = error.name;
      }
      rig.report(`call ${which} of ${[a, b, c, d]}`, outcome);
    }
  }
}
